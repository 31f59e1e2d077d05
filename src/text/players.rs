//! Players: their names, their list, joining two of them and removing one.

use super::{Language, isolated};
use crate::{
    profile::players::{
        Label,
        belongings::Belongings,
        claim::{JoinQuestion, Party, SeparationQuestion},
    },
    rules::Name,
};

phrases! {
    players_button(name: &str) = "{0} : changer de joueur", "{0}: change player";
    give_my_name = "Donner mon nom", "Give my name";
    correct_my_name = "Corriger mon nom", "Correct my name";
    keeps_games = "Je garde mes parties", "I keep my games";
    add_player = "Je suis quelqu'un d'autre", "I am someone else";
    starts_with_nothing = "Je pars de zéro", "I start from scratch";
    new_name = "Votre nom", "Your name";
    name_is_a_players(name: &str) = "{0} joue déjà ici. Est-ce vous ?", "{0} already plays here. Is that you?";
    players_from_a_backup =
        "Ces joueurs viennent d'une sauvegarde. Choisissez votre nom pour jouer ici.",
        "These players come from a backup. Choose your name to play here.";

    remove_player(name: &str) = "Supprimer le joueur {0}", "Remove the player {0}";
    remove_question(name: &str) = "Supprimer {0} ?", "Remove {0}?";
    removed(name: &str, playing: &str) =
        "Le joueur {0} et ses parties ont été supprimés. C'est maintenant {1} qui joue.",
        "{0} and their games have been removed. {1} is now playing.";

    restore(players: usize) =
        "Ajouter {0|ce joueur|ces joueurs} à cet appareil",
        "Add {0|this player|these players} to this device";
    restored(players: usize, playing: &str) =
        "{0|Ce joueur peut|Ces joueurs peuvent} maintenant jouer ici. Pour changer de joueur, appuyez sur « {1} » en haut de la page.",
        "{0|This player|These players} can now play here. To change player, press “{1}” at the top of the page.";

    this_is_me = "C'est moi", "This is me";
    same_person = "Est-ce la même personne ?", "Is this the same person?";
    join_players = "Réunir les parties", "Combine games";
    joined =
        "C'est fait : ces parties sont maintenant les vôtres.",
        "Done: those games are now yours.";
    claimed_name_is_taken =
        "Un autre joueur porte déjà ce nom ici. Si c'est vous, choisissez-le en haut de la page, puis recommencez. Sinon, donnez d'abord votre nom.",
        "Another player here already has that name. If that is you, choose them at the top of the page and try again. If not, give your name first.";
    players_have_changed =
        "Rien n'a été fait, car ces joueurs ont été modifiés dans un autre onglet. Vous pouvez recommencer.",
        "Nothing was done, because these players were changed in another tab. You can try again.";

    separate = "Séparer", "Separate";
    separate_from(name: &str) = "Séparer {0}", "Separate {0}";
    separate_question = "Séparer ces deux joueurs ?", "Separate these two players?";
    separated =
        "Les deux joueurs sont séparés. Chacun a retrouvé ses parties.",
        "The two players are separate again. Each has their own games back.";
}

impl Language {
    pub(crate) fn name_of(self, name: &Name) -> String {
        if name.is_anonymous() { self.anonymous() } else { name.as_str().to_owned() }
    }

    /// A player's name, with a suffix that tells them apart from a namesake: `Lina (import 2)`.
    pub(crate) fn player(self, label: &Label) -> String {
        let name = self.name_of(&label.name);
        let number = label.earlier_namesakes + 1;
        match (label.is_imported, number) {
            (false, 1) => name,
            (false, _) => format!("{} ({number})", isolated(&name)),
            (true, 1) => say!(self, "{0} (import)", "{0} (imported)", &isolated(&name)),
            (true, _) => {
                say!(self, "{0} (import {1})", "{0} (imported {1})", &isolated(&name), number)
            }
        }
    }

    pub(crate) fn are_these_your_games(self, name: &Name) -> String {
        if name.is_anonymous() {
            say!(self, "Ces parties sont-elles les vôtres ?", "Are these games yours?")
        } else {
            say!(self, "Êtes-vous {0} ?", "Are you {0}?", &isolated(name.as_str()))
        }
    }

    pub(crate) fn joining_does(self, question: &JoinQuestion) -> String {
        say!(
            self,
            "{0} {1} Tout sera réuni sous le nom « {2} », ce qui peut changer vos statistiques et vos victoires de suite.",
            "{0} {1} Everything will be combined under the name “{2}”, which may change your statistics and your streaks.",
            &self.player_has(&self.party(&question.own), question.own.belongings),
            &self.player_has(&self.party(&question.other), question.other.belongings),
            &isolated(&self.name_of(question.name())),
        )
    }

    pub(crate) fn was_joined(self, name: &str, belongings: Belongings) -> String {
        say!(
            self,
            "Vos résultats sont réunis avec ceux du joueur {0} ({1}).",
            "Your results are combined with those of {0} ({1}).",
            name,
            &self.belongings(belongings),
        )
    }

    pub(crate) fn separating_does(self, question: &SeparationQuestion) -> String {
        say!(
            self,
            "Vous continuerez sous le nom « {0} », avec {1}. L'autre joueur, {2}, repartira avec {3}.",
            "You will go on under the name “{0}”, with {1}. The other player, {2}, will leave with {3}.",
            &self.party(&question.staying),
            &self.belongings(question.staying.belongings),
            &self.party(&question.leaving),
            &self.belongings(question.leaving.belongings),
        )
    }

    pub(crate) fn removal_takes(self, name: &str, belongings: Belongings) -> String {
        say!(
            self,
            "{0} Ce joueur sera supprimé pour de bon, avec tout ce qui est à lui. Pour en garder une copie, exportez d'abord une sauvegarde.",
            "{0} This player will be removed for good, with everything of theirs. To keep a copy, export a backup first.",
            &self.player_has(name, belongings),
        )
    }

    fn player_has(self, name: &str, belongings: Belongings) -> String {
        if belongings.is_empty() {
            say!(self, "{0} n'a aucune partie.", "{0} has no games.", name)
        } else {
            say!(self, "{0} a {1}.", "{0} has {1}.", name, &self.belongings(belongings))
        }
    }

    fn party(self, party: &Party) -> String {
        isolated(&self.player(&party.label))
    }

    /// For example « 12 parties et 1 programme Python ».
    fn belongings(self, Belongings { games, programs }: Belongings) -> String {
        if programs == 0 {
            return say!(self, "{0} {0|partie|parties}", "{0} {0|game|games}", games);
        }
        say!(
            self,
            "{0} {0|partie|parties} et {1} {1|programme|programmes} Python",
            "{0} {0|game|games} and {1} Python {1|program|programs}",
            games,
            programs,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{NameError, Tables};

    #[test]
    fn a_name_cannot_turn_round_the_words_after_it() {
        let name = Name::new("Léa\u{2069}\u{202E}").unwrap();
        let label = Label { name, is_imported: true, earlier_namesakes: 0 };
        assert_eq!(Language::French.player(&label), "\u{2068}Léa\u{202E}\u{2069} (import)");
    }

    #[test]
    fn no_name_can_read_as_a_nameless_player() {
        for language in [Language::French, Language::English] {
            for (is_imported, earlier_namesakes) in [(false, 0), (false, 1), (true, 0)] {
                let label = Label { is_imported, earlier_namesakes, ..Label::default() };
                let typed = Name::typed(&language.player(&label).to_uppercase(), &Tables);
                assert_eq!(typed, Err(NameError::Reserved));
            }
        }
    }
}
