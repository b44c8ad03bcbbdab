//! Requests and replies of the optimal topic.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {}
