//! Jobs of the solve topic.

use protocol::Failure;
use protocol::solve::Request;

use crate::Context;

pub(crate) async fn run(request: Request, _context: &Context<'_>) -> Result<(), Failure> {
    match request {}
}
