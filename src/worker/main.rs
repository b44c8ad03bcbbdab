//! The web worker that runs jobs for the page.
//!
//! Jobs run side by side on one thread. Each lets messages in every few milliseconds, and is
//! cancelled by being dropped. `static/scripts/worker-start.js` loads this module.

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!(
    "the solvers need SIMD, and RUSTFLAGS, even if empty, replaces the flags of \
     .cargo/config.toml: unset it, or add `-C target-feature=+simd128` to it"
);

mod host;
mod shared_memory;

use std::cell::RefCell;
use std::rc::Rc;

use futures_util::future::{AbortHandle, abortable};
use gloo::events::EventListener;
use jobs::Request;
use jobs::Tables;
use jobs::messages::{FromWorker, JobId, ToWorker};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use host::{EventLoop, WorkerHost};

#[derive(Default)]
struct Runner {
    tables: Tables,
    event_loop: EventLoop,
    running: RefCell<Vec<(JobId, AbortHandle)>>,
}

impl Runner {
    fn receive(self: &Rc<Self>, message: ToWorker) {
        match message {
            ToWorker::Start(job, request) => self.start(job, request),
            ToWorker::Cancel(job) => {
                if let Some((_, handle)) = self.running.borrow().iter().find(|(id, _)| *id == job) {
                    handle.abort();
                }
            }
            ToWorker::Ping => post_memory_size(),
        }
    }

    fn start(self: &Rc<Self>, job: JobId, request: Request) {
        let runner = Rc::clone(self);
        let (work, handle) = abortable(async move {
            let host = WorkerHost::new(job, &runner.event_loop);
            jobs::run(request, &runner.tables, &host, &|reply| post(&FromWorker::Reply(job, reply)))
                .await
        });
        self.running.borrow_mut().push((job, handle));
        let runner = Rc::clone(self);
        wasm_bindgen_futures::spawn_local(async move {
            let failure = work.await.ok().and_then(Result::err);
            runner.running.borrow_mut().retain(|(id, _)| *id != job);
            post_memory_size();
            post(&FromWorker::Ended(job, failure));
        });
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// A message that cannot be sent is a fault of ours; the exception makes the page replace us.
fn post(message: &FromWorker) {
    let value = serde_wasm_bindgen::to_value(message).unwrap_or_else(throw);
    scope().post_message(&value).unwrap_throw();
}

fn throw<T>(error: serde_wasm_bindgen::Error) -> T {
    wasm_bindgen::throw_val(error.into())
}

fn post_memory_size() {
    let memory: js_sys::WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
    let buffer: js_sys::ArrayBuffer = memory.buffer().unchecked_into();
    post(&FromWorker::Alive(buffer.byte_length()));
}

fn main() {
    std::panic::set_hook(Box::new(|panic| gloo::console::error!(panic.to_string())));
    let runner = Rc::new(Runner::default());
    EventListener::new(&scope(), "message", move |event| {
        let data = event.unchecked_ref::<MessageEvent>().data();
        match data.dyn_into() {
            Ok(memory) => shared_memory::set(memory),
            Err(data) => runner.receive(serde_wasm_bindgen::from_value(data).unwrap_or_else(throw)),
        }
    })
    .forget();
}
