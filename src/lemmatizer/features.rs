//! A word as the lemmatizer sees it, and the candidates for its rule and its capitals.

use super::casing::Casing;
use super::lexicon::{Entry, Lexicon, TagHash};
use crate::learn::linear::Candidates;
use crate::support::hash::{hash_chars, hash_text, mix};
use crate::word::{Capitals, EditRule, EditRules, Letters, RuleId};

/// A form with its tag, and no place for a lemma.
pub(super) struct TaggedForm<'a> {
    pub(super) letters: &'a Letters,
    pub(super) hash: u64,
    pub(super) capitals: Capitals,
    part_of_speech: u64,
    tag: u64,
    feats: &'a str,
    starts_sentence: bool,
}

impl<'a> TaggedForm<'a> {
    /// `tag` is UPOS, XPOS and FEATS.
    pub(super) fn new(letters: &'a Letters, tag: [&'a str; 3], starts_sentence: bool) -> Self {
        let [upos, xpos, feats] = tag;
        Self {
            letters,
            hash: letters.hash(),
            capitals: letters.capitals(),
            part_of_speech: hash_text(if upos == "_" { xpos } else { upos }),
            tag: mix(hash_text(xpos), hash_text(feats)),
            feats,
            starts_sentence,
        }
    }

    pub(super) fn entry(&self, rule: RuleId, casing: Casing) -> Entry {
        let (part_of_speech, tag) = (self.part_of_speech as TagHash, self.tag as TagHash);
        Entry { part_of_speech, tag, capitals: self.capitals, rule, casing }
    }

    /// The form's entry for this part of speech: the most like it, and then the commonest.
    pub(super) fn look_up(&self, lexicon: &Lexicon) -> Option<Entry> {
        let entries = lexicon.entries(self.hash).iter();
        let alike =
            entries.filter(|(entry, _)| entry.part_of_speech == self.part_of_speech as TagHash);
        let likeness = |(entry, count): &&(Entry, u32)| {
            (entry.capitals == self.capitals, entry.tag == self.tag as TagHash, *count)
        };
        alike.max_by_key(likeness).map(|&(entry, _)| entry)
    }

    /// The rules that fit, each as one of the candidates.
    #[inline(never)]
    pub(super) fn rule_candidates(
        &self,
        rules: &EditRules,
        lexicon: &Lexicon,
        candidates: &mut Candidates,
    ) -> Vec<RuleId> {
        let Self { letters, part_of_speech, tag, .. } = *self;
        let seen = lexicon.entries(self.hash);
        let mut ids =
            Vec::from_iter(rules.productive_for(letters).chain(seen.iter().map(|(it, _)| it.rule)));
        ids.sort_unstable();
        ids.dedup();
        ids.retain(|&id| rules.get(id).is_some_and(|rule| rule.fits(&letters.lower)));

        let [s1, s2, s3, s4, s5] = [1, 2, 3, 4, 5].map(|length| letters.suffix(length));
        let (p1, p2) = (letters.prefix(1), letters.prefix(2));
        let (capitals, length) = (self.capitals as u64, letters.lower.len().min(6) as u64);
        let features = Vec::from_iter(self.feats.split('|').map(hash_text));
        let mut lemma = Vec::new();
        candidates.clear();
        for &id in &ids {
            lemma.clear();
            lemma.extend(rules.get(id).into_iter().flat_map(|rule| rule.apply(&letters.lower)));
            let ending = |length: usize| {
                hash_chars(lemma[lemma.len().saturating_sub(length)..].iter().copied())
            };
            let known_as = lexicon.parts_of_speech(ending(lemma.len()));
            let known = u64::from(!known_as.is_empty())
                + u64::from(known_as.contains(&(part_of_speech as TagHash)));
            let was_seen = u64::from(seen.iter().any(|(entry, _)| entry.rule == id));
            let (rule, e2, e3) = (u64::from(id), ending(2), ending(3));
            let is_same = u64::from(lemma == letters.lower);
            let templates: [&[u64]; 21] = [
                // The rule, with the tag and with the form's ends.
                &[rule],
                &[rule, part_of_speech],
                &[rule, part_of_speech, tag],
                &[rule, part_of_speech, capitals],
                &[rule, length],
                &[rule, s1, part_of_speech],
                &[rule, s2, part_of_speech],
                &[rule, s3, part_of_speech],
                &[rule, s2],
                &[rule, s3],
                &[rule, s4],
                &[rule, s5],
                &[rule, p1],
                &[rule, p2, part_of_speech],
                // Whether its result is a known lemma, or ends like one.
                &[known, was_seen],
                &[known, is_same, part_of_speech],
                &[known, lemma.len().min(6) as u64],
                &[ending(1), part_of_speech],
                &[e2, part_of_speech],
                &[e3, part_of_speech],
                &[ending(4)],
            ];
            candidates.push(0.0, templates);
            for &feature in &features {
                candidates.add_feature(&[rule, feature, part_of_speech]);
            }
        }
        ids
    }

    /// A candidate for each of [`Casing::ALL`], given the rule.
    pub(super) fn casing_candidates(
        &self,
        rule: &EditRule,
        lexicon: &Lexicon,
        candidates: &mut Candidates,
    ) {
        let Self { letters, part_of_speech, tag, .. } = *self;
        let (capitals, is_first) = (self.capitals as u64, u64::from(self.starts_sentence));
        let length = letters.lower.len().min(4) as u64;
        let lemma = hash_chars(rule.apply(&letters.lower));
        let is_known = u64::from(!lexicon.parts_of_speech(lemma).is_empty());
        let seen =
            lexicon.entries(self.hash).first().map_or(0, |(entry, _)| entry.casing as u64 + 1);
        candidates.clear();
        for casing in Casing::ALL.map(|casing| casing as u64) {
            let templates: [&[u64]; 8] = [
                &[casing, capitals],
                &[casing, capitals, part_of_speech],
                &[casing, capitals, part_of_speech, is_first],
                &[casing, capitals, part_of_speech, tag],
                &[casing, capitals, length],
                &[casing, capitals, is_known, is_first],
                &[casing, capitals, seen],
                &[casing, capitals, letters.suffix(3)],
            ];
            candidates.push(0.0, templates);
        }
    }
}
