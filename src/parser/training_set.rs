//! What a parser learns from.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::given_arcs::GivenArcs;
use super::labels::{LabelRules, LabelSet};
use super::long_sentences::LONGEST_WHOLE;
use super::parse::{Label, Parse, mirror, mirror_heads};
use crate::support::error::Result;
use crate::support::heads::Roots;
use crate::treebank::{Column, Sentence, Treebank, Word};
use crate::word::{ABSENT, Attribute, Layer, SingleFeatures, Tag, TaggedWord};

/// Stands for a label that a tree lacks, until it is predicted.
pub(super) const BLANK_LABEL: Label = Label::MAX;

/// Heads and labels, as in an [`Example`].
type Arcs = (Vec<u32>, Vec<Label>);

/// The trees of a treebank, whole or partial, interned once for any number of taggings.
#[derive(Debug)]
pub(crate) struct GoldTrees {
    pub(crate) label_set: LabelSet,
    pub(crate) roots: Roots,
    /// Whether arcs are called `root` and `dep`, whatever their labels.
    pub(crate) unlabelled: bool,
    /// Which sentences were left out, in words for the user.
    pub(crate) notes: Vec<String>,
    rules: LabelRules,
    /// By sentence. Those that a parser cannot learn from have none.
    trees: Vec<Option<Arcs>>,
    /// Whether two trees or more have a label on every arc.
    has_labelled_trees: bool,
    /// By sentence, as in an [`Example`].
    classes: Vec<Vec<Option<u8>>>,
    features: Arc<SingleFeatures>,
}

impl GoldTrees {
    /// Leaves out the sentences without any head, and those with a stray second root. Fails if that
    /// leaves none.
    ///
    /// In a treebank that has no labels to speak of, a blank label is learnt as `root` or `dep`.
    /// `layer` is the tagger's, whose parts of speech a joint parser learns to correct.
    pub(crate) fn new(treebank: &Treebank, unlabelled: bool, layer: Layer) -> Result<Self> {
        let sentences = treebank.sentences();
        // A very long sentence is cut into subtrees, which takes all its heads.
        let has_heads = |sentence: &Sentence| match sentence.words().len() {
            ..=LONGEST_WHOLE => sentence.has_any(Column::Head),
            _ => sentence.has_all(Column::Head),
        };
        let with_heads: Treebank = sentences.iter().filter(|it| has_heads(it)).cloned().collect();
        if with_heads.sentences().is_empty() {
            return Err(treebank.nothing_whole(Column::Head, "there are no trees to learn"));
        }
        let roots = with_heads.roots_rule();
        let is_stray = |sentence: &Sentence| roots == Roots::One && sentence.has_several_roots();
        let is_tree = |sentence: &Sentence| has_heads(sentence) && !is_stray(sentence);
        let is_labelled = !unlabelled && shows_labels(sentences.iter().filter(|it| is_tree(it)));

        let (mut label_set, mut rules) = (LabelSet::default(), LabelRules::default());
        let mut trees = vec![None; sentences.len()];
        for (sentence, tree) in sentences.iter().zip(&mut trees).filter(|(it, _)| is_tree(it)) {
            let Parse { heads, mut labels, .. } =
                label_set.read_arcs(sentence, sentence.gold_heads("training")?, unlabelled)?;
            for (position, word) in (1..).zip(sentence.words()) {
                if word.head().is_none() || is_labelled && lacks_label(word) {
                    labels[position] = BLANK_LABEL;
                } else {
                    rules.allow(labels[position], heads[position] == 0);
                }
            }
            *tree = Some((heads, labels));
        }
        for (from_root, plain) in [(true, "root"), (false, "dep")] {
            if rules.allowed(from_root).is_empty() {
                rules.allow(label_set.id(plain), from_root);
            }
        }

        let mut notes = notes(treebank, &trees, is_stray);
        if !unlabelled && !is_labelled && with_heads.all_words().any(lacks_label) {
            notes.push("The training arcs lack labels, so the parser calls them dep.".into());
        }
        let has_labelled_trees =
            trees.iter().flatten().filter(|arcs| !has_unlabelled_arc(arcs)).count() > 1;
        let layer = if layer == Layer::Xpos { layer } else { Layer::Upos.available_in(treebank) };
        let classes = Tag::of_treebank(treebank, layer)
            .into_iter()
            .map(|tags| [None].into_iter().chain(tags.into_iter().map(Tag::class)).collect());
        let (classes, features) = (classes.collect(), Arc::new(Tag::single_features(treebank)));
        Ok(Self {
            label_set,
            roots,
            unlabelled,
            notes,
            rules,
            trees,
            has_labelled_trees,
            classes,
            features,
        })
    }

    /// Whether the sentence at this position has arcs, and each has the label that a parser learns.
    /// Cross-parsing needs two such sentences. In a treebank with fewer, any with arcs counts.
    pub(crate) fn has_labelled_arcs(&self, sentence: usize) -> bool {
        self.trees[sentence]
            .as_ref()
            .is_some_and(|arcs| !self.has_labelled_trees || !has_unlabelled_arc(arcs))
    }

    /// The number of trees.
    pub(crate) fn len(&self) -> usize {
        self.trees.iter().flatten().count()
    }

    /// Pairs each tree with the words that the parser will see, which are given for all sentences.
    pub(crate) fn with_words(&self, sentences: Vec<Vec<TaggedWord>>) -> TrainingSet {
        self.with_some_words(sentences.into_iter().map(Some))
    }

    /// Like [`Self::with_words`], but leaves out the trees that get none. One must remain.
    pub(crate) fn with_some_words(
        &self,
        sentences: impl IntoIterator<Item = Option<Vec<TaggedWord>>>,
    ) -> TrainingSet {
        let examples = sentences.into_iter().enumerate().filter_map(|(at, words)| {
            let (words, (heads, labels)) = (words?, self.trees[at].clone()?);
            Some(Example { words, heads, labels, classes: self.classes[at].clone() })
        });
        TrainingSet {
            examples: examples.collect(),
            labels: self.rules.clone(),
            roots: self.roots,
            features: self.features.clone(),
        }
    }
}

/// Whether one of the trees has all its labels, or they have two kinds of label. Some unlabelled
/// treebanks mark only `punct`.
fn shows_labels<'a>(mut trees: impl Iterator<Item = &'a Sentence>) -> bool {
    let mut labels = BTreeSet::new();
    trees.any(|tree| {
        let arcs = tree.words().iter().filter(|word| is_dependent(word));
        labels.extend(arcs.clone().filter(|word| !lacks_label(word)).map(Word::deprel));
        labels.len() > 1 || arcs.count() > 0 && !tree.words().iter().any(lacks_label)
    })
}

fn is_dependent(word: &Word) -> bool {
    word.head().is_some_and(|head| head > 0)
}

/// The label of a root goes without saying.
fn lacks_label(word: &Word) -> bool {
    is_dependent(word) && !word.has(Column::Deprel)
}

fn has_unlabelled_arc((heads, labels): &Arcs) -> bool {
    (1..heads.len()).any(|word| heads[word] as usize != word && labels[word] == BLANK_LABEL)
}

/// Which sentences are left out, and which are learnt in part.
fn notes(
    treebank: &Treebank,
    trees: &[Option<Arcs>],
    is_stray: impl Fn(&Sentence) -> bool,
) -> Vec<String> {
    let sentences = treebank.sentences().iter().zip(trees);
    let left_out = sentences.clone().filter(|(_, tree)| tree.is_none()).map(|(it, _)| it);
    let (strays, rest): (Vec<_>, Vec<_>) = left_out.partition(|sentence| is_stray(sentence));
    let (long, bare): (Vec<_>, Vec<_>) = rest.into_iter().partition(|it| it.has_any(Column::Head));
    let too_long = format!("a head is blank among over {LONGEST_WHOLE} words");
    let left_out =
        [(bare, "every head is blank"), (long, &too_long), (strays, "there are several roots")];
    let left_out =
        left_out.iter().filter_map(|(part, cause)| treebank.left_out_note(part, "parser", cause));

    let partial = sentences.filter(|(it, tree)| tree.is_some() && !it.has_all(Column::Head));
    let partly_labelled = trees.iter().flatten().filter(|arcs| has_unlabelled_arc(arcs));
    let in_part = [(partial.count(), "head"), (partly_labelled.count(), "label")];
    let in_part = in_part.into_iter().filter(|&(count, _)| count > 0).map(|(count, blank)| {
        format!(
            "In {count} of the {} training sentences a {blank} is blank. The parser learns from \
             the {blank}s that they have.",
            trees.len()
        )
    });
    left_out.chain(in_part).collect()
}

/// One sentence and its gold tree.
#[derive(Clone, Debug)]
pub(super) struct Example {
    pub(super) words: Vec<TaggedWord>,
    /// A word whose head is blank has its own position, and [`BLANK_LABEL`].
    pub(super) heads: Vec<u32>,
    pub(super) labels: Vec<Label>,
    /// The gold UPOS, where there is one, for a parser that also tags.
    pub(super) classes: Vec<Option<u8>>,
}

impl Example {
    pub(super) fn has_head(&self, word: usize) -> bool {
        self.heads[word] as usize != word
    }

    pub(super) fn lacks_a_head(&self) -> bool {
        !(1..self.heads.len()).all(|word| self.has_head(word))
    }

    pub(super) fn known_arcs(&self, roots: Roots) -> GivenArcs {
        GivenArcs::new(self.heads.clone(), roots, |_| false)
    }
}

/// One example or more, and the rules that their trees follow.
#[derive(Clone, Debug)]
pub(crate) struct TrainingSet {
    pub(super) examples: Vec<Example>,
    pub(super) labels: LabelRules,
    pub(super) roots: Roots,
    pub(super) features: Arc<SingleFeatures>,
}

impl TrainingSet {
    /// Other examples under the same rules.
    pub(super) fn with_examples(&self, examples: Vec<Example>) -> Self {
        Self {
            examples,
            labels: self.labels.clone(),
            roots: self.roots,
            features: self.features.clone(),
        }
    }

    pub(super) fn word_count(&self) -> usize {
        self.examples.iter().map(|example| example.words.len() - 1).sum()
    }

    /// Whether any word has a value for this attribute.
    pub(super) fn has(&self, attribute: Attribute) -> bool {
        let mut words = self.examples.iter().flat_map(|example| &example.words[1..]);
        words.any(|word| word.get(attribute) != ABSENT)
    }

    pub(super) fn mirrored(&self) -> Self {
        let mirror_example = |Example { words, heads, labels, classes }: &Example| Example {
            words: mirror(words),
            heads: mirror_heads(heads),
            labels: mirror(labels),
            classes: mirror(classes),
        };
        self.with_examples(self.examples.iter().map(mirror_example).collect())
    }
}
