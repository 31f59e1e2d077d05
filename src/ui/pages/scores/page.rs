//! The scores page's sections.

use yew::prelude::*;

use super::{
    data::YourData, high_scores::CampaignScores, past_games::PastGames,
    statistics::PlayerStatistics,
};
use crate::ui::hooks::{use_history, use_language};

#[component]
pub(crate) fn ScoresPage() -> Html {
    let language = use_language();
    let played = *use_history((), |history, ()| history.records().len());
    html! {
        <div class="scores">
            <h1 tabindex="-1" data-focus="">{ language.scores() }</h1>
            <p data-testid="played" data-value={played.to_string()}>{ language.on_record(played) }</p>
            <div class="halves">
                <div><CampaignScores /><PlayerStatistics /></div>
                <div><PastGames /><YourData /></div>
            </div>
        </div>
    }
}
