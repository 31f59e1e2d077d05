//! The exercises' pages. What a step says, and every verdict, come from `python/`.

use std::cmp::Ordering;

use super::Language;
use crate::games::exercises::{Exercise, FileError, MAX_CHARACTERS, StepResult, Trouble};

phrases! {
    exercises = "Programmer en Python", "Write it in Python";
    exercise_title(game: &str) = "{0}, en Python", "{0}, in Python";
    exercises_pitch =
        "Écrivez les trois jeux vous-même, une fonction à la fois, sans rien installer.",
        "Write the three games yourself, one function at a time, with nothing to install.";
    steps_solved(solved: usize, total: usize) =
        "{0} {0|étape réussie|étapes réussies} sur {1}", "{0} of {1} steps solved";
    step_count(total: usize) = "{0} étapes", "{0} steps";
    with_thonny = "Vous préférez Thonny ?", "Would you rather use Thonny?";
    how_to_gather =
        "Mettez checker.py et le fichier d'un jeu dans un même dossier.",
        "Put checker.py and a game's file in one folder.";
    how_to_write =
        "Complétez une fonction, puis enregistrez. Votre propre programme convient aussi.",
        "Fill in a function, then save. A program of your own will do too.";
    how_to_check =
        "Ouvrez checker.py, appuyez sur F5 et choisissez votre fichier.",
        "Open checker.py, press F5 and choose your file.";
    how_to_collect =
        "Chaque élève vous remet son fichier .py. Mettez ces fichiers, ou le zip de Moodle ou de Classroom, à côté de checker.py, et lancez-le avec F5. Il affiche une ligne par élève et écrit un tableau CSV.",
        "Each pupil hands in a .py file. Put those files, or the zip from Moodle or Classroom, beside checker.py, and run it with F5. It prints a line per pupil and writes a CSV table.";
    copy_text = "Copier", "Copy";
    copy_file(name: &str) = "Copier le texte de {0}", "Copy the text of {0}";
    download_file(name: &str) = "Télécharger {0}", "Download {0}";
    file_unavailable =
        "Le téléchargement a échoué. Vérifiez votre connexion, puis réessayez.",
        "The download failed. Check your connection, then try again.";

    exercise_steps = "Étapes", "Steps";
    hint_number(number: usize) = "Indice {0}", "Hint {0}";
    model_solution = "Comparer avec une solution", "Compare with a solution";
    exam_algorithm = "L'algorithme, comme au bac", "The algorithm, as in the Tunisian exam";
    next_step = "Étape suivante", "Next step";
    exercise_solved =
        "Toutes les étapes sont justes. Appuyez sur « Lancer » pour jouer à votre jeu !",
        "Every step is right. Press “Run” to play your game!";
    expected_label = "Attendu", "Expected";
    got_label = "Obtenu", "Got";
    secret_label = "Secret", "Secret";
    go_to_line(line: u32) = "Aller à la ligne {0}", "Go to line {0}";
    does_not_compile = "Python ne comprend pas votre programme", "Python cannot read your program";

    your_program = "Votre programme", "Your program";
    editor_label = "Votre programme. Pour en sortir, appuyez sur Échap.", "Your program. Press Escape to leave it.";
    indent = "Décaler à droite", "Indent";
    outdent = "Décaler à gauche", "Unindent";
    open_program = "Ouvrir un .py", "Open a .py";
    save_program = "Télécharger", "Download";
    restart_program = "Recommencer", "Start again";
    other_version(lines: usize) =
        "Reprendre l'autre version ({0} {0|ligne|lignes})", "Go back to the other version ({0} {0|line|lines})";
    older_versions = "Versions plus anciennes", "Older versions";
    too_long_to_keep(limit: usize) =
        "Votre programme dépasse {0} caractères. Il ne sera plus enregistré tant qu'il sera aussi long.",
        "Your program is over {0} characters. It will not be saved while it is this long.";

    whose_program = "À qui est ce programme ?", "Whose program is this?";
    program_with_no_name =
        "Quelqu'un a déjà écrit un programme Python ici, sans donner son nom.",
        "Someone has already written a Python program here, with no name given.";

    check_program = "Vérifier", "Check";
    run_program = "Lancer", "Run";
    watch_program = "Voir jouer", "Watch";
    stop_program = "Arrêter", "Stop";
    how_to_begin(function: &str) =
        "Complétez la fonction {0}, puis appuyez sur « Vérifier ».",
        "Fill in the function {0}, then press “Check”.";
    call_should_give(call: &str, expected: &str) = "{0} doit donner {1}", "{0} should give {1}";
    python_absent =
        "Python ne peut pas fonctionner ici. Écrivez votre programme, puis téléchargez-le pour le vérifier dans Thonny.",
        "Python cannot run here. Write your program, then download it to check it in Thonny.";
    will_download(megabytes: u32) =
        "La première fois, il y aura {0} Mo à télécharger.",
        "The first time, there will be {0} MB to download.";
    python_downloading = "Téléchargement de Python…", "Downloading Python…";
    python_starting = "Python démarre…", "Python is starting…";
    python_working = "Python travaille…", "Python is working…";
    console_entry = "Votre réponse", "Your answer";

    sites_computer = "L'ordinateur du site", "The site's computer";
    found_in(guesses: usize) = "Trouvé en {0} {0|essai|essais}", "Found in {0} {0|try|tries}";
    secrets_left(count: u64) = "{0} {0|nombre possible|nombres possibles}", "{0} possible {0|number|numbers}";
    replay_slider = "Revoir la partie", "Go back over the game";
    choose_secret = "Votre secret", "Your secret";
    play_secret = "Jouer", "Play";
    worst_game = "Sa pire partie", "Its worst game";
}

impl Language {
    /// The name of the exercise's file in `python/starters`.
    pub(crate) fn starter(self, exercise: Exercise) -> String {
        match exercise {
            Exercise::Phone => say!(self, "telephone.py", "phone.py"),
            Exercise::Mystery => say!(self, "mystere.py", "mystery.py"),
            Exercise::Campaign => say!(self, "campagne.py", "campaign.py"),
        }
    }

    pub(crate) fn exercise_pitch(self, exercise: Exercise) -> String {
        match exercise {
            Exercise::Phone => say!(
                self,
                "Des chaînes et des boucles, comme au bac.",
                "Strings and loops, as in the exam."
            ),
            Exercise::Mystery => say!(
                self,
                "Le plus simple pour débuter : des conditions et une boucle.",
                "The easiest start: conditions and a loop."
            ),
            Exercise::Campaign => {
                say!(
                    self,
                    "Des calculs, puis un fichier de scores.",
                    "Arithmetic, then a score file."
                )
            }
        }
    }

    pub(crate) fn step_result(self, result: StepResult) -> String {
        match result {
            StepResult::Missing => say!(self, "Cette fonction reste à écrire", "Still to write"),
            StepResult::Right => say!(self, "C'est juste !", "That's right!"),
            StepResult::Wrong => say!(self, "Pas encore", "Not yet"),
            StepResult::Stopped => say!(self, "Il a fallu l'arrêter", "It had to be stopped"),
            StepResult::Unknown => say!(self, "Impossible de vérifier", "Could not be checked"),
        }
    }

    /// A step's button, for a screen reader.
    pub(crate) fn step_in_words(self, title: &str, result: Option<StepResult>) -> String {
        let result = result.map(|result| self.step_result(result)).unwrap_or_default();
        format!(". {title}. {result}")
    }

    /// Who wins a watched game. Each side has its number of guesses, or `None` if it never found the
    /// secret.
    pub(crate) fn who_wins(self, program: Option<usize>, computer: Option<usize>) -> String {
        if program.is_none() && computer.is_none() {
            return say!(self, "Personne n'a trouvé.", "Nobody found it.");
        }
        match program.unwrap_or(usize::MAX).cmp(&computer.unwrap_or(usize::MAX)) {
            Ordering::Less => say!(self, "Votre programme gagne !", "Your program wins!"),
            Ordering::Equal => say!(self, "Égalité !", "It's a tie!"),
            Ordering::Greater => say!(self, "L'ordinateur gagne.", "The computer wins."),
        }
    }

    pub(crate) fn python_trouble(self, trouble: Trouble) -> String {
        match trouble {
            Trouble::Offline => self.file_unavailable(),
            Trouble::Crashed => say!(
                self,
                "Python s'est arrêté brusquement, peut-être faute de mémoire. Votre programme est intact, et vous pouvez réessayer.",
                "Python stopped suddenly, perhaps for lack of memory. Your program is safe, and you can try again."
            ),
            Trouble::TooLong => say!(
                self,
                "Votre programme a été arrêté, car un calcul ne finissait pas. Cherchez un très grand nombre ou une très longue liste.",
                "Your program was stopped, because a calculation would not end. Look for a very large number or a very long list."
            ),
            Trouble::StoppedByPupil => {
                say!(self, "Vous avez arrêté le programme.", "You stopped the program.")
            }
        }
    }

    pub(crate) fn program_file_error(self, error: FileError) -> String {
        match error {
            FileError::TooLong => say!(
                self,
                "Ce fichier est trop long : un programme a {0} caractères au plus.",
                "This file is too long: a program has {0} characters at most.",
                MAX_CHARACTERS
            ),
            FileError::NotUtf8 => say!(
                self,
                "Ce fichier n'est pas un texte en UTF-8. Enregistrez-le en UTF-8, puis réessayez.",
                "This file is not UTF-8 text. Save it as UTF-8, then try again."
            ),
            FileError::Notebook => say!(
                self,
                "Ce fichier est un notebook. Exportez-le d'abord en .py.",
                "This file is a notebook. Export it as .py first."
            ),
            FileError::Unreadable => {
                say!(self, "Ce fichier n'a pas pu être lu.", "This file could not be read.")
            }
        }
    }
}
