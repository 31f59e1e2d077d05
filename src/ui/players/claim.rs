//! « C'est moi », and the choice that it may call for between two games under way.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    profile::{
        PlayerId,
        players::claim::{Rivals, claim, rivals},
        saves::{SavedGame, Slot},
    },
    ui::{
        components::{Button, Choice, Choices, Look, Question},
        focus,
        hooks::{Notice, use_history, use_language, use_profile, use_visit},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) player: PlayerId,
}

/// Shows nothing for a player who is not an imported one.
#[component]
pub(crate) fn Claim(&Props { player }: &Props) -> Html {
    let (language, visit) = (use_language(), use_visit());
    let label = use_history(player, |history, &player| history.players.label(player));
    let asked = use_state(Vec::new);
    let (profile, set_asked) = (visit.profile.clone(), asked.setter());
    let join = Callback::from(move |imported_slots: Vec<Slot>| {
        set_asked.set(Vec::new());
        let claimed = claim(&visit.profile, player, &imported_slots);
        visit.notify.emit(Some(claimed.map_or(Notice::NameTaken, |()| Notice::Claimed)));
        // The button that had the focus goes. A dialog has first to let go of it.
        Timeout::new(0, focus::to_page).forget();
    });
    let onpress = {
        let (join, asked) = (join.clone(), asked.setter());
        move |()| match rivals(&profile, player) {
            none if none.is_empty() => join.emit(Vec::new()),
            rivals => asked.set(rivals),
        }
    };
    let cancel = asked.setter();

    html! {
        if label.is_imported {
            <div class="claim">
                <p>{ language.claim_offer(&language.name_of(&label.name)) }</p>
                <Button label={language.this_is_me()} look={Look::Main} hook="claim" {onpress} />
                if !asked.is_empty() {
                    <WhichToKeep rivals={(*asked).clone()} onchoose={join} oncancel={move |()| cancel.set(Vec::new())} />
                }
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct WhichProps {
    rivals: Vec<Rivals>,
    /// Is given the slots in which the imported game is kept.
    onchoose: Callback<Vec<Slot>>,
    oncancel: Callback<()>,
}

#[component]
fn WhichToKeep(WhichProps { rivals, onchoose, oncancel }: &WhichProps) -> Html {
    let (language, profile) = (use_language(), use_profile());
    let imported_slots = use_state(|| {
        let ahead = rivals.iter().filter(|pair| pair.imported.is_further_on_than(&pair.own));
        ahead.map(|pair| pair.own.slot()).collect::<Vec<_>>()
    });
    let choice = |label: String, game: &SavedGame, is_imported: bool| {
        let mut slots = (*imported_slots).clone();
        let checked = slots.contains(&game.slot()) == is_imported;
        slots.retain(|&slot| slot != game.slot());
        slots.extend(is_imported.then(|| game.slot()));
        let (date, set) = (profile.clock.date_of(game.moved), imported_slots.setter());
        Choice {
            label,
            detail: Some(language.how_far(game.game.move_count(), &language.date(date))),
            checked,
            onchoose: Callback::from(move |()| set.set(slots.clone())),
            ..Choice::default()
        }
    };
    let kept = (*imported_slots).clone();

    html! {
        <Question
            title={language.which_to_keep()}
            consequence={language.the_other_goes()}
            agree={language.keep_these()}
            onagree={onchoose.reform(move |()| kept.clone())}
            {oncancel}
        >
            for Rivals { own, imported } in rivals {
                // Radio buttons of one name are one group for each form.
                <form class="rivals">
                    <Choices
                        name="kept"
                        legend={language.slot(own.slot())}
                        choices={vec![choice(language.own_game(), own, false), choice(language.imported_game(), imported, true)]}
                    />
                </form>
            }
        </Question>
    }
}
