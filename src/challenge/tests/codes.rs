//! Codes, and the links and typing that bring them.

use proptest::{collection::vec, prop_assert, prop_assert_eq, proptest};

use super::{PUPIL, challenges, same_for_all, seeded};
use crate::{
    challenge::{
        Challenge, ChallengeForm, CodeError, Dealing, FormError, Invitation, Title, letters::seal,
        title::TitleTooLong,
    },
    games::{self, AnyGame, Settings, phone::ChosenNumber},
    rules::{
        SplitMix64,
        campaign::Level,
        entry::EntryError,
        mystery::{self, Range},
        phone::{self, Length, Rule},
        puzzle::Grade,
    },
};

fn secret_of(game: &AnyGame) -> String {
    match game {
        AnyGame::Phone(played) => played.game.secret().to_string(),
        AnyGame::Mystery(game) => game.secret().to_string(),
        AnyGame::Puzzle(played) => played.game.puzzle().solution().to_string(),
        _ => "match".to_owned(),
    }
}

/// Links that were sent stay valid: no change may ever alter a value here.
#[test]
fn a_code_opens_the_same_games_for_ever() {
    let (phone, mystery) = (Settings::defaults()[0], Settings::defaults()[1]);
    let hard = phone::Settings::default().with_tries(12).unwrap().with_length(Length::MAX);
    let hard = hard.with_rule(Rule::Counted).with_strict(true).with_hints(false);
    let wide = mystery::Settings::new(Range::new(-1000, 1_000_000_000).unwrap(), Some(99)).unwrap();
    let dodger = mystery::Settings::default().with_dodger().unwrap();
    for (code, settings, rounds, secrets) in [
        ("dbfcdfgpqgntvhkh", phone, 3, "81350492 89281730 06718195"),
        ("dbccdfgpqqprbdcjch", Settings::Phone(hard), 1, "8135049205"),
        ("dchcdfgpqbggmckk", mystery, 5, "89 59 1 13 46"),
        ("dcdcdfgpqfqrcnpvfmmmpnqsnvtchqrqgq", Settings::Mystery(wide), 2, "102907953 990070273"),
        ("dcccdfgpqgbvsbsr", Settings::Mystery(dodger), 1, "1"),
        ("ddccdfgpqdnkdssv", Settings::Campaign(Level::Hard), 1, "match"),
        (
            "dfdcdfgpqqsgrtcq",
            Settings::Puzzle(games::puzzle::Settings { grade: Grade::Three, hints: true }),
            2,
            "657838 359492",
        ),
    ] {
        let challenge = same_for_all(settings, rounds, 0x12_34AB);
        let games: Vec<_> =
            (0..rounds).map(|index| secret_of(&challenge.deal(index, PUPIL).game())).collect();
        assert_eq!((challenge.to_string().as_str(), games.join(" ").as_str()), (code, secrets));
        assert_eq!(code.parse(), Ok(challenge));
    }
}

#[test]
fn each_pupil_has_secrets_of_their_own_for_ever() {
    let challenge = Challenge::seeded(Settings::defaults()[0], 2, Dealing::PerPupil, 0x12_34AB);
    let secrets = |pupil| [0, 1].map(|index| secret_of(&challenge.deal(index, pupil).game()));
    assert_eq!(
        format!("{challenge} {}", [PUPIL, PUPIL + 1].map(secrets).concat().join(" ")),
        "fbdcdfgpqggdpdtv 16307280 44367450 74972044 81334922"
    );
}

#[test]
fn the_secret_of_a_match_follows_for_ever_from_the_round_and_n_max() {
    let challenge = same_for_all(Settings::Campaign(Level::Hard), 1, 0x12_34AB);
    let secret = |(round, n_max)| {
        Range::from_zero_to(n_max).draw(&mut challenge.deal(0, PUPIL).seed().chance(round))
    };
    assert_eq!([(0, 100), (1, 100), (1, 120), (3, 75)].map(secret), [92, 74, 79, 16]);
}

#[test]
fn a_code_of_version_1_opens_the_same_game_for_ever() {
    let settings = |rule, tries, strict, hints| {
        let settings = phone::Settings::default().with_tries(tries).unwrap();
        settings.with_rule(rule).with_strict(strict).with_hints(hints)
    };
    for (code, secret, settings) in [
        ("cjgcjvvgpdtsgtdnbcc", "51784218", phone::Settings::default()),
        ("cjhcjvvgpdtsgnhqnfp", "51784218", settings(Rule::Counted, 6, false, true)),
        ("cfdvfjjrdqtffhm", "0000", settings(Rule::Bac, 3, true, false)),
        ("crksptptvpmghcfnkkkvg", "9876543210", settings(Rule::Counted, 12, true, true)),
    ] {
        let challenge = Challenge::from(ChosenNumber::new(settings, secret.parse().unwrap()));
        assert_eq!((challenge.to_string().as_str(), code.parse()), (code, Ok(challenge)));
        assert_eq!(
            (challenge.games(), secret_of(&challenge.deal(0, PUPIL).game()).as_str()),
            (1, secret)
        );
    }
}

#[test]
fn a_typed_number_makes_one_round() {
    let code = |game: usize, rounds, number: &str| {
        let (settings, title) = (Settings::defaults()[game], String::new());
        let form = ChallengeForm {
            settings,
            rounds,
            dealing: Dealing::PerPupil,
            title,
            number: number.to_owned(),
        };
        form.invitation(&mut SplitMix64::new(5)).map(|made| made.challenge.to_string())
    };
    let drawn = |game: usize| {
        Challenge::draw(Settings::defaults()[game], 3, Dealing::PerPupil, &mut SplitMix64::new(5))
    };
    assert_eq!(code(0, 1, "51 784 218").as_deref(), Ok("grfhpjgcjvvgpdtsgfmpvmb"));
    assert_eq!(code(0, 3, "51784218"), Err(FormError::RoundsOfOneNumber));
    assert_eq!(
        code(0, 1, "5"),
        Err(FormError::Number(EntryError::WrongLength { found: 1, expected: 8 }))
    );
    assert_eq!(code(0, 3, " "), Ok(drawn(0).to_string()));
    assert_eq!(code(1, 3, "51784218"), Ok(drawn(1).to_string()));
}

#[test]
fn one_typed_number_gives_each_class_a_code_of_its_own_and_the_same_secret() {
    let number = ChosenNumber::new(phone::Settings::default(), "51784218".parse().unwrap());
    let chance = &mut SplitMix64::new(5);
    let first = Challenge::on_number(number, chance);
    assert_eq!("grfhpjgcjvvgpdtsgfmpvmb".parse(), Ok(first));
    for second in [Challenge::on_number(number, chance), number.into()] {
        assert_ne!(second.to_string(), first.to_string());
        assert_eq!(second.deal(0, PUPIL).game(), first.deal(0, PUPIL).game());
        assert!(second.deal(0, PUPIL).has(&first.deal(0, PUPIL).game()));
    }
}

#[test]
fn default_settings_take_four_groups_of_four_letters_however_many_rounds() {
    for settings in Settings::defaults() {
        for rounds in Challenge::ROUNDS {
            let challenge =
                Challenge::draw(settings, rounds, Dealing::PerPupil, &mut SplitMix64::new(7));
            assert_eq!(Vec::from_iter(challenge.code_in_groups().iter().map(String::len)), [4; 4]);
        }
    }
}

#[test]
fn a_whole_code_of_a_later_version_or_game_is_not_called_damaged() {
    for values in [&[5, 0, 1][..], &[2, 4, 1, 0, 0, 0, 0, 0, 0, 0]] {
        assert_eq!(seal(values).parse::<Challenge>(), Err(CodeError::Newer));
    }
}

#[test]
fn a_code_is_read_in_any_case_and_spacing() {
    let expected = Ok(Invitation::from("cjgcjvvgpdtsgtdnbcc".parse::<Challenge>().unwrap()));
    for typed in [
        "CJGC JVVG PDTS GTDN BCC",
        " cjgc-jvvg-pdts-gtdn-bcc.\n",
        "\u{200E}Cjgc\u{A0}jvvg\u{202F}pdts gtdnbcc »",
        "cjgcjvvgpdtsgtdnbcc%C2%BB",
        "cjgcjvvgpdtsgtdnbcc/?fbclid=abc&t=%FF",
    ] {
        assert_eq!(typed.parse(), expected, "{typed}");
    }
}

#[test]
fn a_title_is_one_line_of_bounded_length() {
    assert_eq!(Title::new(" 4e\tB \n lundi\0").unwrap().as_str(), "4e B lundi");
    assert!(Title::new(&"é".repeat(Title::MAX_LENGTH)).is_ok());
    assert_eq!(Title::new(&"é".repeat(Title::MAX_LENGTH + 1)), Err(TitleTooLong));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_link_keeps_its_challenge_and_its_title_whatever_follows(
        challenge in challenges(),
        title in "[a-zé&?#%=/.)<> 🎲ل]{0,30}",
    ) {
        let invitation = Invitation { challenge, title: Title::new(&title).unwrap() };
        for tail in ["", "/", ").", "»", "?fbclid=x", "&utm_source=y"] {
            prop_assert_eq!(format!("{invitation}{tail}").parse(), Ok(invitation.clone()));
        }
    }

    #[test]
    fn any_whole_code_is_refused_or_is_the_only_code_of_its_challenge(
        head in (1..=4_u8, 0..=3_u8, 0..=6_u8),
        rest in vec(0..16_u8, 6..=12),
    ) {
        let code = seal(&[&[head.0, head.1, head.2], &rest[..]].concat());
        if let Ok(challenge) = code.parse::<Challenge>() {
            prop_assert_eq!(challenge.to_string(), code);
            prop_assert!(Challenge::ROUNDS.contains(&challenge.games()));
        }
    }

    #[test]
    fn any_other_text_is_refused(text in "\\PC{0,40}|[b-dfghjkmnp-tv]{16}") {
        prop_assert_eq!(text.parse::<Invitation>(), Err(CodeError::Damaged));
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_mistyped_code_never_opens_another_game(challenge in challenges()) {
        let code = challenge.to_string();
        for place in 0..code.len() {
            let (before, from, after) = (&code[..place], &code[place..], &code[place + 1..]);
            let mut slips = vec![before.to_owned(), [before, after].concat()];
            if let Some((next, rest)) = after.split_at_checked(1) {
                slips.push([before, next, &from[..1], rest].concat());
            }
            for other in ('a'..='z').chain(['7']) {
                slips.extend([after, from].map(|rest| format!("{before}{other}{rest}")));
            }
            for slip in slips.iter().filter(|&slip| *slip != code) {
                prop_assert_eq!(slip.parse::<Invitation>(), Err(CodeError::Damaged));
            }
        }
    }
}
