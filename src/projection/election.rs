//! From votes to tags.
//!
//! A word's own votes are few and noisy, and reflect how other languages would put it. So they are
//! backed by the votes for the same form elsewhere, and then corrected by what the tags of similar
//! words turn out to be. Every list of numbers here has a row for each word, by tag.

use super::resemblance::{Pools, Trait, Traits};
use super::shape::Shape;
use super::{Ballot, TagNames};
use crate::treebank::Treebank;

/// The votes for a form or a word are joined by so many that follow the broader evidence.
const BACKING: f32 = 6.0;
/// The words that share a trait are joined by so many that follow the whole text.
const TRAIT_BACKING: f32 = 15.0;

/// The traits that correct the vote, each with the power to which its evidence is raised.
const CUES: [(Trait, f32); 5] = [
    (|word| word.shape as u64, 1.5),
    (|word| word.ending, 0.4),
    (|word| word.beginning, 0.2),
    (|word| word.previous_form, 0.4),
    (|word| word.next_form, 0.4),
];

/// A word's tag.
pub(crate) struct Choice<'a> {
    pub(crate) tag: &'a str,
    /// The tag's share of the evidence, from 0 to 1.
    pub(crate) confidence: f32,
}

/// Chooses a tag for every word of a text, from its forms and one ballot or more.
pub(crate) fn elect<'a>(
    text: &Treebank,
    ballots: &[Ballot],
    names: &'a TagNames,
) -> Vec<Choice<'a>> {
    let (words, tags) = (Traits::of_text(text), names.len());
    let votes = count(ballots, words.len(), tags);
    let mut beliefs = vec![1.0 / tags as f32; votes.len()];
    add_votes(&mut beliefs, Pools::new(&words, |word| word.shape as u64, &votes).by_word(), tags);
    add_votes(&mut beliefs, Pools::new(&words, |word| word.form, &votes).by_word(), tags);
    add_votes(&mut beliefs, votes.chunks_exact(tags), tags);
    add_cues(&mut beliefs, &words, tags);

    let punctuation = names.find("PUNCT");
    let choose = |(row, word): (&[f32], &Traits)| {
        let allowed =
            (0..tags).filter(|&tag| word.shape == Shape::Mark || Some(tag) != punctuation);
        let best = allowed.max_by(|&one, &other| row[one].total_cmp(&row[other])).unwrap_or(0);
        Choice { tag: names.name(best), confidence: row[best] / row.iter().sum::<f32>() }
    };
    beliefs.chunks_exact(tags).zip(&words).map(choose).collect()
}

/// Sums the votes. A source that aligns better is a closer language or a more literal translation,
/// so it counts for more.
fn count(ballots: &[Ballot], words: usize, tags: usize) -> Vec<f32> {
    let say = |ballot: &Ballot| ballot.coverage * ballot.coverage;
    let mean = ballots.iter().map(say).sum::<f32>() / ballots.len() as f32;
    let mut sums = vec![0.0; words * tags];
    for ballot in ballots {
        let say = say(ballot) / mean;
        for vote in &ballot.votes {
            sums[vote.word as usize * tags + usize::from(vote.tag)] += say * vote.weight;
        }
    }
    sums
}

/// Moves each word's beliefs towards its votes, the further the more there are.
fn add_votes<'a>(beliefs: &mut [f32], votes: impl Iterator<Item = &'a [f32]>, tags: usize) {
    for (row, votes) in beliefs.chunks_exact_mut(tags).zip(votes) {
        let total = votes.iter().sum::<f32>() + BACKING;
        for (belief, votes) in row.iter_mut().zip(votes) {
            *belief = (votes + BACKING * *belief) / total;
        }
    }
}

/// Multiplies the beliefs by how much likelier each tag is among similar words than among all.
fn add_cues(beliefs: &mut [f32], words: &[Traits], tags: usize) {
    // Cubing keeps a word's leading tags, and drops the stray votes that every word gets.
    let mut leanings: Vec<_> = beliefs.iter().map(|belief| belief * belief * belief).collect();
    leanings.chunks_exact_mut(tags).for_each(normalize);
    let mut overall = Pools::new(words, |_| 0, &leanings).sums;
    overall.iter_mut().for_each(|sum| *sum += 1.0 / tags as f32);
    normalize(&mut overall);

    for (read, power) in CUES {
        let mut pools = Pools::new(words, read, &leanings);
        for pool in pools.sums.chunks_exact_mut(tags) {
            let total = pool.iter().sum::<f32>() + TRAIT_BACKING;
            for (sum, share) in pool.iter_mut().zip(&overall) {
                *sum = libm::powf((*sum / share + TRAIT_BACKING) / total, power);
            }
        }
        for (row, factors) in beliefs.chunks_exact_mut(tags).zip(pools.by_word()) {
            row.iter_mut().zip(factors).for_each(|(belief, factor)| *belief *= factor);
        }
    }
}

fn normalize(row: &mut [f32]) {
    let total: f32 = row.iter().sum();
    row.iter_mut().for_each(|share| *share /= total);
}

#[cfg(test)]
mod tests {
    use super::super::votes::Vote;
    use super::*;
    use crate::projection::ParallelText;

    /// Each ballot is a coverage and a tag for each word, with `_` for no vote.
    fn elected(text: &str, ballots: &[(f32, &str)]) -> String {
        let text = ParallelText::read("text", text.as_bytes()).unwrap().treebank;
        let tagged: Vec<_> = ballots.iter().map(|it| text.with_upos(it.1.split(' '))).collect();
        let names = TagNames::collect(tagged.iter()).unwrap();
        let ballot = |&(coverage, tags): &(f32, &str)| {
            let vote = |(word, tag)| Some(Vote { word, tag: names.find(tag)? as u8, weight: 1.0 });
            Ballot { coverage, votes: (0..).zip(tags.split(' ')).filter_map(vote).collect() }
        };
        let choices = elect(&text, &ballots.iter().map(ballot).collect::<Vec<_>>(), &names);
        choices.iter().map(|choice| choice.tag).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_word_without_votes_follows_its_form_or_else_its_shape() {
        let ballot = (1.0, "NOUN VERB NUM PUNCT _ _ _ _");
        let tags = elected("dogs bark 12 .\ndogs bark 7 !", &[ballot; 3]);
        assert_eq!(tags, "NOUN VERB NUM PUNCT NOUN VERB NUM PUNCT");
    }

    #[test]
    fn a_source_that_aligns_well_outvotes_two_that_do_not() {
        assert_eq!(elected("bark", &[(0.3, "VERB"), (0.9, "NOUN"), (0.3, "VERB")]), "NOUN");
    }

    #[test]
    fn letters_are_never_punctuation() {
        assert_eq!(elected("and ,", &[(1.0, "PUNCT PUNCT"), (0.5, "CCONJ _")]), "CCONJ PUNCT");
    }
}
