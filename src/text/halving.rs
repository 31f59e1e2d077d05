//! Teaching halving: the review of a mystery game, and the opponent who dodges.

use super::Language;
use crate::rules::{
    Status,
    mystery::{Answer, Game},
};
use crate::solver::{Aim, Cut};

phrases! {
    dodger = "l'ordinateur esquive", "the computer dodges";
    dodger_option = "L'ordinateur esquive", "The computer dodges";
    dodger_meaning =
        "L'ordinateur ne choisit pas de nombre à l'avance : sans jamais mentir, il répond toujours ce qui vous arrange le moins. La chance ne sert à rien, seule la méthode compte.",
        "The computer does not pick a number in advance: without ever lying, it always gives the answer that suits you least. Luck is no help: only method counts.";
    dodger_par(par: u32) = "Je vais esquiver ! Gagnerez-vous en {0} essais ?", "I will dodge! Can you win in {0} tries?";
    limit_below_par(par: u32) =
        "Quand l'ordinateur esquive, il faut au moins {0} essais pour gagner : augmentez la limite.",
        "When the computer dodges, a win takes at least {0} tries: allow more tries.";

    halving_scale =
        "Chaque barre montre les nombres encore possibles, coupés en deux par votre essai. La zone pleine est ce qui reste dans le pire des cas : plus elle est courte, meilleur est l'essai.",
        "Each bar shows the numbers still possible, cut in two by your guess. The solid part is what can be left at worst: the shorter it is, the better the guess.";
}

impl Language {
    /// How many numbers a guess could have left at worst, compared with guessing the middle.
    pub(crate) fn cut(self, cut: Cut) -> String {
        match cut.aim() {
            Aim::OnlyNumber => say!(self, "Le seul nombre possible.", "The only number left."),
            Aim::Middle => say!(
                self,
                "Au milieu : au pire, il reste {0} {0|nombre|nombres} sur {1}.",
                "In the middle: at worst, {0} of {1} numbers {0|is|are} left.",
                cut.worst(),
                cut.before.count(),
            ),
            Aim::OffCentre => say!(
                self,
                "Au pire, il reste {0} nombres sur {1}. En jouant le milieu, {2}, il n'en resterait que {3}.",
                "At worst, {0} of {1} numbers are left. The middle, {2}, would leave only {3}.",
                cut.worst(),
                cut.before.count(),
                cut.before.middle(),
                cut.worst_of_middle(),
            ),
            Aim::RuledOut => say!(
                self,
                "Ce nombre était déjà exclu : cet essai ne vous a rien appris.",
                "This number was already ruled out: the guess told you nothing.",
            ),
        }
    }

    /// The part that luck played in a guess, if it played one.
    pub(crate) fn luck_of_cut(self, cut: Cut) -> Option<String> {
        if !cut.is_lucky() {
            return None;
        }
        Some(match cut.row.answer() {
            Answer::Found => say!(
                self,
                "Quelle chance ! Il restait {0} nombres possibles.",
                "Lucky! {0} numbers were still possible.",
                cut.before.count(),
            ),
            Answer::Lower | Answer::Higher => say!(
                self,
                "Vous avez eu de la chance : le nombre était du côté le plus court.",
                "You were lucky: the number was on the shorter side.",
            ),
        })
    }

    /// The advice at the end of a review. `cuts` has one entry per guess of `game`.
    pub(crate) fn halving_lesson(self, game: &Game, cuts: &[Cut]) -> String {
        let par = game.settings().range().worst_case();
        // An abandoned match can end on a round with no guess.
        let is_methodical = !cuts.is_empty()
            && cuts.iter().all(|cut| matches!(cut.aim(), Aim::Middle | Aim::OnlyNumber));
        let won_in = (game.status() == Status::Won).then_some(cuts.len() as u32);
        let verdict = match won_in {
            Some(used) if used == par && game.settings().has_dodger() => say!(
                self,
                "Objectif atteint : contre cet adversaire, personne ne fait mieux.",
                "Goal reached: against this opponent, nobody does better.",
            ),
            _ if is_methodical => say!(
                self,
                "Vous avez toujours coupé au milieu : c'est la bonne méthode.",
                "You always cut in the middle: that is the right method.",
            ),
            Some(used) if used <= par && cuts.iter().any(|cut| cut.is_lucky()) => say!(
                self,
                "La chance vous a souri, mais elle ne sera pas toujours là.",
                "Luck helped you, but it will not always be there.",
            ),
            Some(_) | None => say!(
                self,
                "La prochaine fois, visez le milieu de ce qui reste.",
                "Next time, aim for the middle of what is left.",
            ),
        };
        say!(
            self,
            "{0} Couper en deux à chaque fois (la dichotomie) permet toujours de trouver en {1} essais au plus, et aucune méthode ne garantit mieux.",
            "{0} Halving at every guess is sure to find the number in {1} tries at most, and no method can promise fewer.",
            &verdict,
            par,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::mystery::Settings;
    use crate::solver::cuts;

    fn lesson(settings: Settings, secret: i32, guesses: &[i32]) -> String {
        let mut game = Game::new(settings, secret).unwrap();
        for &guess in guesses {
            game.guess(guess).unwrap();
        }
        Language::English.halving_lesson(&game, &cuts(&game))
    }

    #[test]
    fn the_method_is_praised_and_luck_is_named() {
        let plain = Settings::default();
        let dodging = plain.with_dodger().unwrap();
        assert!(lesson(plain, 7, &[10, 7]).starts_with("Luck helped you"));
        assert!(lesson(plain, 25, &[50, 25]).starts_with("You always cut in the middle"));
        assert!(lesson(plain, 8, &[1, 2, 3, 4, 5, 6, 7, 8]).starts_with("Next time"));
        assert!(lesson(dodging, 1, &[50, 75, 88, 94, 97, 99, 100]).starts_with("Goal reached"));
    }

    #[test]
    fn a_round_with_no_guess_is_not_praised() {
        assert!(lesson(Settings::default(), 7, &[]).starts_with("Next time"));
    }
}
