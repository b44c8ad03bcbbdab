//! What a running job can reach: its meter, the tables, and the host.

use std::ops::Deref;
use std::sync::Arc;

use futures_util::future::LocalBoxFuture;
use meter::Meter;

use crate::{Progress, TableMemory, Tables};

/// How long a job runs before its host may do other things: short enough to cancel at once.
const YIELD_INTERVAL_MS: f64 = 25.0;

/// The place where jobs run. Storage is a cache, so a host may ignore or lose what it is given.
pub trait Host {
    /// Milliseconds since any fixed moment.
    fn now_ms(&self) -> f64;

    fn progress(&self, _progress: Progress) {}

    /// Lets the host read its messages.
    fn yield_now(&self) -> LocalBoxFuture<'_, ()> {
        Box::pin(async {})
    }

    fn load<'a>(&'a self, _key: &'a str) -> LocalBoxFuture<'a, Option<Vec<u8>>> {
        Box::pin(async { None })
    }

    /// Says whether the bytes were kept.
    fn save<'a>(&'a self, _key: &'a str, _bytes: &'a [u8]) -> LocalBoxFuture<'a, bool> {
        Box::pin(async { false })
    }

    /// Room for a proof's tables, if this host shares some with others.
    fn shared_memory(&self) -> Option<Arc<dyn TableMemory>> {
        None
    }
}

pub struct Context<'a> {
    pub meter: Meter,
    pub tables: &'a Tables,
    pub host: &'a dyn Host,
}

impl<'a> Context<'a> {
    pub fn new(tables: &'a Tables, host: &'a dyn Host) -> Self {
        Self { meter: Meter::default(), tables, host }
    }

    /// Runs a search until it ends, or gives it up after about that many milliseconds.
    pub async fn within_ms<T>(&self, ms: f64, search: impl Future<Output = T>) -> Option<T> {
        let deadline = self.host.now_ms() + ms;
        self.meter.until(search, || self.host.now_ms() >= deadline).await
    }

    /// Runs a whole job, passing on its progress and yielding to the host.
    pub async fn drive<T>(&self, job: impl Future<Output = T>) -> T {
        let mut last_yield = self.host.now_ms();
        let between_slices = async || {
            if self.host.now_ms() - last_yield < YIELD_INTERVAL_MS {
                return;
            }
            if let Some(meter::Progress { stage, number, done, total }) = self.meter.take_progress()
            {
                let fraction = (total > 0).then(|| done as f32 / total as f32);
                let stage = number.map_or(stage.to_owned(), |number| format!("{stage} {number}"));
                self.host.progress(Progress { stage, fraction });
            }
            self.host.yield_now().await;
            last_yield = self.host.now_ms();
        };
        self.meter.drive(job, between_slices).await
    }
}

/// A context, and where the replies of one job go.
pub struct Job<'a, Reply> {
    pub context: &'a Context<'a>,
    pub replies: &'a dyn Fn(Reply),
}

impl<Reply> Job<'_, Reply> {
    pub fn reply(&self, reply: Reply) {
        (self.replies)(reply);
    }
}

impl<'a, Reply> Deref for Job<'a, Reply> {
    type Target = Context<'a>;

    fn deref(&self) -> &Context<'a> {
        self.context
    }
}
