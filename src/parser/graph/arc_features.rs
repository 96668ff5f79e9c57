//! The features of single arcs.
//!
//! A feature is the exclusive or of a head's key and a dependent's, so no hashing is done for an
//! arc. Its variants by direction and length differ only in their low bits, and so share a cache
//! line. Features of one word alone are summed once a word, for all variants at a time.

use serde::{Deserialize, Serialize};

use super::keys::Keys;
use super::pruner::Candidates;
use super::templates::ArcTemplateTexts;
use crate::learn::linear::{Feature, Learner, Weights};
use crate::parser::span::Span;
use crate::parser::template::{Template, join};
use crate::parser::training_set::TrainingSet;
use crate::word::{Tag, TaggedWord};

/// Two directions alone, and each with seven lengths.
const VARIANTS: usize = 16;
/// A word's feature has a weight for each variant as a head, and then for each as a dependent.
pub(super) const WORD_ROW: usize = 2 * VARIANTS;

/// The keys of a word under the arc, by the arc's direction and the word's class.
const BETWEEN_KEYS: [[Feature; Tag::CLASSES]; 2] = {
    let mut keys = [[0; Tag::CLASSES]; 2];
    let mut class = 0;
    while class < Tag::CLASSES {
        keys[0][class] = join(0, class as u32);
        keys[1][class] = join(1, class as u32);
        class += 1;
    }
    keys
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct ArcTemplates {
    words: Vec<Template>,
    /// The directed ones, the plain ones, the counted ones, and those for words between.
    pairs: Vec<Template>,
    groups: [usize; 3],
}

impl ArcTemplates {
    pub(super) fn new(texts: &ArcTemplateTexts, data: &TrainingSet) -> Self {
        let groups = [texts.directed, texts.plain, texts.counted, texts.between]
            .map(|texts| Template::parse_all(texts, &["h", "d"], data));
        Self {
            words: Template::parse_all(texts.words, &["w"], data),
            groups: [0, 1, 2].map(|group| groups[group].len()),
            pairs: groups.concat(),
        }
    }

    pub(super) fn keys(&self, words: &[TaggedWord]) -> ArcKeys {
        ArcKeys {
            words: Keys::new(&self.words, words),
            pairs: Keys::new(&self.pairs, words),
            groups: self.groups,
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        Template::are_valid(&self.words, 1)
            && Template::are_valid(&self.pairs, 2)
            && self.groups.into_iter().try_fold(self.pairs.len(), usize::checked_sub).is_some()
    }
}

pub(super) struct ArcKeys {
    words: Keys<1>,
    pairs: Keys<2>,
    /// The sizes of all groups of `pairs` but the last.
    groups: [usize; 3],
}

impl ArcKeys {
    /// Sets `scores` by arc. `rows` is space to work in.
    pub(super) fn score_all(
        &self,
        weights: &Weights,
        Candidates { graph, spans }: &Candidates,
        rows: &mut Vec<[f32; WORD_ROW]>,
        scores: &mut Vec<f32>,
    ) {
        rows.resize(graph.positions(), [0.0; WORD_ROW]);
        for (position, row) in rows.iter_mut().enumerate() {
            weights.sum_rows(self.words.of(0, position), row);
        }
        scores.clear();
        scores.extend(spans.iter().enumerate().map(|(arc, &span)| {
            let (head, dependent) = (graph.head(arc), graph.dependent(arc));
            let alone = variants(span)
                .map(|variant| rows[head][variant] + rows[dependent][VARIANTS + variant]);
            alone[0] + alone[1] + self.score_pair(weights, head, dependent, span)
        }));
    }

    /// An arc's score without the features of its words alone.
    #[inline(always)]
    pub(super) fn score_pair(
        &self,
        weights: &Weights,
        head: usize,
        dependent: usize,
        span: Span,
    ) -> f32 {
        let weight = weights.reader();
        let mut sums = [0.0; 2];
        self.for_each_of_pair(head, dependent, span, |lane, feature| sums[lane] += weight(feature));
        sums[0] + sums[1]
    }

    pub(super) fn stage(
        &self,
        learner: &mut Learner,
        head: usize,
        dependent: usize,
        span: Span,
        amount: f32,
    ) {
        self.for_each_of_pair(head, dependent, span, |_, feature| {
            learner.stage(feature, 0, amount)
        });
        for (word, first) in [(head, 0), (dependent, VARIANTS)] {
            for &feature in self.words.of(0, word) {
                variants(span)
                    .into_iter()
                    .for_each(|variant| learner.stage(feature, first + variant, amount));
            }
        }
    }

    /// Visits the features of both words in two lanes, so that one sum need not wait for the other.
    #[inline(always)]
    pub(super) fn for_each_of_pair(
        &self,
        head: usize,
        dependent: usize,
        span: Span,
        mut visit: impl FnMut(usize, Feature),
    ) {
        let (heads, dependents) = (self.pairs.of(0, head), self.pairs.of(1, dependent));
        let [directed, plain, counted] = self.groups;
        let mut rest = (heads, dependents);
        let mut group = |size: usize| {
            let (heads, dependents) = (rest.0.split_at(size), rest.1.split_at(size));
            rest = (heads.1, dependents.1);
            heads.0.iter().zip(dependents.0).map(|(head, dependent)| head ^ dependent)
        };
        let [direction, length] = variants(span).map(|variant| variant as Feature);
        for feature in group(directed) {
            visit(0, feature ^ direction << Tag::CLASSES.ilog2());
        }
        for feature in group(plain) {
            visit(0, feature ^ direction);
            visit(1, feature ^ length);
        }
        for feature in group(counted) {
            for (kind, count) in (0..).zip(span.counts) {
                visit(
                    kind as usize % 2,
                    feature ^ ((direction + 1) << 5 | kind << 2 | Feature::from(count)),
                );
            }
        }
        let between = &BETWEEN_KEYS[direction as usize % 2];
        for feature in group(heads.len() - directed - plain - counted) {
            let mut classes = span.classes;
            while classes != 0 {
                visit(0, feature ^ between[classes.trailing_zeros() as usize % Tag::CLASSES]);
                classes &= classes - 1;
            }
        }
    }
}

/// An arc's direction alone, and with its length.
#[inline]
fn variants(Span { direction, length, .. }: Span) -> [usize; 2] {
    [direction, (length + 1) << 1 | direction].map(|variant| usize::from(variant) % VARIANTS)
}
