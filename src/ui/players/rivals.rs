//! The choice between games that are under way on one page.

use yew::prelude::*;

use crate::{
    profile::{Id, Profile, saves::rivals::Rivals},
    text::Language,
    ui::components::{Choice, Choices},
};

/// A group of radio buttons for each page. Each press adds a game to those `chosen`.
pub(super) fn choices(
    language: Language,
    profile: &Profile,
    rivals: &[Rivals],
    chosen: &UseStateHandle<Vec<Id>>,
) -> Html {
    let group = |rivals: &Rivals| {
        let kept = rivals.kept(chosen)?;
        let choices = rivals.0.iter().enumerate().map(|(index, game)| {
            let (chosen, id) = (chosen.clone(), game.id.clone());
            let date = language.date(profile.clock.date_of(game.moved));
            Choice {
                label: if index == 0 { language.own_game() } else { language.other_game() },
                detail: Some(language.how_far(game.game.move_count(), &date)),
                checked: game == kept,
                onchoose: Callback::from(move |()| {
                    chosen.set(chosen.iter().chain([&id]).cloned().collect());
                }),
                ..Choice::default()
            }
        });
        // Radio buttons of one name are one group for each form.
        Some(html! {
            <form class="rivals">
                <Choices name="kept" legend={language.slot(kept.slot())} choices={Vec::from_iter(choices)} />
            </form>
        })
    };
    rivals.iter().filter_map(group).collect()
}
