//! The QR code of a link.

use yew::prelude::*;

use crate::{challenge::Qr, text::Language};

/// Dark on light in every theme, since many readers know no other way.
pub(crate) fn qr_code(language: Language, qr: &Qr) -> Html {
    html! {
        <svg
            class="qr"
            role="img"
            aria-label={language.qr_label()}
            data-testid="qr"
            viewBox={format!("0 0 {0} {0}", qr.side())}
            shape-rendering="crispEdges"
        >
            <rect width="100%" height="100%" fill="#fff" />
            <path d={qr.path()} fill="#000" />
        </svg>
    }
}
