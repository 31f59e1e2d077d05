//! The page of a hand-in's link. In the teacher's browser it collects the result, and goes on to
//! the class page.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::gate::Gate;
use crate::{
    browser::{location, navigation},
    challenge::HandIn,
    profile::challenges,
    ui::{
        hooks::{AppContext, CollectReport, Notice, use_app_context, use_stored},
        route::Route,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) hand_in: Rc<HandIn>,
}

#[component]
pub(crate) fn HandInPage(Props { hand_in }: &Props) -> Html {
    let context = use_app_context();
    let is_teacher = *use_stored(hand_in.challenge, |profile, &challenge| {
        challenges::is_teacher(profile, challenge)
    });
    let waits_for_a_press = use_state(|| !is_teacher);
    let collect = {
        let hand_in = hand_in.clone();
        Callback::from(move |()| collect_and_show_class(&context, &hand_in))
    };
    {
        let collect = collect.clone();
        let waits_for_a_press = waits_for_a_press.setter();
        use_effect_with((), move |()| {
            let open = move || {
                // Back or a reload must not bring back a result that has been removed since.
                if is_teacher && navigation::came_by_link() {
                    collect.emit(());
                } else {
                    waits_for_a_press.set(true);
                }
            };
            let mut timer = None;
            if navigation::came_by_link() {
                open();
            } else {
                // On a visit's first page, the app starts to follow the history after this effect.
                timer = Some(Timeout::new(0, open));
            }
            move || drop(timer)
        });
    }

    html! {
        if *waits_for_a_press {
            <Gate invitation={hand_in.invitation()} pupil={hand_in.name.clone()} {is_teacher} onenter={collect} />
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct CollectProps {
    pub(crate) hand_ins: Vec<Rc<HandIn>>,
}

/// Collects the links that a teacher opened, then left, before their page had been downloaded.
#[component]
pub(crate) fn CollectHandIns(CollectProps { hand_ins }: &CollectProps) -> Html {
    let context = use_app_context();
    let hand_ins = hand_ins.clone();
    use_effect_with((), move |()| {
        for hand_in in hand_ins {
            if challenges::is_teacher(&context.profile, hand_in.challenge) {
                let notice = collect(&context, &hand_in);
                context.notify.emit(Some(notice));
            }
        }
    });
    Html::default()
}

fn collect(context: &AppContext, hand_in: &HandIn) -> Notice {
    let hand_ins =
        challenges::collect(&context.profile, hand_in.challenge, vec![Ok(hand_in.clone())]);
    Notice::Collected(Rc::new(CollectReport { hand_ins, ..CollectReport::default() }))
}

fn collect_and_show_class(context: &AppContext, hand_in: &HandIn) {
    let notice = collect(context, hand_in);
    // The link leaves the history, so that Back does not open it again.
    location::rewrite(&Route::Class(hand_in.challenge.into()).to_string());
    location::reopen();
    context.notify.emit(Some(notice));
}
