//! A game's heading, with its help, its options and the way to start again.

use yew::prelude::*;

use crate::ui::{
    components::{Button, Dialog, Icon, Later, Look},
    focus,
    hooks::use_language,
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) title: AttrValue,
    /// Whether it names a day, which a page drawn ahead cannot know.
    #[prop_or_default]
    pub(crate) is_dated: bool,
    /// The settings in force.
    #[prop_or_default]
    pub(crate) children: Html,
    /// How to play, which is one press away.
    #[prop_or_default]
    pub(crate) help: Option<Html>,
    #[prop_or_default]
    pub(crate) onoptions: Option<Callback<()>>,
    /// The button that starts again, if there is one.
    pub(crate) again: Html,
}

#[component]
pub(crate) fn Title(props: &Props) -> Html {
    let language = use_language();
    let shows_help = use_state(|| false);
    let show_help = Callback::from(shows_help.setter());
    let onclose = show_help.reform(|()| false);

    html! {
        <div class="title">
            <h1>
                <span dir="auto" data-varies={props.is_dated.then_some("")}>{ &props.title }</span>
                <small>{ props.children.clone() }</small>
            </h1>
            <div onmousedown={focus::keep_in_entry}>
                if props.help.is_some() {
                    <Button label={language.how_to_play()} icon_only={Icon::Question} onpress={show_help.reform(|()| true)} />
                }
                if let Some(onpress) = &props.onoptions {
                    <Button label={language.options()} icon_only={Icon::Sliders} test_id="settings" {onpress} />
                }
                { props.again.clone() }
            </div>
            if *shows_help {
                <Later>
                    <Dialog title={language.how_to_play()} onclose={&onclose}>
                        { props.help.clone() }
                        <div class="actions">
                            <Button label={language.close()} look={Look::Main} onpress={&onclose} />
                        </div>
                    </Dialog>
                </Later>
            }
        </div>
    }
}
