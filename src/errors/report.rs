//! Any cause, in the one form that crosses a program's edge.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Cause, Located, Place};

/// An error or a note as it is shown, printed, or sent between the page and the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub code: String,
    /// The cause in English, without its place.
    pub message: String,
    pub place: Option<Place>,
}

impl<C: Cause> From<C> for Report {
    fn from(cause: C) -> Self {
        Self { code: cause.code(), message: cause.to_string(), place: None }
    }
}

impl<C: Cause> From<Located<C>> for Report {
    fn from(Located { cause, place }: Located<C>) -> Self {
        Self { place: Some(place), ..cause.into() }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some(place) => write!(formatter, "{place}: {}", self.message),
            None => formatter.write_str(&self.message),
        }
    }
}

impl std::error::Error for Report {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::LinkError;

    #[test]
    fn a_report_keeps_the_code_the_sentence_and_the_place() {
        let report = Report::from(Located::new("one\ntwö x", 9..10, LinkError::NoSuchPage));
        assert_eq!(report.code, "link/no-such-page");
        assert_eq!(report.place, Some(Place { span: 9..10, line: 2, column: 5 }));
        assert!(report.to_string().starts_with("At line 2, character 5: There is no page"));
    }
}
