//! Long work in short slices, so that a page can draw and take keys between them.
//!
//! The work is written as `async` code, which keeps its place across a pause. It waits for
//! nothing, so it needs no executor: whoever holds it runs the next slice when they like. Slices
//! are measured in effort, not in time, and their size changes no result.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// The effort of one slice. Its unit is about the time that it takes to work out one clue.
const SLICE: usize = 150_000;

/// A computation that is not done yet.
pub struct Work<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Work<T> {
    pub(super) fn new(work: impl AsyncFnOnce(&mut Pace) -> T + 'static) -> Self {
        Self(Box::pin(async move { work(&mut Pace { spent: 0 }).await }))
    }

    /// Runs one slice. The last slice gives the result, and this must not be called again after it.
    pub(crate) fn advance(&mut self) -> Poll<T> {
        self.0.as_mut().poll(&mut Context::from_waker(Waker::noop()))
    }

    /// Runs every slice at once.
    pub fn finish(mut self) -> T {
        loop {
            if let Poll::Ready(result) = self.advance() {
                return result;
            }
        }
    }
}

/// Counts the effort of the current slice.
pub(super) struct Pace {
    spent: usize,
}

impl Pace {
    /// Ends the slice, after work whose effort was not counted.
    pub(super) async fn pause(&mut self) {
        self.spend(SLICE).await;
    }

    /// Counts `effort`, and ends the slice if it is full.
    pub(super) async fn spend(&mut self, effort: usize) {
        self.spent += effort;
        poll_fn(|_| {
            if self.spent < SLICE {
                return Poll::Ready(());
            }
            self.spent = 0;
            Poll::Pending
        })
        .await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_pauses_each_time_that_a_slice_is_full() {
        let mut work = Work::new(async |pace| {
            for _ in 0..5 {
                pace.spend(SLICE / 2).await;
            }
            "done"
        });
        let slices = [(); 3].map(|()| work.advance());
        assert_eq!(slices, [Poll::Pending, Poll::Pending, Poll::Ready("done")]);
    }
}
