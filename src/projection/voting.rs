//! From votes to tags.
//!
//! A word's own votes are few and noisy. So they are smoothed towards the votes for its form, and
//! those towards the votes for its shape. As in naive Bayes, the result is then multiplied by
//! `P(tag | feature) / P(tag)` for some features. Every array has a row for each word, by tag.

use super::votes::{SourceVotes, TagNames};
use super::word_features::{GroupSums, ReadFeature, Shape, WordFeatures};
use crate::treebank::Treebank;

/// The broader distribution counts as this many votes.
const PRIOR_WEIGHT: f32 = 6.0;
/// In `P(tag | feature)`, the whole text's distribution counts as this many words.
const FEATURE_PRIOR_WEIGHT: f32 = 15.0;

/// The features that correct the vote, each with the power to which its ratio is raised.
const FEATURES: [(ReadFeature, f32); 5] = [
    (|word| word.shape as u64, 1.5),
    (|word| word.ending, 0.4),
    (|word| word.beginning, 0.2),
    (|word| word.previous_form, 0.4),
    (|word| word.next_form, 0.4),
];

/// A word's tag.
pub(crate) struct ProjectedTag<'a> {
    pub(crate) tag: &'a str,
    /// The tag's probability, from 0 to 1.
    pub(crate) confidence: f32,
}

/// Chooses a tag for every word of a text, from its forms and the votes of one source or more.
pub(crate) fn choose_tags<'a>(
    text: &Treebank,
    sources: &[SourceVotes],
    names: &'a TagNames,
) -> Vec<ProjectedTag<'a>> {
    let (words, tags) = (WordFeatures::of_text(text), names.len());
    let votes = count(sources, words.len(), tags);
    let mut posteriors = vec![1.0 / tags as f32; votes.len()];
    add_votes(
        &mut posteriors,
        GroupSums::new(&words, |word| word.shape as u64, &votes).by_word(),
        tags,
    );
    add_votes(&mut posteriors, GroupSums::new(&words, |word| word.form, &votes).by_word(), tags);
    add_votes(&mut posteriors, votes.chunks_exact(tags), tags);
    add_features(&mut posteriors, &words, tags);

    let punctuation = names.find("PUNCT");
    let choose = |(row, word): (&[f32], &WordFeatures)| {
        let allowed =
            (0..tags).filter(|&tag| word.shape == Shape::Mark || Some(tag) != punctuation);
        let best = allowed.max_by(|&one, &other| row[one].total_cmp(&row[other])).unwrap_or(0);
        ProjectedTag { tag: names.name(best), confidence: row[best] / row.iter().sum::<f32>() }
    };
    posteriors.chunks_exact(tags).zip(&words).map(choose).collect()
}

/// Sums the votes. A source that aligns better is a closer language or a more literal translation,
/// so it counts for more.
fn count(sources: &[SourceVotes], words: usize, tags: usize) -> Vec<f32> {
    let weight = |source: &SourceVotes| source.coverage * source.coverage;
    let mean = sources.iter().map(weight).sum::<f32>() / sources.len() as f32;
    let mut sums = vec![0.0; words * tags];
    for source in sources {
        let weight = weight(source) / mean;
        for vote in &source.votes {
            sums[vote.word as usize * tags + usize::from(vote.tag)] += weight * vote.weight;
        }
    }
    sums
}

/// Moves each word's posteriors towards its votes, the further the more there are.
fn add_votes<'a>(posteriors: &mut [f32], votes: impl Iterator<Item = &'a [f32]>, tags: usize) {
    for (row, votes) in posteriors.chunks_exact_mut(tags).zip(votes) {
        let total = votes.iter().sum::<f32>() + PRIOR_WEIGHT;
        for (posterior, votes) in row.iter_mut().zip(votes) {
            *posterior = (votes + PRIOR_WEIGHT * *posterior) / total;
        }
    }
}

/// Multiplies the posteriors by how much likelier each tag is among similar words than among all.
fn add_features(posteriors: &mut [f32], words: &[WordFeatures], tags: usize) {
    // Cubing keeps a word's leading tags, and drops the stray votes that every word gets.
    let mut sharpened: Vec<_> =
        posteriors.iter().map(|posterior| posterior * posterior * posterior).collect();
    sharpened.chunks_exact_mut(tags).for_each(normalize);
    let mut overall = GroupSums::new(words, |_| 0, &sharpened).sums;
    overall.iter_mut().for_each(|sum| *sum += 1.0 / tags as f32);
    normalize(&mut overall);

    for (read, power) in FEATURES {
        let mut groups = GroupSums::new(words, read, &sharpened);
        for group in groups.sums.chunks_exact_mut(tags) {
            let total = group.iter().sum::<f32>() + FEATURE_PRIOR_WEIGHT;
            for (sum, share) in group.iter_mut().zip(&overall) {
                *sum = libm::powf((*sum / share + FEATURE_PRIOR_WEIGHT) / total, power);
            }
        }
        for (row, factors) in posteriors.chunks_exact_mut(tags).zip(groups.by_word()) {
            row.iter_mut().zip(factors).for_each(|(posterior, factor)| *posterior *= factor);
        }
    }
}

fn normalize(row: &mut [f32]) {
    let total: f32 = row.iter().sum();
    row.iter_mut().for_each(|share| *share /= total);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::projection::ParallelText;
    use crate::projection::votes::Vote;

    /// Each source is a coverage and a tag for each word, with `_` for no vote.
    fn chosen(text: &str, sources: &[(f32, &str)]) -> String {
        let text = ParallelText::read("text", text.as_bytes()).unwrap().treebank;
        let tagged: Vec<_> = sources.iter().map(|it| text.with_upos(it.1.split(' '))).collect();
        let names = TagNames::collect(tagged.iter()).unwrap();
        let source = |&(coverage, tags): &(f32, &str)| {
            let vote = |(word, tag)| Some(Vote { word, tag: names.find(tag)? as u8, weight: 1.0 });
            SourceVotes { coverage, votes: (0..).zip(tags.split(' ')).filter_map(vote).collect() }
        };
        let choices = choose_tags(&text, &sources.iter().map(source).collect::<Vec<_>>(), &names);
        choices.iter().map(|choice| choice.tag).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_word_without_votes_follows_its_form_or_else_its_shape() {
        let source = (1.0, "NOUN VERB NUM PUNCT _ _ _ _");
        let tags = chosen("dogs bark 12 .\ndogs bark 7 !", &[source; 3]);
        assert_eq!(tags, "NOUN VERB NUM PUNCT NOUN VERB NUM PUNCT");
    }

    #[test]
    fn a_source_that_aligns_well_outvotes_two_that_do_not() {
        assert_eq!(chosen("bark", &[(0.3, "VERB"), (0.9, "NOUN"), (0.3, "VERB")]), "NOUN");
    }

    #[test]
    fn letters_are_never_punctuation() {
        assert_eq!(chosen("and ,", &[(1.0, "PUNCT PUNCT"), (0.5, "CCONJ _")]), "CCONJ PUNCT");
    }
}
