//! Training a tokenizer on the text of a treebank, put together again from its tokens.
//!
//! The lexicon is jackknifed: each fold's examples see only the other folds' tokens. Otherwise the
//! classifiers would learn that every token is a known one.

use super::boundaries::{Exceptions, find_tokens};
use super::lexicon::Lexicon;
use super::model::Tokenizer;
use super::multiword::{self, Analysis, KnownAnalyses};
use super::sentences::{KnownEnds, find_sentence_starts};
use super::spacing;
use super::text::{Character, Span, Text};
use crate::learn::linear::{Examples, Schedule};
use crate::support::random::Seed;
use crate::treebank::{Sentence, Token, Treebank};
use crate::word::{EditRules, Letters};

const FOLDS: usize = 5;
const SCHEDULE: Schedule = Schedule { epochs: 5, rate: 0.3 };
/// Treebanks are less consistent about sentences, and smaller steps even that out.
const SENTENCE_SCHEDULE: Schedule = Schedule { epochs: 12, rate: 0.15 };

/// A rule that expands so many different tokens is tried on unknown ones.
const PRODUCTIVE_FROM: usize = 2;

/// A token of the treebank, with the right answers.
struct Gold<'a> {
    token: Token<'a>,
    analysis: Analysis,
    starts_sentence: bool,
    /// That of its last word.
    upos: &'a str,
}

/// Some consecutive sentences as running text.
struct Fold<'a> {
    text: Text<'a>,
    spans: Vec<Span>,
    /// For each span.
    gold: Vec<&'a Gold<'a>>,
}

impl Tokenizer {
    pub(crate) fn train(treebank: &Treebank, seed: Seed) -> Self {
        let (sentences, rules) = gold_sentences(treebank);
        let parts = Vec::from_iter(sentences.chunks(sentences.len().div_ceil(FOLDS).max(1)));
        let typed = Vec::from_iter(parts.iter().map(|part| running_text(part)));

        // The exceptions decide where a text may be split, so they are found with every place open.
        let folds_where = |may_split: &dyn Fn(Character, Character) -> bool| {
            let texts = typed.iter().map(|typed| Text::new(typed, may_split));
            Vec::from_iter(texts.zip(&parts).map(|(text, part)| Fold::new(text, part)))
        };
        let open = folds_where(&|_, _| true);
        let exceptions = Exceptions::new(
            open.iter().flat_map(|fold| fold.spans.iter().map(|span| (&fold.text, span))),
        );
        let folds = folds_where(&|before, after| exceptions.may_split(before, after));
        let mut known_ends = KnownEnds::default();
        for Fold { text, spans, gold } in &folds {
            known_ends.add(text, spans, |at| gold[at].starts_sentence);
        }

        let [mut of_tokens, mut of_analyses, mut of_sentences] =
            [(); 3].map(|()| Examples::default());
        for (index, Fold { text, spans, gold }) in folds.iter().enumerate() {
            let (lexicon, known) = lexicons(folds[..index].iter().chain(&folds[index + 1..]));
            find_tokens(text, &exceptions, &lexicon, |piece, question| {
                let starts =
                    spans.binary_search_by_key(&piece.bytes.start, |it| it.bytes.start).is_ok();
                of_tokens.add(question, starts.into());
                starts
            });
            multiword::analyse(text, spans, &rules, &known, &lexicon, |at, analyses, choice| {
                if let Some(right) = analyses.iter().position(|&it| it == gold[at].analysis) {
                    of_analyses.add(choice, right);
                }
                gold[at].analysis
            });
            find_sentence_starts(text, spans, &known_ends, &lexicon, |at, question| {
                of_sentences.add(question, gold[at].starts_sentence.into());
                gold[at].starts_sentence
            });
        }

        let (lexicon, analyses) = lexicons(folds.iter());
        Self {
            lexicon,
            exceptions,
            token_weights: SCHEDULE.train(&of_tokens, seed.named("tokens")),
            rules,
            analyses,
            analysis_weights: SCHEDULE.train(&of_analyses, seed.named("multiword tokens")),
            known_ends,
            sentence_weights: SENTENCE_SCHEDULE.train(&of_sentences, seed.named("sentences")),
        }
    }
}

/// The different sentences whose text was not withheld, and the rules of their multiword tokens.
fn gold_sentences(treebank: &Treebank) -> (Vec<Vec<Gold<'_>>>, EditRules) {
    let sentences = treebank.distinct_positions().into_iter().map(|at| &treebank.sentences()[at]);
    let mut sentences = Vec::from_iter(sentences.filter(|it| !it.is_unapproved()).map(gold_tokens));
    let mut expanded: Vec<_> =
        sentences.iter_mut().flatten().filter(|gold| gold.token.words.len() > 1).collect();
    let rule = |gold: &&mut Gold| {
        let Token { text, words, .. } = &gold.token;
        (Letters::new(text).hash(), multiword::rule_for(text, words))
    };
    let (rules, ids) = EditRules::collect(expanded.iter().map(rule), PRODUCTIVE_FROM);
    expanded.iter_mut().zip(ids).for_each(|(gold, id)| gold.analysis = Some(id));
    (sentences, rules)
}

fn gold_tokens(sentence: &Sentence) -> Vec<Gold<'_>> {
    let mut tokens = sentence.tokens();
    spacing::complete(&mut tokens);
    let (mut golds, mut words) = (Vec::new(), 0);
    for token in tokens {
        words += token.word_count();
        let upos = sentence.words()[words - 1].upos();
        golds.push(Gold { token, analysis: None, starts_sentence: golds.is_empty(), upos });
    }
    golds
}

fn running_text(sentences: &[Vec<Gold>]) -> String {
    sentences.iter().flatten().flat_map(|gold| [gold.token.text, gold.token.spaces_after]).collect()
}

impl<'a> Fold<'a> {
    /// Each piece of the text goes to the token in which it starts. So a token that starts where no
    /// piece can, as within a link, counts as part of the one before.
    fn new(text: Text<'a>, sentences: &'a [Vec<Gold<'a>>]) -> Self {
        let (mut spans, mut golds, mut end) = (Vec::new(), Vec::new(), 0);
        let mut pieces = text.pieces.iter().map(|piece| &piece.span).peekable();
        for gold in sentences.iter().flatten() {
            end += gold.token.text.len() + gold.token.spaces_after.len();
            let Some(mut span) = pieces.next_if(|piece| piece.bytes.start < end).cloned() else {
                continue;
            };
            while let Some(piece) = pieces.next_if(|piece| piece.bytes.start < end) {
                span.extend_over(piece);
            }
            spans.push(span);
            golds.push(gold);
        }
        Self { text, spans, gold: golds }
    }

    /// Each token's hash, with its span and its answers.
    fn tokens(&self) -> impl Iterator<Item = (u64, &Span, &Gold<'a>)> + Clone {
        let pairs = self.spans.iter().zip(&self.gold);
        pairs.map(|(span, &gold)| (self.text.hash(span.letters.clone()), span, gold))
    }
}

fn lexicons<'a>(folds: impl Iterator<Item = &'a Fold<'a>> + Clone) -> (Lexicon, KnownAnalyses) {
    let mut lexicon = Lexicon::default();
    for fold in folds.clone() {
        for (hash, span, gold) in fold.tokens() {
            lexicon.add(
                hash,
                fold.text.letter(span.letters.start, 0).class,
                gold.starts_sentence,
                gold.upos,
            );
            gold.token.words.iter().for_each(|word| lexicon.add_word(Letters::new(word).hash()));
        }
    }
    let analyses = folds.flat_map(Fold::tokens).map(|(hash, _, gold)| (hash, gold.analysis));
    (lexicon, KnownAnalyses::new(analyses))
}
