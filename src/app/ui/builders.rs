//! The components as functions, for views that are not yet written in `html!`.

use std::ops::RangeInclusive;

use codec::link::Screen;
use yew::html::IntoPropValue;
use yew::prelude::*;

use super::buttons::ButtonProps;
use super::fields::FieldProps;
use super::*;

pub(crate) fn element(
    tag: &'static str,
    class: &'static str,
    children: impl Into<Vec<Html>>,
) -> Html {
    html! { <@{tag} class={(!class.is_empty()).then_some(class)}>{for children.into()}</@> }
}
pub(crate) fn group(class: &'static str, children: impl Into<Vec<Html>>) -> Html {
    element("div", class, children)
}
pub(crate) fn text(tag: &'static str, class: &'static str, text: &str) -> Html {
    element(tag, class, vec![text.into()])
}
pub(crate) fn paragraph(words: &str) -> Html {
    text("p", "", words)
}
pub(crate) fn room(screen: Screen, content: Html) -> Html {
    html! { <RoomLayout {screen}>{content}</RoomLayout> }
}
pub(crate) fn page(title: &str, introduction: &str, content: Html) -> Html {
    html! { <Layout {title} {introduction}>{content}</Layout> }
}
pub(crate) fn card(heading: &str, children: impl Into<Vec<Html>>) -> Html {
    html! { <Card {heading}>{for children.into()}</Card> }
}
pub(crate) fn disclosure(summary: &str, content: Html) -> Html {
    html! { <Disclosure {summary}>{content}</Disclosure> }
}
pub(crate) fn stat(figure: &str, meaning: &str) -> Html {
    html! { <Stat {figure} {meaning} /> }
}
pub(crate) fn table(
    caption: &str,
    class: &'static str,
    headings: &[&str],
    rows: Vec<Vec<Html>>,
) -> Html {
    html! { <Table {caption} {class} {headings}>{for rows.into_iter().map(row)}</Table> }
}
pub(crate) fn alert(message: &str) -> Html {
    html! { <Alert {message} /> }
}
pub(crate) fn note(message: &str) -> Html {
    html! { <Note {message} /> }
}
pub(crate) fn progress(stage: &str, fraction: Option<f32>, cancel: impl Fn() + 'static) -> Html {
    html! { <ProgressBar {stage} {fraction} on_cancel={move |()| cancel()} /> }
}
pub(crate) fn icon(name: &'static str) -> Html {
    html! { <Icon {name} /> }
}
pub(crate) fn link_button(label: &str, address: &str) -> Html {
    html! { <LinkButton {label} href={address.to_owned()} /> }
}
pub(crate) fn segmented(
    label: &str,
    options: &[&str],
    chosen: usize,
    on: impl Fn(usize) + 'static,
) -> Html {
    html! { <Segmented {label} {options} {chosen} on_choice={Callback::from(on)} /> }
}
pub(crate) fn select(
    label: &str,
    options: &[&str],
    chosen: usize,
    on: impl Fn(usize) + 'static,
) -> Html {
    html! { <Select {label} {options} {chosen} on_choice={Callback::from(on)} /> }
}
pub(crate) fn tabs(
    label: &str,
    options: &[&str],
    chosen: usize,
    on: impl Fn(usize) + 'static,
    panel: Html,
) -> Html {
    html! { <Tabs {label} {options} {chosen} on_choice={Callback::from(on)}>{panel}</Tabs> }
}
pub(crate) fn checkbox(label: &str, checked: bool, on: impl Fn(bool) + 'static) -> Html {
    html! { <Checkbox {label} {checked} on_change={Callback::from(on)} /> }
}
pub(crate) fn slider(
    label: &str,
    meaning: &str,
    range: RangeInclusive<usize>,
    value: usize,
    on: impl Fn(usize) + 'static,
) -> Html {
    html! { <Slider {label} {meaning} {range} {value} on_input={Callback::from(on)} /> }
}
pub(crate) fn picture_buttons(stem: &str, svg: impl Fn() -> String + 'static) -> Html {
    html! { <PictureButtons {stem} svg={move |()| svg()} /> }
}
pub(crate) fn file_button(_: &str, on: impl Fn(Result<File, String>) + 'static) -> Html {
    let on_file = move |file: Result<File, errors::Report>| on(file.map_err(|e| e.to_string()));
    html! { <FileButton {on_file} /> }
}
pub(crate) fn copy_button(label: &str, text: impl Fn() -> String + 'static) -> ButtonBuilder {
    button(label, move || files::copy_text(&text())).icon("copy")
}
pub(crate) fn share_button(label: &str, link: impl Fn() -> String + 'static) -> ButtonBuilder {
    share_button_with(label, move || (link(), Html::default()))
}
pub(crate) fn share_button_with(
    label: &str,
    offer: impl Fn() -> (String, Html) + 'static,
) -> ButtonBuilder {
    let title = label.to_owned();
    let open = move || {
        let (link, more) = offer();
        share::open(&title, &link, more);
    };
    button(label, open).icon("share")
}

macro_rules! setters {
    ($($name:ident($($argument:ident: $kind:ty)?) $field:ident = $value:expr;)+) => {$(
        pub(crate) fn $name(mut self $(, $argument: $kind)?) -> Self {
            self.0.$field = $value;
            self
        }
    )+};
}

pub(crate) struct ButtonBuilder(ButtonProps, bool);

pub(crate) fn button(label: &str, action: impl Fn() + 'static) -> ButtonBuilder {
    ButtonBuilder(yew::props!(ButtonProps { label, on_click: move |()| action() }), true)
}

impl ButtonBuilder {
    setters! {
        primary() class = "primary".into();
        quiet() class = "quiet".into();
        class(class: &'static str) class = class.into();
        icon(name: &'static str) icon = Some(name);
        disabled(disabled: bool) disabled = disabled;
        pressed(pressed: bool) pressed = Some(pressed);
    }
    pub(crate) fn icon_only(self, name: &'static str) -> Self {
        Self(self.0, false).icon(name)
    }
    pub(crate) fn view(self) -> Html {
        html! { if self.1 { <Button ..self.0 /> } else { <IconButton ..self.0 /> } }
    }
}

pub(crate) struct FieldBuilder(FieldProps);

pub(crate) fn field(label: &str, value: &str, on: impl Fn(String) + 'static) -> FieldBuilder {
    FieldBuilder(yew::props!(FieldProps { label, value, on_input: Callback::from(on) }))
}

impl FieldBuilder {
    setters! {
        lines(lines: u32) lines = lines;
        code() class = "code".into();
        numeric() numeric = true;
        placeholder(example: &str) placeholder = example.into_prop_value();
        hint(hint: &str) hint = hint.into_prop_value();
        invalid(invalid: bool) invalid = invalid;
        on_enter(action: impl Fn() + 'static) on_enter = Callback::from(move |()| action());
    }
    pub(crate) fn view(self) -> Html {
        html! { <Field ..self.0 /> }
    }
}
