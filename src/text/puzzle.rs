//! Puzzles and their ladder.

use super::{Language, spaced_phone};
use crate::{
    games::puzzle::Finish,
    rules::{
        Status,
        phone::Conflict,
        puzzle::{Game, Grade, Id},
    },
    solver::{Reason, Step},
};

phrases! {
    puzzles = "Les énigmes", "Puzzles";
    puzzles_pitch =
        "Les essais sont déjà joués : déduisez le seul numéro possible, sans aucun hasard.",
        "The guesses are already played: work out the only possible number, with no luck at all.";
    walk_through_offer = "Première fois ? Apprenez à lire les notes", "First time? Learn to read the marks";
    ladder_help =
        "Chaque niveau enseigne un raisonnement. Tous sont ouverts, et leurs énigmes sont les mêmes pour tout le monde.",
        "Each grade teaches one way to reason. All are open, and their puzzles are the same for everyone.";
    all_puzzles = "Tous les niveaux", "All grades";
    next_puzzle = "Énigme suivante", "Next puzzle";
    grade_progress(solved: usize, goal: usize) =
        "{0} {0|résolue|résolues} sur {1}", "{0} of {1} solved";
    grade_passed(solved: usize) = "Niveau réussi : {0} résolues", "Grade passed: {0} solved";

    puzzle_goal(digits: usize) =
        "Un seul numéro de {0} chiffres donne ces notes à toutes les lignes. Dans la grille, chaque colonne est une position : barrez-y les chiffres impossibles. Écrivez ceux que vous trouvez dans les cases vides, dans n'importe quel ordre, puis validez.",
        "Only one number of {0} digits gives every row these marks. Each column of the grid is a place: cross out the digits that it cannot hold. Write those that you find on the blank tiles, in any order, then submit.";
    puzzle_hints_help =
        "« Indice » explique l'étape suivante et l'écrit pour vous. L'énigme est alors enregistrée « avec aide ».",
        "“Hint” explains the next step and writes it down for you. The puzzle is then recorded as solved “with help”.";
    puzzle_prompt = "Quel numéro respecte toutes ces lignes ?", "Which number fits all these rows?";
    copy_marks = "Barrer ce que les notes excluent", "Cross out what the marks exclude";
    undo = "Défaire", "Undo";
    next_step = "Suivant", "Next";
    walk_through_welcome =
        "Un numéro de 4 chiffres est caché. Deux essais ont déjà été notés, chiffre par chiffre. Appuyez sur « Suivant » pour apprendre à les lire.",
        "A number of 4 digits is hidden. Two guesses have already been marked, digit by digit. Press “Next” to learn how to read them.";
    no_step_left =
        "Tous les chiffres sont trouvés : validez avec la touche ✓.",
        "Every digit is found: submit with the ✓ key.";
    todays_puzzle = "L'énigme du jour", "The puzzle of the day";

    worksheets = "Fiches d'énigmes à imprimer", "Puzzle worksheets to print";
    print = "Imprimer", "Print";
    next_worksheet = "Fiche suivante", "Next worksheet";
    name_on_paper = "Nom :", "Name:";
    worksheet_goal =
        "Dans chaque énigme, un seul numéro donne ces notes à toutes les lignes. Barrez les chiffres impossibles, et écrivez le numéro.",
        "In each puzzle, only one number gives every row these marks. Cross out the impossible digits, and write the number.";
    answer_key = "Réponses", "Answers";
    solution = "Le raisonnement, pas à pas", "The reasoning, step by step";
}

impl Language {
    pub(crate) fn grade(self, grade: Grade) -> String {
        say!(self, "Niveau {0}", "Grade {0}", grade.get())
    }

    pub(crate) fn on_to_grade(self, grade: Grade) -> String {
        say!(self, "Passer au niveau {0}", "On to grade {0}", grade.get())
    }

    pub(crate) fn worksheet(self, grade: Grade) -> String {
        say!(self, "Énigmes, niveau {0}", "Puzzles, grade {0}", grade.get())
    }

    /// A puzzle among others of its grade.
    pub(crate) fn puzzle_number(self, id: Id) -> String {
        say!(self, "Énigme {0}", "Puzzle {0}", &id.number().to_string())
    }

    pub(crate) fn puzzle(self, id: Id) -> String {
        if let Some(date) = id.day() {
            return say!(self, "Énigme du {0}", "Puzzle of {0}", &self.date(date));
        }
        let number = &id.number().to_string();
        say!(self, "Énigme {0}, niveau {1}", "Puzzle {0}, grade {1}", number, id.grade().get())
    }

    /// A puzzle of the ladder, with how it ended if it has.
    pub(crate) fn puzzle_standing(self, id: Id, standing: Option<Finish>) -> String {
        let puzzle = self.puzzle(id);
        match standing {
            None => puzzle,
            Some(Finish::Solved) => say!(self, "{0} : résolue", "{0}: solved", &puzzle),
            Some(Finish::SolvedWithHelp) => {
                say!(self, "{0} : résolue avec aide", "{0}: solved with help", &puzzle)
            }
            Some(Finish::GivenUp) => say!(self, "{0} : abandonnée", "{0}: given up", &puzzle),
        }
    }

    /// The name of what a grade teaches.
    pub(crate) fn grade_name(self, grade: Grade) -> String {
        match grade {
            Grade::One => say!(self, "Lire les notes", "Reading the marks"),
            Grade::Two => say!(self, "La dernière position", "The last place"),
            Grade::Three => say!(self, "Le dernier chiffre", "The last digit"),
            Grade::Four => say!(self, "Compter les exemplaires", "Counting copies"),
            Grade::Five => say!(self, "Le chiffre épuisé", "A digit used up"),
            Grade::Six => say!(self, "Un vrai numéro", "A real number"),
        }
    }

    /// The same, as a piece of advice.
    pub(crate) fn grade_method(self, grade: Grade) -> String {
        match grade {
            Grade::One => say!(
                self,
                "Un 1 donne un chiffre, un 0 l'écarte, un 2 dit qu'il est ailleurs.",
                "A 1 gives a digit, a 0 rules it out, and a 2 says that it is elsewhere.",
            ),
            Grade::Two => say!(
                self,
                "Cherchez un chiffre noté 2 auquel il ne reste qu'une position.",
                "Look for a digit marked 2 that has only one place left.",
            ),
            Grade::Three => say!(
                self,
                "Cherchez aussi une position où il ne reste qu'un chiffre. Un chiffre peut se répéter.",
                "Look also for a place that has only one digit left. A digit may repeat.",
            ),
            Grade::Four => say!(
                self,
                "La règle change : un chiffre noté 2 deux fois sur une ligne figure au moins deux fois dans le numéro.",
                "The rule changes: a digit marked 2 twice in one row is in the number at least twice.",
            ),
            Grade::Five => say!(
                self,
                "Un chiffre noté 2 puis 0 sur une ligne est en nombre limité : une fois placé, il ne va nulle part ailleurs.",
                "A digit marked 2 and then 0 in one row is in short supply: once it is placed, it goes nowhere else.",
            ),
            Grade::Six => say!(
                self,
                "Huit chiffres : enchaînez tous les raisonnements des autres niveaux.",
                "Eight digits: chain all that the other grades have taught.",
            ),
        }
    }

    /// What the walk-through adds to the reading of a mark: what becomes of it on the page.
    pub(crate) fn walk_through_aside(self, step: &Step) -> Option<String> {
        match step.reason {
            Reason::Exact { .. } => {
                Some(say!(self, "On l'écrit dans sa case.", "We write it on its tile."))
            }
            Reason::Absent { .. } => Some(say!(
                self,
                "On le barre partout dans la grille, qui a une colonne par position.",
                "We cross it out all over the grid, which has a column for each place.",
            )),
            Reason::Misplaced { .. } => Some(say!(
                self,
                "On ne le barre que dans cette colonne.",
                "We cross it out in that column alone."
            )),
            Reason::Extra { .. }
            | Reason::PlacesLeft { .. }
            | Reason::DigitsLeft { .. }
            | Reason::UsedUp { .. }
            | Reason::FullHouse { .. }
            | Reason::AllFound { .. }
            | Reason::Exhaustion { .. } => None,
        }
    }

    pub(crate) fn wrong_answer(self, conflict: Conflict) -> String {
        say!(
            self,
            "Ce n'est pas ce numéro. {0}",
            "That is not the number. {0}",
            &self.conflict(conflict)
        )
    }

    /// How a puzzle ended, if it has.
    pub(crate) fn puzzle_ending(self, game: &Game) -> Option<String> {
        match (game.status(), game.hints_used()) {
            (Status::Playing, _) => None,
            (Status::Won, 0) => Some(say!(
                self,
                "Bravo ! Énigme résolue, sans aide.",
                "Well done! Solved, with no help."
            )),
            (Status::Won, _) => Some(say!(self, "Bravo ! Énigme résolue.", "Well done! Solved.")),
            (Status::Lost, _) => {
                let solution = spaced_phone(game.puzzle().solution());
                Some(say!(self, "Le numéro était {0}.", "The number was {0}.", &solution))
            }
        }
    }
}
