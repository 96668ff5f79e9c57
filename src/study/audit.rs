//! Finding likely annotation errors in a treebank.

use serde::Serialize;

use super::folds;
use super::outcome::Outcome;
use super::pipeline_plan::{PipelinePlan, Wanted};
use super::protocol::{Sealed, Study};
use crate::ensemble::{Doubts, GoldExample, doubt_gold_arcs, with_trees};
use crate::learn::OnEpoch;
use crate::pipeline::{PipelineSettings, PipelineTrainer};
use crate::support::error::{Error, Result};
use crate::support::statistics::percent;
use crate::support::table::{Cell, Table};
use crate::treebank::{Column, Treebank};
use crate::word::Layer;

/// Further down, the list holds little but the ensemble's own errors.
const MOST_SUSPECTS: usize = 500;

/// Cross-parses a whole treebank, and lists the gold arcs that the ensemble doubts most.
#[derive(Debug)]
pub struct Audit {
    plan: PipelinePlan,
    seed: u64,
}

/// What an [`Audit`] found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct AuditSummary {
    /// The number of words in the treebank that have a head.
    pub words: usize,
    /// On how many of them the ensemble has the gold head, in percent.
    pub uas: f64,
    /// Up to 500, the most doubtful first.
    pub suspects: Vec<Suspect>,
    /// What the user should know of how the data was used.
    pub notes: Vec<String>,
}

/// A word whose gold head or label the ensemble contradicts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Suspect {
    /// The sentence's number, from 1.
    pub sentence: usize,
    /// The word's number in it, from 1.
    pub word: usize,
    /// Its file and line.
    pub place: String,
    /// Its form.
    pub form: String,
    /// Its head in the treebank.
    pub gold_head: u32,
    /// Its label in the treebank.
    pub gold_label: String,
    /// The ensemble's head.
    pub head: u32,
    /// The ensemble's label.
    pub label: String,
    /// The probability that the ensemble's head is right.
    pub confidence: f32,
    /// The natural log of how many times likelier the ensemble's arc is than the gold one.
    pub doubt: f32,
    /// The sentence as it stands, in CoNLL-U.
    pub gold_tree: String,
    /// The sentence with the ensemble's tree.
    pub tree: String,
}

impl Audit {
    /// Plans the audit, which always uses learned weights. It needs heads in two different
    /// sentences.
    pub fn new(treebank: &Treebank, settings: &PipelineSettings) -> Result<Self> {
        let trainer = PipelineTrainer::new(treebank, settings)?;
        let folds = folds::of_all_arcs(treebank, &trainer.trees, settings.fold_count())?;
        if folds.is_empty() {
            return Err(Error::Data(
                "an audit needs heads in two different sentences or more".into(),
            ));
        }
        GoldExample::check(treebank, &trainer.trees.label_set)?;
        let plan = PipelinePlan::new(trainer, treebank, folds, Vec::new(), Wanted::Nothing);
        Ok(Self { plan, seed: settings.seed })
    }
}

impl Sealed for Audit {}

impl Study for Audit {
    /// The suspects, once every job is done.
    type Summary = Option<AuditSummary>;

    fn jobs(&self) -> usize {
        self.plan.jobs()
    }

    fn needs(&self, job: usize) -> Vec<usize> {
        self.plan.needs(job)
    }

    fn receive(&self, outcome: &Outcome) -> Result<()> {
        self.plan.receive(outcome)
    }

    fn has_epochs(&self, job: usize) -> bool {
        self.plan.has_epochs(job)
    }

    fn run_with_progress(&self, job: usize, on_epoch: OnEpoch) -> Outcome {
        self.plan.run(job, on_epoch)
    }

    fn summary(&self, outcomes: &[Outcome]) -> Result<Self::Summary> {
        if !self.plan.receive_if_complete(outcomes)? {
            return Ok(None);
        }
        let PipelinePlan { trainer, cross_parsed, folds, .. } = &self.plan;
        let (trees, positions) = (&trainer.trees, folds.concat());
        let labels = &mut trees.label_set.clone();
        let (_, examples) = self.plan.examples(outcomes, labels)?;
        let labelled: Vec<_> = positions.iter().map(|&at| trees.has_labelled_arcs(at)).collect();
        let uses_gold_tags = trainer.taggers[0].corpus.tag_set.layer != Layer::Xpos;
        let all_doubts = doubt_gold_arcs(
            &examples,
            &labelled,
            labels.len(),
            trees.roots,
            uses_gold_tags,
            self.seed,
        );
        let sentence_of = |index: usize| &cross_parsed.sentences()[index];
        let words: Vec<_> = (0..examples.len())
            .flat_map(|index| (1..examples[index].heads.len()).map(move |word| (index, word)))
            .filter(|&(index, word)| examples[index].has_head(word))
            .collect();

        let describe = |(index, word): (usize, usize)| {
            let (sentence, Doubts { combined, doubts }) = (sentence_of(index), &all_doubts[index]);
            let gold = &sentence.words()[word - 1];
            Suspect {
                sentence: positions[index] + 1,
                word,
                place: sentence.place_of(gold),
                form: gold.form().to_owned(),
                gold_head: examples[index].heads[word],
                gold_label: gold.deprel().to_owned(),
                head: combined.parse.heads[word],
                label: labels.name(combined.parse.labels[word]).to_owned(),
                confidence: combined
                    .confidences
                    .as_ref()
                    .map_or(0.0, |confidences| confidences[word]),
                doubt: doubts[word],
                gold_tree: sentence.to_string(),
                tree: with_trees([sentence], [combined.parse.clone().into()], labels).to_string(),
            }
        };
        let doubt = |&(index, word): &(usize, usize)| all_doubts[index].doubts[word];
        let is_right = |&&(index, word): &&(usize, usize)| {
            all_doubts[index].combined.parse.heads[word] == examples[index].heads[word]
        };
        let lacks_only_a_label = |at @ &(index, word): &(usize, usize)| {
            is_right(&at) && !sentence_of(index).words()[word - 1].has(Column::Deprel)
        };
        let mut suspects = words.clone();
        suspects.retain(|word| doubt(word) > 0.0 && !lacks_only_a_label(word));
        suspects.sort_by(|one, other| doubt(other).total_cmp(&doubt(one)));
        Ok(Some(AuditSummary {
            words: words.len(),
            uas: percent(words.iter().filter(is_right).count() as u64, words.len() as u64),
            suspects: suspects.into_iter().take(MOST_SUSPECTS).map(describe).collect(),
            notes: trainer.notes.clone(),
        }))
    }
}

impl AuditSummary {
    /// The suspects, without their trees.
    pub fn table(&self) -> Table {
        let mut table = Table::new([
            "Place",
            "Sentence",
            "Word",
            "Form",
            "Gold head",
            "Gold label",
            "Head",
            "Label",
            "Confidence",
            "Doubt",
        ]);
        for suspect in &self.suspects {
            table.push([
                suspect.place.as_str().into(),
                suspect.sentence.into(),
                suspect.word.into(),
                suspect.form.as_str().into(),
                (suspect.gold_head as usize).into(),
                suspect.gold_label.as_str().into(),
                (suspect.head as usize).into(),
                suspect.label.as_str().into(),
                Cell::number(suspect.confidence.into(), 3),
                Cell::number(suspect.doubt.into(), 1),
            ]);
        }
        table
    }
}
