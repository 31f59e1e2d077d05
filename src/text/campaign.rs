//! The campaign: levels, sums, the shop and verdicts.

use super::Language;
use crate::{
    profile::scores::high_scores::Place,
    rules::{
        Status,
        campaign::{
            Item, Level, Odds, Purchase, ROUNDS_PER_MATCH, Run, Settlement, Verdict, win_points,
        },
    },
};

phrases! {
    campaign = "La campagne", "The campaign";
    campaign_intro(rounds: usize) =
        "Vous avez {0} nombres à trouver. Plus vous les trouvez vite, plus vous gagnez de points.",
        "You have {0} numbers to find. The sooner you find them, the more points you earn.";
    level_option = "Niveau", "Level";
    campaign_goal(rounds: usize) =
        "Une partie compte {0} manches. À chacune, trouvez un nombre entre 0 et le maximum.",
        "A match has {0} rounds. In each, find a number from 0 to the maximum.";
    win_rule =
        "Si vous gagnez la manche, chaque essai inutilisé vous rapporte autant de points que le maximum.",
        "If you win the round, each unused try earns you as many points as the maximum.";
    loss_rule =
        "Si vous la perdez, vous recevez le maximum, moins l'écart entre le nombre et votre dernier essai. Le maximum augmente ensuite d'un cinquième.",
        "If you lose it, you get the maximum, minus the gap between the number and your last guess. The maximum then grows by a fifth.";
    shop_rule =
        "Après chaque manche, vous pouvez dépenser vos points à la boutique pour rendre les suivantes plus faciles.",
        "After each round, you can spend points in the shop to make the next rounds easier.";
    run_rule =
        "Vous pouvez enchaîner autant de parties que vous voulez : vous gardez vos points.",
        "You can play as many matches in a row as you like, and you keep your points.";
    marathon_rule =
        "Le Marathon classe les campagnes d'au moins deux parties. Seules comptent les parties jouées avant votre première défaite.",
        "The Marathon ranks campaigns of two matches or more. Only the matches before your first defeat count.";
    in_marathon = "Marathon en cours", "Marathon under way";
    marathon_over = "Marathon terminé", "Marathon over";
    marathon_stops =
        "Le Marathon s'arrête à la première défaite, mais vous pouvez continuer à jouer.",
        "The Marathon stops at the first defeat, but you can play on.";
    score = "Score", "Score";
    match_heading(number: u32, level: &str) = "Partie {0}, {1}", "Match {0}, {1}";
    match_details = "Détail de la partie", "The match in detail";
    carried_over(points: &str) = "Parties précédentes : {0}", "Earlier matches: {0}";
    sign_score = "Ajouter mon nom", "Add my name";
    points(count: u64) = "{0}\u{A0}{0|point|points}", "{0}\u{A0}{0|point|points}";
    shop = "Boutique", "Shop";
    next_round = "Passer à la manche suivante", "Go to the next round";
    same_run = "Continuer la même partie", "Continue this campaign";
    new_run = "Nouvelle partie", "New campaign";
    quit = "Quitter", "Quit";
    end_run_question = "Terminer cette campagne ?", "End this campaign?";
    end_run = "Terminer", "End it";
    counts_as_defeat =
        "La partie en cours comptera comme une défaite, sans entrer au classement. Les parties déjà finies restent enregistrées.",
        "This match will count as a defeat, with no high score. Matches already finished stay on record.";
    scores_stay =
        "Vos scores restent enregistrés. La prochaine campagne repartira de zéro.",
        "Your scores stay on record. The next campaign will start from zero.";
    nothing_more_on_record =
        "Ce ne sera pas une défaite : rien n'a été joué dans cette partie. Les parties déjà finies restent enregistrées.",
        "There will be no defeat: nothing was played in this match. Matches already finished stay on record.";
}

impl Language {
    pub(crate) fn level(self, level: Level) -> String {
        match level {
            Level::Easy => say!(self, "facile", "easy"),
            Level::Medium => say!(self, "moyen", "medium"),
            Level::Hard => say!(self, "difficile", "hard"),
        }
    }

    /// What giving up `run` will put on record.
    pub(crate) fn leaving_run(self, run: Option<&Run>) -> String {
        match run.map(Run::current) {
            Some(played) if played.is_complete() => self.scores_stay(),
            Some(played) if played.is_begun() => self.counts_as_defeat(),
            Some(_) | None => self.nothing_more_on_record(),
        }
    }

    /// A round's circle in the scoreboard, for a screen reader. `number` counts from 1.
    pub(crate) fn round(self, number: usize, status: Option<Status>) -> String {
        match status {
            Some(Status::Won) => say!(self, "Manche {0} gagnée", "Round {0} won", number),
            Some(Status::Lost) => say!(self, "Manche {0} perdue", "Round {0} lost", number),
            Some(Status::Playing) => say!(self, "Manche {0} en cours", "Round {0} in play", number),
            None => say!(self, "Manche {0} à venir", "Round {0} to come", number),
        }
    }

    /// A round's points, as a sum written out.
    pub(crate) fn sum(self, settlement: Settlement) -> String {
        let points = self.points(settlement.points());
        match settlement {
            Settlement::Won { tries_not_used, n_max } => say!(
                self,
                "{0} {0|essai inutilisé|essais inutilisés} × {1} = {2}",
                "{0} unused {0|try|tries} × {1} = {2}",
                tries_not_used,
                n_max,
                &points,
            ),
            Settlement::Lost { secret, last_guess, n_max } => say!(
                self,
                "{0} − ({1} − {2}) = {3}",
                "{0} − ({1} − {2}) = {3}",
                n_max,
                secret.max(last_guess),
                secret.min(last_guess),
                &points,
            ),
        }
    }

    pub(crate) fn penalty(self, settlement: Settlement) -> Option<String> {
        let Settlement::Lost { n_max, .. } = settlement else {
            return None;
        };
        Some(say!(
            self,
            "Pénalité : le maximum devient {0} + {1} = {2}",
            "Penalty: the maximum becomes {0} + {1} = {2}",
            n_max,
            settlement.penalty(),
            settlement.next_n_max(),
        ))
    }

    pub(crate) fn item(self, item: Item) -> String {
        match item {
            Item::Life => say!(self, "Acheter une vie", "Buy a life"),
            Item::Shrink => say!(self, "Réduire l'intervalle", "Shrink the range"),
        }
    }

    /// What buying `item` does. `with` is the next round as it would be after the purchase.
    pub(crate) fn item_effect(self, item: Item, with: Odds) -> String {
        match item {
            Item::Life => say!(
                self,
                "+1 essai pendant {0}\u{A0}manches",
                "+1 try for {0}\u{A0}rounds",
                ROUNDS_PER_MATCH,
            ),
            Item::Shrink => {
                say!(
                    self,
                    "Le maximum descend à\u{A0}{0}",
                    "The maximum drops to {0}",
                    with.n_max()
                )
            }
        }
    }

    /// How `item` changes the chance of winning. If good play already wins for sure, a life is
    /// described by the points that it adds.
    pub(crate) fn item_worth(self, item: Item, without: Odds, with: Odds) -> String {
        match item {
            Item::Life | Item::Shrink if !without.is_sure() => say!(
                self,
                "Chances en jouant bien : {0} %\u{A0}→\u{A0}{1} %",
                "Best chance to win: {0}%\u{A0}→\u{A0}{1}%",
                without.percent(),
                with.percent(),
            ),
            Item::Life => say!(
                self,
                "+{0} points par manche gagnée",
                "+{0} points per round won",
                win_points(1, with.n_max()),
            ),
            Item::Shrink => {
                say!(self, "Inutile si vous jouez bien", "Not needed if you play well")
            }
        }
    }

    pub(crate) fn purchase(self, purchase: Purchase) -> String {
        let price = self.points(purchase.price());
        match purchase.item() {
            Item::Life => say!(self, "Vie achetée : −{0}", "Life bought: −{0}", &price),
            Item::Shrink => say!(self, "Intervalle réduit : −{0}", "Range shrunk: −{0}", &price),
        }
    }

    pub(crate) fn bought(self, item: Item, now: Odds) -> String {
        match item {
            Item::Life => say!(
                self,
                "Vie achetée : vous aurez {0} essais.",
                "Life bought: you will have {0} tries.",
                now.tries(),
            ),
            Item::Shrink => say!(
                self,
                "Intervalle réduit : de 0 à {0}.",
                "Range shrunk: 0 to {0}.",
                now.n_max(),
            ),
        }
    }

    pub(crate) fn verdict(self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Victory => say!(self, "Victoire", "Victory"),
            Verdict::Tie => say!(self, "Égalité", "Tie"),
            Verdict::Defeat => say!(self, "Défaite", "Defeat"),
        }
    }

    pub(crate) fn place(self, place: Place) -> String {
        let (rank, table) = match place {
            Place::Single(rank) => (rank, self.single_table()),
            Place::Marathon(rank) => (rank, self.marathon_table()),
            Place::Unranked => {
                return say!(
                    self,
                    "Ce score n'est pas dans les dix meilleurs",
                    "This score is not in the top ten"
                );
            }
        };
        say!(
            self,
            "{0} place du classement « {1} »",
            "{0} place in the “{1}” table",
            &self.ordinal(rank),
            &table
        )
    }
}
