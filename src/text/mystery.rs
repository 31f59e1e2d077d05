//! The mystery number, in both directions.

use super::Language;
use crate::rules::mystery::{Answer, Contradiction, Game, Range, Row, Settings, Witness};

phrases! {
    mystery = "Le nombre mystère", "The mystery number";
    mystery_computer_title = "L'ordinateur devine votre nombre", "The computer guesses your number";
    mystery_goal =
        "L'ordinateur a choisi un nombre. Après chaque essai, il vous dit si son nombre est plus grand ou plus petit. La bande colorée montre ce qui reste possible.",
        "The computer has chosen a number. After each guess, it says whether its number is higher or lower. The coloured band shows what is still possible.";
    mystery_won(guesses: usize) =
        "Bravo ! Vous avez trouvé en {0} {0|coup|coups} !",
        "Well done! You found it in {0} {0|guess|guesses}!";
    mystery_lost = "Perdu ! Le nombre était…", "Out of tries! The number was…";
    dodger_won(left: u32) =
        "Perdu ! {0} nombres étaient encore possibles.",
        "Out of tries! {0} numbers were still possible.";
    number_was(secret: i32) = "Le nombre était {0}.", "The number was {0}.";
    which_mode = "Dans quel mode voulez-vous jouer ?", "Which mode do you want to play?";
    i_guess = "Je devine", "You guess";
    computer_chooses = "L'ordinateur choisit le nombre", "The computer chooses the number";
    player_chooses = "L'utilisateur choisit le nombre", "The player chooses the number";
    zoomed = "vue agrandie", "zoomed in";

    minimum = "Minimum", "Minimum";
    maximum = "Maximum", "Maximum";
    limit = "Limite d'essais", "Maximum tries";
    no_limit = "aucune", "none";

    press_enter =
        "Appuyez sur Entrée quand vous avez choisi un nombre…",
        "Press Enter when you have chosen a number…";
    or_tap_ready = " ou touchez « J'ai choisi ».", " or tap “I have chosen”.";
    thats_it = "C'est ça !", "That's it!";
    ready = "J'ai choisi", "I have chosen";
    my_try(guess: i32) = "Je tente ma chance… {0} !", "Let me try my luck… {0}!";
    mystery_computer_goal =
        "Choisissez un nombre et gardez-le pour vous. Dites s'il est plus petit ou plus grand que chaque essai de l'ordinateur, avec les boutons ou les touches 1, 2 et 3.",
        "Choose a number and keep it to yourself. Say whether it is lower or higher than each of the computer's guesses, with the buttons or the keys 1, 2 and 3.";
    trace_help =
        "Le tableau montre le calcul de l'ordinateur : il propose toujours le milieu de ce qui reste. Le signe // divise, puis arrondit vers le bas.",
        "The table shows the computer's working: it always guesses the middle of what is left. The sign // divides, then rounds down.";
    min_column = "min", "min";
    max_column = "max", "max";
    middle = "milieu", "middle";
    answer_column = "réponse", "answer";
}

impl Language {
    pub(crate) fn range(self, range: Range) -> String {
        say!(self, "de {0} à {1}", "{0} to {1}", range.lowest(), range.highest())
    }

    pub(crate) fn mystery_settings(self, settings: Settings) -> String {
        let mut parts = vec![self.range(settings.range())];
        if let Some(limit) = settings.limit() {
            parts.push(self.tries(limit));
        }
        if settings.has_dodger() {
            parts.push(self.dodger());
        }
        parts.join(", ")
    }

    pub(crate) fn mystery_goal_with(self, settings: Settings) -> String {
        if settings.has_dodger() { self.dodger_meaning() } else { self.mystery_goal() }
    }

    pub(crate) fn find_between(self, range: Range) -> String {
        say!(
            self,
            "Devinez mon nombre, de {0} à {1}.",
            "Guess my number, from {0} to {1}.",
            range.lowest(),
            range.highest()
        )
    }

    pub(crate) fn still_possible(self, left: Range) -> String {
        if left.count() == 1 {
            return say!(self, "Un seul nombre possible", "Only one possible number");
        }
        say!(
            self,
            "{0} nombres possibles, de {1} à {2}",
            "{0} possible numbers, from {1} to {2}",
            left.count(),
            left.lowest(),
            left.highest(),
        )
    }

    /// The player's answer to the computer.
    pub(crate) fn answer(self, answer: Answer) -> String {
        match answer {
            Answer::Found => self.thats_it(),
            Answer::Lower => say!(self, "Plus petit", "Lower"),
            Answer::Higher => say!(self, "Plus grand", "Higher"),
        }
    }

    /// The message under the board when the player guesses: the goal, an answer or the ending.
    pub(crate) fn mystery_message(self, game: &Game) -> String {
        let settings = game.settings();
        let Some(last_row) = game.rows().last() else {
            if settings.has_dodger() {
                return self.dodger_par(settings.range().worst_case());
            }
            return self.find_between(settings.range());
        };
        let answer = match last_row.answer() {
            Answer::Found => return self.mystery_won(game.rows().len()),
            _ if game.status().is_over() => return self.out_of_tries(game),
            Answer::Lower => say!(self, "C'est plus petit !", "It's lower!"),
            Answer::Higher => say!(self, "C'est plus grand !", "It's higher!"),
        };
        if game.repeats_a_guess() { format!("{answer} {}", self.repeated()) } else { answer }
    }

    fn out_of_tries(self, game: &Game) -> String {
        match game.undecided() {
            Some(left) => self.dodger_won(left.count()),
            None => self.mystery_lost(),
        }
    }

    /// The secret of a game that was given up or, if the dodger had none yet, how many were possible.
    pub(crate) fn given_up(self, game: &Game) -> String {
        match game.undecided() {
            Some(left) => say!(
                self,
                "{0} nombres étaient encore possibles.",
                "{0} numbers were still possible.",
                left.count()
            ),
            None => self.number_was(game.secret()),
        }
    }

    /// The calculation of the middle of `left` in Python's syntax, without its result: `(26 + 49) // 2 =`.
    pub(crate) fn halving_sum(self, left: Range) -> String {
        say!(
            self,
            "({0} + {1}) //\u{A0}2\u{A0}=",
            "({0} + {1}) //\u{A0}2\u{A0}=",
            left.lowest(),
            left.highest()
        )
    }

    pub(crate) fn go_back_to(self, row: Row) -> String {
        say!(self, "Revenir sur « {0} »", "Go back to “{0}”", &self.claim(row))
    }

    pub(crate) fn contradiction(self, contradiction: Contradiction) -> String {
        let last = self.claim(contradiction.last());
        match contradiction.witness() {
            Witness::Answer(row) => say!(
                self,
                "Impossible ! Aucun nombre entier n'est à la fois {0} et {1}.",
                "Impossible! No whole number is both {0} and {1}.",
                &self.claim(row),
                &last,
            ),
            Witness::Minimum(min) => say!(
                self,
                "Impossible ! Votre nombre serait {0}, alors que le minimum est {1}.",
                "Impossible! Your number would be {0}, but the minimum is {1}.",
                &last,
                min,
            ),
            Witness::Maximum(max) => say!(
                self,
                "Impossible ! Votre nombre serait {0}, alors que le maximum est {1}.",
                "Impossible! Your number would be {0}, but the maximum is {1}.",
                &last,
                max,
            ),
        }
    }

    /// What a row says of the secret.
    pub(crate) fn claim(self, row: Row) -> String {
        match row.answer() {
            Answer::Found => say!(self, "égal à {0}", "equal to {0}", row.guess()),
            Answer::Lower => say!(self, "plus petit que {0}", "lower than {0}", row.guess()),
            Answer::Higher => say!(self, "plus grand que {0}", "higher than {0}", row.guess()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_games_own_messages_agree_in_number() {
        let mut game = Game::new(Settings::default(), 37).unwrap();
        game.guess(37).unwrap();
        let message = Language::French.mystery_message(&game).replace('\u{A0}', " ");
        assert_eq!(message, "Bravo ! Vous avez trouvé en 1 coup !");
        assert_eq!(Language::English.mystery_won(3), "Well done! You found it in 3 guesses!");
    }
}
