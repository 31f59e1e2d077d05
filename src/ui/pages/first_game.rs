//! The short phone game that a newcomer is offered.

use yew::prelude::*;

use super::{game::Host, phone::PhonePage};
use crate::profile::saves::Slot;

#[component]
pub(super) fn FirstGamePage() -> Html {
    html! { <PhonePage host={Host::from(Slot::FirstGame)} /> }
}
