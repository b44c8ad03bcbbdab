//! Long computations that can be paused, resumed and dropped.
//!
//! A search is an `async fn` that tells a [`Meter`] how much work it has done. The meter suspends
//! it after every slice, so the compiler keeps the search's state and the caller keeps the clock.
//! The same input always pauses at the same places. Dropping the future cancels the search.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

/// Units of work between two pauses: about a fifth of a millisecond.
pub const SLICE: u64 = 10_000;

/// How far one stage of a computation has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// What is going on, in words for the user.
    pub stage: &'static str,
    /// A number that ends those words, such as the length being searched.
    pub number: Option<u32>,
    pub done: u64,
    /// Zero if the end is not known.
    pub total: u64,
}

/// Counts work. One unit is about one search node or table entry, or 20 ns.
#[derive(Debug, Default)]
pub struct Meter {
    spent: Cell<u64>,
    last_pause: Cell<u64>,
    paused: Cell<bool>,
    progress: Cell<Option<Progress>>,
}

impl Meter {
    /// Records work, and pauses if that completes a slice. Call it every few milliseconds at most.
    #[inline]
    pub async fn spend(&self, units: u64) {
        let spent = self.spent.get() + units;
        self.spent.set(spent);
        if spent - self.last_pause.get() >= SLICE {
            self.last_pause.set(spent);
            self.pause().await;
        }
    }

    async fn pause(&self) {
        let mut resumed = false;
        poll_fn(|_| {
            if std::mem::replace(&mut resumed, true) {
                return Poll::Ready(());
            }
            self.paused.set(true);
            Poll::Pending
        })
        .await;
    }

    /// All the work recorded so far.
    #[inline]
    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub fn report(&self, stage: &'static str, done: u64, total: u64) {
        self.progress.set(Some(Progress { stage, number: None, done, total }));
    }

    pub fn report_numbered(&self, stage: &'static str, number: u32, done: u64, total: u64) {
        self.progress.set(Some(Progress { stage, number: Some(number), done, total }));
    }

    /// The latest report, if there has been one since the last call.
    pub fn take_progress(&self) -> Option<Progress> {
        self.progress.take()
    }

    /// Runs a computation to its end, awaiting `between_slices` at each of its pauses.
    pub async fn drive<T>(
        &self,
        computation: impl Future<Output = T>,
        mut between_slices: impl AsyncFnMut(),
    ) -> T {
        let mut computation = pin!(computation);
        loop {
            // Any other wait is the host's I/O, which wakes the task by itself.
            let slice = poll_fn(|context| match computation.as_mut().poll(context) {
                Poll::Ready(result) => Poll::Ready(Some(result)),
                Poll::Pending if self.paused.take() => Poll::Ready(None),
                Poll::Pending => Poll::Pending,
            });
            match slice.await {
                Some(result) => return result,
                None => between_slices().await,
            }
        }
    }

    /// Runs a computation until it ends, or gives it up after about `budget` more units.
    pub async fn within<T>(&self, budget: u64, computation: impl Future<Output = T>) -> Option<T> {
        let limit = self.spent().saturating_add(budget);
        self.until(computation, || self.spent() >= limit).await
    }

    /// Runs a computation until it ends, or gives it up at the first pause at which `stop` holds.
    pub async fn until<T>(
        &self,
        computation: impl Future<Output = T>,
        mut stop: impl FnMut() -> bool,
    ) -> Option<T> {
        let mut computation = pin!(computation);
        let result = poll_fn(|context| match computation.as_mut().poll(context) {
            Poll::Ready(result) => Poll::Ready(Some(result)),
            Poll::Pending if self.paused.get() && stop() => Poll::Ready(None),
            Poll::Pending => Poll::Pending,
        })
        .await;
        // The swallowed pause is passed on, or a loop of short runs would never let messages in.
        if self.paused.take() {
            self.pause().await;
        }
        result
    }
}

/// Runs a computation that does no I/O to its end, on this thread.
pub fn finish<T>(computation: impl Future<Output = T>) -> T {
    let mut computation = pin!(computation);
    let mut context = Context::from_waker(Waker::noop());
    loop {
        if let Poll::Ready(result) = computation.as_mut().poll(&mut context) {
            return result;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn count_slices(meter: &Meter, slices: u64) -> u64 {
        for _ in 0..slices * 4 {
            meter.spend(SLICE / 4).await;
        }
        slices
    }

    #[test]
    fn a_driver_is_called_once_a_slice() {
        let meter = Meter::default();
        let mut pauses = 0;
        assert_eq!(finish(meter.drive(count_slices(&meter, 7), async || pauses += 1)), 7);
        assert_eq!(pauses, 7);
    }

    #[test]
    fn a_budget_stops_only_work_that_exceeds_it() {
        let meter = Meter::default();
        assert_eq!(finish(meter.within(3 * SLICE, count_slices(&meter, 100))), None);
        assert_eq!(meter.spent(), 3 * SLICE);
        assert_eq!(finish(meter.within(3 * SLICE, count_slices(&meter, 2))), Some(2));
    }

    #[test]
    fn giving_up_still_pauses_the_driver() {
        let meter = Meter::default();
        let mut pauses = 0;
        finish(meter.drive(meter.within(1, count_slices(&meter, 9)), async || pauses += 1));
        assert_eq!(pauses, 1);
    }
}
