//! The marks of any guess against any secret, explained.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::phone::{rule_name, tile, tiles};
use crate::{
    games::check::{self, EXAMPLE},
    rules::phone::{Number, Rule},
    text::Language,
    ui::{hooks::use_language, route::Route},
};

const RULES: [Rule; 2] = [Rule::Bac, Rule::Counted];

#[component]
pub(super) fn CheckPage() -> Html {
    let language = use_language();
    let secret = use_state(|| EXAMPLE.0.to_owned());
    let guess = use_state(|| EXAMPLE.1.to_owned());
    let read = check::read(&secret, &guess);

    html! {
        <div class="check">
            <section class="panel">
                <h1 tabindex="-1" data-focus="">{ language.check_title() }</h1>
                <p>{ language.check_pitch() }</p>
                <div class="pair">
                    { field(language.check_secret(), "check-secret", &secret) }
                    { field(language.check_guess(), "check-guess", &guess) }
                </div>
                <p class="announcement" role="status" data-refused={read.is_err().then_some("")}>
                    { language.check_message(read) }
                </p>
            </section>
            if let Ok((secret, guess)) = read {
                <div class="pair">
                    for rule in RULES {
                        { marks(language, rule, secret, guess) }
                    }
                </div>
            }
            <p class="links"><a href={Route::Exercises}>{ language.exercises() }</a></p>
        </div>
    }
}

fn field(label: String, test_id: &'static str, text: &UseStateHandle<String>) -> Html {
    let set_text = text.setter();
    let oninput = move |event: InputEvent| {
        set_text.set(event.target_unchecked_into::<HtmlInputElement>().value());
    };
    html! {
        <label class="field">
            { label }
            <input type="text" inputmode="numeric" autocomplete="off" data-testid={test_id} value={(**text).clone()} {oninput} />
        </label>
    }
}

fn marks(language: Language, rule: Rule, secret: Number, guess: Number) -> Html {
    let clue = rule.clue(secret, guess);
    let explained = rule.explain(secret, guess);
    html! {
        <section class="panel" data-testid="check-clue" data-rule={rule_name(rule)} data-clue={clue.to_string()}>
            <h2>{ language.marks_under(rule, clue) }</h2>
            <small>{ language.rule_meaning(rule) }</small>
            <div aria-hidden="true">
                { tiles(guess.length(), explained.iter().map(|why| tile(why.digit, Some(why.mark)))) }
            </div>
            <ol class="whys">
                for why in &explained {
                    <li data-differs={why.depends_on_the_rule().then_some("")}>
                        <span role="img" aria-label={language.tile_to_mark(why.place + 1, why.digit, &why.mark.numeral().to_string())}>
                            { tile(why.digit, Some(why.mark)) }
                        </span>
                        { language.why_marked(why) }
                    </li>
                }
            </ol>
        </section>
    }
}
