//! The words of multiword tokens, such as _du_ for _de le_ and _dirlo_ for _dir lo_.
//!
//! An edit rule rewrites a token as its words. A token that the treebank always treats alike is
//! treated so. For any other, a classifier chooses between the rules that fit, and none.

use serde::{Deserialize, Serialize};

use super::lexicon::{Lexicon, Neighbour};
use super::text::{Span, Text};
use crate::learn::linear::Candidates;
use crate::support::hash::{IntMap, hash_chars, in_key_order};
use crate::support::unicode::plain_punctuation;
use crate::treebank::is_space;
use crate::word::{Capitals, EditRule, EditRules, Letters, RuleId};

/// Stands between the words in a rule's result. No word holds it.
const SEPARATOR: char = '\t';

/// The log-odds, before any training, that a rule expands a token that it was not seen with.
const UNSEEN_PRIOR: f32 = -2.0;

/// A token's analysis: the rule that expands it, or `None` if it is one word.
pub(super) type Analysis = Option<RuleId>;

/// The analyses seen for each token that was ever expanded, in order of first occurrence.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct KnownAnalyses(#[serde(serialize_with = "in_key_order")] IntMap<Vec<Analysis>>);

impl KnownAnalyses {
    /// From each token's hash and analysis.
    pub(super) fn new(tokens: impl Iterator<Item = (u64, Analysis)> + Clone) -> Self {
        let expanded = tokens.clone().filter(|(_, analysis)| analysis.is_some());
        let mut known: IntMap<Vec<Analysis>> =
            expanded.map(|(token, _)| (token, Vec::new())).collect();
        for (token, analysis) in tokens {
            if let Some(analyses) = known.get_mut(&token).filter(|seen| !seen.contains(&analysis)) {
                analyses.push(analysis);
            }
        }
        Self(known)
    }

    pub(super) fn is_valid(&self) -> bool {
        self.0.values().all(|analyses| !analyses.is_empty())
    }
}

/// A token's letters, with plain apostrophes in the lower-case ones.
fn letters_of(token: &str) -> Letters {
    let mut letters = Letters::new(token);
    letters.lower.iter_mut().for_each(|letter| *letter = plain_punctuation(*letter));
    letters
}

/// The rule that makes these words of a token.
pub(super) fn rule_for(token: &str, words: &[String]) -> EditRule {
    let words = words.join(SEPARATOR.encode_utf8(&mut [0; 4]));
    EditRule::between(&letters_of(token).lower, &letters_of(&words).lower)
}

/// The words that a rule makes of a token, with its capitals. There are none unless it fits.
pub(super) fn expand(token: &str, rule: &EditRule) -> Vec<String> {
    let letters = letters_of(token);
    if !rule.fits(&letters.lower) || token.contains(is_space) {
        return Vec::new();
    }
    let mut result = rule.apply(&letters.typed);
    let joined: String = match letters.capitals() {
        Capitals::All => result.flat_map(char::to_uppercase).collect(),
        Capitals::First => {
            result.next().into_iter().flat_map(char::to_uppercase).chain(result).collect()
        }
        Capitals::Lower | Capitals::Mixed => result.collect(),
    };
    let words = Vec::from_iter(joined.split(SEPARATOR).map(|word| word.trim().to_owned()));
    if words.len() > 1 && words.iter().all(|word| !word.is_empty()) { words } else { Vec::new() }
}

/// Whether a stored rule writes nothing that would break a line.
pub(super) fn is_valid(rule: &EditRule) -> bool {
    rule.writes_only(|letter| letter == SEPARATOR || !letter.is_control())
}

/// Each token's analysis. Where that is in doubt, `choose` picks one for the token at a position:
/// the classifier does in use, and in training an oracle.
pub(super) fn analyse(
    text: &Text,
    tokens: &[Span],
    rules: &EditRules,
    known: &KnownAnalyses,
    lexicon: &Lexicon,
    mut choose: impl FnMut(usize, &[Analysis], &Candidates) -> Analysis,
) -> Vec<Analysis> {
    if rules.iter().next().is_none() {
        return vec![None; tokens.len()];
    }
    let hashes = Vec::from_iter(tokens.iter().map(|token| text.hash(token.letters.clone())));
    let mut candidates = Candidates::default();
    let decide = |at: usize| {
        let seen = known.0.get(&hashes[at]).map(Vec::as_slice);
        match seen {
            Some(&[only]) => return only,
            None if lexicon.counts(hashes[at]).frequency() > 0 => return None,
            _ => {}
        }
        let letters = letters_of(&text.typed[tokens[at].bytes.clone()]);
        let analyses = match seen {
            Some(seen) => seen.to_vec(),
            None => [None].into_iter().chain(rules.productive_for(&letters).map(Some)).collect(),
        };
        if analyses == [None] {
            return None;
        }
        let neighbours =
            [-2, -1, 1].map(|offset| Neighbour::new(text, tokens, at, offset, lexicon));
        let context = Context { letters, neighbours, lexicon };
        candidates.clear();
        for analysis in &analyses {
            match analysis.and_then(|id| Some((id, rules.get(id)?))) {
                Some((id, rule)) if rule.fits(&context.letters.lower) => {
                    context.push(id.into(), rule, seen.is_some(), &mut candidates);
                }
                _ => candidates.push(0.0, []),
            }
        }
        choose(at, &analyses, &candidates)
    };
    (0..tokens.len()).map(decide).collect()
}

/// A token in its text.
struct Context<'a> {
    letters: Letters,
    /// The two tokens before it, and the one after.
    neighbours: [Neighbour; 3],
    lexicon: &'a Lexicon,
}

impl Context<'_> {
    /// Adds the candidate of a rule that fits the token.
    fn push(&self, id: u64, rule: &EditRule, was_seen: bool, candidates: &mut Candidates) {
        let Self { letters, neighbours: [earlier, before, after], lexicon } = self;

        // The longest word is the one that the affixes lean on.
        let result = Vec::from_iter(rule.apply(&letters.lower));
        let host = result.split(|&letter| letter == SEPARATOR).max_by_key(|word| word.len());
        let host = host.unwrap_or_default();
        let hash = |letters: &[char]| hash_chars(letters.iter().copied());
        let host_entry = lexicon.counts(hash(host));
        let (known, length) = (host_entry.frequency(), host.len().min(6) as u64);
        let host_suffix = |length: usize| hash(&host[host.len().saturating_sub(length)..]);
        let host_prefix = |length: usize| hash(&host[..host.len().min(length)]);
        let (seen, capitals) = (u64::from(was_seen), letters.capitals() as u64);

        let templates: [&[u64]; 23] = [
            &[id, seen],
            &[id, letters.hash()],
            &[id, capitals],
            // The host word.
            &[id, known],
            &[id, length],
            &[host_entry.part_of_speech.into(), seen],
            &[known, length, seen],
            &[id, host_suffix(1)],
            &[id, host_suffix(2)],
            &[host_suffix(2), seen],
            &[host_suffix(3), seen],
            &[host_suffix(4), seen],
            &[id, host_prefix(1)],
            &[id, host_prefix(2)],
            // The neighbours.
            &[id, before.word],
            &[before.word, seen],
            &[id, before.suffixes[1]],
            &[id, before.part_of_speech],
            &[before.part_of_speech, seen],
            &[id, earlier.part_of_speech, before.part_of_speech],
            &[id, after.word],
            &[id, after.suffixes[1]],
            &[id, after.part_of_speech],
        ];
        candidates.push(if was_seen { 0.0 } else { UNSEEN_PRIOR }, templates);
    }
}
