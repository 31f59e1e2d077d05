//! What stands beside a phone game: its review, the player's name, the help and the calendar.

use yew::prelude::*;

use super::{calendar::Calendar, help::help, review::Review};
use crate::{
    profile::{Origin, PhonePlay},
    ui::{parts::*, session::Session},
};

/// A challenge asks for the name above the board: given after the result, it would come too late.
fn asks_early(play: &PhonePlay) -> bool {
    play.origin == Origin::Challenge && !play.game.is_begun()
}

fn name_field(session: &Session) -> Html {
    html! { <PlayerField session={session.clone()} /> }
}

pub(super) fn early_name(session: &Session, play: &PhonePlay) -> Html {
    if asks_early(play) { block("early-name", [name_field(session)]) } else { Html::default() }
}

pub(super) fn panels(session: &Session, play: &PhonePlay) -> Html {
    let (language, game) = (session.language, &play.game);
    let settings = game.settings();
    let review =
        game.status().is_over().then(|| html! { <Review {language} game={game.clone()} /> });
    let player = (play.origin != Origin::Drawn && !asks_early(play))
        .then(|| panel(language.who_plays(), [name_field(session)]));
    let calendar = play.date().map(|date| html! { <Calendar session={session.clone()} {date} /> });
    let goal = language.phone_goal(settings.length().get(), settings.tries());
    let hints = settings.allows_hints().then(|| language.hints_help());
    let help = Some(help(language, settings.rule(), goal, hints));
    // Once the game is over, the streak and the next number matter more than the help.
    let (early_help, late_help) = if review.is_some() { (None, help) } else { (help, None) };
    group([review, player, early_help, calendar, late_help].map(Option::unwrap_or_default))
}
