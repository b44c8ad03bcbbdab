//! Jobs of the numbers topic.

use protocol::Failure;
use protocol::numbers::Request;

use crate::Context;

pub(crate) async fn run(request: Request, _context: &Context<'_>) -> Result<(), Failure> {
    match request {}
}
