//! The scores page's sections, and whose results they show.

use yew::prelude::*;

use super::{
    backup::Backup, high_scores::CampaignScores, past_games::PastGames,
    statistics::PlayerStatistics,
};
use crate::ui::{
    components::Picker,
    hooks::{use_history, use_language, use_page_state, use_player, use_visit},
    players::Claim,
};

#[component]
pub(crate) fn ScoresPage() -> Html {
    let (language, visit, playing) = (use_language(), use_visit(), use_player().id);
    let (played, ids, labels) = &*use_history(language, |history, language| {
        let ids: Vec<_> = history.players.sorted().iter().map(|player| player.id).collect();
        let labels = ids.iter().map(|&id| language.player(&history.players.label(id)));
        (history.records().len(), ids.clone(), labels.collect::<Vec<_>>())
    });
    // Who picked whom: the next player to sit down sees their own results.
    let picked = use_page_state("viewed", || None);
    let viewed = picked
        .filter(|(reader, viewed)| *reader == playing && ids.contains(viewed))
        .map_or(playing, |(_, viewed)| viewed);
    let onpick = {
        let (ids, picked) = (ids.clone(), picked.setter());
        move |index: usize| {
            // The notice of an import may offer a claim too.
            visit.notify.emit(None);
            picked.set(ids.get(index).map(|&viewed| (playing, viewed)));
        }
    };
    let back_to_own = picked.setter();
    // A match's end links here for its place in the table.
    let table_comes_first = *use_history(playing, |history, &playing| {
        history.of(playing).next_back().is_some_and(|record| record.campaign_match().is_some())
    });

    html! {
        <div class="scores">
            <h1 tabindex="-1" data-focus="">{ language.scores() }</h1>
            <small data-testid="played" data-value={played.to_string()}>{ language.on_record(*played) }</small>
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
                <Backup {viewed} onimport={move |()| back_to_own.set(None)} />
            </div>
        </div>
    }
}
