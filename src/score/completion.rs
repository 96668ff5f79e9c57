//! Making a whole output of one that lacks some sentences, so that unfinished work can be marked.

use super::alignment::{Alignment, characters};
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

pub(super) struct Completion {
    /// It has the gold text.
    pub(super) output: Treebank,
    /// The place of each gold sentence that the system lacked.
    missing: Vec<String>,
    gold_sentences: usize,
    /// The number of the system's sentences whose text is not in the gold data.
    left_out: usize,
}

/// Keeps those of a system's sentences that are found in the gold text, in its order, and puts the
/// bare gold words in the gaps. An output that can be scored as it is needs no completion.
pub(super) fn completed(gold: &Treebank, system: &Treebank) -> Option<Completion> {
    Alignment::new(gold, system).err()?;
    let [gold_texts, system_texts] =
        [gold, system].map(|treebank| Vec::from_iter(treebank.sentences().iter().map(characters)));
    let (golds, systems) = (gold.sentences(), system.sentences());
    let (mut sentences, mut missing, mut left_out) = (Vec::new(), Vec::new(), 0);
    let mut fill = |sentences: &mut Vec<Sentence>, gap: &[Sentence]| {
        missing.extend(gap.iter().map(|sentence| sentence.place_of(&sentence.words()[0])));
        sentences.extend(gap.iter().map(without_annotation));
    };
    let (mut at_gold, mut at_system) = (0, 0);
    while at_system < systems.len() {
        let run_at =
            |start| Some((start, common_run(&gold_texts[start..], &system_texts[at_system..])?));
        if let Some((start, [in_gold, in_system])) = (at_gold..golds.len()).find_map(run_at) {
            fill(&mut sentences, &golds[at_gold..start]);
            sentences.extend_from_slice(&systems[at_system..][..in_system]);
            (at_gold, at_system) = (start + in_gold, at_system + in_system);
        } else {
            (at_system, left_out) = (at_system + 1, left_out + 1);
        }
    }
    fill(&mut sentences, &golds[at_gold..]);
    let output = sentences.into_iter().collect();
    Some(Completion { output, missing, gold_sentences: golds.len(), left_out })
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

impl Completion {
    /// What was done to the output of this name.
    pub(super) fn warning(&self, name: &str) -> String {
        let (count, all) = (self.missing.len(), self.gold_sentences);
        let missing = self.missing.first().map(|place| {
            format!("lacks {count} of the {all} gold sentences, which count as wrong (the first is at {place})")
        });
        let left_out = (self.left_out > 0).then(|| {
            format!("has other text in {} of its own sentences, which are left out", self.left_out)
        });
        format!("{name} {}", Vec::from_iter(missing.into_iter().chain(left_out)).join(", and "))
    }
}
