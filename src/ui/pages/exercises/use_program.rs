//! The current player's program for an exercise, and the steps that they have solved.

use std::rc::Rc;

use yew::prelude::*;

use crate::games::exercises::Exercise;

#[derive(Clone, PartialEq)]
pub(super) struct ProgramHandle {
    /// What the editor holds.
    pub(super) text: AttrValue,
    /// Changes whenever the text does other than by typing.
    pub(super) revision: u32,
    pub(super) edit: Callback<String>,
    /// Puts another program in the editor, and keeps this one a press away.
    pub(super) replace: Callback<String>,
    /// Swaps the program with the one that it replaced, if there is one.
    pub(super) switch_version: Option<Callback<()>>,
    pub(super) solved: Rc<Vec<String>>,
    pub(super) mark_solved: Callback<Vec<String>>,
}

#[hook]
pub(super) fn use_program(_exercise: Exercise, starter: &AttrValue) -> ProgramHandle {
    let text = use_state(|| starter.clone());
    let revision = use_state(|| 0);
    let solved = use_state(|| Rc::new(Vec::new()));
    let (set_text, replace_text, set_solved) = (text.setter(), text.setter(), solved.setter());
    ProgramHandle {
        text: (*text).clone(),
        revision: *revision,
        edit: Callback::from(move |text: String| set_text.set(text.into())),
        replace: Callback::from(move |text: String| {
            replace_text.set(text.into());
            revision.set(*revision + 1);
        }),
        switch_version: None,
        solved: (*solved).clone(),
        mark_solved: Callback::from(move |steps| set_solved.set(Rc::new(steps))),
    }
}

#[hook]
pub(super) fn use_solved_steps(_exercise: Exercise) -> Rc<Vec<String>> {
    Rc::default()
}
