//! Jobs of the optimal topic.

use protocol::Failure;
use protocol::optimal::Request;

use crate::Context;

pub(crate) async fn run(request: Request, _context: &Context<'_>) -> Result<(), Failure> {
    match request {}
}
