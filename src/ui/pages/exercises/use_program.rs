//! The current player's program for an exercise, as the editor holds it.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    games::exercises::Exercise,
    profile::{Program, programs},
    ui::hooks::{use_profile, use_stored},
};

#[derive(Clone, PartialEq)]
pub(super) struct ProgramHandle {
    /// What the editor holds. It differs from the stored text only while it is too long to save.
    pub(super) text: AttrValue,
    /// Changes whenever the text does other than by typing, so that the editor is made again.
    pub(super) revision: u32,
    pub(super) stored: Rc<Program>,
    pub(super) edit: Callback<String>,
    /// Puts another text in the editor, and keeps this one a press away.
    pub(super) replace: Callback<String>,
}

/// What the editor on the screen is known to hold.
struct Draft {
    text: AttrValue,
    revision: u32,
}

impl Draft {
    fn show(&mut self, text: AttrValue) {
        if self.text != text {
            *self = Self { text, revision: self.revision + 1 };
        }
    }
}

#[hook]
pub(super) fn use_stored_program(exercise: Exercise) -> Rc<Program> {
    use_stored(exercise, |profile, &exercise| programs::current_program(profile, exercise))
}

/// Until the player has typed something, the program is `starter`.
#[hook]
pub(super) fn use_program(exercise: Exercise, starter: &AttrValue) -> ProgramHandle {
    let profile = use_profile();
    let redraw = use_force_update();
    let stored = use_stored_program(exercise);
    let stored_text = match stored.versions().first() {
        Some(latest) => AttrValue::from(latest.text.clone()),
        None => starter.clone(),
    };
    let draft = use_mut_ref(|| Draft { text: stored_text.clone(), revision: 0 });
    // Another tab or an import may have changed the program. An effect would see that too late:
    // the next key may have been typed by then, and would be taken back.
    use_memo(stored_text, |text| draft.borrow_mut().show(text.clone()));

    let edit = Callback::from({
        let profile = profile.clone();
        let draft = draft.clone();
        let redraw = redraw.clone();
        move |text: String| {
            draft.borrow_mut().text = text.clone().into();
            programs::edit_program(&profile, exercise, text);
            redraw.force_update();
        }
    });
    let replace = Callback::from({
        let draft = draft.clone();
        let starter = starter.clone();
        move |text: String| {
            let is_worth_keeping = draft.borrow().text != starter;
            draft.borrow_mut().show(text.clone().into());
            if is_worth_keeping {
                programs::replace_program(&profile, exercise, text);
            } else {
                programs::edit_program(&profile, exercise, text);
            }
            redraw.force_update();
        }
    });
    let draft = draft.borrow();
    ProgramHandle { text: draft.text.clone(), revision: draft.revision, stored, edit, replace }
}
