//! What a parser learns from.

use super::labels::LabelRules;
use super::member::{mirror, mirror_heads};
use super::{Label, LabelSet};
use crate::Result;
use crate::decode::Roots;
use crate::token::{ABSENT, Attribute, Token};
use crate::treebank::Treebank;

/// Real treebanks have under 100 relations. Far more means that the column holds something else.
const MOST_LABELS: usize = 1_000;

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
            let heads = sentence.heads("training")?;
            let mut labels = vec![0];
            for (word, &head) in sentence.words().iter().zip(&heads[1..]) {
                let plain = if head == 0 { "root" } else { "dep" };
                let name = if unlabelled || word.deprel() == "_" { plain } else { word.deprel() };
                labels.push(label_set.intern(name, head == 0, &mut rules));
                if rules.count > MOST_LABELS {
                    let cause = format!("DEPREL has more than {MOST_LABELS} different values");
                    return Err(sentence.error_at(word, cause));
                }
            }
            trees.push((heads, labels));
        }
        if rules.allowed(false).is_empty() {
            label_set.intern("dep", false, &mut rules);
        }
        let has_many_roots = trees.iter().any(|(heads, _)| Roots::of(heads) == Roots::Many);
        let roots = if has_many_roots { Roots::Many } else { Roots::One };
        Ok(Self { label_set, roots, rules, trees })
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
