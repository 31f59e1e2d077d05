//! A placeholder for the app.

use yew::prelude::*;

#[function_component]
fn App() -> Html {
    html! { <><h1>{"Devinettes"}</h1><input data-testid="entry" /></> }
}

fn main() {
    let host = web_sys::window().and_then(|window| window.document()?.get_element_by_id("app"));
    if let Some(host) = host {
        yew::Renderer::<App>::with_root(host).render();
    }
}
