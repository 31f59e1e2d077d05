//! The scores page's sections, and whose results they show.

use yew::prelude::*;

use super::{
    backup::Backup, high_scores::CampaignScores, past_games::PastGames,
    statistics::PlayerStatistics,
};
use crate::ui::{
    components::Picker,
    hooks::{use_history, use_language, use_player, use_visit},
    pages::daily::Streaks,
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
    let picked = use_state(|| None);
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

    html! {
        <div class="scores">
            <h1 tabindex="-1" data-focus="">{ language.scores() }</h1>
            <p data-testid="played" data-value={played.to_string()}>{ language.on_record(*played) }</p>
            <div class="halves">
                <div>
                    <section class="panel">
                        <h2>{ language.statistics() }</h2>
                        <Picker
                            label={language.viewed_player()}
                            options={labels.clone()}
                            picked={ids.iter().position(|&id| id == viewed).unwrap_or(0)}
                            hook="viewed-player"
                            {onpick}
                        />
                        <Claim player={viewed} />
                        <Streaks player={viewed} in_full=true />
                        <><PlayerStatistics key={viewed.to_string()} player={viewed} /></>
                    </section>
                    <><PastGames key={viewed.to_string()} player={viewed} /></>
                </div>
                <div>
                    <CampaignScores />
                    <Backup {viewed} onimport={move |()| back_to_own.set(None)} />
                </div>
            </div>
        </div>
    }
}
