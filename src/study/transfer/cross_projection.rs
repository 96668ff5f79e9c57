//! The languages of a transfer study, made from parallel treebanks alone.

use serde::Serialize;

use super::language::{TransferLanguage, check_annotation, check_names};
use crate::learn::OnEpoch;
use crate::projection::{Pairing, ParallelText};
use crate::study::outcome::Outcome;
use crate::study::projection::{Projection, ProjectionSettings};
use crate::study::protocol::{Sealed, Study};
use crate::support::error::{Error, Result};
use crate::support::random::{Seed, permutation};
use crate::treebank::{CopyGroups, Treebank};

/// One sentence in this many is for testing.
const TEST_SHARE: usize = 5;

/// Holds the same sentences out of some parallel treebanks, and projects tags onto the rest of
/// each from the rest of the others, in one job a language. No tagger or parser that learns from
/// the result has seen a test sentence in any language.
#[derive(Debug)]
pub struct CrossProjection {
    train: Vec<ParallelText>,
    test: Vec<Treebank>,
    notes: Vec<String>,
}

/// What a [`CrossProjection`] has made.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CrossProjectionSummary {
    /// The input of a transfer study. It is empty until every job is done.
    pub languages: Vec<TransferLanguage>,
    /// What the user should know of the data.
    pub notes: Vec<String>,
}

impl CrossProjection {
    /// Plans the projections. Fails without two treebanks that share two sentences, with tags and
    /// trees. A language is named after its file: `pud/sv_pud-ud-test.conllu` gives `sv_pud`.
    pub fn new(treebanks: &[ParallelText], seed: u64) -> Result<Self> {
        check_names(treebanks.iter().map(|text| language_name(&text.name)))?;
        let mut notes = Vec::new();
        // For each sentence of the first treebank, its positions in those that have it.
        let mut rows = vec![Vec::new(); treebanks[0].treebank.sentences().len()];
        for text in treebanks {
            let pairing = Pairing::new(&treebanks[0], text)?;
            check_annotation(&text.treebank, &text.name, "annotated")?;
            pairing.pairs.iter().for_each(|&[first, own]| rows[first].push(own));
            notes.extend(pairing.notes);
        }
        rows.retain(|row| row.len() == treebanks.len());
        let first = treebanks[0].treebank.sentences();
        let copies = CopyGroups::new(rows.iter().map(|row| first[row[0]].key()));
        if copies.len() < 2 {
            return Err(Error::Data("the treebanks must all share two sentences or more".into()));
        }
        let ranks =
            permutation(copies.len(), &mut Seed::new(seed).named("transfer splits").generator());
        let mut is_held_out = vec![false; rows.len()];
        for (group, rank) in copies.groups().iter().zip(ranks) {
            group
                .iter()
                .for_each(|&row| is_held_out[row] = rank < copies.len().div_ceil(TEST_SHARE));
        }
        let (shared, held_out) =
            (rows.len(), is_held_out.iter().filter(|&&is_test| is_test).count());
        notes.push(format!(
            "Of the {shared} sentences that all treebanks share, {held_out}, drawn by seed {seed}, \
             are held out of every language as test data."
        ));
        let part = |language: usize, is_test: bool| -> Treebank {
            let rows =
                rows.iter().zip(&is_held_out).filter(|&(_, &is_held_out)| is_held_out == is_test);
            rows.map(|(row, _)| treebanks[language].treebank.sentences[row[language]].clone())
                .collect()
        };
        let train =
            |at: usize| ParallelText::new(language_name(&treebanks[at].name), part(at, false));
        Ok(Self {
            train: (0..treebanks.len()).map(train).collect(),
            test: (0..treebanks.len()).map(|language| part(language, true)).collect(),
            notes,
        })
    }

    fn project(&self, language: usize) -> Result<Treebank> {
        let mut sources = self.train.clone();
        let target = sources.remove(language);
        Ok(Projection::new(&target, &sources, &ProjectionSettings::default())?.run_all()?.projected)
    }
}

impl Sealed for CrossProjection {}

impl Study for CrossProjection {
    type Summary = CrossProjectionSummary;

    fn jobs(&self) -> usize {
        self.train.len()
    }

    fn run_with_progress(&self, job: usize, _: OnEpoch) -> Outcome {
        let projected = self.project(job).map_err(|error| error.to_string());
        let tags = |projected: Treebank| -> Vec<String> {
            projected.all_words().map(|word| word.upos().to_owned()).collect()
        };
        Outcome::pack(job, &projected.map(tags))
    }

    fn summary(&self, outcomes: &[Outcome]) -> Result<CrossProjectionSummary> {
        type Finding = std::result::Result<Vec<String>, String>;
        let taggings = Outcome::unpack::<Finding>(outcomes, self.jobs())?;
        let mut languages = Vec::new();
        if taggings.len() == self.jobs() {
            for (job, tags) in taggings {
                let (ParallelText { name, treebank, .. }, tags) =
                    (&self.train[job], tags.map_err(Error::Data)?);
                if tags.len() != treebank.word_count() {
                    return Err(Outcome::foreign(job));
                }
                let proj = treebank.with_upos(tags.iter().map(String::as_str));
                languages.push(TransferLanguage::new(
                    name,
                    treebank.clone(),
                    self.test[job].clone(),
                    proj,
                ));
            }
        }
        Ok(CrossProjectionSummary { languages, notes: self.notes.clone() })
    }
}

fn language_name(path: &str) -> &str {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let name = file.split_once("-ud-").or_else(|| file.rsplit_once('.'));
    name.map(|(name, _)| name).filter(|name| !name.is_empty()).unwrap_or(file)
}
