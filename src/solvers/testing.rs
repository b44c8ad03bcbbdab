//! A host for tests.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;

use futures_util::future::LocalBoxFuture;

use crate::{Context, Host, Job, TableMemory, Tables};

/// Keeps replies and storage in memory. Its clock ticks when it is read, so tests are repeatable.
#[derive(Default)]
pub struct TestHost {
    pub storage: RefCell<HashMap<String, Vec<u8>>>,
    pub shared_memory: Option<Arc<dyn TableMemory>>,
    clock: Cell<f64>,
}

impl TestHost {
    /// Runs a job and gives all its replies.
    pub fn ask<Request, Reply, Error>(
        &self,
        tables: &Tables,
        run: impl AsyncFnOnce(Request, &Job<'_, Reply>) -> Result<(), Error>,
        request: Request,
    ) -> Result<Vec<Reply>, Error> {
        let (context, replies) = (&Context::new(tables, self), RefCell::new(Vec::new()));
        let job = Job { context, replies: &|reply| replies.borrow_mut().push(reply) };
        meter::finish(context.drive(run(request, &job))).map(|()| replies.take())
    }
}

impl Host for TestHost {
    fn now_ms(&self) -> f64 {
        self.clock.replace(self.clock.get() + 0.1)
    }

    fn load<'a>(&'a self, key: &'a str) -> LocalBoxFuture<'a, Option<Vec<u8>>> {
        Box::pin(async move { self.storage.borrow().get(key).cloned() })
    }

    fn save<'a>(&'a self, key: &'a str, bytes: &'a [u8]) -> LocalBoxFuture<'a, bool> {
        self.storage.borrow_mut().insert(key.to_owned(), bytes.to_vec());
        Box::pin(async { true })
    }

    fn shared_memory(&self) -> Option<Arc<dyn TableMemory>> {
        self.shared_memory.clone()
    }
}
