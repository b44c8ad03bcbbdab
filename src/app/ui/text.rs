//! Words as properties. Yew's own `AttrValue` takes neither a borrowed string nor an error.

use std::fmt::{self, Display};

use errors::Report;
use yew::html::IntoPropValue;
use yew::prelude::*;

/// Any string, a report, or an `Option` of anything printable, of which `None` is empty.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Text(AttrValue);

impl Text {
    fn of(words: impl Display) -> Self {
        Self(words.to_string().into())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

macro_rules! text_from {
    ($($source:ty),+) => {$(
        impl IntoPropValue<Text> for $source {
            fn into_prop_value(self) -> Text {
                Text::of(self)
            }
        }
    )+};
}
text_from!(&str, String, &String, Report, &Report, &Text, usize, u32);

impl<T: Display> IntoPropValue<Text> for &Option<T> {
    fn into_prop_value(self) -> Text {
        self.as_ref().map(Text::of).unwrap_or_default()
    }
}

impl<T: Display> IntoPropValue<Text> for Option<T> {
    fn into_prop_value(self) -> Text {
        self.map(Text::of).unwrap_or_default()
    }
}

/// As an attribute, which is left out if it is empty.
impl IntoPropValue<Option<AttrValue>> for &Text {
    fn into_prop_value(self) -> Option<AttrValue> {
        (!self.is_empty()).then(|| self.0.clone())
    }
}

impl IntoPropValue<Html> for &Text {
    fn into_prop_value(self) -> Html {
        self.0.clone().into_prop_value()
    }
}

/// The names of choices or of columns: an array, a slice or a vector of anything printable.
#[derive(Clone, PartialEq)]
pub(crate) struct Labels(pub(super) Vec<Text>);

impl<T: Display> IntoPropValue<Labels> for &[T] {
    fn into_prop_value(self) -> Labels {
        Labels(self.iter().map(Text::of).collect())
    }
}

impl<T: Display, const N: usize> IntoPropValue<Labels> for [T; N] {
    fn into_prop_value(self) -> Labels {
        self.as_slice().into_prop_value()
    }
}

impl<T: Display> IntoPropValue<Labels> for Vec<T> {
    fn into_prop_value(self) -> Labels {
        self.as_slice().into_prop_value()
    }
}
