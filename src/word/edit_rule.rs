//! Rules that rewrite the two ends of a word, as from _gemacht_ to _machen_.
//!
//! A rule is read off one pair of texts: it keeps their longest common part, the stem, and replaces
//! what stands before and after it. It then applies to any word with the same two ends. Lemmas and
//! the words of multiword tokens are both made so.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::support::hash::{IntMap, hash_chars};
use crate::support::unicode::{composed, lower_case};

/// A shorter common part is taken for chance, unless it begins both texts.
const SHORTEST_INNER_STEM: usize = 3;

/// A text's letters in NFC, as typed and in lower case, one for one.
#[derive(Debug, Default)]
pub(crate) struct Letters {
    pub(crate) typed: Vec<char>,
    pub(crate) lower: Vec<char>,
}

impl Letters {
    pub(crate) fn new(text: &str) -> Self {
        let mut letters = Self::default();
        letters.set(text);
        letters
    }

    /// Like [`Self::new`], in the same space.
    pub(crate) fn set(&mut self, text: &str) {
        self.typed.clear();
        self.typed.extend(composed(text).chars());
        self.lower.clear();
        self.lower.extend(self.typed.iter().copied().map(lower_case));
    }

    /// The hash of the lower-case letters.
    pub(crate) fn hash(&self) -> u64 {
        hash_chars(self.lower.iter().copied())
    }

    /// The hash of up to so many last letters.
    pub(crate) fn suffix(&self, length: usize) -> u64 {
        hash_chars(self.lower[self.lower.len().saturating_sub(length)..].iter().copied())
    }

    /// The hash of up to so many first letters.
    pub(crate) fn prefix(&self, length: usize) -> u64 {
        hash_chars(self.lower.iter().take(length).copied())
    }

    pub(crate) fn capitals(&self) -> Capitals {
        let is_capital = |letter: &&char| letter.is_uppercase();
        match self.typed.iter().filter(is_capital).count() {
            0 => Capitals::Lower,
            1 if self.typed[0].is_uppercase() => Capitals::First,
            _ if !self.typed.iter().any(|letter| letter.is_lowercase()) => Capitals::All,
            _ => Capitals::Mixed,
        }
    }
}

/// Which letters of a word are capitals. Models store these by position: only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Capitals {
    Lower,
    First,
    All,
    Mixed,
}

/// What is cut from each end of a word, and what takes its place. All of it is in lower case.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct EditRule {
    cut_start: Vec<char>,
    cut_end: Vec<char>,
    new_start: Vec<char>,
    new_end: Vec<char>,
}

impl EditRule {
    /// The rule that makes `to` of `from`. Without a stem it replaces the whole of `from`.
    pub(crate) fn between(from: &[char], to: &[char]) -> Self {
        let (in_from, in_to, length) = stem(from, to);
        Self {
            cut_start: from[..in_from].into(),
            cut_end: from[in_from + length..].into(),
            new_start: to[..in_to].into(),
            new_end: to[in_to + length..].into(),
        }
    }

    pub(crate) fn fits(&self, word: &[char]) -> bool {
        self.cut_start.len() + self.cut_end.len() <= word.len()
            && word.starts_with(&self.cut_start)
            && word.ends_with(&self.cut_end)
    }

    /// How many letters it cuts.
    pub(crate) fn cuts(&self) -> usize {
        self.cut_start.len() + self.cut_end.len()
    }

    /// The result for a word that it fits. The stem keeps its case.
    pub(crate) fn apply<'a>(&'a self, word: &'a [char]) -> impl Iterator<Item = char> + Clone + 'a {
        let stem = &word[self.cut_start.len()..word.len() - self.cut_end.len()];
        self.new_start.iter().chain(stem).chain(&self.new_end).copied()
    }

    /// Whether it writes only letters that pass this test.
    pub(crate) fn writes_only(&self, test: impl Fn(char) -> bool) -> bool {
        self.new_start.iter().chain(&self.new_end).copied().all(test)
    }
}

/// Where the stem starts in each text, and its length. Of equally long ones it is the first.
fn stem(from: &[char], to: &[char]) -> (usize, usize, usize) {
    let common = |in_from: usize, in_to: usize| {
        from[in_from..].iter().zip(&to[in_to..]).take_while(|(one, other)| one == other).count()
    };
    let mut best = (0, 0, common(0, 0));
    // No word is so long, and the search takes cubic time at worst.
    const SEARCHED: usize = 32;
    for in_from in 0..from.len().min(SEARCHED) {
        for in_to in 0..to.len().min(SEARCHED) {
            let length = common(in_from, in_to);
            let is_whole_end = in_from + length == from.len() && in_to + length == to.len();
            if length > best.2 && (length >= SHORTEST_INNER_STEM || is_whole_end && length > 1) {
                best = (in_from, in_to, length);
            }
        }
    }
    best
}

/// A rule's position in its [`EditRules`].
pub(crate) type RuleId = u32;

/// A list of rules, in which those that fit a word are found by its suffixes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub(crate) struct EditRules {
    stored: Stored,
    /// The productive rules, by the hash of what they cut from the end.
    by_cut_end: IntMap<Vec<RuleId>>,
    longest_cut_end: usize,
}

/// Each rule, and whether it is productive: whether it is tried on words that it was not seen with.
type Stored = Vec<(EditRule, bool)>;

impl EditRules {
    /// Numbers the rules of some words, and returns each word's number too. A rule that so many
    /// different words have is productive.
    pub(crate) fn collect(
        words: impl IntoIterator<Item = (u64, EditRule)>,
        productive_from: usize,
    ) -> (Self, Vec<RuleId>) {
        let mut known = BTreeMap::<EditRule, (RuleId, Vec<u64>)>::new();
        let number = |(word, rule)| {
            let next = known.len() as RuleId;
            let (id, words) = known.entry(rule).or_insert((next, Vec::new()));
            if words.len() < productive_from && !words.contains(&word) {
                words.push(word);
            }
            *id
        };
        let ids = words.into_iter().map(number).collect();
        let mut stored = Stored::from_iter(known.iter().map(|_| Default::default()));
        for (rule, (id, words)) in known {
            stored[id as usize] = (rule, words.len() == productive_from);
        }
        (stored.into(), ids)
    }

    pub(crate) fn get(&self, id: RuleId) -> Option<&EditRule> {
        self.stored.get(id as usize).map(|(rule, _)| rule)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &EditRule> {
        self.stored.iter().map(|(rule, _)| rule)
    }

    /// The productive rules that fit a word and leave it a stem.
    pub(crate) fn productive_for(&self, word: &Letters) -> impl Iterator<Item = RuleId> {
        let lengths = 0..word.lower.len().min(self.longest_cut_end + 1);
        let by_end = lengths.filter_map(|length| self.by_cut_end.get(&word.suffix(length)));
        by_end.flatten().copied().filter(|&id| {
            let (rule, _) = &self.stored[id as usize];
            rule.cuts() < word.lower.len() && rule.fits(&word.lower)
        })
    }
}

impl From<Stored> for EditRules {
    fn from(stored: Stored) -> Self {
        let (mut by_cut_end, mut longest_cut_end) = (IntMap::<Vec<RuleId>>::default(), 0);
        for (id, (rule, _)) in (0..).zip(&stored).filter(|(_, (_, is_productive))| *is_productive) {
            by_cut_end.entry(hash_chars(rule.cut_end.iter().copied())).or_default().push(id);
            longest_cut_end = longest_cut_end.max(rule.cut_end.len());
        }
        Self { stored, by_cut_end, longest_cut_end }
    }
}

impl From<EditRules> for Stored {
    fn from(rules: EditRules) -> Self {
        rules.stored
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rule(from: &str, to: &str) -> EditRule {
        EditRule::between(&Letters::new(from).lower, &Letters::new(to).lower)
    }

    fn applied(rule: &EditRule, word: &str) -> Option<String> {
        let letters = Letters::new(word);
        rule.fits(&letters.lower).then(|| rule.apply(&letters.typed).collect())
    }

    #[test]
    fn a_rule_carries_over_to_words_with_the_same_ends() {
        assert_eq!(applied(&rule("gemacht", "machen"), "gesagt").unwrap(), "sagen");
        assert_eq!(applied(&rule("cities", "city"), "Parties").unwrap(), "Party");
        assert_eq!(applied(&rule("cities", "city"), "birds"), None);
    }

    #[test]
    fn a_letter_in_common_by_chance_is_no_stem() {
        assert_eq!(applied(&rule("were", "be"), "were").unwrap(), "be");
        assert_eq!(applied(&rule("were", "be"), "wire"), None);
    }

    #[test]
    fn only_the_rules_of_several_words_are_productive() {
        let pairs = [("went", "go"), ("went", "go"), ("cats", "cat"), ("dogs", "dog")];
        let words = pairs.map(|(from, to)| (Letters::new(from).hash(), rule(from, to)));
        let (rules, ids) = EditRules::collect(words, 2);
        assert_eq!(ids, [0, 0, 1, 1]);
        let found = |word| Vec::from_iter(rules.productive_for(&Letters::new(word)));
        assert_eq!([found("birds"), found("underwent"), found("s")], [vec![1], vec![], vec![]]);
    }
}
