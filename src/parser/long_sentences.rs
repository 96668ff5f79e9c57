//! Cuts very long sentences into pieces, since their cost grows faster than their length.
//!
//! Every parser learns from subtrees of such a sentence. Graph-based parsers also parse it a stretch
//! at a time: their pruning is quadratic, and where many words favour one head their search is cubic.

use super::given_arcs::GivenArcs;
use super::parse::Label;
use super::training_set::{Example, TrainingSet};
use super::tree::Tree;
use crate::support::heads::Roots;
use crate::word::{Tag, TaggedWord};

/// Sentences of up to this many words are learnt and parsed whole.
pub(super) const LONGEST_WHOLE: usize = 600;
const LONGEST_PIECE: usize = 50;

/// Each position's head, and its margin.
type Attachments = (Vec<u32>, Vec<f32>);

/// What `attach` makes of a sentence, or of each stretch of a very long one. Where there may be only
/// one root, the first stretch's root heads those of the others. Stretches know nothing of `given`.
pub(super) fn attach_in_stretches(
    words: &[TaggedWord],
    given: &GivenArcs,
    roots: Roots,
    mut attach: impl FnMut(&[TaggedWord], &GivenArcs) -> Attachments,
) -> Attachments {
    if words.len() - 1 <= LONGEST_WHOLE {
        return attach(words, given);
    }
    let (mut heads, mut margins, mut top) = (vec![0], vec![0.0], 0);
    while heads.len() < words.len() {
        let (before, stretch) = (heads.len() as u32 - 1, first_stretch(&words[heads.len()..]));
        let (own_heads, own_margins) =
            attach(&[&[TaggedWord::ROOT], stretch].concat(), &GivenArcs::default());
        for (&head, &margin) in own_heads.iter().zip(&own_margins).skip(1) {
            let is_joint = head == 0 && top != 0;
            heads.push(if head == 0 { top } else { before + head });
            margins.push(if is_joint { 0.0 } else { margin });
            if head == 0 && top == 0 && roots == Roots::One {
                top = heads.len() as u32 - 1;
            }
        }
    }
    (heads, margins)
}

/// The words up to the last punctuation that a piece has room for, unless that leaves very few.
fn first_stretch(words: &[TaggedWord]) -> &[TaggedWord] {
    if words.len() <= LONGEST_PIECE {
        return words;
    }
    let is_pause = |&end: &usize| words[end - 1].class == Tag::PUNCT_CLASS;
    &words[..(LONGEST_PIECE / 5..=LONGEST_PIECE).rfind(is_pause).unwrap_or(LONGEST_PIECE)]
}

impl TrainingSet {
    /// A copy with pieces in place of its very long sentences, if it has any.
    pub(super) fn with_long_sentences_cut(&self) -> Option<Self> {
        let is_long = |example: &Example| example.heads.len() - 1 > LONGEST_WHOLE;
        self.examples.iter().any(is_long).then(|| {
            let mut examples = Vec::new();
            for example in &self.examples {
                if is_long(example) {
                    examples.extend(pieces(example, self.labels.allowed(true)[0]));
                } else {
                    examples.push(example.clone());
                }
            }
            self.with_examples(examples)
        })
    }
}

/// Connected parts of the tree, with their words in order. An arc that is cut becomes one from the
/// root, with `root_label`. All others stay as they are.
fn pieces(Example { words, heads, labels, classes }: &Example, root_label: Label) -> Vec<Example> {
    let downwards = &Tree::new(heads).breadth_first(0)[1..];
    let (mut sizes, mut is_top) = (vec![1; heads.len()], vec![false; heads.len()]);
    for word in downwards.iter().rev().map(|&word| word as usize) {
        let head = heads[word] as usize;
        is_top[word] = head == 0 || sizes[head] + sizes[word] > LONGEST_PIECE;
        if !is_top[word] {
            sizes[head] += sizes[word];
        }
    }

    let (mut pieces, mut piece_of) = (Vec::new(), vec![0; heads.len()]);
    for word in downwards.iter().map(|&word| word as usize) {
        piece_of[word] = if is_top[word] {
            pieces.push(Example {
                words: vec![TaggedWord::ROOT],
                heads: vec![0],
                labels: vec![0],
                classes: vec![None],
            });
            pieces.len() - 1
        } else {
            piece_of[heads[word] as usize]
        };
    }

    let mut new_position = vec![0; heads.len()];
    for word in 1..heads.len() {
        let piece = &mut pieces[piece_of[word]];
        new_position[word] = piece.words.len() as u32;
        piece.words.push(words[word]);
        piece.classes.push(classes[word]);
    }
    for (word, &head) in heads.iter().enumerate().skip(1) {
        let (piece, is_cut) = (&mut pieces[piece_of[word]], is_top[word] && head != 0);
        piece.heads.push(if is_cut { 0 } else { new_position[head as usize] });
        piece.labels.push(if is_cut { root_label } else { labels[word] });
    }
    pieces
}
