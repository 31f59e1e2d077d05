//! The scores page's sections, and whose results they show.

use yew::prelude::*;

use super::{
    backup::Backup, high_scores::CampaignScores, past_games::PastGames,
    statistics::PlayerStatistics,
};
use crate::{
    profile::{PlayerId, challenges},
    text::Language,
    ui::{
        components::Picker,
        hooks::{
            use_app_context, use_history, use_language, use_page_state, use_player, use_stored,
        },
        players::Claim,
        route::Route,
    },
};

/// A choice in the list of players. It holds only for as long as `reader` is playing, so that the
/// next player to sit down sees their own results.
#[derive(Clone, Copy)]
struct Choice {
    reader: PlayerId,
    viewed: PlayerId,
}

#[component]
pub(crate) fn ScoresPage() -> Html {
    let language = use_language();
    let context = use_app_context();
    let reader = use_player().id;
    let played = *use_history((), |history, ()| history.records().len());
    let (ids, labels) = &*use_history(language, |history, language| {
        let ids: Vec<_> = history.players.sorted().iter().map(|player| player.id).collect();
        let labels = ids.iter().map(|&id| language.player(&history.players.label(id)));
        let labels: Vec<_> = labels.collect();
        (ids, labels)
    });
    let choice = use_page_state("viewed", || None::<Choice>);
    let viewed = match *choice {
        Some(choice) if choice.reader == reader && ids.contains(&choice.viewed) => choice.viewed,
        Some(_) | None => reader,
    };
    // The end of a match links to this page, to show that match's place in the table.
    let table_comes_first = *use_history(reader, |history, &reader| {
        history.of(reader).next_back().is_some_and(|record| record.campaign_match().is_some())
    });
    let is_nearly_full = *use_stored((), |profile, ()| profile.is_storage_nearly_full());
    let has_classes = is_nearly_full && !challenges::taught(&context.profile).is_empty();

    let onpick = {
        let ids = ids.clone();
        let set_choice = choice.setter();
        move |index: usize| {
            // The notice of an import may have its own « C'est moi », for another player.
            context.notify.emit(None);
            set_choice.set(ids.get(index).map(|&viewed| Choice { reader, viewed }));
        }
    };
    let set_choice = choice.setter();

    html! {
        <div class="scores">
            <h1 tabindex="-1" data-focus="">{ language.scores() }</h1>
            <small data-testid="played" data-value={played.to_string()}>{ language.on_record(played) }</small>
            if is_nearly_full {
                { nearly_full_warning(language, has_classes) }
            }
            <div class="score-sections">
                if table_comes_first {
                    <CampaignScores />
                }
                <div class="own-results">
                    <section class="panel">
                        <Picker
                            label={language.viewed_player()}
                            options={labels.clone()}
                            picked={ids.iter().position(|&id| id == viewed).unwrap_or(0)}
                            test_id="viewed-player"
                            {onpick}
                        />
                        <Claim player={viewed} />
                        <PlayerStatistics player={viewed} />
                    </section>
                    <PastGames player={viewed} />
                </div>
                if !table_comes_first {
                    <CampaignScores />
                }
                <Backup {viewed} onimport={move |()| set_choice.set(None)} />
            </div>
        </div>
    }
}

/// Says what to save and what to remove. On a teacher's computer, old classes take the most room.
fn nearly_full_warning(language: Language, has_classes: bool) -> Html {
    html! {
        <p class="little-room" data-testid="nearly-full">
            { language.storage_nearly_full() }
            if has_classes {
                { " " }<a href={Route::NewChallenge}>{ language.remove_old_challenges() }</a>
            }
        </p>
    }
}
