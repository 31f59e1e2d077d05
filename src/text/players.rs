//! Players: their names, their menu, claiming one and removing one.

use super::{Language, isolated};
use crate::{profile::players::Label, rules::Name};

phrases! {
    players_button(name: &str) = "{0} : changer de joueur", "{0}: change player";
    keeps_games = "Je garde mes parties", "I keep my games";
    add_player = "Je suis quelqu'un d'autre", "I am someone else";
    starts_with_nothing = "Un nouveau joueur, qui part de zéro", "A new player, who starts from nothing";
    new_name = "Votre nom", "Your name";

    remove_player = "Supprimer ce joueur", "Remove this player";
    remove_question(name: &str) = "Supprimer {0} ?", "Remove {0}?";
    removal_takes(records: usize) =
        "Ce joueur a {0} {0|partie enregistrée|parties enregistrées}. Tout ce qui est à lui sera effacé pour de bon, parties en cours comprises. Exportez d'abord pour en garder une copie.",
        "This player has {0} {0|game|games} on record. All that is theirs will be erased for good, with their games in progress. Export first to keep a copy.";
    removed(name: &str, playing: &str) =
        "{0} et ses parties ont été supprimés. C'est {1} qui joue.",
        "{0} and their games have been removed. {1} is playing.";

    restore_one = "Faire jouer ici, à part", "Let them play here, apart";
    restore(players: usize) =
        "Faire jouer ici {0|ce joueur|ces joueurs}",
        "Let {0|this player|these players} play here";
    restored(players: usize) =
        "{0} {0|joueur de plus joue|joueurs de plus jouent} ici. On change de joueur en haut de la page.",
        "{0} more {0|player plays|players play} here. Change player at the top of the page.";
    unjoin(name: &str) = "Défaire « C'est moi » : {0}", "Undo “This is me”: {0}";
    unjoined =
        "C'est défait : chaque joueur a retrouvé ses parties.",
        "Undone: each player has their own games again.";
    this_is_me = "C'est moi", "This is me";
    claim_offer(name: &str) =
        "Vous êtes {0} ? Ses parties peuvent devenir les vôtres.",
        "Are you {0}? Their games can become yours.";
    claimed =
        "C'est fait : ces parties sont maintenant les vôtres.",
        "Done: those games are now yours.";
    claimed_name_is_taken =
        "Un autre joueur de ce navigateur porte déjà ce nom. Choisissez-le en haut de la page si c'est vous ; sinon, donnez-vous d'abord un nom.",
        "Another player of this browser already has that name. If that is you, choose them at the top of the page; if not, give yourself a name first.";
}

impl Language {
    pub(crate) fn name_of(self, name: &Name) -> String {
        if name.is_anonymous() { self.anonymous() } else { name.as_str().to_owned() }
    }

    /// A player's name, with what tells them from a namesake.
    pub(crate) fn player(self, label: &Label) -> String {
        let (name, number) = (self.name_of(&label.name), label.earlier_namesakes + 1);
        match (label.is_imported, number) {
            (false, 1) => name,
            (false, _) => format!("{} ({number})", isolated(&name)),
            (true, 1) => say!(self, "{0} (import)", "{0} (imported)", &isolated(&name)),
            (true, _) => {
                say!(self, "{0} (import {1})", "{0} (imported {1})", &isolated(&name), number)
            }
        }
    }

    /// The title of what is asked before a claim, what agreeing will do, and the button.
    pub(crate) fn claim_question(self, [own, other]: &[Name; 2]) -> (String, String, String) {
        let (own, other) = (&isolated(own.as_str()), &isolated(other.as_str()));
        let title = say!(
            self,
            "{0} et {1} : la même personne ?",
            "Are {0} and {1} the same person?",
            own,
            other,
        );
        let consequence = say!(
            self,
            "Leurs parties seront réunies sous le nom « {0} ».",
            "Their games will be joined under the name “{0}”.",
            own,
        );
        (title, consequence, say!(self, "Réunir", "Join them"))
    }

    pub(crate) fn rename_player(self, name: &Name) -> String {
        if name.is_anonymous() {
            say!(self, "Donner mon nom", "Give my name")
        } else {
            say!(self, "Corriger mon nom", "Correct my name")
        }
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
