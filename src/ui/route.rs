//! The site's addresses. Links to them live on elsewhere, so a route is never changed or removed.

use std::{fmt, str::FromStr};

use crate::{
    profile::Table,
    rules::{Date, phone::Challenge},
    text::LinkError,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Home,
    Phone,
    Today,
    Daily(Date),
    Challenge(Challenge),
    NewChallenge,
    PhoneComputer,
    Mystery,
    MysteryComputer,
    Campaign,
    Scores,
}

const DAILY: &str = "#/phone/daily/";
const CHALLENGE: &str = "#/c/";
const PLAIN: [(Route, &str); 9] = [
    (Route::Home, "#/"),
    (Route::Phone, "#/phone"),
    (Route::Today, "#/phone/daily"),
    (Route::NewChallenge, "#/phone/challenge"),
    (Route::PhoneComputer, "#/phone/computer"),
    (Route::Mystery, "#/mystery"),
    (Route::MysteryComputer, "#/mystery/computer"),
    (Route::Campaign, "#/campaign"),
    (Route::Scores, "#/scores"),
];

impl From<Table> for Route {
    fn from(table: Table) -> Self {
        match table {
            Table::Free => Self::Phone,
            Table::Daily(date) => Self::Daily(date),
            Table::Challenge(challenge) => Self::Challenge(challenge),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Daily(date) => write!(f, "{DAILY}{date}"),
            Self::Challenge(challenge) => write!(f, "{CHALLENGE}{challenge}"),
            _ => {
                f.write_str(PLAIN.iter().find(|plain| plain.0 == *self).map_or("", |plain| plain.1))
            }
        }
    }
}

/// An unknown fragment is the home page. One that names a game wrongly is an error.
impl FromStr for Route {
    type Err = LinkError;

    fn from_str(fragment: &str) -> Result<Self, LinkError> {
        // Messengers append their tracking to whatever comes last.
        let path = fragment.split(['?', '&']).next().unwrap_or_default();
        let path = if path == "#/c" { CHALLENGE } else { path };
        let trimmed = |text| str::trim_end_matches(text, '/');
        if let Some(date) = path.strip_prefix(DAILY) {
            trimmed(date).parse().map(Self::Daily).map_err(|_| LinkError::NotADate)
        } else if let Some(code) = path.strip_prefix(CHALLENGE) {
            trimmed(code).parse().map(Self::Challenge).map_err(LinkError::Code)
        } else {
            Ok(PLAIN
                .iter()
                .find(|plain| plain.1 == trimmed(path))
                .map_or(Self::Home, |plain| plain.0))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::phone::Settings;

    fn links() -> [Route; 2] {
        let challenge = Challenge::new(Settings::default(), "51784218".parse().unwrap());
        [Route::Daily(Date::FIRST_DAILY), Route::Challenge(challenge)]
    }

    #[test]
    fn every_route_is_read_back_with_or_without_tracking() {
        for route in PLAIN.map(|plain| plain.0).into_iter().chain(links()) {
            for tail in ["", "/", "?fbclid=x", "&utm_source=y"] {
                if (route, tail) != (Route::Today, "/") {
                    assert_eq!(format!("{route}{tail}").parse(), Ok(route));
                }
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
        for (route, shortest) in links().into_iter().zip([DAILY.len(), "#/c".len()]) {
            let link = route.to_string();
            assert!((shortest..link.len()).all(|cut| link[..cut].parse::<Route>().is_err()));
        }
    }
}
