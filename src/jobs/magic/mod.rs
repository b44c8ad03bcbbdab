//! Jobs of the magic topic.

use protocol::Failure;
use protocol::magic::Request;

use crate::Context;

pub(crate) async fn run(request: Request, _context: &Context<'_>) -> Result<(), Failure> {
    match request {}
}
