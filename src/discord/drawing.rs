//! Draws pictures off the async threads, a few at a time, and boards before all others.

use std::num::NonZero;

use tokio::sync::Semaphore;

tokio::task_local! {
    static DRAWS_FIRST: ();
}

pub struct Drawing {
    threads: Semaphore,
    /// Other pictures wait here before they may queue for a thread. So however many there are, a board
    /// waits for at most one of them on each thread.
    other_pictures: Semaphore,
}

impl Default for Drawing {
    fn default() -> Drawing {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        // One core stays free for answering taps.
        Drawing::with_threads((cores - 1).clamp(1, 4))
    }
}

impl Drawing {
    fn with_threads(threads: usize) -> Drawing {
        Drawing {
            threads: Semaphore::new(threads),
            other_pictures: Semaphore::new(threads),
        }
    }

    pub async fn draw<T: Send + 'static>(
        &self,
        picture: impl FnOnce() -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let _place_in_queue = match DRAWS_FIRST.try_with(|()| ()) {
            Ok(()) => None,
            Err(_) => Some(self.other_pictures.acquire().await?),
        };
        let _thread = self.threads.acquire().await?;
        tokio::task::spawn_blocking(picture).await?
    }
}

/// Whatever `work` draws goes ahead of the pictures that are waiting for private answers.
pub async fn drawing_first<T>(work: impl Future<Output = T>) -> T {
    DRAWS_FIRST.scope((), work).await
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn a_board_waits_for_only_one_of_the_pictures_that_came_before_it() {
        let drawing = Drawing::with_threads(1);
        let (done, order) = mpsc::channel();
        let draw = |name: &'static str| {
            let done = done.clone();
            drawing.draw(move || Ok(done.send(name)?))
        };
        // Nothing is drawn until all of them are waiting.
        let busy = drawing.threads.acquire().await.unwrap();
        let replay_steps = join_all([(); 3].map(|()| draw("replay")));
        let board = drawing_first(draw("board"));
        let (_, drawn, ()) = tokio::join!(biased; replay_steps, board, async { drop(busy) });
        drawn.unwrap();
        assert_eq!(
            Vec::from_iter(order.try_iter()),
            ["replay", "board", "replay", "replay"]
        );
    }
}
