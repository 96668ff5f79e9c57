//! Scoring one treebank against another, and what the user should know of the scores.

use super::alignment;
use super::marks::ScoreOptions;
use super::tally::{Answer, Scores, Share, Tally};
use crate::support::error::{Error, Result};
use crate::treebank::{Column, Treebank};

/// Scores a parser's output. Both treebanks must have the same words in the same sentences.
pub fn evaluate(gold: &Treebank, system: &Treebank, options: ScoreOptions) -> Result<Scores> {
    alignment::check(gold, system)?;
    gold.require_gold_heads()?;
    let mut tally = Tally::default();
    for (gold, system) in gold.sentences().iter().zip(system.sentences()) {
        let mut pairs = gold.words().iter().zip(system.words());
        if let Some((_, word)) =
            pairs.find(|(gold, word)| gold.head().is_some() && word.head().is_none())
        {
            return Err(system.error_at(word, "HEAD is blank, but scoring needs trees".into()));
        }
        let answers = system.words().iter().map(|word| Answer {
            upos: word.upos(),
            head: word.head().unwrap_or(0) as u32,
            label: word.deprel(),
        });
        tally += Tally::of_sentence(gold, answers, options);
    }
    if tally.heads.all == 0 {
        return Err(Error::Data("there are no words to score".into()));
    }
    Ok(tally.scores())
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
        let is_partial =
            |column| self.has_any(column) && !self.all_words().all(|word| word.has(column));
        let has_gaps = [Column::Upos, Column::Head, Column::Deprel].into_iter().any(is_partial);
        let gaps = self.gaps_note("gold", Column::Upos).filter(|_| has_gaps);
        [self.missing_labels(), gaps, system.rewritten_forms(self)].into_iter().flatten().collect()
    }

    fn void_scores(&self, column: Column, which: &str) -> Option<String> {
        let first = self.sentences().first()?;
        let (place, name) = (first.place_of(&first.words()[0]), column.name());
        (!self.has_any(column))
            .then(|| format!("{place}: {name} is blank throughout the file, so {which} void"))
    }

    /// Fails if there are words, and they cannot serve as gold for a parser.
    pub(crate) fn require_gold_heads(&self) -> Result<()> {
        self.require(Column::Head, "there are no trees to score against")?;
        self.sentences().iter().try_for_each(|sentence| sentence.gold_heads("scoring").map(drop))
    }
}
