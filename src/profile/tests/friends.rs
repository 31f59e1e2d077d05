//! A number sent to a friend, and the reply.

use std::cmp::Ordering;

use super::{player::name, visits::fresh};
use crate::{
    challenge::{CodeError, FriendLink, SentNumber},
    games::{Kind, testing::today},
    profile::{
        Profile,
        players::{current_player, removal::remove_player, restore},
        saves::{Slot, friends, resumable_slots},
        scores::statistics::categories_played,
    },
    rules::phone::{Game, Move, Settings},
};

/// The link to the current player's last game, as it arrives.
fn sent(profile: &Profile) -> FriendLink {
    let record = profile.records().pop().unwrap();
    let number = record.number_to_send().unwrap();
    let (game, _) = friends::result(profile, number).unwrap();
    number.sent_by(current_player(profile).name, game).to_string().parse().unwrap()
}

/// Lina's browser, where she has found a number in four tries.
fn lina() -> Profile {
    let profile = fresh();
    profile.play_as("Lina");
    profile.win_phone(Settings::default(), 4);
    profile
}

#[test]
fn a_reply_finds_the_senders_first_game_and_adds_none() {
    let lina = &lina();
    let friend = &fresh();
    let link = sent(lina);
    lina.win_phone(Settings::default(), 1);
    friends::accept(friend, &link);
    assert_eq!(friends::result(friend, link.number), None);
    friend.find(Slot::Friend(link.number), 3, today());

    let reply = sent(friend);
    friends::accept(lina, &reply);
    let (first_game, is_first) = friends::result(lina, reply.number).unwrap();
    assert_eq!((first_game.tries_used(), is_first), (4, true));
    assert_eq!(lina.board(Slot::Friend(reply.number)), first_game);
    assert_eq!(reply.rival.unwrap().against(&first_game), Ordering::Greater);
    assert_eq!((lina.records().len(), resumable_slots(lina)), (2, Vec::new()));
}

#[test]
fn another_player_of_the_senders_browser_plays_it_afresh_and_outside_the_statistics() {
    let profile = &lina();
    let link = sent(profile);
    let brother = profile.play_as("Tom");
    friends::accept(profile, &link);
    assert!(!profile.board(Slot::Friend(link.number)).is_begun());
    profile.find(Slot::Friend(link.number), 2, today());
    assert_eq!(categories_played(&profile.history(), brother, u64::MAX), []);
}

#[test]
fn a_game_under_way_keeps_its_sender_through_a_backup_and_replaces_no_other() {
    let link = sent(&lina());
    let friend = &fresh();
    let other_device = &fresh();
    friend.play_as("Tom");
    friend.miss(Slot::Free(Kind::Phone), 2, today());
    friends::accept(friend, &link);
    friend.miss(Slot::Friend(link.number), 1, today());
    assert_eq!(friend.board(Slot::Free(Kind::Phone)).tries_used(), 2);

    restore(other_device, &[other_device.meet(&friend.export())]);
    assert_eq!(other_device.board(Slot::Friend(link.number)).tries_used(), 1);
    assert_eq!(friends::rival(other_device, &link.number.into()).unwrap().name, name("Lina"));
}

#[test]
fn a_link_cut_short_or_altered_is_damaged() {
    let text = sent(&lina()).to_string();
    for place in 0..text.len() {
        let (start, end) = text.split_at(place);
        let altered =
            format!("{start}{}{}", if end.starts_with('b') { 'c' } else { 'b' }, &end[1..]);
        for text in [start, &altered] {
            assert_eq!(text.parse::<FriendLink>(), Err(CodeError::Damaged), "{text}");
        }
    }
}

#[test]
fn a_link_never_changes() {
    let mut game = Game::new(Settings::default(), "51784218".parse().unwrap()).unwrap();
    let number = SentNumber::drawn_in(&game, "first");
    for guess in ["49167813", "51784218"] {
        game.guess(guess.parse().unwrap()).unwrap();
    }
    let link = number.sent_by(name("Zoé"), game);
    let text = "crcjgcjvvgpdtsgpqgmmqpdsfktcsgnhsrkqmphmqchbsbgtsvtc";
    assert_eq!((link.to_string(), text.parse()), (text.to_owned(), Ok(link)));
}

/// The reply of a friend called `name`, who finds the number of `link` in `tries`.
fn reply_to(link: &FriendLink, name: &str, tries: usize) -> FriendLink {
    let friend = &fresh();
    friend.play_as(name);
    friends::accept(friend, link);
    friend.find(Slot::Friend(link.number), tries, today());
    sent(friend)
}

#[test]
fn each_friend_who_replied_is_remembered_once_and_goes_with_the_player() {
    let lina = &lina();
    let link = sent(lina);
    for (name, tries) in [("", 2), ("Zoé", 3), ("Tom", 2), ("Zoé", 3), ("", 2)] {
        friends::accept(lina, &reply_to(&link, name, tries));
    }
    friends::accept(lina, &link);
    let rivals = friends::rivals(lina, link.number);
    assert_eq!(Vec::from_iter(rivals.iter().map(|rival| rival.name.as_str())), ["Zoé", "Tom"]);

    remove_player(lina, lina.player());
    assert_eq!(lina.stored_keys("duels."), [""; 0]);
}

#[test]
fn a_player_is_never_their_own_rival() {
    let lina = &lina();
    let link = sent(lina);
    assert_eq!(friends::rival(lina, &link), None);

    let friend = &fresh();
    friends::accept(friend, &link);
    friend.find(Slot::Friend(link.number), 2, today());
    assert_eq!(friends::rival(friend, &sent(friend)), link.rival);
}

#[test]
fn a_win_with_help_does_not_beat_one_without() {
    let link = sent(&lina());
    let mut helped = link.number.game();
    helped.play(Move::Hint).unwrap();
    helped.guess(helped.secret()).unwrap();
    assert_eq!(link.rival.unwrap().against(&helped), Ordering::Greater);
}
