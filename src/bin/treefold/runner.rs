//! Runs a study's jobs, or a stream of work, on threads.

use std::io;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use rayon::prelude::*;
use treefold::{Outcome, Study};

use crate::failure::Result;

/// Enough that one slow item leaves no thread idle.
const ITEMS_A_THREAD: usize = 4;

#[derive(clap::Args)]
pub struct Runner {
    /// The number of threads, which never changes the result [default: one a core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Runner {
    /// Runs every job, and sums them up.
    pub fn run<S: Study>(&self, study: &S) -> Result<S::Summary> {
        let jobs: Vec<_> = (0..study.jobs()).collect();
        Ok(study.summary(&self.run_jobs(study, &jobs, |_| Ok(()))?)?)
    }

    /// Starts these jobs in order, and hands each outcome to `keep` as soon as it is there.
    pub fn run_jobs(
        &self,
        study: &impl Study,
        jobs: &[usize],
        keep: impl Fn(&Outcome) -> Result + Sync,
    ) -> Result<Vec<Outcome>> {
        let pool = self.pool()?;
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} jobs, {msg}");
        let bar = ProgressBar::new(jobs.len() as u64).with_style(style.expect("a valid template"));
        bar.set_message("starting");
        // Networks train side by side, so their epochs are added up.
        let epochs_done = AtomicUsize::new(0);
        let run = |&job: &usize| {
            let outcome = study.run_with_progress(job, &mut |epochs| {
                if epochs.done > 0 {
                    bar.set_message(format!("epoch {}", epochs_done.fetch_add(1, Relaxed) + 1));
                }
            });
            bar.inc(1);
            bar.set_message(format!("{:#} left", HumanDuration(bar.eta())));
            keep(&outcome).map(|()| outcome)
        };
        let outcomes = pool.install(|| jobs.iter().par_bridge().map(run).collect());
        bar.finish_and_clear();
        outcomes
    }

    /// Applies `work` to each item that `read` hands on, and `write` to the results in that order.
    /// Only a few items are under way at once.
    pub fn stream<Item: Send + 'static, Done: Send + 'static>(
        &self,
        read: impl FnOnce(&mut dyn FnMut(Item) -> Result) -> Result + Send + 'static,
        work: impl Fn(Item) -> Done + Send + Sync + 'static,
        mut write: impl FnMut(Done) -> Result,
    ) -> Result {
        let (pool, work) = (self.pool()?, Arc::new(work));
        let (enqueue, queue) = mpsc::sync_channel(ITEMS_A_THREAD * pool.current_num_threads());
        // The thread is not scoped, so that a failed write need not wait for the next line of input.
        let reading = std::thread::spawn(move || {
            read(&mut |item| {
                let ((finish, done), work) = (mpsc::sync_channel(1), work.clone());
                enqueue.send(done).map_err(|_| io::Error::from(io::ErrorKind::BrokenPipe))?;
                pool.spawn_fifo(move || finish.send(work(item)).unwrap_or_default());
                Ok(())
            })
        });
        for done in queue {
            write(done.recv().expect("a panic in the pool ends the process"))?;
        }
        reading.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn pool(&self) -> Result<rayon::ThreadPool> {
        let threads = self.jobs.map_or(0, NonZeroUsize::get);
        Ok(rayon::ThreadPoolBuilder::new().num_threads(threads).build()?)
    }
}
