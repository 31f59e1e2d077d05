//! Plain markup as functions. Each `html!` element adds code to the download, and a call hardly
//! any, so `html!` is kept for the elements that have attributes of their own.

use yew::{
    prelude::*,
    virtual_dom::{AttributeOrProperty, Attributes, VList, VTag},
};

/// Any sequence of nodes.
pub(crate) trait Nodes: IntoIterator<Item = Html> {}

impl<T: IntoIterator<Item = Html>> Nodes for T {}

/// `collect` would add its fast paths to the download for each type of iterator.
pub(crate) fn gather(children: impl Nodes) -> Vec<Html> {
    let mut nodes = Vec::new();
    for child in children {
        nodes.push(child);
    }
    nodes
}

/// An element with at most a class.
pub(crate) fn element(tag: &'static str, class: &'static str, children: impl Nodes) -> Html {
    fn build(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
        let class = (!class.is_empty()).then(|| AttributeOrProperty::Attribute(class.into()));
        let mut element = VTag::new(tag);
        element.set_attributes(Attributes::Dynamic { keys: &["class"], values: Box::new([class]) });
        element.add_child(VList::with_children(children, None).into());
        element.into()
    }
    build(tag, class, gather(children))
}

pub(crate) fn block(class: &'static str, children: impl Nodes) -> Html {
    element("div", class, children)
}

/// Siblings with nothing around them.
pub(crate) fn group(children: impl Nodes) -> Html {
    VList::with_children(gather(children), None).into()
}

/// `content` in an element that is the same for as long as its `key` is.
pub(crate) fn keyed(key: usize, content: Html) -> Html {
    html! { <div {key}>{ content }</div> }
}

/// An element of `text`. A space follows, so that neighbours are not read as one word.
pub(crate) fn words(tag: &'static str, class: &'static str, text: String) -> Html {
    group([element(tag, class, [text.into()]), " ".into()])
}

pub(crate) fn heading(text: String) -> Html {
    words("h2", "", text)
}

pub(crate) fn subheading(text: String) -> Html {
    words("h3", "", text)
}

pub(crate) fn paragraph(text: String) -> Html {
    words("p", "", text)
}

pub(crate) fn bold(text: String) -> Html {
    words("b", "", text)
}

/// Something of lesser importance.
pub(crate) fn remark(text: String) -> Html {
    words("small", "", text)
}

/// A text that may run from right to left, such as a name.
pub(crate) fn isolated(text: String) -> Html {
    words("bdi", "", text)
}

/// Words for screen readers only.
pub(crate) fn unseen(text: String) -> Html {
    words("span", "unseen", text)
}

/// Buttons or links side by side.
pub(crate) fn row_of(actions: impl Nodes) -> Html {
    block("actions", actions)
}

/// A section under its heading.
pub(crate) fn panel(name: String, content: impl Nodes) -> Html {
    element("section", "panel", [heading(name), group(content)])
}

/// The heading of a page that is not a game, where the focus lands.
pub(crate) fn title(text: String) -> Html {
    html! { <h1 tabindex="-1" data-focus="">{ text }</h1> }
}

/// A line that screen readers announce. It is there beforehand, or they would miss it.
pub(crate) fn announcement(text: Option<String>) -> Html {
    html! { <p class="announcement" role="status">{ text }</p> }
}

/// A drawing. Screen readers get its `description` instead or, with none, skip it.
pub(crate) fn picture(description: Option<String>, drawing: Html) -> Html {
    let (role, hidden) =
        if description.is_some() { (Some("img"), None) } else { (None, Some("true")) };
    html! { <div {role} aria-hidden={hidden} aria-label={description}>{ drawing }</div> }
}

/// `content`, which shows `value`, under a hook that lets tests read that value plainly.
pub(crate) fn hooked(hook: &'static str, value: &dyn ToString, content: impl Into<Html>) -> Html {
    fn build(hook: &'static str, value: String, content: Html) -> Html {
        html! { <div data-testid={hook} data-value={value}>{ content }</div> }
    }
    build(hook, value.to_string(), content.into())
}

/// A large number under its label.
pub(crate) fn figure(label: String, number: Html) -> Html {
    block("figure", [remark(label), number])
}

pub(crate) fn hearts(left: usize, used: usize) -> Html {
    // The selector asks for the plain sign rather than the emoji, which takes no colour.
    let (full, hollow) = ("♥\u{FE0E}", "♡");
    picture(None, words("span", "hearts", full.repeat(left) + &hollow.repeat(used)))
}
