//! The ways in which words are grouped: by tag, label, length and tagging.

use serde::Serialize;

use super::groups::{Confusion, WordGroup, confusions, group, groups_by_name, groups_in_order};
use super::words::{self, Annotation, ScoredWord, is_mistagged};
use crate::support::error::Result;

/// Each range's name and its greatest length.
type Ranges = [(&'static str, usize); 7];

const ARC_LENGTHS: Ranges =
    [("root", 0), ("1", 1), ("2", 2), ("3", 3), ("4–5", 5), ("6–9", 9), ("10+", usize::MAX)];
const SENTENCE_LENGTHS: Ranges = [
    ("1–5", 5),
    ("6–10", 10),
    ("11–15", 15),
    ("16–20", 20),
    ("21–30", 30),
    ("31–40", 40),
    ("41+", usize::MAX),
];
const TAGGINGS: [&str; 4] = ["both right", "word wrong", "head wrong", "both wrong"];

/// A system's errors from several sides. Words are sorted into groups by their gold annotation,
/// label subtypes are dropped, and a group with no words is left out.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ErrorAnalysis {
    /// Every word.
    overall: WordGroup,
    /// By UPOS, in alphabetical order.
    by_tag: Vec<WordGroup>,
    /// By label, in alphabetical order.
    by_label: Vec<WordGroup>,
    /// By the distance from the head, with roots first.
    by_arc_length: Vec<WordGroup>,
    /// By the number of words in the sentence.
    by_sentence_length: Vec<WordGroup>,
    /// By whether the system had the right tags for the word and for its gold head: `both right`,
    /// `word wrong`, `head wrong` or `both wrong`. A root has no head to be wrong about.
    by_tagging: Vec<WordGroup>,
    /// The confusion matrix of UPOS, without its empty cells.
    tag_confusions: Vec<Confusion>,
    /// That of labels, over the words that have the right head.
    label_confusions: Vec<Confusion>,
}

/// Fails unless both have the same number of words in each sentence.
pub fn analyse_errors(gold: &[Annotation], system: &[Annotation]) -> Result<ErrorAnalysis> {
    let scored = words::score(gold, system)?;
    let words: Vec<_> = scored.iter().collect();
    let attached: Vec<_> = scored.iter().filter(|word| word.has_right_head()).collect();
    let by_length = |ranges: Ranges, length: fn(&ScoredWord) -> usize| {
        let range = |word: &ScoredWord| ranges.partition_point(|range| range.1 < length(word));
        groups_in_order(&words, &ranges.map(|range| range.0), &range)
    };
    let tagging = |word: &ScoredWord| {
        usize::from(is_mistagged(word.gold_tag, word.tag)) + 2 * usize::from(word.head_mistagged)
    };
    Ok(ErrorAnalysis {
        overall: group("all", &words),
        by_tag: groups_by_name(&words, |word| word.gold_tag),
        by_label: groups_by_name(&words, |word| word.gold_label),
        by_arc_length: by_length(ARC_LENGTHS, |word| word.arc_length),
        by_sentence_length: by_length(SENTENCE_LENGTHS, |word| word.sentence_length),
        by_tagging: groups_in_order(&words, &TAGGINGS, &tagging),
        tag_confusions: confusions(&words, |word| word.gold_tag, |word| word.tag),
        label_confusions: confusions(&attached, |word| word.gold_label, |word| word.label),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A line for each sentence, and `UPOS/HEAD/DEPREL` for each word.
    fn annotations(text: &str) -> Vec<Annotation> {
        let sentence = |line: &str| {
            let column =
                |at| line.split(' ').map(move |word| word.split('/').nth(at).unwrap().into());
            let heads = column(1).map(|head: String| head.parse().unwrap()).collect();
            Annotation { upos: column(0).collect(), heads, labels: column(2).collect() }
        };
        text.lines().map(sentence).collect()
    }

    const GOLD: &str =
        "PRON/2/nmod:poss NOUN/3/nsubj VERB/0/root DET/5/det NOUN/3/obj PUNCT/3/punct
VERB/0/root ADV/1/advmod";

    /// Words 4, 6 and 7 have wrong tags, 3 and 5 wrong heads, and 7 a wrong label.
    const SYSTEM: &str = "PRON/2/nmod NOUN/3/nsubj VERB/0/root DET/3/obj VERB/3/obj PUNCT/5/punct
NOUN/0/root NOUN/1/obj";

    fn analysis() -> ErrorAnalysis {
        analyse_errors(&annotations(GOLD), &annotations(SYSTEM)).unwrap()
    }

    fn shown(groups: &[WordGroup]) -> Vec<String> {
        let show = |WordGroup { name, words, uas, las, .. }: &_| {
            format!("{name} {words:?} {uas:.0} {las:.0}")
        };
        groups.iter().map(show).collect()
    }

    #[test]
    fn words_are_grouped_by_their_gold_annotation() {
        let analysis = analysis();
        assert_eq!((analysis.overall.uas, analysis.overall.las), (75.0, 62.5));
        assert_eq!(analysis.overall.wrong, [3, 5, 7]);
        assert_eq!(
            shown(&analysis.by_tag)[..3],
            ["ADV [7] 100 0", "DET [3] 0 0", "NOUN [1, 4] 100 100"]
        );
        assert_eq!(shown(&analysis.by_label)[2], "nmod [0] 100 100");
        assert_eq!(
            shown(&analysis.by_arc_length),
            ["root [2, 6] 100 100", "1 [0, 1, 3, 7] 75 50", "2 [4] 100 100", "3 [5] 0 0"]
        );
        assert_eq!(
            shown(&analysis.by_sentence_length),
            ["1–5 [6, 7] 100 50", "6–10 [0, 1, 2, 3, 4, 5] 67 67"]
        );
    }

    #[test]
    fn a_wrong_tag_counts_against_its_word_and_that_words_gold_dependents() {
        assert_eq!(
            shown(&analysis().by_tagging),
            [
                "both right [0, 1, 2, 5] 75 75",
                "word wrong [4, 6] 100 100",
                "head wrong [3] 0 0",
                "both wrong [7] 100 0"
            ]
        );
    }

    #[test]
    fn labels_are_confused_only_under_the_right_head() {
        let mistakes = |cells: &[Confusion]| -> Vec<_> {
            let show = |Confusion { gold, predicted, words, share }: &_| {
                (gold != predicted).then(|| format!("{gold} as {predicted} {words:?} {share}"))
            };
            cells.iter().filter_map(show).collect()
        };
        let analysis = analysis();
        assert_eq!(
            mistakes(&analysis.tag_confusions),
            ["ADV as NOUN [7] 100", "NOUN as VERB [4] 50", "VERB as NOUN [6] 50"]
        );
        assert_eq!(mistakes(&analysis.label_confusions), ["advmod as obj [7] 100"]);
    }

    #[test]
    fn annotations_that_do_not_match_are_refused() {
        let cases = [
            ("X/0/a", "", "gold has 1 sentences, but the system has 0"),
            ("X/0/a X/3/b", "X/0/a X/1/b", "sentence 1 of gold has a head beyond its 2 words"),
            (
                "X/0/a X/1/b",
                "X/0/a",
                "sentence 1 of the system needs a tag, a head and a label for each of its 2 words",
            ),
            ("", "", "there are no words to score"),
        ];
        for (gold, system, message) in cases {
            let error = analyse_errors(&annotations(gold), &annotations(system)).unwrap_err();
            assert_eq!(error.to_string(), message);
        }
    }
}
