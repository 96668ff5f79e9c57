//! What a parser learns from.

use super::labels::LabelRules;
use super::member::{mirror, mirror_heads};
use super::{Label, LabelSet, Parse};
use crate::Result;
use crate::decode::Roots;
use crate::token::{ABSENT, Attribute, Token};
use crate::treebank::Treebank;

/// The trees of a treebank, interned once for any number of taggings.
#[derive(Debug)]
pub(crate) struct GoldTrees {
    pub(crate) label_set: LabelSet,
    pub(crate) roots: Roots,
    rules: LabelRules,
    trees: Vec<(Vec<u32>, Vec<Label>)>,
}

impl GoldTrees {
    /// Fails on a blank head. Arcs without a label are called `root` and `dep`.
    pub(crate) fn new(treebank: &Treebank, unlabelled: bool) -> Result<Self> {
        let (mut label_set, mut rules) = (LabelSet::default(), LabelRules::default());
        let mut trees = Vec::new();
        for sentence in treebank.sentences() {
            let Parse { heads, labels, .. } =
                label_set.read_arcs(sentence, sentence.heads("training")?, unlabelled)?;
            heads
                .iter()
                .zip(&labels)
                .skip(1)
                .for_each(|(&head, &label)| rules.allow(label, head == 0));
            trees.push((heads, labels));
        }
        if rules.allowed(false).is_empty() {
            rules.allow(label_set.id("dep"), false);
        }
        let has_many_roots = trees.iter().any(|(heads, _)| Roots::of(heads) == Roots::Many);
        let roots = if has_many_roots { Roots::Many } else { Roots::One };
        Ok(Self { label_set, roots, rules, trees })
    }

    /// The labels that a parser learns for one sentence.
    pub(crate) fn labels(&self, sentence: usize) -> &[Label] {
        &self.trees[sentence].1
    }

    /// Pairs each tree with the tokens that the parser will see.
    pub(crate) fn with_tokens(&self, sentences: Vec<Vec<Token>>) -> TrainingSet {
        let examples = sentences.into_iter().zip(self.trees.iter().cloned());
        TrainingSet {
            examples: examples
                .map(|(tokens, (heads, labels))| Example { tokens, heads, labels })
                .collect(),
            labels: self.rules.clone(),
            roots: self.roots,
        }
    }
}

/// One sentence and its gold tree.
#[derive(Clone, Debug)]
pub(super) struct Example {
    pub(super) tokens: Vec<Token>,
    pub(super) heads: Vec<u32>,
    pub(super) labels: Vec<Label>,
}

/// One example or more, and the rules that their trees follow.
#[derive(Clone, Debug)]
pub(crate) struct TrainingSet {
    pub(super) examples: Vec<Example>,
    pub(super) labels: LabelRules,
    pub(super) roots: Roots,
}

impl TrainingSet {
    /// Takes some sentences out, but not all, and returns them without their trees.
    pub(crate) fn hold_out(&mut self, sentences: std::ops::Range<usize>) -> Vec<Vec<Token>> {
        self.examples.drain(sentences).map(|example| example.tokens).collect()
    }

    pub(super) fn word_count(&self) -> usize {
        self.examples.iter().map(|example| example.tokens.len() - 1).sum()
    }

    /// Whether any word has a value for this attribute.
    pub(super) fn has(&self, attribute: Attribute) -> bool {
        let mut words = self.examples.iter().flat_map(|example| &example.tokens[1..]);
        words.any(|token| token.get(attribute) != ABSENT)
    }

    pub(super) fn mirrored(&self) -> Self {
        let mirror_example = |Example { tokens, heads, labels }: &Example| Example {
            tokens: mirror(tokens),
            heads: mirror_heads(heads),
            labels: mirror(labels),
        };
        let examples = self.examples.iter().map(mirror_example).collect();
        Self { examples, labels: self.labels.clone(), roots: self.roots }
    }
}
