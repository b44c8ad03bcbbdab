//! The requests, progress and results that pass between the page and the worker.
//!
//! These are types only, and internal: the page and its worker always come from one build.

pub mod magic;
pub mod messages;
pub mod numbers;
pub mod optimal;
pub mod solve;
pub mod sudoku;
pub mod tartan;

use serde::{Deserialize, Serialize};

/// A request of one topic, tied to the kind of reply that it gets.
pub trait Question: Into<Request> {
    type Reply;

    /// The reply, if it belongs to this topic.
    fn reply(reply: Reply) -> Option<Self::Reply>;
}

macro_rules! topics {
    ($($variant:ident: $module:ident),*) => {
        /// One job.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub enum Request {
            $($variant($module::Request)),*
        }

        /// A result. A job may send any number of them before it ends.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub enum Reply {
            $($variant($module::Reply)),*
        }

        $(
            impl From<$module::Request> for Request {
                fn from(request: $module::Request) -> Self {
                    Self::$variant(request)
                }
            }

            impl From<$module::Reply> for Reply {
                fn from(reply: $module::Reply) -> Self {
                    Self::$variant(reply)
                }
            }

            impl Question for $module::Request {
                type Reply = $module::Reply;

                fn reply(reply: Reply) -> Option<Self::Reply> {
                    if let Reply::$variant(reply) = reply { Some(reply) } else { None }
                }
            }
        )*
    };
}

topics!(
    Solve: solve, Optimal: optimal, Numbers: numbers, Tartan: tartan, Sudoku: sudoku, Magic: magic
);

/// How far one stage of a job has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// What is going on, in words for the user.
    pub stage: String,
    /// From 0 to 1, if the end is known.
    pub fraction: Option<f32>,
}

/// Why a job gave up, in words for the user.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure(pub String);

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl std::fmt::Display for Failure {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}
