//! Jobs of the tartan topic.

use protocol::Failure;
use protocol::tartan::Request;

use crate::Context;

pub(crate) async fn run(request: Request, _context: &Context<'_>) -> Result<(), Failure> {
    match request {}
}
