//! The members' rates and agreements, as rows to read.

use serde::Serialize;

use crate::ensemble::counts::Count;
use crate::ensemble::member_statistics::{Case, MemberStatistics};
use crate::ensemble::rates::DISTANCES;
use crate::ensemble::{Ballots, RateFeature, WordKeys};
use crate::support::hash::{IntMap, mix};
use crate::support::statistics::percent;

const MOST_VALUES: usize = 40;
const MOST_AGREEMENTS: usize = 200;

/// The members' accuracy on the arcs that have one value of a feature, before smoothing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct RateRow {
    /// The feature.
    pub feature: RateFeature,
    /// Its value, such as `NOUN`, `4–6` or `ADJ NOUN`. A dependent stands before its head.
    pub value: String,
    /// By member, how many such arcs it proposed.
    pub arcs: Vec<u32>,
    /// By member, how many of them had the right head, in percent, or 0 if it proposed none.
    pub uas: Vec<f64>,
    /// The same for the right head and label.
    pub las: Vec<f64>,
}

/// How often a group of members was right, when the others were divided in one way.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct AgreementRow {
    /// The members that agreed on a head.
    pub group: Vec<usize>,
    /// The others, by the heads that they proposed.
    pub others: Vec<Vec<usize>>,
    /// The number of words on which they were divided so.
    pub occurrences: u32,
    /// How often the group's head was right, in percent.
    pub uas: f64,
    /// How often its head and its commonest label were.
    pub las: f64,
    /// The weight that such an arc gets, after backing off to coarser keys.
    pub weight: f32,
}

pub(super) fn rates(ballots: &Ballots, record: &MemberStatistics) -> Vec<RateRow> {
    let names: IntMap<_> =
        ballots.key_names.iter().map(|name| (WordKeys::hash(name).into(), name.as_str())).collect();
    let rows = |feature: RateFeature| {
        let arcs = ballots.examples.iter().flat_map(|example| {
            let parses = &example.parses;
            let values = move |heads: &Vec<u32>| {
                parses
                    .positions()
                    .map(|word| feature.value(parses, word, heads[word]))
                    .collect::<Vec<_>>()
            };
            parses.ballots.iter().flat_map(move |ballot| values(&ballot.heads))
        });
        let mut seen = IntMap::default();
        let values: Vec<_> =
            arcs.filter(|value| seen.insert(digest(value.iter().copied()), ()).is_none()).collect();
        let counts = |value| {
            (0..ballots.members.len()).map(move |member| record.rate_count(member, feature, value))
        };
        let totals = values.iter().map(|&value| counts(value).map(|count| count.arcs).sum());
        let mut order = largest(totals, MOST_VALUES);
        if feature == RateFeature::Dist {
            order = largest(values.iter().map(|value| u32::MAX - value[0]), MOST_VALUES);
        }
        let row = |index: usize| {
            let value = values[index];
            let words = value
                .iter()
                .filter_map(|&key| names.get(&key.into()).copied())
                .filter(|&name| name != "_");
            RateRow {
                feature,
                value: if feature == RateFeature::Dist {
                    distance(value[0])
                } else {
                    words.collect::<Vec<_>>().join(" ")
                },
                arcs: counts(value).map(|count| count.arcs).collect(),
                uas: counts(value).map(|count| accuracy(count, false)).collect(),
                las: counts(value).map(|count| accuracy(count, true)).collect(),
            }
        };
        order.into_iter().map(row).collect::<Vec<_>>()
    };
    RateFeature::ALL.into_iter().flat_map(rows).collect()
}

pub(super) fn agreements(cases: &[Case], record: &MemberStatistics) -> Vec<AgreementRow> {
    let mut seen = IntMap::default();
    let arcs = cases.iter().flat_map(|Case { candidates, .. }| {
        candidates.proposed().map(move |arc| (candidates, arc))
    });
    let firsts: Vec<_> = arcs
        .filter(|&(candidates, arc)| {
            let groups = [candidates.voters[arc]].into_iter().chain(candidates.rivals(arc));
            seen.insert(digest(groups.map(|group| group.0)), ()).is_none()
        })
        .collect();
    let row = |index: usize| {
        let (candidates, arc) = firsts[index];
        let count = record.agreement_count(candidates, arc);
        AgreementRow {
            group: candidates.voters[arc].iter().collect(),
            others: candidates.rivals(arc).map(|group| group.iter().collect()).collect(),
            occurrences: count.arcs,
            uas: accuracy(count, false),
            las: accuracy(count, true),
            weight: record.agreement(candidates, arc),
        }
    };
    let totals =
        firsts.iter().map(|&(candidates, arc)| record.agreement_count(candidates, arc).arcs);
    largest(totals, MOST_AGREEMENTS).into_iter().map(row).collect()
}

fn digest(parts: impl Iterator<Item = u32>) -> u64 {
    parts.fold(0, |key, part| mix(key, part.into()))
}

fn accuracy(count: Count, labelled: bool) -> f64 {
    percent(count.right[usize::from(labelled)].into(), count.arcs.max(1).into())
}

fn distance(interval: u32) -> String {
    let Some(before) = interval.checked_sub(1) else { return "root".into() };
    let shortest = DISTANCES[before as usize] + 1;
    match DISTANCES.get(interval as usize) {
        None => format!("{shortest}+"),
        Some(&longest) if longest == shortest => longest.to_string(),
        Some(longest) => format!("{shortest}–{longest}"),
    }
}

/// The positions of the `most` largest counts, from the largest down. The first wins a tie.
fn largest(counts: impl Iterator<Item = u32>, most: usize) -> Vec<usize> {
    let mut ranking: Vec<_> = counts.enumerate().collect();
    ranking.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    ranking.into_iter().take(most).map(|(position, _)| position).collect()
}
