//! The browser as a job's host: its clock, its messages and its storage.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use futures_channel::oneshot;
use futures_util::future::LocalBoxFuture;
use gloo::events::EventListener;
use jobs::messages::{FromWorker, JobId};
use jobs::{Progress, TableMemory};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{MessageChannel, Performance};

use crate::{post, scope, shared_memory};

/// Each report redraws a room, so they come no oftener than an eye can follow.
const PROGRESS_INTERVAL_MS: f64 = 90.0;

#[wasm_bindgen(raw_module = "./tables.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadTable)]
    async fn load_table(key: &str) -> JsValue;

    #[wasm_bindgen(js_name = saveTable)]
    async fn save_table(key: &str, bytes: Uint8Array) -> JsValue;
}

/// Returns to the event loop through a message, since nested timers wait at least 4 ms.
pub(crate) struct EventLoop {
    channel: MessageChannel,
    waiting: Rc<RefCell<VecDeque<oneshot::Sender<()>>>>,
    _listener: EventListener,
}

impl Default for EventLoop {
    fn default() -> Self {
        let channel = MessageChannel::new().unwrap_throw();
        let waiting = Rc::<RefCell<VecDeque<oneshot::Sender<()>>>>::default();
        let queue = Rc::clone(&waiting);
        // Dropping a sender wakes its job.
        let listener = EventListener::new(&channel.port1(), "message", move |_| {
            queue.borrow_mut().pop_front();
        });
        channel.port1().start();
        Self { channel, waiting, _listener: listener }
    }
}

impl EventLoop {
    async fn next_turn(&self) {
        let (sender, woken) = oneshot::channel();
        self.waiting.borrow_mut().push_back(sender);
        self.channel.port2().post_message(&JsValue::NULL).unwrap_throw();
        let _ = woken.await;
    }
}

pub(crate) struct WorkerHost<'a> {
    job: JobId,
    event_loop: &'a EventLoop,
    clock: Performance,
    next_progress_ms: Cell<f64>,
}

impl<'a> WorkerHost<'a> {
    pub(crate) fn new(job: JobId, event_loop: &'a EventLoop) -> Self {
        let clock = scope().performance().unwrap_throw();
        Self { job, event_loop, clock, next_progress_ms: Cell::default() }
    }
}

impl jobs::Host for WorkerHost<'_> {
    fn now_ms(&self) -> f64 {
        self.clock.now()
    }

    fn progress(&self, progress: Progress) {
        let now = self.now_ms();
        if now >= self.next_progress_ms.get() {
            self.next_progress_ms.set(now + PROGRESS_INTERVAL_MS);
            post(&FromWorker::Progress(self.job, progress));
        }
    }

    fn yield_now(&self) -> LocalBoxFuture<'_, ()> {
        Box::pin(self.event_loop.next_turn())
    }

    fn load<'a>(&'a self, key: &'a str) -> LocalBoxFuture<'a, Option<Vec<u8>>> {
        Box::pin(async { load_table(key).await.dyn_ref().map(Uint8Array::to_vec) })
    }

    fn save<'a>(&'a self, key: &'a str, bytes: &'a [u8]) -> LocalBoxFuture<'a, bool> {
        Box::pin(async { save_table(key, bytes.into()).await.is_truthy() })
    }

    fn shared_memory(&self) -> Option<Arc<dyn TableMemory>> {
        shared_memory::get()
    }
}
