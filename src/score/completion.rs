//! Making a whole output of one that lacks some sentences, so that unfinished work can be marked.

use std::ops::Range;

use super::alignment::{Alignment, characters};
use super::evaluation::Evaluation;
use super::marks::ScoreOptions;
use super::metric::Metric;
use crate::support::error::Result;
use crate::treebank::{Column, Sentence, Treebank};

const ANNOTATION: [Column; 7] = [
    Column::Lemma,
    Column::Upos,
    Column::Xpos,
    Column::Feats,
    Column::Head,
    Column::Deprel,
    Column::Deps,
];

pub(super) struct Completion<'a> {
    gold: &'a Treebank,
    /// It has the gold text.
    pub(super) output: Treebank,
    /// The index of each gold sentence that the system lacked.
    missing: Vec<usize>,
    /// The number of the system's sentences whose text is not in the gold data.
    left_out: usize,
}

/// Keeps those of a system's sentences that are found in the gold text, in its order, and puts the
/// bare gold words in the gaps. An output that can be scored as it is needs no completion.
pub(super) fn completed<'a>(gold: &'a Treebank, system: &Treebank) -> Option<Completion<'a>> {
    Alignment::new(gold, system).err()?;
    let [gold_texts, system_texts] =
        [gold, system].map(|treebank| Vec::from_iter(treebank.sentences().iter().map(characters)));
    let (golds, systems) = (gold.sentences(), system.sentences());
    let (mut sentences, mut missing, mut left_out) = (Vec::new(), Vec::new(), 0);
    let mut fill = |sentences: &mut Vec<Sentence>, gap: Range<usize>| {
        missing.extend(gap.clone());
        sentences.extend(golds[gap].iter().map(without_annotation));
    };
    let (mut at_gold, mut at_system) = (0, 0);
    while at_system < systems.len() {
        let run_at =
            |start| Some((start, common_run(&gold_texts[start..], &system_texts[at_system..])?));
        if let Some((start, [in_gold, in_system])) = (at_gold..golds.len()).find_map(run_at) {
            fill(&mut sentences, at_gold..start);
            sentences.extend_from_slice(&systems[at_system..][..in_system]);
            (at_gold, at_system) = (start + in_gold, at_system + in_system);
        } else {
            (at_system, left_out) = (at_system + 1, left_out + 1);
        }
    }
    fill(&mut sentences, at_gold..golds.len());
    let output = sentences.into_iter().collect();
    Some(Completion { gold, output, missing, left_out })
}

/// The fewest sentences at the start of each list that make the same text, if any do.
fn common_run(gold: &[Vec<char>], system: &[Vec<char>]) -> Option<[usize; 2]> {
    let (mut counts, mut rests): (_, [&[char]; 2]) = ([0, 0], [&[], &[]]);
    loop {
        for (file, sentences) in [gold, system].into_iter().enumerate() {
            if rests[file].is_empty() {
                rests[file] = sentences.get(counts[file])?;
                counts[file] += 1;
            }
        }
        let length = rests[0].len().min(rests[1].len());
        if rests[0][..length] != rests[1][..length] {
            return None;
        }
        rests = rests.map(|rest| &rest[length..]);
        if rests.iter().all(|rest| rest.is_empty()) {
            return Some(counts);
        }
    }
}

fn without_annotation(sentence: &Sentence) -> Sentence {
    let mut bare = sentence.clone();
    bare.remove_empty_nodes();
    for word in bare.words_mut() {
        ANNOTATION.into_iter().for_each(|column| word.set(column, "_"));
    }
    bare
}

impl Completion<'_> {
    /// The words in the gaps are not the system's, so they earn nothing, even where they match gold.
    pub(super) fn evaluation(&self, options: ScoreOptions) -> Result<Evaluation> {
        let mut evaluation = Evaluation::new(self.gold, &self.output, options)?;
        for &sentence in &self.missing {
            for &metric in Metric::ALL {
                evaluation.sentences[sentence][metric].right = 0;
            }
        }
        Ok(evaluation)
    }

    /// What was done to the output of this name.
    pub(super) fn warning(&self, name: &str) -> String {
        let (count, all) = (self.missing.len(), self.gold.sentences().len());
        let missing = self.missing.first().map(|&first| {
            let sentence = &self.gold.sentences()[first];
            let place = sentence.place_of(&sentence.words()[0]);
            format!("lacks {count} of the {all} gold sentences, which count as wrong (the first is at {place})")
        });
        let left_out = (self.left_out > 0).then(|| {
            format!("has other text in {} of its own sentences, which are left out", self.left_out)
        });
        format!("{name} {}", Vec::from_iter(missing.into_iter().chain(left_out)).join(", and "))
    }
}
