//! What a projection reports.

use serde::Serialize;

use crate::projection::{ProjectedTag, SourceVotes};
use crate::treebank::Treebank;

/// What a [`Projection`](crate::study::Projection) has found so far, from the sources that are aligned.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ProjectionSummary {
    /// The kept sentences in the target's order, with projected UPOS and blank XPOS and FEATS.
    /// It is the PROJ tagger's training file, and is serialized as CoNLL-U.
    #[serde(serialize_with = "Treebank::serialize_as_conllu")]
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    pub projected: Treebank,
    /// The PROJ tagger's UPOS accuracy in percent, if there is a gold file to score it on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tagging_accuracy: Option<f64>,
    /// The sources that are aligned, in the order given.
    pub sources: Vec<ProjectionSource>,
    /// The kept sentences, the best covered first.
    pub sentences: Vec<ProjectedSentence>,
    /// What the user should know of the data.
    pub notes: Vec<String>,
}

/// How well one translation matches the target.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ProjectionSource {
    /// The text's name.
    pub name: String,
    /// The number of target sentences that it translates.
    pub sentences: usize,
    /// The expected share of those sentences' words that are linked to one of its words, in percent.
    pub coverage: f64,
}

/// A target sentence and its projected tags.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ProjectedSentence {
    /// Its `sent_id`, or else its number from 1.
    pub id: String,
    /// The expected share of its words that have a link, in percent, as a mean over the sources.
    pub coverage: f64,
    /// Its words.
    pub forms: Vec<String>,
    /// Each word's projected tag.
    pub upos: Vec<String>,
    /// Each tag's share of the evidence on its word, in percent.
    pub confidence: Vec<f64>,
}

/// The sentences with their positions, the best covered first and equals in order.
pub(super) fn rank_sentences(
    target: &Treebank,
    sources: &[SourceVotes],
    choices: &[ProjectedTag],
) -> Vec<(usize, ProjectedSentence)> {
    let mut linked = vec![0.0; choices.len()];
    for vote in sources.iter().flat_map(|source| &source.votes) {
        linked[vote.word as usize] += f64::from(vote.weight);
    }
    let (mut ranking, mut span) = (Vec::new(), 0..0);
    for (position, sentence) in target.sentences().iter().enumerate() {
        span = span.end..span.end + sentence.words().len();
        let (choices, links) = (&choices[span.clone()], linked[span.clone()].iter().sum::<f64>());
        let described = ProjectedSentence {
            id: sentence.id().map_or_else(|| (position + 1).to_string(), str::to_owned),
            coverage: 100.0 * links / (span.len() * sources.len()) as f64,
            forms: sentence.words().iter().map(|word| word.form().to_owned()).collect(),
            upos: choices.iter().map(|choice| choice.tag.to_owned()).collect(),
            confidence: choices.iter().map(|choice| 100.0 * f64::from(choice.confidence)).collect(),
        };
        ranking.push((position, described));
    }
    ranking.sort_by(|(_, one), (_, other)| other.coverage.total_cmp(&one.coverage));
    ranking
}
