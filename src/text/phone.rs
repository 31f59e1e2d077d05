//! The phone number: its marks, its options, its endings, and the computer's turn at it.

use super::{Language, spaced_phone};
use crate::{
    games::phone::Preset,
    rules::phone::{Breach, Conflict, Mark, Number, Row, Rule, Settings},
};

phrases! {
    phone = "Le numéro de téléphone", "The phone number";
    phone_goal(digits: usize, tries: usize) =
        "Trouvez les {0} chiffres du numéro en {1} essais. Un chiffre peut se répéter, et le numéro peut commencer par 0. Chaque chiffre proposé reçoit une note.",
        "Find the number's {0} digits in {1} tries. A digit may repeat, and the number may start with 0. Each digit that you play gets a mark.";
    phone_won =
        "Bravo, vous avez deviné le numéro de téléphone",
        "Well done, you guessed the phone number";
    phone_lost =
        "Désolé, le numéro de téléphone à deviner était",
        "Sorry, the phone number to guess was";
    first_guess(digits: usize) =
        "Tapez {0} chiffres, puis ✓ : chacun recevra une note.",
        "Type {0} digits, then ✓: each will get a mark.";
    last_number_was(secret: &str) = "Le numéro abandonné était {0}.", "The number you gave up on was {0}.";
    tap_for_why = "Touchez un chiffre joué pour comprendre sa note.", "Tap a played digit to see why it has its mark.";
    digits(count: usize) = "{0} chiffres", "{0} digits";
    numbers_left(count: u64) =
        "{0} {0|numéro possible|numéros possibles}",
        "{0} possible {0|number|numbers}";
    example(secret: &str, guess: &str) =
        "Si le numéro est {0}, l'essai {1} donne :",
        "If the number is {0}, the guess {1} gets:";

    holds_no(digit: u8) = "Le numéro ne contient aucun {0}.", "The number holds no {0}.";
    hold = "Recopier", "Fill in";
    notes = "Brouillon", "Notes";
    your_notes = "Votre brouillon : barrez les chiffres impossibles", "Your notes: cross out the impossible digits";
    note(place: usize, digit: u8) = "Barrer le {1} en case {0}", "Cross out {1} in tile {0}";
    ruled_out(place: usize, digit: u8) = "{1} impossible en case {0}", "{1} is impossible in tile {0}";
    pencil = "Gommer l'impossible (aide)", "Rub out the impossible (help)";
    tiles_help =
        "Touchez une case, ou servez-vous des flèches, pour y écrire. « Recopier » y remet les chiffres déjà trouvés. « Brouillon » ouvre une grille où barrer ce que vous excluez.",
        "Tap a tile, or use the arrow keys, to write on it. “Fill in” copies the digits already found. “Notes” opens a grid to cross out what you rule out.";


    preset_option = "Difficulté", "Difficulty";
    custom_game = "Sur mesure", "Custom game";
    rule_option = "Chiffres répétés", "Repeated digits";
    digits_option = "Nombre de chiffres", "Number of digits";
    tries_option = "Nombre d'essais", "Number of tries";
    strict_option =
        "Mode strict : chaque essai respecte toutes les notes",
        "Strict mode: each guess must fit every mark";
    hints_option = "Aide autorisée", "Allow help";

    phone_computer_title = "L'ordinateur devine votre numéro", "The computer guesses your phone number";
    think_of_a_phone(digits: usize) =
        "Pensez à un numéro de {0} chiffres, et écrivez-le sur un papier.",
        "Think of a number of {0} digits, and write it down.";
    phone_computer_goal =
        "Notez chaque chiffre de la proposition : touchez sa case pour changer sa note, ou tapez toutes les notes à la suite. Une note déjà donnée se corrige en touchant sa case.",
        "Mark each digit of the proposal: tap its tile to change its mark, or type all the marks in a row. To correct an earlier mark, tap its tile.";
    my_number = "C'est mon numéro !", "That is my number!";
    row_is_my_number(row: usize) = "La ligne {0} est mon numéro", "Row {0} is my number";
    your_marks = "Vos notes", "Your marks";
    tile_to_mark(place: usize, digit: u8, mark: &str) = "Case {0} : {1}, {2}", "Tile {0}: {1}, {2}";
    row_number(number: usize) = "Ligne {0}", "Row {0}";
    unmarked = "à noter", "not marked yet";
    mismarked(row: usize) =
        "Mais les notes de la ligne {0} ne correspondent pas à ce numéro.",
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
            Rule::Bac => say!(self, "Un chiffre en trop reçoit 2", "An extra copy gets 2"),
            Rule::Counted => say!(self, "Un chiffre en trop reçoit 0", "An extra copy gets 0"),
        }
    }

    pub(crate) fn rule_meaning(self, rule: Rule) -> String {
        match rule {
            Rule::Bac => say!(
                self,
                "Un chiffre mal placé reçoit 2 dès que le numéro le contient, comme à l'examen.",
                "A misplaced digit gets 2 whenever the number holds it, as in the exam.",
            ),
            Rule::Counted => say!(
                self,
                "Chaque chiffre du numéro ne sert qu'une fois : d'abord aux chiffres bien placés, puis aux autres en partant de la gauche. Ceux en trop reçoivent 0.",
                "As in Wordle, each digit of the number counts once: for exact places first, then for the others from the left. Extra copies get 0.",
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
            parts.push(say!(self, "indices interdits", "hints off"));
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

    pub(crate) fn clue_summary(self, row: &Row) -> String {
        let count = |wanted| row.tiles().filter(|&(_, mark)| mark == wanted).count();
        say!(
            self,
            "{0} {0|chiffre bien placé|chiffres bien placés}, {1} mal {1|placé|placés}.",
            "{0} {0|digit|digits} in the right place, {1} in the wrong place.",
            count(Mark::Exact),
            count(Mark::Misplaced),
        )
    }

    /// What an earlier row demands, which a guess ignores.
    pub(crate) fn conflict(self, conflict: Conflict) -> String {
        let digit = conflict.digit();
        let demand = match conflict.breach() {
            Breach::MustBeAt(place) => say!(
                self,
                "le {0} est en {1} position",
                "the {0} is {1}",
                digit,
                &self.ordinal(place + 1),
            ),
            Breach::CannotBeAt(place) => say!(
                self,
                "le {0} n'est pas en {1} position",
                "the {0} is not {1}",
                digit,
                &self.ordinal(place + 1),
            ),
            Breach::AtMost(0) => say!(self, "il n'y a pas de {0}", "there is no {0}", digit),
            Breach::AtLeast(copies) => say!(
                self,
                "le {0} figure au moins {1} fois",
                "the {0} appears at least {1} {1|time|times}",
                digit,
                copies,
            ),
            Breach::AtMost(copies) => say!(
                self,
                "le {0} ne figure que {1} fois",
                "the {0} appears only {1} {1|time|times}",
                digit,
                copies,
            ),
        };
        say!(
            self,
            "D'après la ligne {0}, {1}.",
            "Row {0} says that {1}.",
            conflict.row() + 1,
            &demand
        )
    }

    pub(crate) fn phone_proposal(self, proposal: Number) -> String {
        say!(
            self,
            "Je propose {0}. Notez chaque chiffre, puis ✓.",
            "I propose {0}. Mark each digit, then ✓.",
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
