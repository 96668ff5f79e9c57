//! What a parser learns from.

use super::labels::{LabelRules, LabelSet};
use super::parse::{Label, Parse, mirror, mirror_heads};
use crate::support::error::Result;
use crate::support::heads::Roots;
use crate::treebank::{Column, Sentence, Treebank, Word};
use crate::word::{ABSENT, Attribute, Layer, Tag, TaggedWord};

/// Stands for a label that a tree lacks, until it is predicted.
pub(super) const BLANK_LABEL: Label = Label::MAX;

/// The trees of a treebank, interned once for any number of taggings.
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
    trees: Vec<Option<(Vec<u32>, Vec<Label>)>>,
    /// By sentence, as in an [`Example`].
    classes: Vec<Vec<Option<u8>>>,
}

impl GoldTrees {
    /// Leaves out trees with a blank head, and those with a stray second root. Fails if that leaves none.
    ///
    /// In a treebank where no tree has all its labels, a blank one is learnt as `root` or `dep`.
    pub(crate) fn new(treebank: &Treebank, unlabelled: bool) -> Result<Self> {
        let sentences = treebank.sentences();
        let has_heads = |sentence: &Sentence| sentence.has_all(Column::Head);
        let with_heads: Treebank = sentences.iter().filter(|it| has_heads(it)).cloned().collect();
        if with_heads.sentences().is_empty() {
            return Err(treebank.nothing_whole(Column::Head, "there are no trees to learn"));
        }
        let roots = with_heads.roots_rule();
        let is_stray = |sentence: &Sentence| roots == Roots::One && sentence.has_several_roots();
        let is_tree = |sentence: &Sentence| has_heads(sentence) && !is_stray(sentence);
        let is_labelled = !unlabelled
            && sentences.iter().any(|it| {
                is_tree(it) && it.words().len() > 1 && !it.words().iter().any(lacks_label)
            });

        let (mut label_set, mut rules) = (LabelSet::default(), LabelRules::default());
        let mut trees = vec![None; sentences.len()];
        for (sentence, tree) in sentences.iter().zip(&mut trees).filter(|(it, _)| is_tree(it)) {
            let Parse { heads, mut labels, .. } =
                label_set.read_arcs(sentence, sentence.heads("training")?, unlabelled)?;
            for (position, word) in (1..).zip(sentence.words()) {
                if is_labelled && lacks_label(word) {
                    labels[position] = BLANK_LABEL;
                } else {
                    rules.allow(labels[position], heads[position] == 0);
                }
            }
            *tree = Some((heads, labels));
        }
        if rules.allowed(false).is_empty() {
            rules.allow(label_set.id("dep"), false);
        }

        let left_out = sentences.iter().zip(&trees).filter(|(_, tree)| tree.is_none());
        let (strays, unfinished): (Vec<_>, Vec<_>) =
            left_out.map(|(sentence, _)| sentence).partition(|sentence| is_stray(sentence));
        let notes = [(unfinished, "a head is blank"), (strays, "there are several roots")];
        let notes =
            notes.iter().filter_map(|(part, cause)| treebank.left_out_note(part, "parser", cause));
        let mut notes: Vec<_> = notes.collect();
        let partly_labelled =
            trees.iter().flatten().filter(|(_, labels)| labels.contains(&BLANK_LABEL)).count();
        notes.extend((partly_labelled > 0).then(|| {
            format!(
                "In {partly_labelled} of the {} training sentences a label is blank. The parser learns \
                 their heads, with labels predicted from the other trees.",
                sentences.len()
            )
        }));
        let classes = Tag::of_treebank(treebank, Layer::Upos.available_in(treebank))
            .into_iter()
            .map(|tags| [None].into_iter().chain(tags.into_iter().map(Tag::class)).collect());
        Ok(Self { label_set, roots, unlabelled, notes, rules, trees, classes: classes.collect() })
    }

    /// Whether the sentence at this position has a tree, with all the labels that a parser learns.
    pub(crate) fn is_finished(&self, sentence: usize) -> bool {
        self.trees[sentence].as_ref().is_some_and(|(_, labels)| !labels.contains(&BLANK_LABEL))
    }

    /// The number of trees.
    pub(crate) fn len(&self) -> usize {
        self.trees.iter().flatten().count()
    }

    /// Pairs each tree with the words that the parser will see, which are given for all sentences.
    pub(crate) fn with_words(&self, sentences: Vec<Vec<TaggedWord>>) -> TrainingSet {
        self.with_some_words(sentences.into_iter().map(Some))
    }

    /// Like [`Self::with_words`], but leaves out the trees that get none. A finished one must remain.
    pub(crate) fn with_some_words(
        &self,
        sentences: impl IntoIterator<Item = Option<Vec<TaggedWord>>>,
    ) -> TrainingSet {
        let examples = sentences.into_iter().enumerate().filter_map(|(at, words)| {
            let (words, (heads, labels)) = (words?, self.trees[at].clone()?);
            Some(Example { words, heads, labels, classes: self.classes[at].clone() })
        });
        TrainingSet { examples: examples.collect(), labels: self.rules.clone(), roots: self.roots }
    }
}

/// The label of a root goes without saying.
fn lacks_label(word: &Word) -> bool {
    !word.has(Column::Deprel) && word.head() != Some(0)
}

/// One sentence and its gold tree.
#[derive(Clone, Debug)]
pub(super) struct Example {
    pub(super) words: Vec<TaggedWord>,
    pub(super) heads: Vec<u32>,
    pub(super) labels: Vec<Label>,
    /// The gold UPOS, where there is one, for a parser that also tags.
    pub(super) classes: Vec<Option<u8>>,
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
        let examples = self.examples.iter().map(mirror_example).collect();
        Self { examples, labels: self.labels.clone(), roots: self.roots }
    }
}
