//! Long work is async even where it waits for nothing, so that the page can pause it to handle input.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

/// For [`breathe`], in a loop whose every round is long.
pub const EVERY_TIME: usize = 63;

/// Gives the caller's executor a chance to do something else, once in every so many rounds of a loop.
pub async fn breathe(round: usize) {
    let mut due = round % (EVERY_TIME + 1) == EVERY_TIME;
    std::future::poll_fn(|context| {
        if std::mem::take(&mut due) {
            context.waker().wake_by_ref();
            Poll::Pending
        } else {
            Poll::Ready(())
        }
    })
    .await;
}

/// Runs work that waits for nothing outside, such as a replay, to its end.
pub fn settle<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(value) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return value;
        }
    }
}
