//! A host for tests.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use futures_util::future::LocalBoxFuture;
use protocol::{Failure, Question, Reply};

use crate::{Host, Tables};

/// Keeps replies and storage in memory. Its clock ticks when it is read, so tests are repeatable.
#[derive(Default)]
pub(crate) struct TestHost {
    pub(crate) storage: RefCell<HashMap<String, Vec<u8>>>,
    replies: RefCell<Vec<Reply>>,
    clock: Cell<f64>,
}

impl TestHost {
    /// Runs a job and gives all its replies.
    pub(crate) fn ask<Q: Question>(
        &self,
        tables: &Tables,
        question: Q,
    ) -> Result<Vec<Q::Reply>, Failure> {
        let outcome = meter::finish(crate::run(question.into(), tables, self));
        let replies = self.replies.take();
        outcome.map(|()| replies.into_iter().filter_map(Q::reply).collect())
    }
}

impl Host for TestHost {
    fn now_ms(&self) -> f64 {
        self.clock.replace(self.clock.get() + 0.1)
    }

    fn reply(&self, reply: Reply) {
        self.replies.borrow_mut().push(reply);
    }

    fn load<'a>(&'a self, key: &'a str) -> LocalBoxFuture<'a, Option<Vec<u8>>> {
        Box::pin(async move { self.storage.borrow().get(key).cloned() })
    }

    fn save<'a>(&'a self, key: &'a str, bytes: &'a [u8]) -> LocalBoxFuture<'a, ()> {
        self.storage.borrow_mut().insert(key.to_owned(), bytes.to_vec());
        Box::pin(async {})
    }
}
