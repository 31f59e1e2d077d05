//! The class page: joining, the table and the class list.

use super::{Language, isolated, spreadsheet::time_of_day};
use crate::{
    challenge::{Bar, ClassList, ClassRow, Column, ListError},
    games::RoundSummary,
    profile::Clock,
    rules::Status,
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
        "Si un élève rend ensuite son résultat depuis ce navigateur, le professeur saura que les réponses y étaient visibles.",
        "If a pupil then hands in a result from this browser, the teacher will know that the answers were visible here.";

    unfinished = "pas terminé", "unfinished";
    class_results(pupils: usize) = "Résultats : {0} {0|élève|élèves}", "Results: {0} {0|pupil|pupils}";
    hide_names = "Masquer les noms", "Hide the names";
    hidden_name = "Nom masqué", "Name hidden";
    pupil_number(number: usize) = "Élève {0}", "Pupil {0}";
    game_of_pupil(number: usize, pupil: &str) = "{1}, partie {0}", "Game {0} by {1}";
    moves_so_far(guesses: usize) =
        "Cette partie n'est pas terminée. L'élève a fait {0} {0|essai|essais}.",
        "This game is not finished. The pupil has made {0} {0|guess|guesses}.";
    save_csv = "Enregistrer (CSV)", "Save (CSV)";
    copy_table = "Copier", "Copy";
    move_results = "Vers un autre appareil", "To another device";
    move_results_help =
        "Envoyez ce fichier à l'autre appareil. Là-bas, ouvrez la page des professeurs depuis l'accueil, et appuyez sur « Ouvrir le fichier d'une classe ».",
        "Send this file to the other device. There, open the teachers' page from the home page, and press “Open a class file”.";
    rounds_legend =
        "Sous chaque manche figure le nombre d'essais : appuyez dessus pour voir la partie.",
        "Each round shows its number of guesses: press it to see the game.";
    match_legend = "Appuyez sur un score pour voir la partie.", "Press a score to see the match.";
    method_of_halving =
        "La méthode est la part des essais qui coupaient en deux les nombres encore possibles.",
        "Method is the share of guesses that halved the numbers still possible.";
    method_of_clues =
        "La méthode est la part des essais qui respectaient toutes les marques déjà reçues, sans compter le premier ni ceux qu'un indice a donnés.",
        "Method is the share of guesses that fitted all the earlier marks, leaving out the first guess and those from hints.";
    class_histogram = "Les manches, par nombre d'essais", "Rounds, by number of guesses";
    lost_rounds = "perdu", "lost";
    rounds_in_bar(guesses: &str, rounds: usize) = "{0} : {1} {1|manche|manches}", "{0}: {1} {1|round|rounds}";
    remove_row(pupil: &str) = "{0} : supprimer son résultat", "Remove the result of {0}";
    remove_row_question(pupil: &str) = "{0} : supprimer son résultat ?", "Remove the result of {0}?";
    remove_row_consequence =
        "Ses parties dans ce défi seront supprimées de ce navigateur.",
        "Their games in this challenge will be removed from this browser.";

    class_list = "Liste de la classe", "Class list";
    last_class_list(count: usize) =
        "Liste de la classe : reprendre la dernière ({0} {0|nom|noms})",
        "Class list: use the last one again ({0} {0|name|names})";
    class_list_label =
        "Collez votre liste, avec un élève par ligne, pour savoir qui n'a pas rendu. Seuls les noms sont gardés.",
        "Paste your list, with one pupil on each line, to see who has not handed in. Only the names are kept.";
    use_class_list = "Utiliser cette liste", "Use this list";
    listed_names(count: usize) =
        "La liste compte {0} {0|nom|noms}. Vous pouvez la corriger ci-dessus.",
        "The list has {0} {0|name|names}. You can correct it above.";
    missing_pupils(count: usize) = "Pas encore rendu : {0}", "Not handed in yet: {0}";
    nobody_is_missing = "Toute la classe a rendu.", "The whole class has handed in.";
    who_is_it = "Qui est-ce ?", "Who is it?";
    change_listed_name = "Changer", "Change";
    unplaced_results(count: usize) =
        "{0} {0|résultat n'a|résultats n'ont} pas encore de place dans votre liste. Appuyez sur « Qui est-ce ? » pour choisir.",
        "{0} {0|result has|results have} no place in your list yet. Press “Who is it?” to choose.";
    whose_result(pupil: &str) = "À qui est le résultat signé {0} ?", "Whose is the result signed {0}?";
    line_of_the_list(line: usize) = "ligne {0} de la liste", "line {0} of the list";
    current_line = "choix actuel", "current choice";
    joins_a_result = "a déjà rendu : ses deux résultats seront réunis", "has handed in: their two results will be combined";
    replaces_a_result = "a déjà rendu : l'autre résultat sera à replacer", "has handed in: the other result will need a new place";
    nobody_listed = "À personne de la liste", "Nobody on the list";

    reveal_secrets = "Montrer les nombres à trouver", "Show the numbers to find";
    secrets_of_a_match =
        "Ces nombres sont ceux d'un élève dont le maximum reste à 100. Avec un autre maximum, il en aura d'autres.",
        "These are the numbers of a pupil whose maximum stays at 100. With another maximum, they get other numbers.";
    no_secret = "L'ordinateur esquive : il n'a choisi aucun nombre.", "The computer dodges: it has chosen no number.";
    remove_challenge = "Supprimer ce défi", "Remove this challenge";
    remove_challenge_question = "Supprimer ce défi ?", "Remove this challenge?";
    remove_challenge_consequence =
        "Ses résultats seront supprimés de ce navigateur, ainsi que les noms des élèves qui n'ont rendu que ce défi.",
        "Its results will be removed from this browser, along with the names of pupils who handed in nothing else.";
}

impl Language {
    pub(crate) fn column(self, column: Column) -> String {
        match column {
            Column::Rank => say!(self, "Rang", "Rank"),
            Column::Name => self.name(),
            Column::Won => say!(self, "Manches gagnées", "Rounds won"),
            Column::Guesses => say!(self, "Essais", "Guesses"),
            Column::Score => self.score(),
            Column::Method => say!(self, "Méthode", "Method"),
            Column::Round(index) => say!(self, "Manche {0}", "Round {0}", index + 1),
            Column::Help => say!(self, "Aide", "Help"),
            Column::When => say!(self, "Quand", "When"),
        }
    }

    /// The short heading of a narrow column.
    pub(crate) fn short_column(self, column: Column) -> Option<String> {
        match column {
            Column::Rank => Some("#".to_owned()),
            Column::Round(index) => Some(say!(self, "M{0}", "R{0}", index + 1)),
            Column::Name
            | Column::Won
            | Column::Guesses
            | Column::Score
            | Column::Method
            | Column::Help
            | Column::When => None,
        }
    }

    /// The pupil's name or, while names are hidden, their number.
    pub(crate) fn pupil(self, row: &ClassRow, hides_names: bool) -> String {
        match row.name() {
            _ if hides_names => self.pupil_number(row.number),
            "" => self.anonymous(),
            name => name.to_owned(),
        }
    }

    /// What a teacher would want to know of a result. It states facts, and accuses no one.
    pub(crate) fn remarks(self, row: &ClassRow, hides_names: bool) -> String {
        let mut remarks = Vec::new();
        if !row.is_finished {
            remarks.push(self.unfinished());
        }
        if row.saw_answers() {
            remarks.push(say!(self, "a pu voir les réponses", "may have seen the answers"));
        }
        if row.has_second_result {
            remarks.push(say!(
                self,
                "plusieurs résultats sous ce nom",
                "several results under this name"
            ));
        }
        if row.tally.won_at_first_guess {
            remarks.push(say!(self, "trouvé au premier essai", "found at the first guess"));
        }
        for pupil in &row.pupils {
            if !hides_names && !pupil.name.is_empty() && pupil.name != row.name() {
                remarks.push(say!(self, "signé {0}", "signed {0}", &isolated(&pupil.name)));
            }
        }
        remarks.join(", ")
    }

    pub(crate) fn bar(self, Bar { guesses, .. }: &Bar) -> String {
        let first = *guesses.start();
        let last = *guesses.end();
        if first == last { first.to_string() } else { format!("{first}–{last}") }
    }

    /// What the page shows for `row` in `column`.
    pub(crate) fn cell(self, row: &ClassRow, column: Column, clock: &dyn Clock) -> String {
        match column {
            Column::Rank => row.rank.to_string(),
            Column::Name => row.name().to_owned(),
            Column::Won => row.tally.won.to_string(),
            Column::Guesses => row.tally.guesses.to_string(),
            Column::Score => row.tally.score.to_string(),
            Column::Method => match row.tally.method() {
                Some(percent) => say!(self, "{0}\u{202F}%", "{0}%", percent),
                None => "–".to_owned(),
            },
            Column::Round(index) => match row.round(index) {
                Some(RoundSummary { status: Status::Won, guesses }) => guesses.to_string(),
                Some(RoundSummary { status: Status::Lost, .. }) => "✗".to_owned(),
                Some(RoundSummary { status: Status::Playing, .. }) => "…".to_owned(),
                None => String::new(),
            },
            Column::Help if row.tally.used_help => say!(self, "oui", "yes"),
            Column::Help => say!(self, "non", "no"),
            Column::When => match clock.date_of(row.at) {
                date if date == clock.date_of(clock.now()) => time_of_day(row.at, clock),
                date => date.to_string(),
            },
        }
    }

    /// Quotes the first lines of a pasted list in which no pupil was found.
    pub(crate) fn lines_left_out(self, lines: &[String]) -> String {
        const MAX_LINES: usize = 8;
        const MAX_CHARACTERS: usize = 40;
        let mut quoted = Vec::new();
        for line in lines.iter().take(MAX_LINES) {
            let mut start: String = line.chars().take(MAX_CHARACTERS).collect();
            if start.len() < line.len() {
                start.push('…');
            }
            quoted.push(say!(self, "« {0} »", "“{0}”", &isolated(&start)));
        }
        say!(
            self,
            "{0} {0|ligne a été laissée|lignes ont été laissées} de côté : {1}.",
            "{0} {0|line was|lines were} left out: {1}.",
            lines.len(),
            &quoted.join(", "),
        )
    }

    pub(crate) fn list_error(self, error: ListError) -> String {
        match error {
            ListError::TooLong => say!(
                self,
                "Cette liste est trop longue : elle peut compter {0} noms au plus.",
                "This list is too long: it can have at most {0} names.",
                ClassList::MAX_NAMES
            ),
            ListError::LongName(line) => say!(
                self,
                "Le nom de la ligne {0} dépasse {1} caractères. Mettez un seul élève par ligne.",
                "The name on line {0} has over {1} characters. Put one pupil on each line.",
                line,
                ClassList::MAX_NAME_LENGTH,
            ),
            ListError::SeveralNames(line) => say!(
                self,
                "La ligne {0} semble contenir plusieurs noms. Mettez un seul élève par ligne, ou ajoutez au-dessus les titres des colonnes (« Nom », « Prénom »…).",
                "Line {0} seems to hold several names. Put one pupil on each line, or add the columns' headings above (“Surname”, “First name”…).",
                line,
            ),
            ListError::OneCellOnEachLine => say!(
                self,
                "Chaque case de ce tableau est arrivée sur sa propre ligne. Collez-le d'abord dans un tableur, puis copiez-le de là.",
                "Each cell of this table has come on a line of its own. Paste it into a spreadsheet first, then copy it from there.",
            ),
            ListError::NoName => say!(
                self,
                "Aucun nom n'a été trouvé dans ce texte. Copiez aussi la colonne des noms.",
                "No name was found in this text. Copy the column of names too.",
            ),
        }
    }
}
