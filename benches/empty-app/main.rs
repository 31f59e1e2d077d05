//! The least that a Yew app can be, which `scripts/bench-page` times beside the site.

use yew::{Html, Renderer, function_component, html};

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[function_component]
fn Empty() -> Html {
    html! { <h1>{ "Empty" }</h1> }
}

fn main() {
    Renderer::<Empty>::new().render();
}
