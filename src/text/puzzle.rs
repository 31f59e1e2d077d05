//! Puzzles and their ladder.

use super::Language;
use crate::{
    games::puzzle::{Finish, Task},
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
        "« Indice » signale une erreur, ou explique l'étape suivante et l'écrit pour vous. L'énigme est alors enregistrée « avec aide ».",
        "“Hint” points out a mistake, or explains the next step and writes it down for you. The puzzle is then recorded as solved “with help”.";
    puzzle_prompt = "Quel numéro respecte toutes ces lignes ?", "Which number fits all these rows?";
    new_rule =
        "Nouveau : un 0 peut vouloir dire « pas d'autre exemplaire ».",
        "New: a 0 can now mean “no further copy”.";
    copy_marks = "Barrer ce que les notes excluent", "Cross out what the marks exclude";
    undo = "Défaire", "Undo";
    clear_puzzle = "Recommencer", "Start again";
    rework = "Refaire", "Work it again";
    lesson_progress(task: usize, total: usize) = "Leçon : étape {0} sur {1}", "Lesson: step {0} of {1}";
    continue_lesson = "Continuer", "Continue";
    all_found = "Tous les chiffres sont trouvés.", "Every digit is found.";
    submit_answer = "Validez avec la touche ✓.", "Submit with the ✓ key.";
    solved_again =
        "Bravo ! Votre premier résultat reste celui qui compte.",
        "Well done! Your first result is still the one that counts.";
    answers_given = "Réponses données", "Answers given";
    right_answer = "C'est le numéro.", "That is the number.";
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
                "Un 0 peut vouloir dire « pas d'autre exemplaire », et un chiffre noté 2 deux fois sur une ligne figure au moins deux fois.",
                "A 0 can mean “no further copy”, and a digit marked 2 twice in one row is there at least twice.",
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

    /// What the lesson says, and then what it asks the player to do.
    pub(crate) fn task(self, task: &Task) -> (String, String) {
        match *task {
            Task::Follow(ref step) => self.step_to_follow(step),
            Task::Place { digit, row } => (
                say!(
                    self,
                    "À vous : la ligne {0} montre un {1}, et il ne lui reste qu'une position.",
                    "Your turn: row {0} shows one {1}, and it has only one place left.",
                    row + 1,
                    digit,
                ),
                say!(self, "Écrivez le {0} dans sa case.", "Write the {0} on its tile.", digit),
            ),
            Task::Mend(ref step) if step.fills() => {
                (self.mistake(step), say!(self, "Touchez-le de nouveau.", "Tap it again."))
            }
            Task::Mend(ref step) => (self.mistake(step), say!(self, "Effacez-le.", "Erase it.")),
            Task::Submit => (self.all_found(), self.submit_answer()),
        }
    }

    fn step_to_follow(self, step: &Step) -> (String, String) {
        let (digit, reason) = (step.digit, self.step(step));
        if let Reason::Absent { .. } = step.reason {
            let goal = say!(
                self,
                "Un numéro est caché, et deux essais sont déjà notés. {0}",
                "A number is hidden, and two guesses are already marked. {0}",
                &reason,
            );
            return (
                goal,
                say!(
                    self,
                    "Barrez chaque {0} de la grille.",
                    "Cross out each {0} in the grid.",
                    digit
                ),
            );
        }
        let order = if let Reason::Exact { .. } = step.reason {
            say!(self, "Tapez {0}.", "Type {0}.", digit)
        } else if step.fills() {
            let here = &self.ordinal(step.place + 1);
            say!(
                self,
                "Touchez la {0} case, puis tapez {1}.",
                "Tap the {0} tile, then type {1}.",
                here,
                digit
            )
        } else {
            say!(
                self,
                "Barrez le {0} dans cette colonne seulement.",
                "Cross out the {0} in that column alone.",
                digit
            )
        };
        (reason, order)
    }

    /// The player's mistake, which `step` goes against.
    pub(crate) fn mistake(self, step: &Step) -> String {
        let (digit, here) = (step.digit, &self.ordinal(step.place + 1));
        if step.fills() {
            return say!(
                self,
                "Une erreur : vous avez barré le {0} en {1} position, mais rien ne l'y exclut.",
                "A mistake: you have crossed out the {0} in the {1} place, but nothing rules it out there.",
                digit,
                here,
            );
        }
        say!(
            self,
            "Une erreur : votre {0} en {1} position. {2}",
            "A mistake: your {0} in the {1} place. {2}",
            digit,
            here,
            &self.step(step),
        )
    }

    /// The same, once a hint has taken it back.
    pub(crate) fn erased_mistake(self, step: &Step) -> String {
        let (digit, here) = (step.digit, &self.ordinal(step.place + 1));
        if step.fills() {
            return say!(
                self,
                "Le {0} n'est plus barré en {1} position : rien ne l'y exclut.",
                "The {0} is no longer crossed out in the {1} place: nothing rules it out there.",
                digit,
                here,
            );
        }
        say!(
            self,
            "Votre {0} en {1} position est effacé. {2}",
            "Your {0} in the {1} place is erased. {2}",
            digit,
            here,
            &self.step(step),
        )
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
            (Status::Lost, _) => Some(say!(self, "Voici le numéro.", "Here is the number.")),
        }
    }
}
