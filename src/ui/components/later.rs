//! Draws a component whose code may not have been downloaded yet.
//!
//! `scripts/build` splits the app in two. The first part holds what a first guess needs, and the
//! second is downloaded as soon as the first runs. To put a component in the second part, wrap it,
//!
//! ```text
//! <Later><Calendar {date} /></Later>
//! ```
//!
//! and name it in the list of `pages/second_part.rs`. Whatever only it uses goes with it.

use std::{any::Any, rc::Rc};

use wasm_bindgen::UnwrapThrowExt;
use yew::{html::IntoPropValue, prelude::*, virtual_dom::VChild};

use crate::{
    text::Language,
    ui::hooks::{Download, use_language},
};

/// Draws the child of a [`Later`]. It is the first part's only way into the second.
pub(crate) type DrawChild = fn(&dyn Any) -> Html;

/// The root provides this as a context.
pub(crate) type SecondPart = Download<DrawChild>;

/// A component that the second part can draw.
#[diagnostic::on_unimplemented(note = "add `{Self}` to the list in src/ui/pages/second_part.rs")]
pub(crate) trait InSecondPart: BaseComponent {}

/// The properties of a component, without its code.
pub(crate) struct Child {
    /// A [`VChild`] of that component.
    component: Rc<dyn Any>,
    equals: fn(&dyn Any, &dyn Any) -> bool,
}

impl PartialEq for Child {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(&*self.component, &*other.component)
    }
}

impl<C: InSecondPart> IntoPropValue<Child> for VChild<C> {
    fn into_prop_value(self) -> Child {
        Child {
            component: Rc::new(self),
            equals: |one, other| one.downcast_ref::<Self>() == other.downcast_ref::<Self>(),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// Shows nothing while it waits. This is for what the player has not asked for.
    #[prop_or_default]
    pub(crate) silent: bool,
    pub(crate) children: Child,
}

/// Draws its child, or says that it is waiting for the second part.
#[component]
pub(crate) fn Later(Props { silent, children }: &Props) -> Html {
    let language = use_language();
    let second_part: SecondPart = use_context().expect_throw("the root provides the second part");
    match second_part {
        Download::Done(draw) => draw(&*children.component),
        Download::UnderWay | Download::Failed if *silent => Html::default(),
        Download::UnderWay | Download::Failed => waiting(language, second_part == Download::Failed),
    }
}

/// What stands in for a part of the app that has not arrived.
pub(crate) fn waiting(language: Language, has_failed: bool) -> Html {
    html! {
        <div class="waiting" role="status" data-failed={has_failed.then_some("")}>
            if has_failed {
                <p>{ language.download_failed() }</p>
                // It needs no callback: after a failure, any press starts the download again.
                <button type="button" class="button">{ language.try_download_again() }</button>
            } else {
                <p>{ language.downloading() }</p>
            }
        </div>
    }
}
