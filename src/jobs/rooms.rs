//! Every room's requests and replies, as one type of each.

use serde::{Deserialize, Serialize};

/// A request to one room, tied to the kind of reply that it gets.
pub trait RoomRequest: Into<Request> {
    type Reply;

    /// The reply, if it belongs to this room.
    fn reply(reply: Reply) -> Option<Self::Reply>;
}

macro_rules! rooms {
    ($($variant:ident: $($module:ident)::+),*) => {
        /// One job.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub enum Request {
            $($variant($($module)::+::Request)),*
        }

        /// A result. A job may send any number of them before it ends.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub enum Reply {
            $($variant($($module)::+::Reply)),*
        }

        $(
            impl From<$($module)::+::Request> for Request {
                fn from(request: $($module)::+::Request) -> Self {
                    Self::$variant(request)
                }
            }

            impl From<$($module)::+::Reply> for Reply {
                fn from(reply: $($module)::+::Reply) -> Self {
                    Self::$variant(reply)
                }
            }

            impl RoomRequest for $($module)::+::Request {
                type Reply = $($module)::+::Reply;

                fn reply(reply: Reply) -> Option<Self::Reply> {
                    if let Reply::$variant(reply) = reply { Some(reply) } else { None }
                }
            }
        )*
    };
}

rooms!(
    Solve: solve::messages,
    Analyse: analyse::messages,
    Optimal: solvers::proof,
    Numbers: numbers::messages,
    Tartan: tartan::messages,
    Sudoku: sudoku::messages,
    Magic: magic::messages,
    Api: api
);
