//! Runs a study's jobs on threads.

use std::num::NonZeroUsize;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use treefold::Study;

use crate::failure::Result;

#[derive(clap::Args)]
pub struct Runner {
    /// The number of threads, which never changes the result [default: one a core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Runner {
    pub fn run<S: Study>(&self, study: &S) -> Result<S::Summary> {
        let threads = self.jobs.map_or(0, NonZeroUsize::get);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} jobs, {eta} left");
        let bar =
            ProgressBar::new(study.jobs() as u64).with_style(style.expect("a valid template"));
        let jobs = (0..study.jobs()).par_bridge();
        let outcomes: Vec<_> =
            pool.install(|| jobs.map(|job| study.run(job)).inspect(|_| bar.inc(1)).collect());
        bar.finish_and_clear();
        Ok(study.summary(&outcomes)?)
    }
}
