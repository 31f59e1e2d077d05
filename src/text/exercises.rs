//! The exercises to program.

use super::Language;
use crate::games::exercises::{Exercise, Step};

phrases! {
    exercises = "Programmer en Python", "Write it in Python";
    exercises_pitch =
        "Les trois jeux, en dix fonctions à écrire. Le correcteur vous dit lesquelles sont justes.",
        "The three games, as ten functions to write. The checker tells you which are right.";
    the_checker = "Le correcteur", "The checker";
    how_to_gather =
        "Mettez checker.py et le fichier d'un jeu, ci-dessous, dans un même dossier.",
        "Put checker.py and a game's file, from below, in one folder.";
    how_to_write =
        "Dans Thonny, complétez une fonction et enregistrez. Votre propre fichier convient aussi, avec son programme principal.",
        "In Thonny, fill in a function and save. Your own file will do too, main program and all.";
    how_to_check =
        "Ouvrez checker.py, appuyez sur F5 et tapez le numéro de votre fichier, ou 0 pour ceux de toute une classe.",
        "Open checker.py, press F5 and type your file's number, or 0 for a whole class's files.";
    copy_text = "Copier", "Copy";
    copy_file(name: &str) = "Copier le texte de {0}", "Copy the text of {0}";
    download_file(name: &str) = "Télécharger {0}", "Download {0}";
    file_unavailable =
        "Ce fichier n'a pas pu être chargé. Vérifiez votre connexion, puis réessayez.",
        "This file could not be loaded. Check your connection, then try again.";
    see_in_game = "Voir dans le jeu", "See it in the game";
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

    /// The step's function, with its parameters.
    pub(crate) fn function(self, step: Step) -> String {
        match step {
            Step::IsPhone => say!(self, "verif_tel(ch)", "is_phone(text)"),
            Step::DrawPhone => say!(self, "proposer_numero()", "draw_phone()"),
            Step::Mark => say!(self, "noter(tel, p)", "mark(secret, guess)"),
            Step::Choose => say!(self, "choisir(essais)", "choose(rows)"),
            Step::Compare => say!(self, "comparer(secret, essai)", "compare(secret, guess)"),
            Step::Find => say!(self, "deviner(mini, maxi, demander)", "find(low, high, ask)"),
            Step::Tries => say!(self, "tentatives(niveau)", "tries(level)"),
            Step::WinScore => {
                say!(self, "score_victoire(restantes, n_max)", "win_score(left, n_max)")
            }
            Step::LossScore => say!(
                self,
                "score_defaite(mystere, dernier, n_max)",
                "loss_score(secret, last, n_max)"
            ),
            Step::Verdict => say!(self, "resultat(gagnees, manches)", "verdict(won, rounds)"),
        }
    }

    pub(crate) fn exercise_task(self, step: Step) -> String {
        match step {
            Step::IsPhone => say!(
                self,
                "Dites si la chaîne est faite d'exactement huit chiffres.",
                "Say whether the string is exactly eight digits."
            ),
            Step::DrawPhone => say!(
                self,
                "Tirez au hasard une chaîne de huit chiffres. Chacun va de 0 à 9, même le premier.",
                "Draw a string of eight digits at random. Each is from 0 to 9, even the first."
            ),
            Step::Mark => say!(
                self,
                "Notez chaque chiffre de l'essai p : 1 s'il est à sa place dans tel, 2 s'il y est ailleurs, sinon 0. Renvoyez les huit notes, ou remplissez un tableau g : noter(tel, p, g).",
                "Mark each digit of the guess: 1 if the secret has it there, 2 if it has it elsewhere, else 0. Return the eight marks, or fill an array g: mark(secret, guess, g)."
            ),
            Step::Choose => say!(
                self,
                "À votre programme de jouer : d'après les essais passés et leurs notes (aucun au début), renvoyez le suivant. Le site gagne 84 % des parties en six essais. Et vous ?",
                "Your program's turn to play: from the guesses so far and their marks (none at first), return the next. The site wins 84% of its games in six tries. Can you?"
            ),
            Step::Compare => say!(
                self,
                "Renvoyez 1 si le secret est plus grand que l'essai, -1 s'il est plus petit, sinon 0.",
                "Return 1 if the secret is higher than the guess, -1 if it is lower, else 0."
            ),
            Step::Find => say!(
                self,
                "Trouvez le secret, de mini à maxi compris, et renvoyez-le. demander(n) répond comme comparer(secret, n). De 1 à 100, sept questions doivent suffire.",
                "Find the secret, from low to high inclusive, and return it. ask(n) answers as compare(secret, n) does. From 1 to 100, seven questions must be enough."
            ),
            Step::Tries => say!(
                self,
                "Renvoyez le nombre d'essais d'une manche : 8, 6 ou 4 au niveau 1, 2 ou 3.",
                "Return the number of tries in a round: 8, 6 or 4 at level 1, 2 or 3."
            ),
            Step::WinScore => say!(
                self,
                "Le secret va de 0 à n_max. Une manche gagnée rapporte n_max points par essai restant.",
                "The secret is from 0 to n_max. A round won earns n_max points for each try left."
            ),
            Step::LossScore => say!(
                self,
                "Une manche perdue rapporte n_max points, moins l'écart entre le secret et le dernier essai.",
                "A round lost earns n_max points, less the gap between the secret and the last guess."
            ),
            Step::Verdict => say!(
                self,
                "Renvoyez « Victoire » si plus de la moitié des manches sont gagnées, « Égalité » pour la moitié, sinon « Défaite ».",
                "Return “Victory” if more than half of the rounds are won, “Tie” for half, else “Defeat”."
            ),
        }
    }

    /// A call of the step's function, and what it gives.
    pub(crate) fn example_call(self, step: Step) -> String {
        let example = match step {
            Step::IsPhone => r#"("5178421") → False"#,
            Step::DrawPhone => r#"() → "04718259""#,
            Step::Mark => r#"("51784218", "49167813") → "20202210""#,
            Step::Choose => r#"([("49167813", "20202210")]) → "51784218""#,
            Step::Compare => "(37, 50) → -1",
            Step::Find => &say!(self, "(1, 100, demander) → 37", "(1, 100, ask) → 37"),
            Step::Tries => "(2) → 6",
            Step::WinScore => "(4, 100) → 400",
            Step::LossScore => "(70, 64, 100) → 94",
            Step::Verdict => &say!(self, "(2, 4) → \"Égalité\"", "(2, 4) → \"Tie\""),
        };
        self.function(step).split('(').take(1).chain([example]).collect()
    }
}
