//! `cubarium census`.

use crate::host::{Session, Stop};

#[derive(clap::Args)]
pub(crate) struct CensusArguments {}

pub(crate) fn census(_arguments: &CensusArguments, _session: &Session) -> Result<(), Stop> {
    Err(Stop::Usage("This command is not built yet.".to_owned()))
}

#[derive(clap::Args)]
pub(crate) struct BoundArguments {}

pub(crate) fn bound(_arguments: &BoundArguments, _session: &Session) -> Result<(), Stop> {
    Err(Stop::Usage("This command is not built yet.".to_owned()))
}
