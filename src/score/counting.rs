//! The metrics of the CoNLL 2018 shared task (Zeman et al. 2018), counted over aligned words.
//!
//! Everything is counted under the gold sentence in which it starts, so that systems which split the
//! text in different ways can still be paired sentence by sentence.

use std::collections::BTreeMap;

use super::alignment::{Alignment, Span};
use super::marks::{GoldArc, ScoreOptions, main_relation};
use super::metric::{Counts, Metric, MetricCounts};
use crate::support::unicode::composed;
use crate::treebank::{Column, Word};

/// The relations of content words, which CLAS, MLAS and BLEX score.
#[rustfmt::skip]
const CONTENT_RELATIONS: [&str; 29] = [
    "acl", "advcl", "advmod", "amod", "appos", "ccomp", "compound", "conj", "csubj", "dep",
    "discourse", "dislocated", "expl", "fixed", "flat", "goeswith", "iobj", "list", "nmod", "nsubj",
    "nummod", "obj", "obl", "orphan", "parataxis", "reparandum", "root", "vocative", "xcomp",
];

/// The relations of function words, which MLAS scores as part of their heads.
const FUNCTION_RELATIONS: [&str; 7] = ["aux", "case", "cc", "clf", "cop", "det", "mark"];

/// The features that were universal in 2018. No other is scored.
#[rustfmt::skip]
const UNIVERSAL_FEATURES: [&str; 21] = [
    "Abbr", "Animacy", "Aspect", "Case", "Definite", "Degree", "Evident", "Foreign", "Gender", "Mood",
    "NumType", "Number", "Person", "Polarity", "Polite", "Poss", "PronType", "Reflex", "Tense",
    "VerbForm", "Voice",
];

const WORD_METRICS: [Metric; 11] = {
    use Metric::*;
    [Words, Upos, Xpos, Ufeats, Alltags, Lemmas, Uas, Las, Clas, Mlas, Blex]
};

pub(super) struct Counter<'a> {
    alignment: &'a Alignment<'a>,
    options: ScoreOptions,
    /// For each gold word, the function words that depend on it.
    gold_function_words: Vec<Vec<usize>>,
    /// The same for each of the system's words.
    system_function_words: Vec<Vec<usize>>,
}

impl<'a> Counter<'a> {
    pub(super) fn new(alignment: &'a Alignment<'a>, options: ScoreOptions) -> Self {
        let (gold, system) = (&alignment.gold, &alignment.system);
        let mut counter = Self {
            alignment,
            options,
            gold_function_words: vec![Vec::new(); gold.words.len()],
            system_function_words: vec![Vec::new(); system.words.len()],
        };
        for word in 0..gold.words.len() {
            if is_function_word(counter.gold(word))
                && counter.has_gold(Metric::Las, word)
                && let Some(head) = gold.head_of(word)
            {
                counter.gold_function_words[head].push(word);
            }
        }
        for word in 0..system.words.len() {
            if is_function_word(counter.system(word))
                && counter.has_gold_under(Metric::Las, word)
                && let Some(head) = system.head_of(word)
            {
                counter.system_function_words[head].push(word);
            }
        }
        counter
    }

    /// The counts of each gold sentence.
    pub(super) fn by_sentence(&self) -> Vec<MetricCounts> {
        let Alignment { gold, system, .. } = self.alignment;
        let mut sentences = vec![MetricCounts::default(); gold.sentences.len()];
        self.count_spans(Metric::Tokens, &gold.tokens, &system.tokens, &mut sentences);
        self.count_spans(Metric::Sentences, &gold.sentences, &system.sentences, &mut sentences);
        let mut scored_words = vec![0; sentences.len()];
        for (index, placed) in gold.words.iter().enumerate() {
            scored_words[placed.sentence_index] +=
                u32::from(self.options.counts(placed.word.upos()));
            for metric in WORD_METRICS.into_iter().filter(|&it| applies_to(it, placed.word)) {
                sentences[placed.sentence_index][metric].count_gold(self.mark(metric, index));
            }
        }
        for (index, placed) in system.words.iter().enumerate() {
            let sentence = gold.words[self.alignment.gold_under(index).start].sentence_index;
            for metric in WORD_METRICS.into_iter().filter(|&it| applies_to(it, placed.word)) {
                sentences[sentence][metric].system += u32::from(self.has_gold_under(metric, index));
            }
        }
        for (counts, words) in sentences.iter_mut().zip(scored_words) {
            counts[Metric::SentU] = whole_tree(counts[Metric::Uas], words);
            counts[Metric::SentL] = whole_tree(counts[Metric::Las], words);
        }
        sentences
    }

    /// The counts of LAS for each label.
    pub(super) fn by_label(&self) -> BTreeMap<String, Counts> {
        let mut labels = BTreeMap::<_, Counts>::new();
        let label = |word: &'a Word| self.options.relation(word.deprel());
        for word in 0..self.alignment.gold.words.len() {
            if let is_right @ Some(_) = self.mark(Metric::Las, word) {
                labels.entry(label(self.gold(word))).or_default().count_gold(is_right);
            }
        }
        for word in 0..self.alignment.system.words.len() {
            if self.system(word).has(Column::Deprel) && self.has_gold_under(Metric::Las, word) {
                labels.entry(label(self.system(word))).or_default().system += 1;
            }
        }
        labels.into_iter().map(|(label, counts)| (label.into(), counts)).collect()
    }

    /// The system's words whose head is blank, where the gold data has one.
    pub(super) fn blank_heads(&self) -> impl Iterator<Item = usize> {
        (0..self.alignment.system.words.len()).filter(|&word| {
            self.system(word).head().is_none() && self.has_gold_under(Metric::Uas, word)
        })
    }

    fn gold(&self, index: usize) -> &'a Word {
        self.alignment.gold.words[index].word
    }

    fn system(&self, index: usize) -> &'a Word {
        self.alignment.system.words[index].word
    }

    fn count_spans(&self, metric: Metric, gold: &[Span], system: &[Span], to: &mut [MetricCounts]) {
        let sentence = |span: &Span| self.alignment.gold.sentence_at(span.start);
        for span in gold {
            to[sentence(span)][metric].count_gold(Some(system.binary_search(span).is_ok()));
        }
        system.iter().for_each(|span| to[sentence(span)][metric].system += 1);
    }

    /// Whether a gold word is scored, and is annotated for a metric. A blank XPOS, FEATS or LEMMA is
    /// a value like any other, unless the word has no tag at all.
    fn has_gold(&self, metric: Metric, gold: usize) -> bool {
        let word = self.gold(gold);
        let is_tagged = || Column::TAGS.into_iter().any(|column| word.has(column));
        let has_arc = || word.has(Column::Head) && word.has(Column::Deprel);
        let is_annotated = match metric {
            Metric::Tokens | Metric::Sentences | Metric::Words => return true,
            Metric::Upos | Metric::Alltags => word.has(Column::Upos),
            Metric::Xpos | Metric::Ufeats => is_tagged(),
            Metric::Lemmas => is_tagged() || word.has(Column::Lemma),
            Metric::Uas | Metric::SentU => word.has(Column::Head),
            Metric::Las | Metric::SentL | Metric::Clas | Metric::Blex => has_arc(),
            Metric::Mlas => has_arc() && word.has(Column::Upos),
        };
        is_annotated && self.options.counts(word.upos())
    }

    /// A system's word is scored only where the gold data can judge it.
    fn has_gold_under(&self, metric: Metric, system: usize) -> bool {
        self.alignment.gold_under(system).any(|gold| self.has_gold(metric, gold))
    }

    /// Whether the system has a gold word right, or `None` if the word is not scored.
    fn mark(&self, metric: Metric, gold: usize) -> Option<bool> {
        let is_right = |system| self.is_right(metric, gold, system);
        self.has_gold(metric, gold).then(|| self.alignment.system_of[gold].is_some_and(is_right))
    }

    /// Judges a pair of aligned words.
    fn is_right(&self, metric: Metric, gold: usize, system: usize) -> bool {
        let (expected, found) = (self.gold(gold), self.system(system));
        let all = |metrics: &[Metric]| metrics.iter().all(|&it| self.is_right(it, gold, system));
        let arc = || {
            let arc = GoldArc::new(expected.head().map(|head| head as u32), expected.deprel());
            Some(arc.mark(self.alignment.system_head(gold)?, found.deprel(), self.options))
        };
        match metric {
            Metric::Tokens | Metric::Sentences | Metric::Words => true,
            Metric::Upos => expected.upos() == found.upos(),
            Metric::Xpos => expected.xpos() == found.xpos(),
            Metric::Ufeats => {
                expected.feats() == found.feats()
                    || universal_features(expected) == universal_features(found)
            }
            Metric::Alltags => all(&[Metric::Upos, Metric::Xpos, Metric::Ufeats]),
            Metric::Lemmas => {
                !expected.has(Column::Lemma)
                    || composed(expected.lemma()) == composed(found.lemma())
            }
            Metric::Uas | Metric::SentU => arc().is_some_and(|arc| arc.unlabelled == Some(true)),
            Metric::Las | Metric::SentL | Metric::Clas => {
                arc().is_some_and(|arc| arc.labelled == Some(true))
            }
            Metric::Mlas => {
                all(&[Metric::Las, Metric::Upos, Metric::Ufeats])
                    && self.has_right_function_words(gold, system)
            }
            Metric::Blex => all(&[Metric::Las, Metric::Lemmas]),
        }
    }

    /// Whether two aligned words have the same function words, with the same labels and tags.
    fn has_right_function_words(&self, gold: usize, system: usize) -> bool {
        let (expected, found) =
            (&self.gold_function_words[gold], &self.system_function_words[system]);
        let is_right = |(&gold, &system): (&usize, &usize)| {
            let metrics = [Metric::Las, Metric::Upos, Metric::Ufeats];
            self.alignment.system_of[gold] == Some(system)
                && metrics.into_iter().all(|metric| self.mark(metric, gold) != Some(false))
        };
        expected.len() == found.len() && expected.iter().zip(found).all(is_right)
    }
}

/// Each file's own labels say which of its words are content words.
fn applies_to(metric: Metric, word: &Word) -> bool {
    !matches!(metric, Metric::Clas | Metric::Mlas | Metric::Blex)
        || CONTENT_RELATIONS.contains(&main_relation(word.deprel()))
}

fn is_function_word(word: &Word) -> bool {
    FUNCTION_RELATIONS.contains(&main_relation(word.deprel()))
}

fn universal_features(word: &Word) -> Vec<&str> {
    let is_universal = |feature: &&str| {
        UNIVERSAL_FEATURES.contains(&feature.split_once('=').map_or(*feature, |(name, _)| name))
    };
    let mut features = Vec::from_iter(word.feats().split('|').filter(is_universal));
    features.sort_unstable();
    features
}

/// A sentence of so many scored words as one item, from the counts of its arcs. Only a finished gold
/// tree counts, and it is right if the system has all its arcs and no others.
fn whole_tree(arcs: Counts, words: u32) -> Counts {
    let is_scored = words > 0 && arcs.gold == words;
    let is_right = is_scored && arcs.right == words && arcs.system == words;
    Counts { right: is_right.into(), gold: is_scored.into(), system: is_scored.into() }
}
