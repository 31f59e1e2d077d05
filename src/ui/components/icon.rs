//! Line drawings for buttons, on a grid of 24.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Icon {
    Bulb,
    Check,
    Close,
    Down,
    Erase,
    Flame,
    Left,
    Moon,
    Pencil,
    Person,
    Podium,
    Question,
    Restart,
    Right,
    Share,
    Sliders,
    Sun,
    Undo,
}

impl Icon {
    pub(crate) fn view(self) -> Html {
        let path = match self {
            Self::Bulb => "M9 17v-2.5a6 6 0 1 1 6 0V17zM10 21h4",
            Self::Check => "M4 13l5 5L20 6",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Down => "M12 4v15M6 13l6 6 6-6",
            Self::Erase => "M8 5h14v14H8l-6-7zM12 9l6 6M18 9l-6 6",
            Self::Flame => "M12 22a7 7 0 0 1-7-7c0-5 5-7 6-13 3 2 4 5 4 8l2-2c3 5 3 14-5 14z",
            Self::Left => "M15 5l-7 7 7 7",
            Self::Moon => "M10 4a8 8 0 1 0 10 10A7 7 0 0 1 10 4z",
            Self::Pencil => "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
            Self::Person => "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21a8 6 0 0 1 16 0",
            Self::Podium => "M9 20V5h6v15M9 10H3v10h18v-7h-6",
            Self::Question => "M8 8a4 4 0 1 1 5.5 3.7Q12 12.5 12 15M12 19.5v.5",
            Self::Restart => "M19 8a8 8 0 1 0 1 5M20 3v5h-5",
            Self::Right => "M9 5l7 7-7 7",
            Self::Share => "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
            Self::Sliders => "M3 7h18M3 17h18M9 4v6M15 14v6",
            Self::Undo => "M9 4L4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3",
            Self::Sun => {
                "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2\
                 M5 5l1 1M18 18l1 1M19 5l-1 1M6 18l-1 1"
            }
        };
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
    }
}
