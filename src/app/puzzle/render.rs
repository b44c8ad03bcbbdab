//! Pictures as Yew nodes.

use draw::shapes::{Form, Medium, Picture, Shape};
use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag, VText};

/// Every attribute that a shape can have. With one list for all elements, Yew compares their
/// values in step and needs no hash map for each.
static SHAPE_ATTRIBUTES: [&str; 14] = [
    "d",
    "fill",
    "stroke",
    "stroke-width",
    "class",
    "data-hit",
    "transform",
    "x",
    "y",
    "font-size",
    "font-weight",
    "text-anchor",
    "opacity",
    "stroke-dasharray",
];

/// A picture as wide as its container, with its title as its text equivalent.
pub(crate) fn svg(picture: &Picture) -> Html {
    let mut root = root(picture);
    root.add_attribute("role", "img");
    root.add_attribute("aria-label", picture.title.clone());
    root.into()
}

/// A picture that screen readers skip, because the words beside it say the same.
pub(crate) fn decoration(picture: &Picture) -> Html {
    let mut root = root(picture);
    root.add_attribute("aria-hidden", "true");
    root.into()
}

fn root(picture: &Picture) -> VTag {
    let mut root = VTag::new("svg");
    root.add_attribute("class", "picture");
    picture.attributes(Medium::Screen, &mut |name, value| root.add_attribute(name, value));
    root.add_children(picture.shapes.iter().map(element));
    root
}

fn element(shape: &Shape) -> Html {
    let mut values = vec![None; SHAPE_ATTRIBUTES.len()];
    shape.attributes(Medium::Screen, &mut |name, value| {
        let index = SHAPE_ATTRIBUTES.iter().position(|&known| known == name);
        values[index.expect("a listed attribute")] =
            Some(AttributeOrProperty::Attribute(value.into()));
    });
    let mut element = VTag::new(shape.tag());
    element.set_attributes(Attributes::Dynamic { keys: &SHAPE_ATTRIBUTES, values: values.into() });
    match &shape.form {
        Form::Path(_) => {}
        Form::Text { text, .. } => element.add_child(VText::new(text.clone()).into()),
        Form::Group(members) => element.add_children(members.iter().map(self::element)),
    }
    element.into()
}
