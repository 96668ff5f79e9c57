//! The probabilities that follow from the counts.

use serde::{Deserialize, Serialize, Serializer};

use super::beam::{BEAM, MOST_GUESSES, keep_likeliest};
use super::counts::Counts;
use super::event::ViterbiEvent;
use super::suffixes::SuffixModel;
use super::transitions::Transitions;
use crate::support::hash::{IntMap, hash_text};
use crate::support::observer::Observer;
use crate::word::{Form, TagId};

/// A trained TnT. Only the counts are stored: the rest follows from them.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Counts")]
pub(crate) struct Tnt {
    pub(super) counts: Counts,
    /// Each known form's position in the counts' lexicon.
    pub(super) entries: IntMap<usize>,
    /// How often each tag occurs.
    pub(super) tag_totals: Vec<f64>,
    pub(super) transitions: Transitions,
    pub(super) suffixes: SuffixModel,
}

impl Tnt {
    pub(crate) fn train<'a>(
        sentences: impl IntoIterator<Item = (&'a [Form], &'a [TagId])>,
        tag_count: usize,
    ) -> Self {
        Self::estimate(Counts::collect(sentences, tag_count), None)
    }

    /// Whether training saw this form.
    pub(crate) fn knows(&self, form: &Form) -> bool {
        self.entries.contains_key(&form.id)
    }

    /// The probability of the last of three tags, after the other two.
    pub(crate) fn transition(&self, tags: [TagId; 3]) -> f64 {
        self.transitions.probability(tags)
    }

    /// The forms that training saw.
    pub(crate) fn known_forms(&self) -> impl Iterator<Item = &str> {
        self.counts.lexicon.iter().map(|entry| &*entry.form)
    }

    /// Whether it gives only tags below `tag_count`. Its counts were checked as they were read.
    pub(crate) fn is_valid(&self, tag_count: usize) -> bool {
        self.counts.tag_count == tag_count
    }

    /// With `only_for`, it learns only the endings that this text needs.
    pub(super) fn estimate(counts: Counts, only_for: Option<&[&[Form]]>) -> Self {
        let mut tag_totals = vec![0.0; counts.tag_count];
        for &(tag, count) in counts.lexicon.iter().flat_map(|entry| &entry.tags) {
            tag_totals[tag as usize] += f64::from(count);
        }
        let entries: IntMap<usize> =
            counts.lexicon.iter().map(|entry| hash_text(&entry.form)).zip(0..).collect();
        let unknown: Option<Vec<&str>> = only_for.map(|text| {
            let forms = text.iter().copied().flatten();
            forms.filter(|form| !entries.contains_key(&form.id)).map(|form| &*form.text).collect()
        });
        Self {
            entries,
            transitions: Transitions::estimate(&counts),
            suffixes: SuffixModel::estimate(&counts.lexicon, &tag_totals, unknown.as_deref()),
            tag_totals,
            counts,
        }
    }

    /// Lists the tags that a form may have, each with a number proportional to P(form | tag).
    pub(super) fn emissions(
        &self,
        form: &Form,
        guess: &mut Vec<f64>,
        emissions: &mut Vec<(TagId, f64)>,
        observer: &mut impl Observer<ViterbiEvent>,
    ) {
        emissions.clear();
        let given_tag = |tag: TagId, share: f64| (tag, share / self.tag_totals[tag as usize]);
        if let Some(&entry) = self.entries.get(&form.id) {
            let tags = &self.counts.lexicon[entry].tags;
            observer.see(|| ViterbiEvent::Known { counts: tags.to_vec() });
            emissions.extend(tags.iter().map(|&(tag, count)| given_tag(tag, count.into())));
        } else {
            self.suffixes.guess(&form.text, guess, observer);
            let likeliest = guess.iter().copied().fold(0.0, f64::max);
            let plausible = (0..).zip(&*guess).filter(|&(_, &share)| share * BEAM > likeliest);
            emissions.extend(plausible.map(|(tag, &share)| given_tag(tag, share)));
            let share = |&(tag, _): &(TagId, f64)| guess[tag as usize];
            keep_likeliest(emissions, MOST_GUESSES, share);
        }
    }
}

impl TryFrom<Counts> for Tnt {
    type Error = &'static str;

    fn try_from(counts: Counts) -> Result<Self, Self::Error> {
        counts
            .is_valid()
            .then(|| Self::estimate(counts, None))
            .ok_or("the tagger's counts are invalid")
    }
}

impl Serialize for Tnt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.counts.serialize(serializer)
    }
}
