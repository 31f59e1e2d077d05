//! The site's addresses. Links to them live on elsewhere, so removing one takes a step in the changelog.

use std::{fmt, rc::Rc, str::FromStr};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use yew::{AttrValue, html::IntoPropValue};

use crate::{
    challenge::{CodeError, FriendLink, HandIn, Invitation},
    games::{Kind, exercises::Exercise},
    profile::{
        Id, LinkError, Profile,
        saves::{Slot, days},
    },
    rules::{
        Date,
        puzzle::{self, Grade},
    },
    text::{Language, isolated},
};

const GAME: &str = "#/game/";
const ESCAPED_IN_ID: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Home,
    /// A game's own page.
    Play(Kind),
    FirstGame,
    Today,
    Daily(Date),
    Friend(FriendLink),
    Challenge(Invitation),
    Class(Invitation),
    HandIn(Rc<HandIn>),
    NewChallenge,
    Exercises,
    Exercise(Exercise),
    Check,
    Puzzle(puzzle::Id),
    TodaysPuzzle,
    /// Puzzles to print, from this one on.
    Worksheet(puzzle::Id),
    Scores,
    /// A game on record.
    Game(Id),
}

impl Route {
    /// The page that `fragment` asks for, if the current player can have it.
    pub(crate) fn open(fragment: &str, profile: &Profile) -> Result<Self, LinkError> {
        let route = fragment.parse()?;
        if let Self::Daily(date) = route {
            days::check_playable(profile, date)?;
        } else if let Self::Game(id) = &route {
            profile.history().record(id).ok_or(LinkError::NoSuchGame)?;
        }
        Ok(route)
    }

    /// Where a code, or a link that was sent, leads: whichever site's address it has, and whatever
    /// message stands around it.
    pub(crate) fn of_code_or_link(text: &str) -> Result<Self, CodeError> {
        let text = text.replace("%23%2F", "#%2F").replace("%23%2f", "#%2F").replace("%23/", "#/");
        for after_hash in text.split('#').skip(1) {
            // A link ends at a space, unless a mail has wrapped it.
            let first_word = after_hash.split_whitespace().next().unwrap_or_default();
            for fragment in [first_word, after_hash] {
                match fragment.parse() {
                    Ok(
                        route @ (Self::Today
                        | Self::Daily(_)
                        | Self::Friend(_)
                        | Self::Challenge(_)
                        | Self::Class(_)
                        | Self::HandIn(_)),
                    ) => return Ok(route),
                    Err(LinkError::Code(CodeError::Newer)) => return Err(CodeError::Newer),
                    Ok(_) | Err(_) => {}
                }
            }
        }
        text.parse().map(Self::Challenge)
    }

    pub(crate) fn title(&self, language: Language) -> String {
        match *self {
            Self::Home => language.home(),
            Self::Play(kind) => language.game(kind),
            Self::FirstGame => language.first_game(),
            Self::Today => language.daily(),
            Self::Daily(date) => language.daily_of(date),
            Self::Friend(_) => language.friends_number(),
            Self::Challenge(ref invitation) => isolated(&language.invitation(invitation)),
            Self::Class(_) | Self::HandIn(_) => language.class_page(),
            Self::NewChallenge => language.set_a_challenge(),
            Self::Exercises => language.exercises(),
            Self::Exercise(exercise) => language.exercise_title(&language.game(exercise.game())),
            Self::Check => language.check_title(),
            Self::Puzzle(id) => language.puzzle(id),
            Self::TodaysPuzzle => language.todays_puzzle(),
            Self::Worksheet(first) => language.worksheet(first.grade()),
            Self::Scores => language.scores(),
            Self::Game(_) => language.past_game(),
        }
    }
}

impl From<Slot> for Route {
    fn from(slot: Slot) -> Self {
        match slot {
            Slot::Free(kind) => Self::Play(kind),
            Slot::FirstGame => Self::FirstGame,
            Slot::Daily(date) => Self::Daily(date),
            Slot::Friend(number) => Self::Friend(number.into()),
            Slot::Challenge(challenge, _) => Self::Challenge(challenge.into()),
            Slot::Puzzle(id) => Self::Puzzle(id),
        }
    }
}

/// Lets a route stand as an `href`.
impl IntoPropValue<Option<AttrValue>> for Route {
    fn into_prop_value(self) -> Option<AttrValue> {
        Some(self.to_string().into())
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home => f.write_str("#/"),
            Self::Play(kind) => write!(f, "#/{}", kind.path()),
            Self::FirstGame => f.write_str("#/phone/first"),
            Self::Today => f.write_str("#/phone/daily"),
            Self::Daily(date) => write!(f, "#/phone/daily/{date}"),
            Self::Friend(link) => write!(f, "#/d/{link}"),
            Self::Challenge(invitation) => write!(f, "#/c/{invitation}"),
            Self::Class(invitation) => write!(f, "#/class/{invitation}"),
            Self::HandIn(hand_in) => write!(f, "{}{hand_in}", HandIn::LINK_MARK),
            Self::NewChallenge => f.write_str("#/challenge"),
            Self::Exercises => f.write_str("#/exercises"),
            Self::Exercise(exercise) => write!(f, "#/exercises/{}", exercise.name()),
            Self::Check => f.write_str("#/phone/check"),
            Self::Puzzle(id) => write!(f, "#/puzzles/{}/{}", id.grade().get(), id.number()),
            Self::TodaysPuzzle => f.write_str("#/puzzles/today"),
            Self::Worksheet(id) => {
                write!(f, "#/puzzles/sheet/{}/{}", id.grade().get(), id.number())
            }
            Self::Scores => f.write_str("#/scores"),
            Self::Game(id) => {
                write!(f, "{GAME}{}", utf8_percent_encode(id.as_str(), ESCAPED_IN_ID))
            }
        }
    }
}

/// An unknown fragment is the home page. One that names a game wrongly is an error.
impl FromStr for Route {
    type Err = LinkError;

    fn from_str(fragment: &str) -> Result<Self, LinkError> {
        if let Some(id) = game_id(fragment) {
            return id.try_into().map(Self::Game).map_err(|_| LinkError::NoSuchGame);
        }
        let path = path_of(fragment).to_ascii_lowercase();
        let parts: Vec<_> = path.split('/').map(trimmed).collect();
        Ok(match parts[..] {
            ["phone", "first"] => Self::FirstGame,
            ["phone", "daily"] => Self::Today,
            ["phone", "daily", date] => Self::Daily(date.parse().map_err(|_| LinkError::Damaged)?),
            ["challenge"] => Self::NewChallenge,
            ["exercises"] => Self::Exercises,
            ["exercises", name] => Exercise::named(name).map_or(Self::Exercises, Self::Exercise),
            ["phone", "check"] => Self::Check,
            ["d", ref link @ ..] => Self::Friend(FriendLink::at_start_of(&link.concat())?),
            ["c", ref code @ ..] => Self::Challenge(invitation(code, fragment)?),
            ["class", ref code @ ..] => Self::Class(invitation(code, fragment)?),
            ["r", ref result @ ..] => Self::HandIn(Rc::new(result.concat().parse()?)),
            ["puzzles", "today"] => Self::TodaysPuzzle,
            ["puzzles", "sheet", grade, number] => {
                Self::Worksheet(puzzle_id(grade, number).ok_or(LinkError::Damaged)?)
            }
            ["puzzles", grade, number] => {
                Self::Puzzle(puzzle_id(grade, number).ok_or(LinkError::Damaged)?)
            }
            ["puzzles", _] => Self::Play(Kind::Puzzle),
            ["scores"] => Self::Scores,
            _ => Kind::ALL
                .iter()
                .find(|kind| kind.path() == path)
                .map_or(Self::Home, |&kind| Self::Play(kind)),
        })
    }
}

fn puzzle_id(grade: &str, number: &str) -> Option<puzzle::Id> {
    puzzle::Id::new(Grade::new(grade.parse().ok()?).ok()?, number.parse().ok()?).ok()
}

/// A fragment, less what a messenger or a sentence does to a link: encoding it once more, adding
/// its tracking, ending it with a full stop or a bracket.
fn path_of(fragment: &str) -> String {
    let decoded = percent_decode_str(fragment).decode_utf8_lossy();
    let path = decoded.split(['?', '&']).next().unwrap_or_default();
    trimmed(path).to_owned()
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|character: char| !character.is_ascii_alphanumeric())
}

/// The challenge of `code`, with the title that `fragment` carries.
fn invitation(code: &[&str], fragment: &str) -> Result<Invitation, CodeError> {
    // The whole link may have been encoded once more.
    let decoded = percent_decode_str(fragment).decode_utf8_lossy();
    let (_, query) = fragment.split_once('?').or(decoded.split_once('?')).unwrap_or_default();
    format!("{}?{query}", code.concat()).parse()
}

/// The id in a link to a game on record. Any text can be one, so it is taken exactly.
fn game_id(fragment: &str) -> Option<String> {
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let after_game = |link: &str| {
        let (start, id) = link.split_at_checked(GAME.len())?;
        start.eq_ignore_ascii_case(GAME).then(|| id.split(['?', '&']).next().map(str::to_owned))?
    };
    // The whole link may have been encoded once more.
    let id = after_game(fragment).or_else(|| after_game(&decoded(fragment)))?;
    Some(decoded(&id))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        challenge::{Challenge, SentNumber, Title},
        rules::phone,
    };

    fn links() -> [Route; 3] {
        let challenge: Invitation = "cjgcjvvgpdtsgtdnbcc".parse().unwrap();
        [
            Route::Daily(Date::FIRST_DAILY),
            Route::Challenge(challenge.clone()),
            Route::Class(challenge),
        ]
    }

    #[test]
    fn a_title_travels_in_a_link_even_one_that_is_encoded_again() {
        let challenge: Challenge = "cjgcjvvgpdtsgtdnbcc".parse().unwrap();
        let route =
            Route::Challenge(Invitation { challenge, title: Title::new("4e B & C ?").unwrap() });
        let link = format!("https://school.example/{route}");
        let encoded = utf8_percent_encode(&link, NON_ALPHANUMERIC).to_string();
        for text in [format!(" {link}). "), format!("{link}&fbclid=x"), encoded] {
            assert_eq!(Route::of_code_or_link(&text), Ok(route.clone()), "{text}");
        }
        assert_eq!(
            Route::of_code_or_link("https://school.example/#/scores"),
            Err(CodeError::Damaged)
        );
    }

    #[test]
    fn a_code_or_a_link_is_found_in_its_message() {
        let [_, play, class] = links();
        for (text, route) in [
            (format!("Défi #3 : https://school.example/{play}"), &play),
            (format!("https://school.example/{play} pour demain ?"), &play),
            (format!("#1 https://school.example/{class} #2"), &class),
            ("Prêts ? Code #3 : CJGC JVVG PDTS GTDN BCC, d'ici 8 h".to_owned(), &play),
            ("https://school.example/#/\r\nc/cjgcjvvgpd\r\n> tsgtdnbcc merci".to_owned(), &play),
        ] {
            assert_eq!(Route::of_code_or_link(&text).as_ref(), Ok(route), "{text}");
        }
        let titled = Route::of_code_or_link(&format!("{play}?t=4e%20B, pour demain"));
        assert_eq!(titled.unwrap().to_string(), format!("{play}?t=4e%20B"));
    }

    #[test]
    fn a_shared_day_and_a_friends_wrapped_link_are_found_too() {
        let [day, ..] = links();
        let shared = format!("Devinettes\n2/6\nhttps://school.example/{day}");
        assert_eq!(Route::of_code_or_link(&shared), Ok(day));

        let game = phone::Game::daily(Date::FIRST_DAILY);
        let friend = Route::Friend(SentNumber::drawn_in(&game, "id").into());
        let link = friend.to_string();
        for (start, end) in (1..link.len()).map(|at| link.split_at(at)) {
            let wrapped = format!("À toi : https://school.example/{start}\r\n> {end} bonne chance");
            assert_eq!(Route::of_code_or_link(&wrapped).as_ref(), Ok(&friend), "{wrapped}");
        }
    }

    #[test]
    fn every_route_is_read_back_however_it_was_mangled() {
        use Route::{Check, Exercises, Home, NewChallenge, Puzzle, Scores, Today};
        let plain = [
            Home,
            Route::FirstGame,
            Today,
            NewChallenge,
            Exercises,
            Check,
            Puzzle(puzzle::Id::FIRST),
            Scores,
        ];
        let games = Kind::ALL.iter().map(|&kind| Route::Play(kind));
        let puzzles = [Route::TodaysPuzzle, Route::Worksheet(puzzle::Id::FIRST)];
        for route in plain
            .into_iter()
            .chain(Exercise::ALL.map(Route::Exercise))
            .chain(puzzles)
            .chain(games)
            .chain(links())
        {
            for tail in ["", "/", ".", ").", "%C2%A0%C2%BB", " »", "?fbclid=x", "&utm_source=y"] {
                let link = format!("{route}{tail}");
                for link in [link.to_uppercase(), link.replace('/', "%2F"), link] {
                    assert_eq!(link.parse(), Ok(route.clone()), "{link}");
                }
            }
        }
    }

    #[test]
    fn a_games_id_is_read_back_exactly() {
        for id in ["1a2b-3", "", "A/b?c&d%2F #.)", "🎲"] {
            let route = Route::Game(id.to_owned().try_into().unwrap());
            let link = route.to_string();
            let encoded_again = link.replace('%', "%25").replace('/', "%2F");
            for link in [format!("{link}?fbclid=x"), encoded_again, link] {
                assert_eq!(link.parse(), Ok(route.clone()), "{link}");
            }
        }
    }

    #[test]
    fn an_unknown_fragment_is_the_home_page() {
        for fragment in ["", "#", "#top", "#/phones"] {
            assert_eq!(fragment.parse(), Ok(Route::Home));
        }
    }

    #[test]
    fn a_link_cut_short_opens_no_game() {
        for (route, shortest) in links().into_iter().zip(["#/phone/daily/2".len(), "#/c".len()]) {
            let link = route.to_string();
            assert!((shortest..link.len()).all(|cut| link[..cut].parse::<Route>().is_err()));
        }
    }
}
