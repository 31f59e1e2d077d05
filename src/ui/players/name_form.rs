//! The field where a name is typed, once the list knows whose name it is.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::outcome::report;
use crate::{
    profile::{
        PlayerId, Profile,
        players::{
            Player, add_player, change_player,
            claim::{self, JoinQuestion},
            name_player, player_called, restore,
        },
    },
    rules::{Name, NameError},
    text::{Language, isolated},
    ui::{
        components::{Button, Form, text_of},
        focus,
        hooks::{AppContext, Notice, use_app_context, use_language},
    },
};

/// Whose name is about to be typed.
#[derive(Clone, PartialEq)]
pub(super) enum Naming {
    Newcomer,
    /// The player who was playing when the choice was made. Another tab may change player later.
    Known(Rc<Player>),
}

impl Naming {
    pub(super) fn title(&self, language: Language) -> String {
        match self {
            Self::Newcomer => language.add_player(),
            Self::Known(player) if player.name.is_anonymous() => language.give_my_name(),
            Self::Known(_) => language.correct_my_name(),
        }
    }
}

/// Why the name that was typed has not been given.
#[derive(Clone, PartialEq)]
enum Obstacle {
    Refused(NameError),
    MayBe(MayBe),
}

/// A nameless player has typed the name of `player`, and may be that player.
#[derive(Clone, PartialEq)]
struct MayBe {
    player: PlayerId,
    name: Name,
    /// There is a join to agree to only if the nameless player has something of their own.
    join: Option<Rc<JoinQuestion>>,
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) naming: Naming,
    pub(super) ondone: Callback<()>,
    pub(super) oncancel: Callback<()>,
}

#[component]
pub(super) fn NameForm(Props { naming, ondone, oncancel }: &Props) -> Html {
    let language = use_language();
    let context = use_app_context();
    let field = use_node_ref();
    let obstacle = use_state(|| None::<Obstacle>);
    let refusal = match *obstacle {
        Some(Obstacle::Refused(error)) => Some(error),
        Some(Obstacle::MayBe(_)) | None => None,
    };
    let may_be = match (*obstacle).clone() {
        Some(Obstacle::MayBe(may_be)) => Some(may_be),
        Some(Obstacle::Refused(_)) | None => None,
    };
    let is_asking = may_be.is_some();
    use_effect_with((field.clone(), is_asking), |(field, is_asking)| {
        if *is_asking {
            focus::to(".is-that-you button");
        } else if let Some(input) = field.cast::<HtmlInputElement>() {
            // An element that cannot take the focus leaves it where it is.
            let _ = input.focus();
            input.select();
        }
    });
    let initial = match naming {
        Naming::Newcomer => String::new(),
        Naming::Known(player) => player.name.as_str().to_owned(),
    };
    let set_obstacle = Callback::from(obstacle.setter());
    let onsubmit = {
        let profile = context.profile.clone();
        let naming = naming.clone();
        let field = field.clone();
        let ondone = ondone.clone();
        let set_obstacle = set_obstacle.clone();
        move |()| match give_name(&profile, &naming, &text_of(&field)) {
            Ok(()) => ondone.emit(()),
            Err(obstacle) => set_obstacle.emit(Some(obstacle)),
        }
    };
    let onno = set_obstacle.reform(|()| Some(Obstacle::Refused(NameError::Taken)));

    html! {
        <>
            if let Some(may_be) = may_be {
                { is_that_you(language, &context, may_be, ondone, onno) }
            }
            // The form is hidden and not removed, so that it still holds the name after a "No".
            <div hidden={is_asking}>
                <Form submit={language.submit()} {onsubmit} {oncancel}>
                    <div>
                        <label class="field">
                            { language.new_name() }
                            <input
                                ref={field}
                                type="text"
                                dir="auto"
                                autocomplete="off"
                                autocapitalize="words"
                                spellcheck="false"
                                data-testid="player-name"
                                aria-invalid={refusal.map(|_| "true")}
                                oninput={set_obstacle.reform(|_| None)}
                                ~defaultValue={initial}
                            />
                        </label>
                        <p class="announcement" role="status">{ refusal.map(|error| language.refusal(error.into())) }</p>
                    </div>
                </Form>
            </div>
        </>
    }
}

/// "No" comes first and takes the focus, so that a second press on Enter joins nobody.
fn is_that_you(
    language: Language,
    context: &AppContext,
    MayBe { player, name, join }: MayBe,
    ondone: &Callback<()>,
    onno: Callback<()>,
) -> Html {
    let consequence = join.as_ref().map(|join| language.joining_does(join));
    let context = context.clone();
    let onyes = ondone.reform(move |()| {
        let profile = &context.profile;
        if let Some(join) = &join {
            if claim::join(profile, join).is_err() {
                return report(&context, Notice::PlayersHaveChanged);
            }
        } else {
            // This removes the nameless player, unless they have played in another tab since.
            restore(profile, &[player]);
        }
        change_player(profile, player);
    });
    html! {
        <div class="is-that-you" role="alert">
            <b>{ language.name_is_a_players(&isolated(name.as_str())) }</b>
            if let Some(consequence) = consequence {
                <p>{ consequence }</p>
            }
            <div class="actions">
                <Button label={language.that_is_not_me()} onpress={onno} />
                <Button label={language.that_is_me()} test_id="confirm" onpress={onyes} />
            </div>
        </div>
    }
}

fn give_name(profile: &Profile, naming: &Naming, typed: &str) -> Result<(), Obstacle> {
    let name = Name::typed(typed, &*profile.alphabet).map_err(Obstacle::Refused)?;
    let Naming::Known(known) = naming else {
        return add_player(profile, name).map_err(Obstacle::Refused);
    };
    let current = profile.current_player();
    if current.id == known.id
        && current.name.is_anonymous()
        && let Some(player) = player_called(profile, &name)
    {
        let join = claim::question_before_claim(profile, player).map_err(Obstacle::Refused)?;
        let name = profile.history().players.label(player).name;
        return Err(Obstacle::MayBe(MayBe { player, name, join: join.map(Rc::new) }));
    }
    name_player(profile, known.id, name).map_err(Obstacle::Refused)
}
