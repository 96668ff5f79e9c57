//! Writing a sweep's result files, resuming from them, and merging them.

use std::collections::BTreeMap;

use serde::Serialize;

use super::results::{Header, Reader, TreebankResults, conflict, fingerprint};
use super::summary::SweepSummary;
use super::{Job, Sweep};
use crate::study::outcome::Outcome;
use crate::support::error::{Error, Result};

impl Sweep {
    /// Sixteen hexadecimal digits that stand for the data, the settings and this release.
    pub fn fingerprint(&self) -> String {
        let mut parts: Vec<_> = self.headers().map(|header| header.fingerprint.clone()).collect();
        parts.sort();
        fingerprint(parts.into_iter())
    }

    /// The lines that a result file starts with. Repeating them later in the file does no harm.
    pub fn header(&self) -> String {
        self.headers().map(line).collect()
    }

    /// An outcome as a line of a result file. Fails if it is from another study.
    pub fn record(&self, outcome: &Outcome) -> Result<String> {
        Ok(line(&self.unpack(outcome)?.1))
    }

    /// The outcomes in a result file, by job. Fails if it is from another sweep, and says how.
    pub fn resume(&self, file: &str, bytes: &[u8]) -> Result<Vec<Outcome>> {
        let mut reader = Reader::default();
        reader.read(file, bytes)?;
        let numbers: BTreeMap<Job, usize> = self.jobs.iter().copied().zip(0..).collect();
        let mut outcomes = Vec::new();
        for (_, TreebankResults { header, trials }) in reader.sweeps {
            let refuse = || Error::Data(format!("{file}: {}", self.mismatch(&header)));
            let treebank = self.headers().position(|ours| ours.fingerprint == header.fingerprint);
            let treebank = treebank.ok_or_else(refuse)?;
            for ((train_tags, run), trial) in trials {
                let job = numbers.get(&Job { treebank, train_tags, run }).ok_or_else(refuse)?;
                outcomes.push(Outcome::pack(*job, &trial));
            }
        }
        outcomes.sort_by_key(Outcome::job);
        Ok(outcomes)
    }

    fn headers(&self) -> impl Iterator<Item = &Header> {
        self.treebanks.iter().map(|treebank| &treebank.header)
    }

    fn mismatch(&self, theirs: &Header) -> String {
        let namesake = self.headers().find(|ours| ours.name == theirs.name);
        let cause = namesake.and_then(|ours| conflict(theirs, ours, true));
        let cause = cause.unwrap_or_else(|| "this sweep has no such treebank".into());
        format!("its results for {} are from another sweep: {cause}", theirs.name)
    }
}

impl SweepSummary {
    /// Sums up result files, each a name and its bytes, as if one run had made them all.
    ///
    /// Each treebank gives a row. Fails if they differ in parser, layer or labels, or if two of one
    /// name differ at all.
    pub fn merge<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Result<Self> {
        let mut reader = Reader::default();
        let mut names = Vec::new();
        for (file, bytes) in files {
            reader.read(file, bytes)?;
            names.push(file);
        }
        let mut all_results: Vec<_> =
            reader.sweeps.into_iter().map(|(_, results)| results).collect();
        if all_results.is_empty() {
            return Err(Error::Data(format!("there are no results in [{}]", names.join(", "))));
        }
        all_results.sort_by(|a, b| a.header.name.cmp(&b.header.name));
        Ok(Self::of(&all_results))
    }
}

fn line(content: &impl Serialize) -> String {
    serde_json::to_string(content).expect("results are plain data") + "\n"
}
