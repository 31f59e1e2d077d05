//! Hand-ins, their QR codes, and the chats that hold them.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::{prelude::any, prop_assert, prop_assert_eq, proptest};

use super::{PUPIL, careless_hand_in, challenges, hand_in, same_for_all, seeded};
use crate::{
    challenge::{
        Challenge, ChatError, CodeError, Dealing, HandIn, MAX_CHAT_LENGTH, Qr, Title,
        hand_in::{seal, unseal},
        hand_ins_of_chat,
    },
    games::{AnyGame, Settings, phone::PhoneGame},
    rules::{
        Name, SplitMix64,
        phone::{self, Length, Number},
    },
};

/// An address of 40 characters, and the route.
const PREFIX: &str = "https://school.example/maths/devinettes/#/r/";

fn sample(game: usize, attempts: usize) -> HandIn {
    let challenge = same_for_all(Settings::defaults()[game], 3, 0x12_34AB);
    careless_hand_in(challenge, attempts, &mut SplitMix64::new(4))
}

/// Links that were sent stay valid: no change may ever alter a line of that file.
#[test]
fn a_hand_in_reads_the_same_for_ever() {
    let titled = HandIn { title: Title::new("4e B").unwrap(), ..sample(1, 3) };
    let first_version = [sample(0, 30), titled.clone(), sample(2, 60), sample(3, 12)];
    let own = Challenge::seeded(Settings::defaults()[1], 3, Dealing::PerPupil, 0x12_34AB);
    let own = careless_hand_in(own, 30, &mut SplitMix64::new(4));
    let written = [titled, own.clone(), HandIn { player: 7, saw_answers: true, ..own }];
    let texts: Vec<_> = include_str!("../../../tests/data/hand-ins.txt").lines().collect();
    assert_eq!(written.each_ref().map(HandIn::to_string), texts[first_version.len()..]);
    for (text, hand_in) in texts.into_iter().zip(first_version.into_iter().chain(written)) {
        assert_eq!(text.parse(), Ok(hand_in));
    }
}

/// Five rounds of six guesses, each after both steps of a hint.
fn longest_standard_games(challenge: Challenge) -> Vec<AnyGame> {
    let chance = &mut SplitMix64::new(1);
    let play = |index| {
        let AnyGame::Phone(PhoneGame { mut game, .. }) = challenge.deal(index, PUPIL).game() else {
            panic!("not a phone game")
        };
        game.play(phone::Move::Pencil).unwrap();
        while !game.status().is_over() {
            let guess = Number::draw(Length::STANDARD, chance);
            game.play(phone::Move::Hint).unwrap();
            game.play(phone::Move::Suggestion(guess)).unwrap();
            game.guess(guess).unwrap();
        }
        PhoneGame::from(game).into()
    };
    (0..challenge.games()).map(play).collect()
}

#[test]
fn a_standard_game_fits_a_code_of_version_10_at_the_cost_of_its_title() {
    let challenge = Challenge::seeded(Settings::defaults()[0], 5, Dealing::PerPupil, 0);
    let longest = hand_in(challenge, &"é".repeat(20), longest_standard_games(challenge));
    let untitled = HandIn { saw_answers: true, ..longest };
    let title = Title::new(&"x".repeat(Title::MAX_LENGTH)).unwrap();
    let link = HandIn { title, ..untitled.clone() }.link(PREFIX);
    assert_eq!(PREFIX.find('#'), Some(40));
    assert_eq!(link, format!("{PREFIX}{untitled}"));
    assert!(Qr::new(&link, 10).is_some());
}

#[test]
fn a_short_hand_in_keeps_its_title() {
    let titled = HandIn { title: Title::new("4e B").unwrap(), ..sample(0, 9) };
    assert_eq!(hand_ins_of_chat(&titled.link(PREFIX)), Ok(vec![Ok(titled)]));
}

#[test]
fn a_very_long_game_has_a_link_but_no_qr_code() {
    let challenge = same_for_all(Settings::defaults()[1], 1, 0);
    let AnyGame::Mystery(mut game) = challenge.deal(0, PUPIL).game() else {
        panic!("not a mystery game")
    };
    let wrong = game.secret() % 100 + 1;
    (0..1000).for_each(|_| assert!(game.guess(wrong).is_ok()));
    let long = hand_in(challenge, "A", vec![AnyGame::Mystery(game)]);
    assert!(Qr::new(&long.link(PREFIX), Qr::PHONE_VERSION).is_none());
    assert_eq!(hand_ins_of_chat(&long.link(PREFIX)), Ok(vec![Ok(long)]));
}

#[test]
fn a_game_after_an_unfinished_one_or_past_the_last_is_refused() {
    let challenge = same_for_all(Settings::defaults()[0], 2, 0);
    let five = same_for_all(Settings::defaults()[0], 5, 0);
    for games in [
        vec![],
        vec![challenge.deal(0, PUPIL).game(), challenge.deal(1, PUPIL).game()],
        longest_standard_games(five),
    ] {
        let text = hand_in(challenge, "A", games).to_string();
        assert_eq!(text.parse::<HandIn>(), Err(CodeError::Damaged));
    }
}

#[test]
fn a_whole_hand_in_of_a_later_version_is_not_called_damaged() {
    assert_eq!(seal(3, &[3, 1, 4]).parse::<HandIn>(), Err(CodeError::Newer));
}

#[test]
fn a_chat_gives_every_link_however_it_was_carried() {
    let sent = sample(0, 30);
    let link = sent.link(PREFIX);
    let (start, end) = link.split_at(72);
    let wrapped = link.replace('#', "%23").replace('/', "%2f");
    let chat = format!(
        "[10:02] A: 100% fini ! {link}.\r\n\u{200E}[10:03] B: « {} »{link}10:04\n\
         > {start}\r\n> {end}\n{start}…\nhttps://filter.example/?url={wrapped}&data=1\n\
         https://school.example/#/c/{}",
        link.to_lowercase(),
        sent.challenge,
    );
    let mut expected = vec![Ok(sent); 5];
    expected.insert(4, Err(CodeError::Damaged));
    assert_eq!(hand_ins_of_chat(&chat), Ok(expected));
}

#[test]
fn a_link_is_found_wherever_a_mail_has_wrapped_it() {
    let sent = sample(1, 5);
    let link = sent.link(PREFIX);
    for link in [link.replace('#', "%23").replace('/', "%2F"), link] {
        for (start, end) in (0..link.len()).map(|place| link.split_at(place)) {
            for line_break in ["\r\n> ", "=\n"] {
                let chat = format!("{start}{line_break}{end} merci");
                assert_eq!(hand_ins_of_chat(&chat), Ok(vec![Ok(sent.clone())]), "{chat}");
            }
        }
    }
}

#[test]
fn a_chat_past_the_limit_is_refused() {
    assert_eq!(hand_ins_of_chat(&"é".repeat(MAX_CHAT_LENGTH)), Err(ChatError::NoLink));
    assert_eq!(hand_ins_of_chat(&"é".repeat(MAX_CHAT_LENGTH + 1)), Err(ChatError::TooLong));
}

#[test]
fn a_zipped_chat_is_refused_as_such() {
    assert_eq!(hand_ins_of_chat("PK\u{3}\u{4}\u{14}\0_chat.txt"), Err(ChatError::Zipped));
}

/// The ways in which a mail filter or an export rewrites a link.
const FILTERS: [fn(&str) -> String; 7] = [
    |link| format!("https://a.example/?url={}&data=1", utf8_percent_encode(link, NON_ALPHANUMERIC)),
    |link| format!("https://b.example/v3/__{}__;Iw!!x$", link.replace(['#', '%'], "*")),
    |link| format!("{{\"text\":\"voici\\n{}\\n\"}}", link.replace('/', "\\/")),
    |link| link.replace('/', "\\u002F").replace('#', "\\u0023"),
    |link| format!("<a>{}</a>", link.replace('#', "&#35;").replace('/', "&#x2F;")),
    |link| link.replace('#', "-23").replace('/', "_"),
    |link| link.replace('#', "~"),
];

#[test]
fn a_link_that_filters_have_rewritten_gives_its_result() {
    let sent = sample(0, 30);
    let encode = FILTERS[0];
    let link = sent.link(PREFIX);
    let mut chats = vec![encode(&encode(&encode(&link))), FILTERS[1](&encode(&encode(&link)))];
    for filter in FILTERS {
        chats.extend([filter(&link), encode(&filter(&link)), encode(&encode(&filter(&link)))]);
    }
    for chat in chats {
        assert_eq!(hand_ins_of_chat(&chat), Ok(vec![Ok(sent.clone())]), "{chat}");
    }
}

#[test]
fn a_rewritten_link_that_cannot_be_read_is_counted_and_other_sites_links_are_not() {
    let link = sample(0, 30).link(PREFIX);
    for filter in FILTERS {
        let chat = format!("https://forum.example/r/maths {}", filter(&link[..link.len() - 20]));
        assert_eq!(hand_ins_of_chat(&chat), Ok(vec![Err(CodeError::Damaged)]), "{chat}");
    }
}

#[test]
fn a_files_name_holds_the_pupils_name_in_any_script_and_no_other_pupil_has_it() {
    let file_name = |name: &str, player| {
        let hand_in = HandIn { name: Name::new(name).unwrap(), player, ..sample(0, 1) };
        hand_in.file_name().replace(&hand_in.challenge.to_string(), "CODE")
    };
    assert_eq!(file_name("王 芳", 1), "devinettes-王-芳-CODE-00000001.txt");
    assert_eq!(file_name("王 芳", 2), "devinettes-王-芳-CODE-00000002.txt");
    assert_eq!(file_name("ⵜⴰⵏⵉⵔⵜ", 3), "devinettes-ⵜⴰⵏⵉⵔⵜ-CODE-00000003.txt");
    assert_eq!(file_name("../Zoé\u{202E}: 🎲", 4), "devinettes-Zoé-CODE-00000004.txt");
    assert!(file_name(&"𠮷".repeat(400), 5).len() < 220);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_hand_in_carries_every_move_in_either_case(
        challenge in challenges(),
        attempts in 0..80_usize,
        seed in any::<u64>(),
        [saw_answers, has_joined] in any::<[bool; 2]>(),
    ) {
        let played = careless_hand_in(challenge, attempts, &mut SplitMix64::new(seed));
        let sent = HandIn { saw_answers, player: if has_joined { seed } else { PUPIL }, ..played };
        prop_assert_eq!(sent.to_string().to_lowercase().parse(), Ok(sent.clone()));
        prop_assert_eq!(sent.to_string().parse(), Ok(sent));
    }

    #[test]
    fn a_hand_in_that_is_cut_or_altered_is_refused(
        game in 0..3_usize,
        place in any::<usize>(),
        other in "[0-9A-Z]",
    ) {
        let text = sample(game, 30).to_string();
        let (before, from) = text.split_at(place % text.len());
        for slip in [before.to_owned(), [before, &from[1..]].concat(), [before, &other, &from[1..]].concat()] {
            prop_assert!(slip == text || slip.parse::<HandIn>() == Err(CodeError::Damaged));
        }
    }

    #[test]
    fn any_whole_hand_in_is_refused_or_holds_games_that_the_rules_allow(
        game in 0..3_usize,
        place in any::<usize>(),
        symbol in 0..32_u8,
    ) {
        let (version, mut contents) = unseal(&sample(game, 30).to_string()).unwrap();
        let place = place % contents.len();
        contents[place] = symbol;
        if let Ok(forged) = seal(version, &contents).parse::<HandIn>() {
            prop_assert_eq!(forged.to_string().parse(), Ok(forged));
        }
    }
}
