//! Running the solver's long work a slice per task, so that the page never stops answering.

use std::{cell::Cell, rc::Rc, task::Poll};

use gloo_timers::future::TimeoutFuture;
use yew::{platform::spawn_local, prelude::*};

use crate::solver::Work;

/// Runs the work that `start` gives for `deps`, if any, and hands its result to `done`. When `deps`
/// change, the unfinished work is dropped.
#[hook]
pub(crate) fn use_solver<D, T, F>(deps: D, start: F, done: Callback<T>)
where
    D: PartialEq + 'static,
    T: 'static,
    F: FnOnce(&D) -> Option<Work<T>> + 'static,
{
    use_effect_with(deps, move |deps| {
        let is_wanted = Rc::new(Cell::new(true));
        if let Some(work) = start(deps) {
            spawn_local(run(work, is_wanted.clone(), done));
        }
        move || is_wanted.set(false)
    });
}

/// The result of the work that `start` gives for `deps`, once it is done.
#[hook]
pub(crate) fn use_solved<D, T, F>(deps: D, start: F) -> Option<Rc<T>>
where
    D: Clone + PartialEq + 'static,
    T: 'static,
    F: FnOnce(&D) -> Option<Work<T>> + 'static,
{
    let solved = use_state(|| None::<(D, Rc<T>)>);
    let set_solved = solved.setter();
    let asked = deps.clone();
    let done = Callback::from(move |result| set_solved.set(Some((asked.clone(), Rc::new(result)))));
    use_solver(deps.clone(), start, done);
    solved.as_ref().filter(|(asked, _)| *asked == deps).map(|(_, result)| result.clone())
}

async fn run<T>(mut work: Work<T>, is_wanted: Rc<Cell<bool>>, done: Callback<T>) {
    loop {
        TimeoutFuture::new(0).await;
        if !is_wanted.get() {
            return;
        }
        if let Poll::Ready(result) = work.advance() {
            return done.emit(result);
        }
    }
}
