//! The phone number: its marks, its options, its endings, and the computer's turn at it.

use super::{Language, spaced_phone};
use crate::{
    games::phone::Preset,
    rules::phone::{Breach, Conflict, Mark, Number, Row, Rule, Settings},
};

phrases! {
    phone = "Le numéro de téléphone", "The phone number";
    phone_goal(digits: usize, tries: usize) =
        "Trouvez les {0} chiffres du numéro en {1} essais. Un chiffre peut se répéter, et le numéro peut commencer par 0. Après chaque essai, chacun de vos chiffres reçoit une marque.",
        "Find the number's {0} digits in {1} tries. A digit may repeat, and the number may start with 0. After each guess, each of your digits gets a mark.";
    phone_won =
        "Bravo, vous avez deviné le numéro de téléphone",
        "Well done, you guessed the phone number";
    phone_lost =
        "Désolé, le numéro de téléphone à deviner était",
        "Sorry, the phone number to guess was";
    first_guess(digits: usize) =
        "Tapez un numéro de {0} chiffres, puis validez avec ✓.",
        "Type a number of {0} digits, then press ✓.";
    last_number_was(secret: &str) = "Le numéro de la partie abandonnée était {0}.", "The number you gave up on was {0}.";
    tap_for_why = "Touchez un chiffre pour comprendre sa marque.", "Tap a digit to see why it has its mark.";
    digits(count: usize) = "{0} chiffres", "{0} digits";
    numbers_left(count: u64) =
        "{0} {0|numéro possible|numéros possibles}",
        "{0} possible {0|number|numbers}";
    numbers_that_were_left(count: u64) =
        "Il restait {0} {0|numéro possible|numéros possibles}",
        "{0} {0|number was|numbers were} still possible";
    example(secret: &str, guess: &str) =
        "Si le numéro est {0}, l'essai {1} donne :",
        "If the number is {0}, the guess {1} gets:";

    holds_no(digit: u8) = "Le numéro ne contient aucun {0}.", "There is no {0} in the number.";
    hold = "Recopier", "Fill in";
    notes = "Brouillon", "Notes";
    your_notes = "Votre brouillon : barrez les chiffres impossibles", "Your notes: cross out the impossible digits";
    cross_out(place: usize, digit: u8) = "Barrer le {1} dans la case {0}", "Cross out {1} in tile {0}";
    ruled_out(place: usize, digit: u8) = "Le {1} est impossible dans la case {0}", "{1} is impossible in tile {0}";
    pencil = "Masquer les chiffres impossibles (aide)", "Hide the impossible digits (help)";
    digits_replaced =
        "Des chiffres que vous aviez tapés ont été remplacés.",
        "Some digits that you had typed have been replaced.";
    tiles_help =
        "Pour écrire dans une case précise, touchez-la ou utilisez les flèches du clavier. « Recopier » écrit pour vous les chiffres déjà bien placés. « Brouillon » ouvre une grille où vous pouvez barrer les chiffres impossibles.",
        "To write on a particular tile, tap it or use the arrow keys. “Fill in” copies the digits that are already in the right place. “Notes” opens a grid where you can cross out impossible digits.";

    preset_option = "Difficulté", "Difficulty";
    custom_game = "Sur mesure", "Custom game";
    rule_option = "Chiffres répétés", "Repeated digits";
    digits_option = "Nombre de chiffres", "Number of digits";
    tries_option = "Nombre d'essais", "Number of tries";
    strict_option =
        "Mode strict : chaque essai doit respecter toutes les marques",
        "Strict mode: each guess must fit every mark";
    hints_option = "Autoriser les indices", "Allow hints";

    phone_computer_title = "L'ordinateur devine votre numéro", "The computer guesses your phone number";
    think_of_a_phone(digits: usize) =
        "Pensez à un numéro de {0} chiffres, et écrivez-le sur un papier.",
        "Think of a number of {0} digits, and write it down.";
    phone_computer_goal =
        "L'ordinateur propose un numéro, et vous donnez une marque à chacun de ses chiffres. Tapez les marques à la suite, ou touchez une case pour changer la sienne. Pour corriger une ancienne marque, touchez sa ligne, puis sa case.",
        "The computer guesses a number, and you give each of its digits a mark. Type the marks one after the other, or tap a tile to change its mark. To correct an earlier mark, tap its row, and then its tile.";
    my_number = "C'est mon numéro !", "That is my number!";
    row_is_my_number(row: usize) = "La ligne {0} est mon numéro", "Row {0} is my number";
    your_marks = "Vos marques", "Your marks";
    tile_to_mark(place: usize, digit: u8, mark: &str) = "Case {0} : {1}, {2}", "Tile {0}: {1}, {2}";
    row_number(number: usize) = "Ligne {0}", "Row {0}";
    row_is_open(row: usize) =
        "Pour corriger la ligne {0}, touchez la case dont la marque est fausse.",
        "To correct row {0}, tap the tile whose mark is wrong.";
    unmarked = "pas encore de marque", "not marked yet";
    mismarked(row: usize) =
        "Mais les marques de la ligne {0} ne correspondent pas à ce numéro.",
        "But the marks of row {0} do not fit this number.";
}

impl Language {
    pub(crate) fn preset(self, preset: Preset) -> String {
        match preset {
            Preset::Easy => say!(self, "Facile", "Easy"),
            Preset::Classic => say!(self, "Classique", "Classic"),
            Preset::Expert => say!(self, "Expert", "Expert"),
        }
    }

    pub(crate) fn phone_size(self, settings: Settings) -> String {
        let strict = if settings.is_strict() { ", strict" } else { "" };
        format!(
            "{}, {}{strict}",
            self.digits(settings.length().get()),
            self.tries(settings.tries())
        )
    }

    pub(crate) fn rule(self, rule: Rule) -> String {
        match rule {
            Rule::Bac => say!(self, "Règle du bac", "Bac rule"),
            Rule::Counted => say!(self, "Règle de Motus", "Counted rule"),
        }
    }

    pub(crate) fn rule_in_short(self, rule: Rule) -> String {
        match rule {
            Rule::Bac => {
                say!(self, "Un chiffre en trop reçoit la marque 2", "An extra copy gets the mark 2")
            }
            Rule::Counted => {
                say!(self, "Un chiffre en trop reçoit la marque 0", "An extra copy gets the mark 0")
            }
        }
    }

    pub(crate) fn rule_meaning(self, rule: Rule) -> String {
        match rule {
            Rule::Bac => say!(
                self,
                "Comme au bac, un chiffre mal placé reçoit la marque 2 dès que le numéro le contient, même si vous le jouez plusieurs fois.",
                "As in the exam, a misplaced digit gets the mark 2 whenever it is in the number, however many times you play it.",
            ),
            Rule::Counted => say!(
                self,
                "Si vous jouez un chiffre plus de fois qu'il n'est dans le numéro, ceux qui sont en trop reçoivent la marque 0. On compte d'abord les chiffres bien placés, puis les autres de gauche à droite.",
                "If you play a digit more times than it is in the number, the extra copies get the mark 0. Those in the right place are counted first, then the others from left to right.",
            ),
        }
    }

    /// The rule, and whatever differs from the standard game.
    pub(crate) fn phone_settings(self, settings: Settings) -> String {
        let standard = Settings::default();
        let mut parts = vec![self.rule(settings.rule())];
        if settings.length() != standard.length() {
            parts.push(self.digits(settings.length().get()));
        }
        if settings.tries() != standard.tries() {
            parts.push(self.tries(settings.tries()));
        }
        if settings.is_strict() {
            parts.push(say!(self, "mode strict", "strict mode"));
        }
        if !settings.allows_hints() {
            parts.push(say!(self, "sans indices", "no hints"));
        }
        parts.join(", ")
    }

    pub(crate) fn mark(self, mark: Mark) -> String {
        match mark {
            Mark::Exact => say!(self, "bien placé", "right place"),
            Mark::Misplaced => say!(self, "mal placé", "wrong place"),
            Mark::Absent => say!(self, "absent", "absent"),
        }
    }

    /// What `mark` means under `rule`, for the legend.
    pub(crate) fn mark_meaning(self, mark: Mark, rule: Rule) -> String {
        match (mark, rule) {
            (Mark::Absent, Rule::Counted) => say!(self, "absent ou en trop", "absent or extra"),
            _ => self.mark(mark),
        }
    }

    /// A tile of the row being written, for a screen reader. `place` counts from 0.
    pub(crate) fn draft_tile(self, place: usize, digit: Option<u8>) -> String {
        match digit {
            Some(digit) => say!(self, "Case {0} : {1}", "Tile {0}: {1}", place + 1, digit),
            None => say!(self, "Case {0} : vide", "Tile {0}: blank", place + 1),
        }
    }

    /// Each digit of a row with its mark, for a screen reader.
    pub(crate) fn row_in_words(self, row: &Row) -> String {
        let tiles = row.tiles().map(|(digit, mark)| {
            let is_present = row.marked_copies(digit) > 0;
            match mark {
                Mark::Absent if is_present => say!(self, "{0} en trop", "{0} extra", digit),
                _ => say!(self, "{0} {1}", "{0} {1}", digit, &self.mark(mark)),
            }
        });
        tiles.collect::<Vec<_>>().join(", ")
    }

    /// How many digits of a row are in the right place, and how many in the wrong place.
    pub(crate) fn clue_summary(self, row: &Row) -> String {
        let count = |wanted| row.tiles().filter(|&(_, mark)| mark == wanted).count();
        match (count(Mark::Exact), count(Mark::Misplaced)) {
            (0, 0) => say!(
                self,
                "Aucun de ces chiffres n'est dans le numéro.",
                "None of these digits is in the number.",
            ),
            (0, misplaced) => say!(
                self,
                "Aucun chiffre bien placé, {0} mal {0|placé|placés}.",
                "No digit in the right place, {0} in the wrong place.",
                misplaced,
            ),
            (exact, 0) => say!(
                self,
                "{0} {0|chiffre bien placé|chiffres bien placés}.",
                "{0} {0|digit|digits} in the right place.",
                exact,
            ),
            (exact, misplaced) => say!(
                self,
                "{0} {0|chiffre bien placé|chiffres bien placés}, {1} mal {1|placé|placés}.",
                "{0} {0|digit|digits} in the right place, {1} in the wrong place.",
                exact,
                misplaced,
            ),
        }
    }

    /// What an earlier row has shown, and a later guess goes against.
    pub(crate) fn conflict(self, conflict: Conflict) -> String {
        let digit = conflict.digit();
        let fact = match conflict.breach() {
            Breach::MustBeAt(place) => say!(
                self,
                "le {0} est en {1} position",
                "the {0} is in the {1} place",
                digit,
                &self.ordinal(place + 1),
            ),
            Breach::CannotBeAt(place) => say!(
                self,
                "le {0} n'est pas en {1} position",
                "the {0} is not in the {1} place",
                digit,
                &self.ordinal(place + 1),
            ),
            Breach::AtMost(0) => say!(self, "il n'y a pas de {0}", "there is no {0}", digit),
            Breach::AtLeast(copies) => say!(
                self,
                "le {0} apparaît au moins {1}",
                "the {0} appears at least {1}",
                digit,
                &self.times(copies),
            ),
            Breach::AtMost(copies) => say!(
                self,
                "le {0} apparaît seulement {1}",
                "the {0} appears only {1}",
                digit,
                &self.times(copies),
            ),
        };
        say!(
            self,
            "D'après la ligne {0}, {1}.",
            "Row {0} says that {1}.",
            conflict.row() + 1,
            &fact
        )
    }

    pub(crate) fn phone_proposal(self, proposal: Number) -> String {
        say!(
            self,
            "Je propose {0}. Donnez sa marque à chaque chiffre, puis validez.",
            "My guess is {0}. Give each digit its mark, then press ✓.",
            &spaced_phone(proposal),
        )
    }

    /// `rows` count from 0.
    pub(crate) fn contradictory_rows(self, rows: &[usize]) -> String {
        say!(
            self,
            "Contradiction ! Aucun numéro ne convient {0|à la ligne|à la fois aux lignes} {1}.",
            "A contradiction! No number fits {0|row|rows} {1}{0|| at once}.",
            rows.len(),
            &self.row_list(rows),
        )
    }
}
