//! A trained tokenizer, and how it splits a text.

use serde::{Deserialize, Serialize};

use super::boundaries::{Exceptions, find_tokens};
use super::lexicon::Lexicon;
use super::multiword::{self, KnownAnalyses};
use super::sentences::{KnownEnds, find_sentence_starts};
use super::text::{Span, Text};
use crate::learn::linear::Weights;
use crate::treebank::Token;
use crate::word::EditRules;

/// The default has learnt nothing, and so follows Unicode's rules.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Tokenizer {
    pub(super) lexicon: Lexicon,
    pub(super) exceptions: Exceptions,
    pub(super) token_weights: Weights,
    pub(super) rules: EditRules,
    pub(super) analyses: KnownAnalyses,
    pub(super) analysis_weights: Weights,
    pub(super) known_ends: KnownEnds,
    pub(super) sentence_weights: Weights,
}

/// A token of a text that was split.
pub(super) struct Found<'a> {
    pub(super) token: Token<'a>,
    /// Where it starts in the text, in bytes.
    pub(super) start: usize,
    pub(super) starts_sentence: bool,
}

impl Tokenizer {
    /// The tokens of a paragraph, or of a line that `is_one_sentence`.
    pub(super) fn split<'a>(&self, typed: &'a str, is_one_sentence: bool) -> Vec<Found<'a>> {
        let Self { lexicon, exceptions, rules, .. } = self;
        let text = Text::new(typed, |before, after| exceptions.may_split(before, after));
        let spans = find_tokens(&text, exceptions, lexicon, |_, question| {
            question.best(&self.token_weights) == 1
        });
        let analyses = multiword::analyse(
            &text,
            &spans,
            rules,
            &self.analyses,
            lexicon,
            |_, analyses, choice| analyses[choice.best(&self.analysis_weights)],
        );
        let starts = if is_one_sentence {
            Vec::from_iter((0..spans.len()).map(|at| at == 0))
        } else {
            find_sentence_starts(&text, &spans, &self.known_ends, lexicon, |_, question| {
                question.best(&self.sentence_weights) == 1
            })
        };

        let found = |(at, Span { bytes, .. }): (usize, &Span)| {
            let (text, rule) = (&typed[bytes.clone()], analyses[at].and_then(|id| rules.get(id)));
            let next = spans.get(at + 1).map_or(typed.len(), |next| next.bytes.start);
            let words = rule.map(|rule| multiword::expand(text, rule)).unwrap_or_default();
            let token = Token { text, words, spaces_after: &typed[bytes.end..next] };
            Found { token, start: bytes.start, starts_sentence: starts[at] }
        };
        spans.iter().enumerate().map(found).collect()
    }

    /// Whether one that was read from a file is safe to use.
    pub(crate) fn is_valid(&self) -> bool {
        self.rules.iter().all(multiword::is_valid) && self.analyses.is_valid()
    }
}
