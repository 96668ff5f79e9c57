//! Parsing accuracy over jackknifing settings (Agić and Schluter 2017, table 1 and figure 3).

mod data;
mod plan;
mod prepared;
mod results;
mod resuming;
mod settings;
mod summary;
mod tables;
mod taggings;

pub use data::SweepData;
use prepared::PreparedTreebank;
use results::{TreebankResults, Trial};
pub use settings::{SweepPreset, SweepSettings, TestTags};
pub use summary::{
    Correlation, Difference, PickMean, PickRule, SweepPick, SweepPoint, SweepSelection,
    SweepSummary, SweptTreebank,
};
pub use tables::SweepTable;

use super::{Outcome, Sealed, Study};
use crate::jackknife::TrainTags;
use crate::learn::OnEpoch;
use crate::parser::Algorithm;
use crate::support::error::{Error, Result};
use crate::treebank::{Splits, Vocabulary};

/// Trains one parser for each source of tags and each run, and scores it on every test tagging.
///
/// To keep a long sweep, write [`Self::header`] and then each job's [`Self::record`] to a result
/// file. [`Self::resume`] picks it up again, and [`SweepSummary::merge`] needs no data at all.
#[derive(Debug)]
pub struct Sweep {
    /// Sorted by name.
    treebanks: Vec<PreparedTreebank>,
    jobs: Vec<Job>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Job {
    treebank: usize,
    train_tags: TrainTags,
    run: usize,
}

impl Sweep {
    /// Plans the sweep of one treebank, without PROJ tags.
    pub fn new(splits: &Splits, settings: &SweepSettings) -> Result<Self> {
        Self::over([SweepData::new(splits.clone())], settings)
    }

    /// Plans the sweep. Fails if a treebank lacks tags or trees, or is too small for a setting.
    pub fn over(
        treebanks: impl IntoIterator<Item = SweepData>,
        settings: &SweepSettings,
    ) -> Result<Self> {
        settings.check()?;
        let treebanks = Vec::from_iter(treebanks);
        check_test_files(&treebanks)?;
        let treebanks = treebanks.into_iter().map(|data| PreparedTreebank::new(data, settings));
        let mut treebanks = treebanks.collect::<Result<Vec<_>>>()?;
        treebanks.sort_by(|a, b| a.header.name.cmp(&b.header.name));
        check_distinct(&treebanks)?;

        let mut jobs = Vec::new();
        for (treebank, PreparedTreebank { header, .. }) in treebanks.iter().enumerate() {
            for train_tags in plan::coarse_to_fine(&header.train_tags) {
                let runs = 0..plan::runs_of(train_tags, header.runs);
                jobs.extend(runs.map(|run| Job { treebank, train_tags, run }));
            }
        }
        jobs.sort_by_key(|job| job.run);
        Ok(Self { treebanks, jobs })
    }

    /// The trial in an outcome, and the treebank that it belongs to. Fails if it is not ours.
    fn unpack(&self, outcome: &Outcome) -> Result<(usize, Trial)> {
        let trials = Outcome::unpack::<Trial>(std::slice::from_ref(outcome), self.jobs())?;
        let found = trials.into_iter().map(|(job, trial)| (self.jobs[job].treebank, trial)).next();
        let ours =
            |(treebank, trial): &(usize, Trial)| self.treebanks[*treebank].header.admits(trial);
        found.filter(ours).ok_or_else(|| {
            Error::Data(format!("the outcome of job {} is from another study", outcome.job))
        })
    }
}

/// Fails if two treebanks' test files are each more like the other's training file.
fn check_test_files(treebanks: &[SweepData]) -> Result<()> {
    if treebanks.len() < 2 {
        return Ok(());
    }
    let words = |data: &SweepData| [&data.splits.train, &data.splits.test].map(Vocabulary::of);
    let words: Vec<_> = treebanks.iter().map(words).collect();
    // Two treebanks of one language differ less than this.
    let fits_better = |own: usize, other: usize| {
        let [own, other] = [own, other].map(|train| words[train][0].likeness(&words[own][1]));
        own.zip(other).is_some_and(|(own, other)| other > 1.5 * own)
    };
    for second in 0..treebanks.len() {
        if let Some(first) =
            (0..second).find(|&first| fits_better(first, second) && fits_better(second, first))
        {
            let [one, other] = [first, second].map(|at| treebanks[at].splits.test.file());
            return Err(Error::Data(format!(
                "the test files {one} and {other} are swapped: each has the words of the other's training file"
            )));
        }
    }
    Ok(())
}

fn check_distinct(treebanks: &[PreparedTreebank]) -> Result<()> {
    if treebanks.is_empty() {
        return Err(Error::Setting("a sweep needs at least one treebank".into()));
    }
    for (index, PreparedTreebank { header: second, .. }) in treebanks.iter().enumerate() {
        for PreparedTreebank { header: first, .. } in &treebanks[..index] {
            let (one, other) = (&first.name, &second.name);
            if first.fingerprint == second.fingerprint {
                return Err(Error::Setting(format!("{one} and {other} are the same treebank")));
            }
            if one == other {
                return Err(Error::Setting(format!("two treebanks are called {one}: name them")));
            }
        }
    }
    Ok(())
}

impl Sealed for Sweep {}

impl Study for Sweep {
    type Summary = SweepSummary;

    fn jobs(&self) -> usize {
        self.jobs.len()
    }

    fn has_epochs(&self, job: usize) -> bool {
        self.treebanks[self.jobs[job].treebank]
            .parser
            .algorithm()
            .is_some_and(Algorithm::has_epochs)
    }

    fn run_with_progress(&self, job: usize, on_epoch: OnEpoch) -> Outcome {
        let Job { treebank, train_tags, run } = self.jobs[job];
        Outcome::pack(job, &self.treebanks[treebank].run_trial(train_tags, run, on_epoch))
    }

    fn summary(&self, outcomes: &[Outcome]) -> Result<SweepSummary> {
        let mut all_results: Vec<_> = self
            .treebanks
            .iter()
            .map(|treebank| TreebankResults::new(treebank.header.clone()))
            .collect();
        for outcome in outcomes {
            let (treebank, trial) = self.unpack(outcome)?;
            all_results[treebank].trials.insert((trial.train_tags, trial.run), trial);
        }
        Ok(SweepSummary::of(&all_results))
    }
}
