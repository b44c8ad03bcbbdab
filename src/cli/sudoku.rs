//! `cubarium sudoku`.

use crate::host::{Session, Stop};

#[derive(clap::Args)]
pub(crate) struct Arguments {}

pub(crate) fn run(_arguments: &Arguments, _session: &Session) -> Result<(), Stop> {
    Err(Stop::Usage("This command is not built yet.".to_owned()))
}
