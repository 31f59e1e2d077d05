//! A game sent to a friend.

use super::Language;
use crate::rules::{Name, Status, phone::Game};

phrases! {
    challenge_a_friend = "Défier un ami", "Challenge a friend";
    sign_link = "Ajouter mon nom au lien", "Add my name to the link";
    send_it_again(button: &str) =
        "Le lien porte maintenant votre nom : appuyez sur « {0} » pour l'envoyer.",
        "The link now has your name: press “{0}” to send it.";
    friends_number = "Le numéro d'un ami", "A friend's number";
    reply = "Envoyer mon résultat", "Send my result";
    your_own_link = "C'est votre lien : envoyez-le à un ami.", "This is your own link: send it to a friend.";
    duels = "Vos duels sur ce numéro", "Your duels on this number";
    help_decides = "Une victoire sans aide passe avant une victoire avec aide.", "A win without help beats a win with help.";
    your_duel = "Votre duel", "Your duel";
    you = "Vous", "You";
    you_win = "Vous l'emportez !", "You win!";
    friends_tie = "Égalité !", "A tie!";
    friend_wins = "l'emporte.", "wins.";
}

impl Language {
    pub(crate) fn friend(self, name: &Name) -> String {
        if name.is_anonymous() {
            say!(self, "Votre ami", "Your friend")
        } else {
            name.as_str().to_owned()
        }
    }

    /// What follows a friend's name.
    pub(crate) fn how_a_friend_did(self, game: &Game) -> String {
        let tries = game.tries_used();
        let did = match game.status() {
            Status::Won => {
                say!(
                    self,
                    "a trouvé en {0} {0|essai|essais}",
                    "found it in {0} {0|try|tries}",
                    tries
                )
            }
            Status::Playing | Status::Lost => say!(self, "n'a pas trouvé", "did not find it"),
        };
        if game.used_help() { format!("{did}, {}", self.with_help()) } else { did }
    }
}
