//! Runs a study's jobs on threads.

use std::num::NonZeroUsize;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use treefold::{Outcome, Study};

use crate::failure::Result;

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
        let threads = self.jobs.map_or(0, NonZeroUsize::get);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} jobs, {eta} left");
        let bar = ProgressBar::new(jobs.len() as u64).with_style(style.expect("a valid template"));
        bar.tick();
        let run = |&job: &usize| {
            let outcome = study.run(job);
            bar.inc(1);
            keep(&outcome).map(|()| outcome)
        };
        let outcomes = pool.install(|| jobs.iter().par_bridge().map(run).collect());
        bar.finish_and_clear();
        outcomes
    }
}
