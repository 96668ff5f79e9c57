//! The members' rates and agreements, as rows to read.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::Serialize;

use crate::ensemble::ballots::Ballots;
use crate::ensemble::candidate_arcs::{CandidateArcs, ExampleArcs};
use crate::ensemble::member_parses::WordKeys;
use crate::ensemble::member_statistics::{Count, MemberStatistics};
use crate::ensemble::rates::{DISTANCES, RateFeature};
use crate::support::hash::IntMap;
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

pub(super) fn rates(ballots: &Ballots, statistics: &MemberStatistics) -> Vec<RateRow> {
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
            parses.by_member.iter().flat_map(move |parse| values(&parse.heads))
        });
        let mut seen = BTreeSet::new();
        let mut values: Vec<_> = arcs.filter(|&value| seen.insert(value)).collect();
        let counts = |value| {
            (0..ballots.members.len())
                .map(move |member| statistics.rate_count(member, feature, value))
        };
        if feature == RateFeature::Dist {
            values.sort_unstable();
        } else {
            values.sort_by_cached_key(|&value| {
                Reverse(counts(value).map(|count| count.arcs).sum::<u32>())
            });
        }
        let row = |value: [u32; 3]| {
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
        values.into_iter().take(MOST_VALUES).map(row).collect::<Vec<_>>()
    };
    RateFeature::ALL.into_iter().flat_map(rows).collect()
}

pub(super) fn agreements(
    example_arcs: &[ExampleArcs],
    statistics: &MemberStatistics,
) -> Vec<AgreementRow> {
    let mut seen = BTreeSet::new();
    let arcs = example_arcs.iter().flat_map(|ExampleArcs { candidates, .. }| {
        candidates.proposed().map(move |arc| (candidates, arc))
    });
    let mut firsts: Vec<_> = arcs
        .filter(|&(candidates, arc)| {
            let groups = [candidates.voters[arc]].into_iter().chain(candidates.rivals(arc));
            seen.insert(Vec::from_iter(groups.map(|group| group.0)))
        })
        .collect();
    firsts.sort_by_cached_key(|&(candidates, arc)| {
        Reverse(statistics.agreement_count(candidates, arc).arcs)
    });
    let row = |(candidates, arc): (&CandidateArcs, _)| {
        let count = statistics.agreement_count(candidates, arc);
        AgreementRow {
            group: candidates.voters[arc].iter().collect(),
            others: candidates.rivals(arc).map(|group| group.iter().collect()).collect(),
            occurrences: count.arcs,
            uas: accuracy(count, false),
            las: accuracy(count, true),
            weight: statistics.agreement(candidates, arc),
        }
    };
    firsts.into_iter().take(MOST_AGREEMENTS).map(row).collect()
}

fn accuracy(count: Count, labelled: bool) -> f64 {
    percent(count.right[usize::from(labelled)].into(), count.arcs.into())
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
