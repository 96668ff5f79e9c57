//! Training a lemmatizer.
//!
//! The classifiers serve the words that the lexicon lacks, and so learn from just such words: those
//! of one fold that a lexicon of the other folds lacks.

use std::collections::BTreeSet;

use super::casing::Casing;
use super::features::TaggedForm;
use super::lexicon::{Lexicon, SeenWord};
use super::model::Lemmatizer;
use crate::learn::linear::{Candidates, Examples, Schedule};
use crate::support::random::Seed;
use crate::treebank::{Column, Treebank, Word};
use crate::word::{EditRule, EditRules, Layer, Letters};

const FOLDS: usize = 5;
const SCHEDULE: Schedule = Schedule { epochs: 3, rate: 0.15 };

/// A word with a lemma.
struct Gold<'a> {
    word: &'a Word,
    /// The same word, with a predicted tag.
    tagged: &'a Word,
    starts_sentence: bool,
    form: Letters,
    lemma: Letters,
}

impl Lemmatizer {
    /// Learns from the words that have a lemma, unless there are none. `tagged` is the treebank with
    /// jackknifed tags, from which the classifiers learn how far to trust a tag.
    pub(crate) fn train(
        treebank: &Treebank,
        tagged: &Treebank,
        layer: Layer,
        seed: Seed,
    ) -> Option<Self> {
        let words = gold_words(treebank, tagged);
        if words.is_empty() {
            return None;
        }
        let rule_of = |gold: &Gold| {
            (gold.form.hash(), EditRule::between(&gold.form.lower, &gold.lemma.lower))
        };
        // Even the rule of a single form is tried on others: that of _went_ serves _underwent_.
        let (rules, ids) = EditRules::collect(words.iter().map(rule_of), 1);
        let rule = |id| rules.get(id).expect("it was collected");
        let seen_word = |(gold, id): (&Gold, _)| {
            let casing = Casing::of(&gold.lemma, rule(id), &gold.form).unwrap_or(Casing::AsTyped);
            let form = TaggedForm::new(&gold.form, layer.columns(gold.word), gold.starts_sentence);
            SeenWord { form: form.hash, lemma: gold.lemma.hash(), entry: form.entry(id, casing) }
        };
        let seen = Vec::from_iter(words.iter().zip(ids).map(seen_word));

        let (mut of_rules, mut of_casings) = (Examples::default(), Examples::default());
        let (fold_size, mut candidates) = (words.len().div_ceil(FOLDS), Candidates::default());
        for (start, fold) in (0..).step_by(fold_size).zip(words.chunks(fold_size)) {
            let lexicon = Lexicon::new(seen[..start].iter().chain(&seen[start + fold.len()..]));
            let mut learnt = BTreeSet::new();
            for (gold, SeenWord { entry: right, .. }) in fold.iter().zip(&seen[start..]) {
                let form =
                    TaggedForm::new(&gold.form, layer.columns(gold.tagged), gold.starts_sentence);
                let found = form.look_up(&lexicon);
                let is_known = found.is_some_and(|entry| entry.capitals == form.capitals);
                if is_known || !learnt.insert((form.hash, form.entry(right.rule, right.casing))) {
                    continue;
                }
                form.casing_candidates(rule(right.rule), &lexicon, &mut candidates);
                of_casings.add(&candidates, right.casing as usize);
                if found.is_none() {
                    let ids = form.rule_candidates(&rules, &lexicon, &mut candidates);
                    if let Ok(at) = ids.binary_search(&right.rule) {
                        of_rules.add(&candidates, at);
                    }
                }
            }
        }

        Some(Self {
            layer,
            lexicon: Lexicon::new(seen.iter()),
            rules,
            rule_weights: SCHEDULE.train(&of_rules, seed.named("lemma rules")),
            casing_weights: SCHEDULE.train(&of_casings, seed.named("lemma capitals")),
        })
    }
}

/// Those of the different sentences.
fn gold_words<'a>(treebank: &'a Treebank, tagged: &'a Treebank) -> Vec<Gold<'a>> {
    let pairs = treebank.distinct_positions().into_iter().flat_map(|at| {
        treebank.sentences()[at].words().iter().zip(tagged.sentences()[at].words()).enumerate()
    });
    let gold = |(position, (word, tagged)): (usize, (&'a Word, _))| Gold {
        word,
        tagged,
        starts_sentence: position == 0,
        form: Letters::new(word.form()),
        lemma: Letters::new(word.lemma()),
    };
    pairs.filter(|(_, (word, _))| word.has(Column::Lemma)).map(gold).collect()
}
