//! The class page: joining, collecting, and the table with its spreadsheet.

use std::rc::Rc;

use super::{Language, isolated};
use crate::{
    challenge::{Bar, Challenge, ChatTooLong, ClassRow, Column, Invitation, MAX_CHAT_LENGTH, csv},
    profile::{Clock, challenges::class::Collected},
    rules::Name,
};

phrases! {
    go_to_address = "Allez sur", "Go to";
    open_the_file = "Ouvrez Devinettes", "Open Devinettes";
    type_the_code = "et tapez ce code :", "and type this code:";
    copy_link = "Copier le lien", "Copy the link";
    play_challenge = "Jouer ce défi", "Play this challenge";

    page_for_the_teacher =
        "Cette page est celle du professeur : elle montre les résultats et les réponses.",
        "This is the teacher's page: it shows the results and the answers.";
    i_am_the_teacher = "Je suis le professeur", "I am the teacher";
    teaching_is_noted =
        "Un résultat rendu ensuite depuis ce navigateur dira que les réponses y étaient ouvertes.",
        "A result handed in from this browser afterwards will say that the answers were open.";

    unfinished = "pas terminé", "unfinished";
    class_results(pupils: usize) = "Résultats : {0} {0|élève|élèves}", "Results: {0} {0|pupil|pupils}";
    no_results =
        "Les résultats s'afficheront ici à mesure qu'ils seront rendus.",
        "Results will show here as they are handed in.";
    hide_names = "Masquer les noms", "Hide the names";
    pupil_number(number: usize) = "Élève {0}", "Pupil {0}";
    pupil_games = "Parties", "Games";
    game_of_pupil(number: usize, pupil: &str) = "Partie {0} de {1}", "Game {0} by {1}";
    moves_so_far(guesses: usize) =
        "Cette partie n'est pas terminée : {0} {0|coup joué|coups joués}.",
        "This game is not finished: {0} {0|guess|guesses} so far.";
    save_csv = "Enregistrer le tableau (CSV)", "Save the table (CSV)";
    class_histogram = "Manches, par nombre de coups", "Rounds, by number of guesses";
    lost_rounds = "perdu", "lost";
    rounds_in_bar(guesses: &str, rounds: usize) = "{0} : {1} {1|manche|manches}", "{0}: {1} {1|round|rounds}";

    collect_heading = "Ramasser", "Collect";
    collect_help =
        "Scannez le code QR d'un élève ou ouvrez son lien, dans ce navigateur. Ou bien collez ci-dessous toute une conversation.",
        "Scan a pupil's QR code or open their link, in this browser. Or paste a whole chat below.";
    collect_label = "Texte contenant les liens des élèves", "Text that holds the pupils' links";
    collect_apply = "Ajouter les résultats", "Add the results";
    collect_files = "Choisir des fichiers", "Choose files";

    this_challenge = "Ce défi", "This challenge";
    reveal_secrets = "Montrer les nombres à trouver", "Show the numbers to find";
    secrets_of_a_match =
        "Pour qui garde un maximum de 100. Un autre maximum donne un autre nombre.",
        "For a pupil whose maximum stays at 100. Another maximum gives another number.";
    no_secret = "L'ordinateur esquive : il n'a choisi aucun nombre.", "The computer dodges: it has chosen no number.";
    remove_challenge = "Supprimer ce défi", "Remove this challenge";
    remove_challenge_question = "Supprimer ce défi ?", "Remove this challenge?";
    remove_challenge_consequence =
        "Ses résultats seront supprimés de ce navigateur, ainsi que les élèves qui n'y sont connus que par lui.",
        "Its results will be removed from this browser, with the pupils known here only through it.";
}

impl Language {
    pub(crate) fn result_for_the_teacher(self, pupil: &Name) -> String {
        say!(
            self,
            "Ce lien est un résultat à rendre au professeur : celui de {0}.",
            "This link is a result to hand in to the teacher: that of {0}.",
            &self.pupil_in_sentence(pupil),
        )
    }

    fn pupil_in_sentence(self, name: &Name) -> String {
        if name.is_anonymous() { self.anonymous() } else { isolated(name.as_str()) }
    }

    pub(crate) fn column(self, column: Column) -> String {
        match column {
            Column::Name => self.name(),
            Column::Won => say!(self, "Manches gagnées", "Rounds won"),
            Column::Guesses => say!(self, "Coups", "Guesses"),
            Column::Score => self.score(),
            Column::Help => say!(self, "Aide", "Help"),
            Column::When => say!(self, "Quand", "When"),
        }
    }

    /// The pupil's name or, while names are hidden, their number.
    pub(crate) fn pupil(self, row: &ClassRow, hides_names: bool) -> String {
        match row.name.as_str() {
            _ if hides_names => self.pupil_number(row.number),
            "" => self.anonymous(),
            name => name.to_owned(),
        }
    }

    /// What a teacher would want to know of a result. It states facts, and accuses no one.
    pub(crate) fn remarks(self, row: &ClassRow, challenge: Challenge) -> String {
        let remarks = [
            (row.tally.games_over < challenge.games())
                .then(|| say!(self, "pas terminé", "unfinished")),
            row.has_second_result.then(|| {
                say!(self, "plusieurs résultats sous ce nom", "several results under this name")
            }),
            row.tally
                .won_at_first_guess
                .then(|| say!(self, "trouvé du premier coup", "found at the first guess")),
        ];
        Vec::from_iter(remarks.into_iter().flatten()).join(", ")
    }

    pub(crate) fn bar(self, Bar { guesses, .. }: &Bar) -> String {
        let (first, last) = (*guesses.start(), *guesses.end());
        if first == last { first.to_string() } else { format!("{first}–{last}") }
    }

    /// What `row` holds in `column`, written so that a spreadsheet reads it too.
    pub(crate) fn cell(
        self,
        row: &ClassRow,
        column: Column,
        hides_names: bool,
        clock: &dyn Clock,
    ) -> String {
        match column {
            Column::Name => self.pupil(row, hides_names),
            Column::Won => row.tally.won.to_string(),
            Column::Guesses => row.tally.guesses.to_string(),
            Column::Score => row.tally.score.unwrap_or(0).to_string(),
            Column::Help if row.tally.used_help => say!(self, "oui", "yes"),
            Column::Help => say!(self, "non", "no"),
            Column::When => {
                let minutes = clock.minute_of_day(row.at);
                format!("{} {:02}:{:02}", clock.date_of(row.at), minutes / 60, minutes % 60)
            }
        }
    }

    /// The table as a file, with the separator that this language's spreadsheets expect.
    pub(crate) fn spreadsheet(
        self,
        invitation: &Invitation,
        rows: &[Rc<ClassRow>],
        hides_names: bool,
        clock: &dyn Clock,
    ) -> String {
        let columns = Column::of(invitation.challenge);
        let mut heading: Vec<_> = columns.iter().map(|&column| self.column(column)).collect();
        heading.extend([say!(self, "Remarques", "Remarks"), self.challenge()]);
        let mut lines = vec![heading];
        for row in rows {
            let cells = columns.iter().map(|&column| self.cell(row, column, hides_names, clock));
            let last = [self.remarks(row, invitation.challenge), self.invitation(invitation)];
            lines.push(cells.chain(last).collect());
        }
        let separator = match self {
            Self::French => ";",
            Self::English => ",",
        };
        csv(&lines, separator)
    }

    pub(crate) fn collected(self, collected: Result<Collected, ChatTooLong>) -> String {
        let Ok(collected) = collected else {
            return say!(
                self,
                "Ce texte est trop long (plus de {0} caractères) : collez-le en plusieurs fois.",
                "This text is too long (over {0} characters): paste it in several parts.",
                MAX_CHAT_LENGTH,
            );
        };
        if collected == Collected::default() {
            return say!(
                self,
                "Ce texte ne contient aucun lien de résultat.",
                "This text holds no link to a result.",
            );
        }
        let Collected { added, known, damaged, elsewhere, newer, no_room } = collected;
        let counts = [
            (known, say!(self, "{0} déjà {0|présent|présents}", "{0} already there", known)),
            (
                damaged,
                say!(
                    self,
                    "{0} {0|lien abîmé|liens abîmés}",
                    "{0} damaged {0|link|links}",
                    damaged
                ),
            ),
            (
                elsewhere,
                say!(
                    self,
                    "{0} pour un autre défi ({0|rangé|rangés} sous le sien)",
                    "{0} for another challenge (kept under its own)",
                    elsewhere,
                ),
            ),
            (
                newer,
                say!(
                    self,
                    "{0} d'une version plus récente (rechargez la page)",
                    "{0} from a newer version (reload the page)",
                    newer,
                ),
            ),
            (
                no_room,
                say!(
                    self,
                    "mais le stockage est plein : {0} {0|partie|parties} de moins",
                    "but storage is full: {0} {0|game|games} left out",
                    no_room,
                ),
            ),
        ];
        let added = say!(
            self,
            "{0} {0|résultat ajouté|résultats ajoutés}",
            "{0} {0|result|results} added",
            added
        );
        let others = counts.into_iter().filter(|(count, _)| *count > 0).map(|(_, words)| words);
        Vec::from_iter([added].into_iter().chain(others)).join(", ") + "."
    }

    pub(crate) fn collect_limit(self) -> String {
        say!(
            self,
            "Jusqu'à {0} caractères à la fois.",
            "Up to {0} characters at a time.",
            MAX_CHAT_LENGTH
        )
    }
}
