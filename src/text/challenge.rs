//! Setting a challenge, joining it, and handing it in.

use super::Language;
use crate::challenge::{Challenge, CodeError, FormError, Invitation, Title};

phrases! {
    challenge_pitch =
        "Un seul code, et tout le monde joue les mêmes parties.",
        "One code, and everyone plays the same games.";
    challenge_game = "Jeu", "Game";
    challenge_title = "Titre (facultatif)", "Title (optional)";
    challenge_title_example = "4e B, lundi", "Year 9, Monday";
    allow_help = "Autoriser les indices", "Allow hints";
    challenge_number = "Le numéro à deviner (facultatif)", "The number to guess (optional)";
    challenge_number_help =
        "Laissez vide pour un tirage au sort. Un numéro choisi fait une seule manche.",
        "Leave it empty to have it drawn. A chosen number makes a single round.";
    create_challenge = "Créer le défi", "Create the challenge";
    round_count(count: usize) = "{0} {0|manche|manches}", "{0} {0|round|rounds}";
    round_of(round: usize, rounds: usize) = "Manche {0} sur {1}", "Round {0} of {1}";

    challenges = "Défis", "Challenges";
    join_label = "Code ou lien d'un défi", "Challenge code or link";
    have_a_code = "J'ai un code", "I have a code";
    join = "Rejoindre", "Join";
    class_page = "Page de la classe", "Class page";
    older_challenges(count: usize) = "{0} {0|défi plus ancien|défis plus anciens}", "{0} older {0|challenge|challenges}";

    give_up_round = "Abandonner cette manche", "Give up this round";
    hand_in = "Rendre mon résultat", "Hand in my result";
    hand_in_early = "Rendre sans avoir fini", "Hand in unfinished";
    hand_in_help =
        "Faites scanner ce code par votre professeur, ou envoyez-lui le lien. Il contient votre nom et tous vos coups.",
        "Let your teacher scan this code, or send them the link. It holds your name and all your moves.";
    hand_in_nameless =
        "Vous n'avez pas donné de nom : ce résultat sera anonyme.",
        "You have given no name, so this result is anonymous.";
    hand_in_again =
        "Vous pouvez continuer, puis rendre à nouveau : le dernier envoi remplacera celui-ci.",
        "You can play on and hand in again: the later one replaces this one.";
    too_long_for_qr =
        "Ce résultat est trop long pour un code QR : envoyez le lien à votre professeur.",
        "This result is too long for a QR code: send the link to your teacher.";
    qr_label = "Code QR du lien", "QR code of the link";
}

impl Language {
    /// Its title or, with none, its game.
    pub(crate) fn invitation(self, Invitation { challenge, title }: &Invitation) -> String {
        if !title.is_empty() {
            return title.as_str().to_owned();
        }
        say!(self, "Défi : {0}", "Challenge: {0}", &self.game(challenge.settings().kind()))
    }

    /// What stands above the game in place `index`.
    pub(crate) fn round_heading(self, invitation: &Invitation, index: usize) -> String {
        let (title, games) = (&invitation.title, invitation.challenge.games());
        if games == 1 {
            return self.invitation(invitation);
        }
        let name = if title.is_empty() { self.challenge() } else { title.as_str().to_owned() };
        format!("{name} · {}", self.round_of(index + 1, games))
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
                "A title has at most {0} characters.",
                Title::MAX_LENGTH,
            ),
            FormError::Number(error) => self.refusal(error.into()),
            FormError::RoundsOfOneNumber => say!(
                self,
                "Un numéro choisi fait une seule manche : choisissez 1 manche, ou effacez le numéro.",
                "A chosen number makes a single round: choose 1 round, or clear the number.",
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
