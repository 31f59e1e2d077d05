//! Setting a challenge, joining it, and handing it in.

use super::Language;
use crate::{
    challenge::{Challenge, CodeError, FormError, Invitation, Title},
    games::RoundSummary,
    rules::Status,
};

phrases! {
    set_a_challenge = "Un défi pour la classe", "A class challenge";
    challenge_pitch =
        "Avec un seul code, chaque élève reçoit ses propres nombres.",
        "From a single code, each pupil gets numbers of their own.";
    same_secrets = "Les mêmes nombres pour tous", "The same numbers for all";
    options_in_force(settings: &str) = "Options : {0}", "Options: {0}";
    challenge_game = "Jeu", "Game";
    challenge_title = "Titre (facultatif)", "Title (optional)";
    challenge_title_example = "4e B, lundi", "Year 9, Monday";
    challenge_number = "Le numéro à deviner", "The number to guess";
    challenge_number_example = "Tiré au sort", "Drawn at random";
    create_challenge = "Créer le défi", "Create the challenge";
    round_count(count: usize) = "{0}\u{A0}{0|manche|manches}", "{0}\u{A0}{0|round|rounds}";
    round_of(round: usize, rounds: usize) = "Manche {0} sur {1}", "Round {0} of {1}";

    little_room_for_classes =
        "Le stockage de ce navigateur est presque plein. Ouvrez vos anciens défis, enregistrez leurs résultats, puis supprimez-les pour faire de la place.",
        "This browser's storage is nearly full. Open your old challenges, save their results, then remove them to make room.";
    more_for_a_class = "Aussi pour la classe", "More for a class";
    worksheets_by_grade = "Des énigmes à imprimer, par niveau :", "Puzzles to print, by grade:";
    exercises_to_program = "Programmer les trois jeux en Python", "Program the three games in Python";
    one_file = "Télécharger le site en un fichier", "Download the site as one file";
    one_file_use = "Il fonctionne sans réseau, depuis une clé USB.", "It works with no network, from a USB stick.";

    your_challenges = "Vos défis", "Your challenges";
    join_label = "Code ou lien d'un défi", "Challenge code or link";
    join_example = "Code ou lien", "Code or link";
    join = "Rejoindre", "Join";
    class_page = "Page de la classe", "Class page";
    older_challenges(count: usize) = "{0} {0|défi plus ancien|défis plus anciens}", "{0} older {0|challenge|challenges}";

    pupil_name = "Votre prénom et votre nom", "Your full name";
    or_your_name = "Ou choisissez votre nom :", "Or choose your name:";
    whose_games = "À qui sont ces parties ?", "Whose games are these?";
    games_with_no_name(games: usize) =
        "Quelqu'un a déjà joué {0} {0|partie|parties} ici, sans donner son nom.",
        "Someone has already played {0} {0|game|games} here, with no name given.";
    is_that_you(name: &str) = "Êtes-vous bien {0} ?", "Are you {0}?";
    has_played_here(name: &str) =
        "{0} a déjà joué ce défi sur cet appareil. Si c'est vous, vous retrouverez votre partie.",
        "{0} has already played this challenge on this device. If that is you, you will go back to your game.";
    that_is_me = "Oui, c'est moi", "Yes, that is me";
    that_is_not_me = "Non, ce n'est pas moi", "No, that is not me";
    name_is_a_classmates =
        "Un autre élève a déjà pris ce nom ici. Ajoutez votre nom de famille ou une initiale.",
        "Another pupil has already taken this name here. Add your surname or an initial.";
    my_games = "C'était moi", "That was me";
    not_my_games = "Quelqu'un d'autre", "Someone else";

    give_up_round = "Abandonner cette manche", "Give up this round";
    hand_in = "Rendre mon résultat", "Hand in my result";
    hand_in_early = "Rendre sans avoir fini", "Hand in unfinished";
    hand_in_help =
        "Faites scanner ce code par votre professeur, ou envoyez-lui le lien.",
        "Let your teacher scan this code, or send them the link.";
    hand_in_as_file = "Enregistrez ce fichier et donnez-le à votre professeur.", "Save this file and give it to your teacher.";
    save_hand_in = "Enregistrer le fichier", "Save the file";
    mend_name = "Corriger le nom", "Correct the name";
    next_pupil = "Élève suivant", "Next pupil";
    play_on = "Continuer", "Play on";
    hand_in_again =
        "Vous pouvez continuer à jouer, puis rendre un nouveau résultat : le professeur verra la suite.",
        "You can play on and hand in again: your teacher will then see the rest.";
    too_long_for_qr =
        "Ce résultat est trop long pour un code QR : envoyez le lien à votre professeur.",
        "This result is too long for a QR code: send the link to your teacher.";
    qr_label = "Code QR du lien", "QR code of the link";
}

impl Language {
    /// The challenge's title, or the name of its game if it has none.
    pub(crate) fn invitation(self, Invitation { challenge, title }: &Invitation) -> String {
        if !title.is_empty() {
            return title.as_str().to_owned();
        }
        say!(self, "Défi : {0}", "Challenge: {0}", &self.game(challenge.settings().kind()))
    }

    pub(crate) fn round_result(self, RoundSummary { status, guesses }: RoundSummary) -> String {
        match status {
            Status::Won => say!(self, "{0} {0|essai|essais}", "{0} {0|guess|guesses}", guesses),
            Status::Lost => self.lost_rounds(),
            Status::Playing => self.unfinished(),
        }
    }

    /// The game, its settings and its rounds.
    pub(crate) fn challenge_summary(self, challenge: Challenge) -> String {
        let settings = challenge.settings();
        let rounds = self.round_count(challenge.rounds());
        [self.game(settings.kind()), self.settings(settings), rounds].join(" · ")
    }

    pub(crate) fn form_error(self, error: FormError) -> String {
        match error {
            FormError::TitleTooLong => say!(
                self,
                "Le titre ne peut pas dépasser {0} caractères.",
                "A title can have at most {0} characters.",
                Title::MAX_LENGTH,
            ),
            FormError::Number(error) => self.refusal(error.into()),
            FormError::RoundsOfOneNumber => say!(
                self,
                "Si vous donnez vous-même le numéro, il n'y a qu'une manche. Choisissez 1 manche, ou effacez le numéro.",
                "With a number of your own there is only one round. Choose 1 round, or clear the number.",
            ),
        }
    }

    pub(crate) fn code_error(self, error: CodeError) -> String {
        match error {
            CodeError::Damaged => say!(
                self,
                "Ce code n'est pas le bon : une lettre est fausse ou manquante. Un code n'a ni voyelle ni chiffre.",
                "This code is not right: a letter is wrong or missing. A code has no vowel and no digit.",
            ),
            CodeError::Newer => say!(
                self,
                "Ce code vient d'une version plus récente. Rechargez la page pour mettre le site à jour.",
                "This code comes from a newer version. Reload the page to update the site.",
            ),
        }
    }
}
