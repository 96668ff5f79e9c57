//! The sentences that have a word of some kind, a page at a time.

use serde::{Deserialize, Serialize};

use super::{Entry, Index, IndexedWord};
use crate::treebank::Role;

const PAGE_SIZE: usize = 50;

/// What one word of a sentence must be, all at once. An empty query finds every sentence.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct Query {
    /// In any case and normalisation. A `*` at either end stands for any letters.
    pub(super) form: Option<String>,
    /// Matched as `form` is.
    pub(super) lemma: Option<String>,
    /// The exact tag.
    pub(super) upos: Option<String>,
    /// The exact label, with its subtype.
    pub(super) deprel: Option<String>,
    /// Only words whose arc is non-projective.
    pub(super) non_projective: bool,
    /// Only held-out words whose form is not in the training data.
    pub(super) unknown: bool,
    /// Only sentences of this role.
    pub(super) role: Option<Role>,
    /// How many of the sentences found to pass over.
    pub(super) offset: usize,
    /// The most sentences to return: 50 by default.
    pub(super) limit: Option<usize>,
}

/// One page of what a query finds.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Matches {
    /// The number of sentences found, on all pages.
    pub(super) sentences: usize,
    /// The number of words that match in them.
    pub(super) words: usize,
    pub(super) page: Vec<Match>,
}

/// A sentence that a query finds.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Match {
    pub(super) role: Role,
    /// Its place among the sentences of its role, from 1.
    pub(super) number: usize,
    /// The file and line of its first word, as `name:line`.
    pub(super) place: String,
    pub(super) forms: Vec<String>,
    /// The positions of the words that match, from 1.
    pub(super) matched: Vec<usize>,
    pub(super) conllu: String,
}

impl Index {
    pub fn search(&self, query: &Query) -> Matches {
        let forms = query.form.as_deref().map(|pattern| self.forms.matching(pattern));
        let lemmas = query.lemma.as_deref().map(|pattern| self.lemmas.matching(pattern));
        let tags = query.upos.as_deref().map(|name| self.tags.equal_to(name));
        let labels = query.deprel.as_deref().map(|name| self.labels.equal_to(name));
        let allows =
            |values: &Option<Vec<bool>>, id: usize| values.as_ref().is_none_or(|is| is[id]);
        let fits = |word: &IndexedWord| {
            allows(&forms, word.form)
                && allows(&lemmas, word.lemma)
                && allows(&tags, word.tag)
                && allows(&labels, word.label)
                && (word.non_projective || !query.non_projective)
                && (word.unknown || !query.unknown)
        };

        let page = query.offset..query.offset.saturating_add(query.limit.unwrap_or(PAGE_SIZE));
        let mut found = Matches::default();
        let mut matched = Vec::new();
        for entry in &self.entries {
            if query.role.is_some_and(|role| role != entry.role) {
                continue;
            }
            entry.find(&fits, &mut matched);
            if !matched.is_empty() && page.contains(&found.sentences) {
                found.page.push(entry.to_match(matched.clone()));
            }
            found.sentences += usize::from(!matched.is_empty());
            found.words += matched.len();
        }
        found
    }
}

impl Entry {
    #[inline(never)]
    fn find(&self, fits: &impl Fn(&IndexedWord) -> bool, positions: &mut Vec<usize>) {
        positions.clear();
        positions.extend((1..=self.words.len()).filter(|at| fits(&self.words[at - 1])));
    }

    fn to_match(&self, matched: Vec<usize>) -> Match {
        let words = self.sentence.words();
        Match {
            role: self.role,
            number: self.number,
            place: self.sentence.place_of(&words[0]),
            forms: words.iter().map(|word| word.form().to_owned()).collect(),
            matched,
            conllu: self.sentence.to_string(),
        }
    }
}
