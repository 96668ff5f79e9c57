//! Labels the arcs of a finished tree, one at a time, with a linear classifier.
//!
//! Labelling after parsing keeps labels out of the search, and lets the features see the whole tree.

use serde::{Deserialize, Serialize};

use super::labels::LabelRules;
use super::parse::Label;
use super::template::{NOWHERE, Template, join};
use super::training_set::{BLANK_LABEL, TrainingSet};
use crate::learn::LANES;
use crate::learn::linear::{Feature, Learner, Weights};
use crate::support::random::{Random, permutation};
use crate::word::TaggedWord;

const EPOCHS: usize = 3;
const PLACES_PER_WORD: usize = 12;
/// The gold label must win by this many unit updates for each feature.
const MARGIN_PER_FEATURE: f32 = 1.0;

/// The dependent, its head, that one's head, and the dependent's siblings on its left and right.
const SLOTS: [&str; 5] = ["d", "h", "g", "l", "r"];
const ARC_TEMPLATES: &[&str] = &[
    "d.upos",
    "h.upos d.upos",
    "d.form",
    "d.prefix",
    "d.suffix1 d.upos",
    "d.suffix2 d.upos",
    "d.suffix3",
    "d.suffix4",
    "d.shape h.shape d.upos",
    "d.form h.upos",
    "d.suffix1 d.upos h.upos",
    "d.suffix2 h.upos",
    "d.suffix3 h.upos",
    "h.form d.upos",
    "h.prefix d.upos",
    "h.suffix2 h.upos d.upos",
    "h.suffix3 d.upos",
    "h.suffix1 d.suffix1 d.upos",
    "h.form d.form",
    "g.upos h.upos d.upos",
    "l.upos h.upos d.upos",
    "r.upos h.upos d.upos",
    "l.form d.upos",
    "r.form d.upos",
    "d-1.upos d.upos d+1.upos",
    "d-1.form d.upos",
    "d+1.form d.upos",
    "d.xpos",
    "d.xpos h.xpos",
    "d.feats d.upos",
    "d.feats h.upos",
    "h.feats d.upos",
    "d.case d.upos h.upos",
    "d.case h.case d.upos",
];

/// These apply to each child of the dependent.
const CHILD_SLOTS: [&str; 3] = ["d", "h", "c"];
const CHILD_TEMPLATES: &[&str] =
    &["c.upos d.upos", "c.form", "c.upos d.upos h.upos", "c.form d.upos h.upos"];

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Templates {
    arc: Vec<Template>,
    child: Vec<Template>,
}

/// The features of many words, back to back.
#[derive(Default)]
struct FeatureLists {
    features: Vec<Feature>,
    ends: Vec<usize>,
}

impl FeatureLists {
    fn of(&self, index: usize) -> &[Feature] {
        &self.features
            [index.checked_sub(1).map_or(0, |previous| self.ends[previous])..self.ends[index]]
    }
}

impl Templates {
    /// Adds a list for each word of a sentence.
    #[inline(never)]
    fn extract(&self, words: &[TaggedWord], heads: &[u32], lists: &mut FeatureLists) {
        let size = words.len();
        let (mut first_child, mut left, mut right) =
            (vec![NOWHERE; size], vec![NOWHERE; size], vec![NOWHERE; size]);
        for word in (1..size).rev() {
            right[word] = std::mem::replace(&mut first_child[heads[word] as usize], word);
            if let Some(before) = left.get_mut(right[word]) {
                *before = word;
            }
        }
        for word in 1..size {
            let head = heads[word] as usize;
            let slots = [word, head, heads[head] as usize, left[word], right[word]];
            let side = u32::from(head < word);
            let features = &mut lists.features;
            features.extend(
                self.arc.iter().map(|template| template.feature(words, &slots) ^ join(0, side)),
            );
            let classes = u32::from(words[word].class) << 8 | u32::from(words[head].class);
            features.push(join(classes << 1 | side, word.abs_diff(head).min(5) as u32));
            let mut child = first_child[word];
            while child != NOWHERE {
                let side = join(1, u32::from(word < child));
                let feature = |it: &Template| it.feature(words, &[word, head, child]) ^ side;
                features.extend(self.child.iter().map(feature));
                child = right[child];
            }
            lists.ends.push(features.len());
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Labeller {
    rules: LabelRules,
    /// Absent when the rules leave no choice.
    classifier: Option<(Templates, Weights)>,
}

impl Labeller {
    /// Every head must be there. An arc whose label is blank is only context for the others.
    pub(super) fn train(data: &TrainingSet, random: &mut Random) -> Self {
        let rules = data.labels.clone();
        let classifier = (!rules.leave_no_choice()).then(|| {
            let templates = Templates {
                arc: Template::parse_all(ARC_TEMPLATES, &SLOTS, data),
                child: Template::parse_all(CHILD_TEMPLATES, &CHILD_SLOTS, data),
            };
            let weights = train_weights(&templates, data, random);
            (templates, weights)
        });
        Self { rules, classifier }
    }

    #[inline(never)]
    pub(super) fn label(&self, words: &[TaggedWord], heads: &[u32]) -> Vec<Label> {
        let allowed = |&head: &u32| self.rules.allowed(head == 0);
        let Some((templates, weights)) = &self.classifier else {
            return heads.iter().map(|head| allowed(head)[0]).collect();
        };
        let mut lists = FeatureLists::default();
        templates.extract(words, heads, &mut lists);
        let mut scores = vec![0.0; self.rules.count.next_multiple_of(LANES)];
        let labels = heads[1..].iter().enumerate().map(|(index, head)| {
            weights.sum_rows(lists.of(index), &mut scores);
            best(allowed(head), &scores)
        });
        std::iter::once(0).chain(labels).collect()
    }

    pub(super) fn quantise(&mut self) {
        self.classifier.iter_mut().for_each(|(_, weights)| weights.quantise());
    }

    /// Whether a stored one is safe to use, and gives only labels below `labels`.
    pub(super) fn is_valid(&self, labels: usize) -> bool {
        self.rules.is_valid(labels)
            && self.classifier.as_ref().is_none_or(|(templates, weights)| {
                Template::are_valid(&templates.arc, SLOTS.len())
                    && Template::are_valid(&templates.child, CHILD_SLOTS.len())
                    && self.rules.count.next_multiple_of(LANES) <= weights.row()
            })
    }
}

/// The averaged perceptron, with a margin.
fn train_weights(templates: &Templates, data: &TrainingSet, random: &mut Random) -> Weights {
    let mut lists = FeatureLists::default();
    let mut instances = Vec::new();
    for example in &data.examples {
        templates.extract(&example.words, &example.heads, &mut lists);
        let arcs = example.heads.iter().zip(&example.labels).skip(1);
        instances.extend(arcs.map(|(&head, &label)| (head == 0, label)));
    }
    let mut scores = vec![0.0; data.labels.count.next_multiple_of(LANES)];
    let mut learner = Learner::new(instances.len() * PLACES_PER_WORD, scores.len());
    for _ in 0..EPOCHS {
        for index in permutation(instances.len(), random) {
            let (from_root, gold) = instances[index];
            if gold != BLANK_LABEL {
                let allowed = data.labels.allowed(from_root);
                learn(&mut learner, lists.of(index), allowed, gold, &mut scores);
            }
        }
    }
    learner.into_average()
}

#[inline(never)]
fn learn(
    learner: &mut Learner,
    features: &[Feature],
    allowed: &[Label],
    gold: Label,
    scores: &mut [f32],
) {
    learner.weights().sum_rows(features, scores);
    scores[usize::from(gold)] -= MARGIN_PER_FEATURE * features.len() as f32;
    let predicted = best(allowed, scores);
    if predicted != gold {
        for &feature in features {
            learner.add(feature, gold.into(), 1.0);
            learner.add(feature, predicted.into(), -1.0);
        }
    }
    learner.end_step();
}

fn best(labels: &[Label], scores: &[f32]) -> Label {
    let scored = labels.iter().map(|&label| (label, scores[usize::from(label)]));
    scored.fold((labels[0], f32::MIN), |best, next| if next.1 > best.1 { next } else { best }).0
}
