//! Jobs of the sudoku topic.

use protocol::Failure;
use protocol::sudoku::Request;

use crate::Context;

pub(crate) async fn run(request: Request, _context: &Context<'_>) -> Result<(), Failure> {
    match request {}
}
