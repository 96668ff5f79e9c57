//! Scoring one treebank against another, and what the user should know of the scores.

use std::collections::BTreeMap;

use super::alignment::{Alignment, Text};
use super::counting::Counter;
use super::marks::ScoreOptions;
use super::metric::{Counts, Metric, MetricCounts};
use super::tally::{Scores, Share};
use crate::support::error::{Error, Result};
use crate::support::table::{Cell, Table};
use crate::treebank::{Column, Treebank};

/// Scores a system's output by every metric of the CoNLL 2018 shared task.
///
/// Both treebanks must have the same text, but may split it into other sentences, tokens and words.
/// A head that the system left blank is wrong.
pub fn evaluate(gold: &Treebank, system: &Treebank, options: ScoreOptions) -> Result<Scores> {
    Ok(Evaluation::new(gold, system, options)?.scores())
}

/// The counts behind the scores that [`evaluate`] gives.
#[derive(Clone, Debug)]
pub struct Evaluation {
    /// By gold sentence.
    pub(super) sentences: Vec<MetricCounts>,
    /// Those of LAS, by label.
    pub(super) labels: BTreeMap<String, Counts>,
    /// The number of the system's words that are wrong for want of a head.
    pub(super) blank_heads: usize,
    /// The metrics whose column is blank throughout the gold data, or which need trees that the
    /// system does not make.
    void: Vec<Metric>,
}

impl Evaluation {
    /// Aligns the treebanks, and counts. It fails where [`evaluate`] does.
    pub fn new(gold: &Treebank, system: &Treebank, options: ScoreOptions) -> Result<Self> {
        let alignment = Alignment::new(gold, system)?;
        let has_trees = system.has_any(Column::Head);
        // A tagger needs no gold trees.
        if has_trees || !Column::TAGS.into_iter().any(|column| gold.has_any(column)) {
            gold.require_gold_heads()?;
        }
        let is_void = |metric: &Metric| match metric {
            Metric::Tokens | Metric::Sentences | Metric::Words => false,
            Metric::Upos | Metric::Alltags => !gold.has_any(Column::Upos),
            Metric::Xpos => !gold.has_any(Column::Xpos),
            Metric::Ufeats => !gold.has_any(Column::Feats),
            Metric::Lemmas => !gold.has_any(Column::Lemma),
            Metric::Uas | Metric::Las | Metric::SentU | Metric::SentL => !has_trees,
            Metric::Clas | Metric::Mlas | Metric::Blex => !has_trees,
        };
        let counter = Counter::new(&alignment, options);
        let evaluation = Self {
            sentences: counter.by_sentence(),
            labels: counter.by_label(),
            blank_heads: counter.blank_heads().count(),
            void: Metric::ALL.iter().copied().filter(is_void).collect(),
        };
        if evaluation.total(if has_trees { Metric::Uas } else { Metric::Words }).gold == 0 {
            return Err(Error::Data("there are no words to score".into()));
        }
        Ok(evaluation)
    }

    /// Every score.
    pub fn scores(&self) -> Scores {
        let f1 = |metric| self.total(metric).f1();
        Scores {
            upos: f1(Metric::Upos),
            uas: f1(Metric::Uas),
            las: f1(Metric::Las),
            sent_u: f1(Metric::SentU),
            sent_l: f1(Metric::SentL),
            tokens: Some(f1(Metric::Tokens)),
            sentences: Some(f1(Metric::Sentences)),
            words: Some(f1(Metric::Words)),
            xpos: Some(f1(Metric::Xpos)),
            ufeats: Some(f1(Metric::Ufeats)),
            alltags: Some(f1(Metric::Alltags)),
            lemmas: Some(f1(Metric::Lemmas)),
            clas: Some(f1(Metric::Clas)),
            mlas: Some(f1(Metric::Mlas)),
            blex: Some(f1(Metric::Blex)),
        }
    }

    /// One score, unless it says nothing: the gold data lacks what it needs, or it is a score of
    /// trees and the system has none.
    pub fn score(&self, metric: Metric) -> Option<f64> {
        let counts = self.total(metric);
        (counts.gold > 0 && !self.void.contains(&metric)).then(|| counts.f1())
    }

    /// Each metric's precision, recall and F1, with the counts that they come from.
    pub fn table(&self) -> Table {
        let mut table =
            Table::new(["Metric", "Precision", "Recall", "F1", "Right", "Gold", "System"]);
        for &metric in Metric::ALL.iter().filter(|&&metric| self.score(metric).is_some()) {
            let counts = self.total(metric);
            let scores = [counts.precision(), counts.recall(), counts.f1()].map(Cell::from);
            let counts =
                [counts.right, counts.gold, counts.system].map(|it| Cell::from(it as usize));
            table.push([metric.title().into()].into_iter().chain(scores).chain(counts));
        }
        table
    }

    pub(super) fn total(&self, metric: Metric) -> Counts {
        self.sentences.iter().map(|sentence| sentence[metric]).sum()
    }
}

/// The percentage of right tags, among the words that have a gold one, in two treebanks of the same
/// words. UD 1's and UD 2's names for conjunctions count as the same. A tagger that
/// predicts only XPOS is judged on that.
pub(crate) fn tagging_accuracy(gold: &Treebank, tagged: &Treebank) -> f64 {
    let (column, tagged) = (tagged.tag_column(), tagged.with_conjunctions_as_in(gold));
    let pairs = gold.all_words().zip(tagged.all_words()).filter(|(gold, _)| gold.has(column));
    let marks = pairs.map(|(gold, tagged)| Some(gold.column(column) == tagged.column(column)));
    marks.collect::<Share>().percent()
}

impl Treebank {
    /// A warning, if these gold trees have no labels to score against.
    pub fn missing_labels(&self) -> Option<String> {
        self.void_scores(Column::Deprel, "the labelled scores are")
    }

    /// A warning, if these gold trees have no UPOS to score against.
    pub fn missing_tags(&self) -> Option<String> {
        self.void_scores(Column::Upos, "its score is")
    }

    /// What the user should know of the scores of a parser's output against these gold trees, beyond
    /// what reading them warned of.
    pub fn scoring_warnings(&self, system: &Self) -> Vec<String> {
        [self.warnings_as_gold(), system.warnings_as_output(self)].concat()
    }

    pub(super) fn warnings_as_gold(&self) -> Vec<String> {
        let is_partial =
            |column| self.has_any(column) && !self.all_words().all(|word| word.has(column));
        let has_gaps = [Column::Upos, Column::Head, Column::Deprel].into_iter().any(is_partial);
        let gaps = self.gaps_note("gold", Column::Upos).filter(|_| has_gaps);
        [self.missing_labels(), gaps].into_iter().flatten().collect()
    }

    pub(super) fn warnings_as_output(&self, gold: &Self) -> Vec<String> {
        let is_same_text = Text::by_characters(self).is_same_as(&Text::by_characters(gold));
        let rewritten = self.rewritten_forms(gold).filter(|_| !is_same_text);
        [rewritten, self.blank_heads_warning(gold)].into_iter().flatten().collect()
    }

    fn blank_heads_warning(&self, gold: &Self) -> Option<String> {
        if self.all_words().all(|word| word.has(Column::Head)) {
            return None;
        }
        let alignment = Alignment::new(gold, self).ok()?;
        let counter = Counter::new(&alignment, ScoreOptions::default());
        let mut blanks = counter.blank_heads();
        let place = alignment.system.words[blanks.next()?].place();
        Some(if self.has_any(Column::Head) {
            let (count, all) = (blanks.count() + 1, self.word_count());
            format!("{place}: HEAD is blank on {count} of {all} words, and counts as wrong")
        } else {
            format!("{place}: HEAD is blank throughout the file, so it has no trees to score")
        })
    }

    fn void_scores(&self, column: Column, which: &str) -> Option<String> {
        let first = self.sentences().first()?;
        let (place, name) = (first.place_of(&first.words()[0]), column.name());
        (!self.has_any(column))
            .then(|| format!("{place}: {name} is blank throughout the file, so {which} void"))
    }

    /// Fails if there are words, and they cannot serve as gold for a parser.
    pub fn require_gold_heads(&self) -> Result<()> {
        self.require(Column::Head, "there are no trees to score against")?;
        self.sentences().iter().try_for_each(|sentence| sentence.gold_heads("scoring").map(drop))
    }
}
