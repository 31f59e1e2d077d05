//! Puzzles and their ladder.

use super::Language;
use crate::{
    games::{
        Cell,
        puzzle::{Finish, Mistake, Task},
    },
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
        "Les essais sont déjà joués. À vous d'en déduire le seul numéro possible : la chance n'y est pour rien.",
        "The guesses have already been played. Work out the only possible number: luck plays no part.";
    walk_through_offer = "Première fois ? Apprenez à lire les marques", "First time? Learn to read the marks";
    ladder_help =
        "Chaque niveau vous apprend un nouveau raisonnement. Vous pouvez commencer par celui que vous voulez.",
        "Each grade teaches you a new way to reason. You can start with whichever you like.";
    all_puzzles = "Tous les niveaux", "All grades";
    next_puzzle = "Énigme suivante", "Next puzzle";
    grade_progress(solved: usize, goal: usize) =
        "{0} {0|résolue|résolues} sur {1}", "{0} of {1} solved";
    grade_passed(solved: usize) = "Niveau réussi : {0} résolues", "Grade passed: {0} solved";

    puzzle_goal(digits: usize) =
        "Un seul numéro de {0} chiffres donne ces marques à toutes les lignes. Dans le brouillon, chaque colonne correspond à une position : barrez-y les chiffres impossibles. Écrivez les bons chiffres dans les cases vides, dans n'importe quel ordre, puis validez.",
        "Only one number of {0} digits gives every row these marks. Each column of the notes is a place: cross out the digits that cannot go there. Write the right digits on the blank tiles, in any order, then submit.";
    puzzle_hints_help =
        "« Indice » signale une erreur, ou explique l'étape suivante et l'écrit pour vous. L'énigme est alors enregistrée « avec aide ».",
        "“Hint” points out a mistake, or explains the next step and writes it down for you. The puzzle is then recorded as solved “with help”.";
    puzzle_prompt = "Quel numéro respecte toutes ces lignes ?", "Which number fits all these rows?";
    new_rule =
        "Nouveau : la marque 0 peut aussi signaler un chiffre en trop.",
        "New: the mark 0 can also mean that a digit is extra.";
    copy_marks = "Barrer ce que les marques excluent", "Cross out what the marks exclude";
    undo = "Annuler", "Undo";
    clear_puzzle = "Recommencer", "Start again";
    clear_question = "Recommencer cette énigme ?", "Start this puzzle again?";
    clear_consequence =
        "Les chiffres que vous avez écrits et votre brouillon seront effacés.",
        "The digits that you wrote and your notes will be erased.";
    rework = "Refaire", "Solve again";
    lesson_progress(task: usize, total: usize) = "Leçon : étape {0} sur {1}", "Lesson: step {0} of {1}";
    continue_lesson = "Continuer", "Continue";
    all_found = "Tous les chiffres sont trouvés.", "You have every digit.";
    submit_answer = "Validez avec la touche ✓.", "Press ✓ to submit.";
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
        "Dans chaque énigme, un seul numéro donne ces marques à toutes les lignes. Barrez les chiffres impossibles, et écrivez le numéro.",
        "In each puzzle, only one number gives every row these marks. Cross out the impossible digits, and write the number.";
    answer_key = "Réponses", "Answers";
    solution = "Le raisonnement, pas à pas", "The reasoning, step by step";
}

impl Language {
    pub(crate) fn grade(self, grade: Grade) -> String {
        say!(self, "Niveau {0}", "Grade {0}", grade.get())
    }

    pub(crate) fn on_to_grade(self, grade: Grade) -> String {
        say!(self, "Passer au niveau {0}", "Go to grade {0}", grade.get())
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
            return say!(self, "Énigme du {0}", "Puzzle for {0}", &self.date(date));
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
            Grade::One => say!(self, "Lire les marques", "Reading the marks"),
            Grade::Two => say!(self, "La position qui reste", "One place left"),
            Grade::Three => say!(self, "Le chiffre qui reste", "One digit left"),
            Grade::Four => say!(self, "Les chiffres répétés", "Repeated digits"),
            Grade::Five => say!(self, "Un chiffre déjà placé", "A digit already placed"),
            Grade::Six => say!(self, "Un vrai numéro", "A real number"),
        }
    }

    /// What a grade teaches, as a piece of advice.
    pub(crate) fn grade_method(self, grade: Grade) -> String {
        match grade {
            Grade::One => say!(
                self,
                "Un chiffre marqué 1 est à sa place. Marqué 2, il est ailleurs dans le numéro. Marqué 0, il n'y est pas.",
                "A digit marked 1 is in its place. Marked 2, it is elsewhere in the number. Marked 0, it is not there at all.",
            ),
            Grade::Two => say!(
                self,
                "Cherchez un chiffre marqué 2 qui ne peut plus aller qu'à une seule position.",
                "Look for a digit marked 2 that has only one place left.",
            ),
            Grade::Three => say!(
                self,
                "Cherchez aussi une position où il ne reste qu'un chiffre. Un chiffre peut se répéter.",
                "Also look for a place that has only one digit left. A digit may repeat.",
            ),
            Grade::Four => say!(
                self,
                "Si le même chiffre a deux fois la marque 2 sur une ligne, il est au moins deux fois dans le numéro.",
                "If the same digit has the mark 2 twice in one row, it is in the number at least twice.",
            ),
            Grade::Five => say!(
                self,
                "Un chiffre marqué une fois 2 et une fois 0 sur la même ligne n'est qu'une fois dans le numéro. Dès qu'il est placé, barrez-le ailleurs.",
                "A digit marked 2 once and 0 once in the same row is in the number only once. When you have placed it, cross it out everywhere else.",
            ),
            Grade::Six => say!(
                self,
                "Ce numéro a huit chiffres. Vous aurez besoin de tous les raisonnements des autres niveaux.",
                "This number has eight digits. You will need everything that the other grades have taught you.",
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
                    "À vous ! D'après la ligne {0}, le numéro contient un {1}, et il ne lui reste qu'une position.",
                    "Your turn! Row {0} shows that the {1} is in the number, and only one place is left for it.",
                    row + 1,
                    digit,
                ),
                say!(self, "Écrivez le {0} dans sa case.", "Write the {0} on its tile.", digit),
            ),
            Task::Mend(ref mistake) => (self.mistake(mistake), self.how_to_mend(mistake)),
            Task::Submit => (self.all_found(), self.submit_answer()),
        }
    }

    fn step_to_follow(self, step: &Step) -> (String, String) {
        let digit = step.digit;
        let reason = self.step(step);
        if let Reason::Absent { .. } = step.reason {
            let goal = say!(self, "Un numéro est caché. {0}", "A number is hidden. {0}", &reason);
            return (
                goal,
                say!(
                    self,
                    "Touchez chaque {0} de la grille pour le barrer.",
                    "Tap each {0} in the grid to cross it out.",
                    digit
                ),
            );
        }
        let instruction = if let Reason::Exact { .. } = step.reason {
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
        (reason, instruction)
    }

    /// Says that nothing proves a digit that the player wrote, without saying why it is wrong.
    pub(crate) fn unproven(self, Cell { place, digit }: Cell) -> String {
        say!(
            self,
            "Rien ne prouve encore votre {0} en {1} position.",
            "Nothing proves your {0} in the {1} place yet.",
            digit,
            &self.ordinal(place + 1),
        )
    }

    pub(crate) fn mistake(self, mistake: &Mistake) -> String {
        let Cell { place, digit } = mistake.cell();
        let here = &self.ordinal(place + 1);
        match mistake {
            Mistake::Refuted(step) => say!(
                self,
                "Votre {0} en {1} position ne convient pas. {2}",
                "Your {0} in the {1} place does not fit. {2}",
                digit,
                here,
                &self.step(step),
            ),
            Mistake::Unproven(cell) => self.unproven(*cell),
            Mistake::CrossedOut(_) => say!(
                self,
                "Vous avez barré le {0} en {1} position, mais rien ne permet de l'exclure.",
                "You have crossed out the {0} in the {1} place, but nothing rules it out there.",
                digit,
                here,
            ),
        }
    }

    fn how_to_mend(self, mistake: &Mistake) -> String {
        let digit = mistake.cell().digit;
        if mistake.tile().is_some() {
            say!(self, "Effacez ce {0}.", "Erase that {0}.", digit)
        } else {
            say!(self, "Touchez de nouveau ce {0}.", "Tap that {0} again.", digit)
        }
    }

    /// Says that a hint has undone `mistake`.
    pub(crate) fn erased_mistake(self, mistake: &Mistake) -> String {
        let Cell { place, digit } = mistake.cell();
        let here = &self.ordinal(place + 1);
        if mistake.tile().is_none() {
            return say!(
                self,
                "Le {0} n'est plus barré en {1} position, car rien ne permet de l'exclure.",
                "The {0} is no longer crossed out in the {1} place, as nothing rules it out there.",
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
            &mistake.reason().map(|step| self.step(step)).unwrap_or_default(),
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
