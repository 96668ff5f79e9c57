//! The features of single arcs.
//!
//! A feature is the exclusive or of a head's key and a dependent's, so no hashing is done for an
//! arc. Its variants by direction and length differ only in their low bits, and so share a cache line.

use serde::{Deserialize, Serialize};

use super::keys::Keys;
use super::span::Span;
use super::templates::ArcTemplateTexts;
use crate::learn::{Feature, Learner, Weights};
use crate::parser::TrainingSet;
use crate::parser::template::{Template, join};
use crate::token::{Tag, Token};

const SLOTS: [&str; 2] = ["h", "d"];

/// The keys of a word under the arc, by its class and the arc's direction.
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
    /// The plain ones, then the counted ones, then those for words between.
    templates: Vec<Template>,
    plain: usize,
    counted: usize,
}

impl ArcTemplates {
    pub(super) fn new(texts: &ArcTemplateTexts, data: &TrainingSet) -> Self {
        let groups = [texts.plain, texts.counted, texts.between]
            .map(|texts| Template::parse_all(texts, &SLOTS, data));
        Self { plain: groups[0].len(), counted: groups[1].len(), templates: groups.concat() }
    }

    pub(super) fn keys(&self, tokens: &[Token]) -> ArcKeys {
        ArcKeys {
            keys: Keys::new(&self.templates, tokens),
            plain: self.plain,
            counted: self.counted,
        }
    }
}

pub(super) struct ArcKeys {
    keys: Keys<2>,
    plain: usize,
    counted: usize,
}

impl ArcKeys {
    #[inline]
    pub(super) fn score(
        &self,
        weights: &Weights,
        head: usize,
        dependent: usize,
        span: Span,
    ) -> f32 {
        let weight = weights.reader();
        let mut sums = [0.0; 2];
        self.for_each(head, dependent, span, |lane, feature| sums[lane] += weight(feature));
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
        self.for_each(head, dependent, span, |_, feature| learner.stage(feature, 0, amount));
    }

    /// Visits an arc's features in two lanes, so that one sum need not wait for the other.
    #[inline]
    pub(super) fn for_each(
        &self,
        head: usize,
        dependent: usize,
        span: Span,
        mut visit: impl FnMut(usize, Feature),
    ) {
        let (heads, dependents) = (self.keys.of(0, head), self.keys.of(1, dependent));
        let features = |from: usize, to: usize| {
            heads[from..to].iter().zip(&dependents[from..to]).map(|(h, d)| h ^ d)
        };

        let direction = Feature::from(span.direction);
        let length = (Feature::from(span.length) + 1) << 1 | direction;
        for feature in features(0, self.plain) {
            visit(0, feature ^ direction);
            visit(1, feature ^ length);
        }
        for feature in features(self.plain, self.plain + self.counted) {
            for (kind, count) in span.counts.into_iter().enumerate() {
                visit(
                    kind % 2,
                    feature
                        ^ ((direction + 1) << 5 | (kind as Feature) << 2 | Feature::from(count)),
                );
            }
        }
        let between = &BETWEEN_KEYS[usize::from(span.direction) % 2];
        for feature in features(self.plain + self.counted, heads.len()) {
            let mut classes = span.classes;
            while classes != 0 {
                visit(0, feature ^ between[classes.trailing_zeros() as usize % Tag::CLASSES]);
                classes &= classes - 1;
            }
        }
    }
}
