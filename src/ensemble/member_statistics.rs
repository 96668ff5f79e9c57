//! How often arcs of each kind were proposed, and how often they were right.
//!
//! One hashed table holds all kinds. `rates`, `agreements` and `structures` each define their keys.

use serde::{Deserialize, Serialize};

use crate::support::hash::{IntMap, mix};

/// The tables that share one [`MemberStatistics`]. Models depend on these numbers: only append.
#[derive(Clone, Copy)]
pub(super) enum Table {
    Member,
    Rate,
    MemberLabel,
    Agreement,
    Structure,
    Repeat,
}

impl Table {
    pub(super) fn key(self, parts: impl IntoIterator<Item = u32>) -> u64 {
        parts.into_iter().fold(mix(self as u64, 0), |key, part| mix(key, part.into()))
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Count {
    pub(super) arcs: u32,
    /// Those with the right head, and those with the right label too.
    pub(super) right: [u32; 2],
}

impl Count {
    /// The share that was right, as if `strength` more arcs had been right at the `prior` rate.
    pub(super) fn rate(self, labelled: bool, prior: f32, strength: f32) -> f32 {
        (self.right[usize::from(labelled)] as f32 + strength * prior)
            / (self.arcs as f32 + strength)
    }

    pub(super) fn add(&mut self, marks: [bool; 2]) {
        self.arcs += 1;
        self.right = [0, 1].map(|mark| self.right[mark] + u32::from(marks[mark]));
    }
}

type Entries = Vec<(u64, Count)>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Entries", into = "Entries")]
pub(super) struct MemberStatistics(IntMap<Count>);

impl MemberStatistics {
    pub(super) fn add(&mut self, key: u64, marks: [bool; 2]) {
        self.0.entry(key).or_default().add(marks);
    }

    pub(super) fn get(&self, key: u64) -> Count {
        self.0.get(&key).copied().unwrap_or_default()
    }

    /// Whether stored counts give rates from 0 to 1.
    pub(super) fn is_valid(&self) -> bool {
        self.0.values().all(|count| count.right.iter().all(|&right| right <= count.arcs))
    }
}

impl From<Entries> for MemberStatistics {
    fn from(entries: Entries) -> Self {
        Self(entries.into_iter().collect())
    }
}

impl From<MemberStatistics> for Entries {
    /// Sorted, since a map's order varies by platform.
    fn from(statistics: MemberStatistics) -> Self {
        let mut entries = Vec::from_iter(statistics.0);
        entries.sort_unstable_by_key(|&(key, _)| key);
        entries
    }
}
