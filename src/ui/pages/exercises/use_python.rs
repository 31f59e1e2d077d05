//! Joins an exercise's [`Session`] to the worker in which Python runs.

use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    browser::python::Worker,
    games::exercises::{Action, Command, Event, Session},
    profile::PlayerId,
    ui::hooks::use_player,
};

thread_local! {
    /// The files that a player's programs have written. They outlast the page, but not the visit.
    static FILES: RefCell<Vec<(PlayerId, String)>> = RefCell::default();
}

pub(super) struct PythonHandle {
    session: RefCell<Session>,
    worker: RefCell<Option<Worker>>,
    /// Runs while the worker is expected to speak.
    watchdog: RefCell<Option<Timeout>>,
    redraw: UseForceUpdateHandle,
}

/// The worker lasts as long as the component. It starts no Python until a press asks for it.
#[hook]
pub(super) fn use_python() -> Rc<PythonHandle> {
    let player = use_player().id;
    let redraw = use_force_update();
    let python = use_memo((), |()| {
        let files = FILES.with_borrow(|all| {
            all.iter().find(|(owner, _)| *owner == player).map(|(_, files)| files.clone())
        });
        PythonHandle {
            session: Session::with_files(files.unwrap_or_default()).into(),
            worker: RefCell::default(),
            watchdog: RefCell::default(),
            redraw,
        }
    });
    let mounted = python.clone();
    use_effect_with((), move |()| {
        mounted.start_worker();
        move || {
            mounted.worker.take();
            mounted.watchdog.take();
            FILES.with_borrow_mut(|all| {
                all.retain(|(owner, _)| *owner != player);
                all.push((player, mounted.session().files.clone()));
            });
        }
    });
    python
}

impl PythonHandle {
    pub(super) fn session(&self) -> Ref<'_, Session> {
        self.session.borrow()
    }

    pub(super) fn callback(self: &Rc<Self>) -> Callback<Action> {
        let python = Rc::downgrade(self);
        Callback::from(move |action| {
            if let Some(python) = python.upgrade() {
                python.dispatch(action);
            }
        })
    }

    pub(super) fn dispatch(self: &Rc<Self>, action: Action) {
        let command = self.session.borrow_mut().update(action);
        match command {
            None => {}
            Some(Command::End) => drop(self.worker.take()),
            Some(Command::Restart(message)) => {
                self.start_worker();
                self.send(&message);
            }
            Some(Command::Send(message)) => self.send(&message),
        }
        let dispatch = self.callback();
        let patience = self.session().patience_ms();
        let watchdog = patience.map(|ms| Timeout::new(ms, move || dispatch.emit(Action::Silence)));
        self.watchdog.replace(watchdog);
        self.redraw.force_update();
    }

    fn start_worker(self: &Rc<Self>) {
        let dispatch = self.callback();
        let worker = Worker::start(move |event| dispatch.emit(Action::Heard(event)));
        let is_absent = worker.is_none();
        self.worker.replace(worker);
        if is_absent {
            self.dispatch(Action::Heard(Event::Absent));
        }
    }

    fn send(&self, message: &str) {
        if let Some(worker) = &*self.worker.borrow() {
            worker.send(message);
        }
    }
}
