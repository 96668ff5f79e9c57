//! The weightings on sentences small enough to check by hand.

use super::candidate_arcs::{CandidateArcs, ExampleArcs, Members};
use super::member_parses::WordKeys;
use super::member_statistics::MemberStatistics;
use super::*;
use crate::parser::{Label, Parse};
use crate::support::heads::{Roots, word_in_cycle};

const NOUN: [&str; 3] = ["NOUN", "_", "_"];
const VERB: [&str; 3] = ["VERB", "_", "_"];

/// Heads and labels, from the first word on.
type Arcs<'a> = (&'a [u32], &'a [Label]);

fn parse((heads, labels): Arcs) -> Parse {
    Parse::new([&[0], heads].concat(), [&[0], labels].concat(), Vec::new())
}

fn parses(tags: &[[&str; 3]], ballots: &[Arcs]) -> MemberParses {
    MemberParses::new(
        tags.iter().copied().map(WordKeys::new),
        ballots.iter().copied().map(parse).collect(),
    )
}

fn example(parses: MemberParses, gold: Arcs) -> GoldExample {
    let Parse { heads, labels, .. } = parse(gold);
    GoldExample { tags: vec![0; gold.0.len()], parses, heads, labels }
}

/// Copies of some examples, mixed so that every part of the list has each.
fn repeated(examples: &[GoldExample], times: usize) -> Vec<GoldExample> {
    examples.iter().cycle().take(examples.len() * times).cloned().collect()
}

fn fit(examples: &[GoldExample], roots: Roots, settings: WeightSettings) -> VoteWeights {
    VoteWeights::fit(
        examples,
        &[],
        Members::all(examples[0].parses.by_member.len()),
        roots,
        &settings,
    )
}

fn by(weighting: Weighting) -> WeightSettings {
    WeightSettings { weighting, ..WeightSettings::default() }
}

#[test]
fn mezi_attaches_to_domluvit_as_on_the_slides_and_both_roots_stay() {
    // Mate, Turbo, Malt and MST get so many of 1,000 prepositions right.
    let right = [829, 832, 809, 814];
    let preposition = ["R", "_", "_"];
    let examples: Vec<_> = (0..1000)
        .map(|number| {
            let ballots =
                right.map(|right| -> Arcs { (&[0], if number < right { &[0] } else { &[1] }) });
            example(parses(&[preposition], &ballots), (&[0], &[0]))
        })
        .collect();
    let rates = vec!["POS:LAS".parse().unwrap()];
    let settings = WeightSettings { rates, exponent: 2, penalties: false, ..by(Weighting::Rates) };
    let vote_weights = fit(&examples, Roots::Many, settings);

    let heads = [
        [2, 8, 9, 0, 8, 8, 6, 4, 8, 0],
        [2, 8, 8, 0, 8, 9, 6, 4, 8, 0],
        [2, 8, 9, 0, 8, 8, 6, 4, 8, 0],
        [2, 8, 9, 0, 9, 9, 6, 4, 8, 0],
    ];
    let tags = ["A", "N", "P", "J", "D", "R", "P", "V", "V", "Z"].map(|tag| [tag, "_", "_"]);
    let sentence = parses(&tags, &heads.each_ref().map(|heads| (&heads[..], &[0; 10][..])));
    let weighted = vote_weights.weigh(&sentence);
    let weight = |head| weighted.arcs[weighted.candidates.graph.find(head, 6).unwrap()].score();
    assert_eq!(format!("{:.3} {:.3}", weight(8), weight(9)), "1.342 1.355");
    assert_eq!(weighted.parse().heads[1..], [2, 8, 9, 0, 8, 9, 6, 4, 8, 0]);
}

/// The last member alone is right about nouns, and the other two about verbs.
fn specialists() -> Vec<GoldExample> {
    let (flat, chain): (Arcs, Arcs) = ((&[0, 1, 1], &[0, 1, 2]), (&[0, 1, 2], &[0, 1, 2]));
    let of = |last, gold| example(parses(&[VERB, VERB, last], &[flat, flat, chain]), gold);
    repeated(&[of(NOUN, chain), of(VERB, flat)], 200)
}

#[test]
fn rates_and_learned_weights_let_a_specialist_outvote_a_majority() {
    let examples = specialists();
    for (weighting, expected) in
        [(Weighting::Vote, [1, 1]), (Weighting::Rates, [2, 1]), (Weighting::Learned, [2, 1])]
    {
        let vote_weights = fit(&examples, Roots::One, by(weighting));
        assert_eq!(
            [0, 1].map(|at| vote_weights.combine(&examples[at].parses).parse.heads[3]),
            expected,
            "{weighting}"
        );
    }
}

#[test]
fn agreements_count_partitions_and_back_off_to_the_group_size() {
    let (flat, chain): (Arcs, Arcs) = ((&[0, 1, 1], &[0, 1, 2]), (&[0, 1, 2], &[0, 1, 2]));
    let seen = parses(&[VERB; 3], &[flat, flat, chain]);
    let examples =
        repeated(&[flat, chain, chain, chain].map(|gold| example(seen.clone(), gold)), 250);
    let statistics =
        MemberStatistics::of(&ExampleArcs::all(&examples, Members::all(3), Roots::One));
    let judge = |parses, head| {
        let candidates = CandidateArcs::new(parses, Members::all(3), Roots::One);
        let arc = candidates.graph.find(head, 3).unwrap();
        (
            statistics.agreement_count(&candidates, arc).arcs,
            format!("{:.2}", statistics.agreement(&candidates, arc)),
        )
    };
    assert_eq!(judge(&seen, 2), (1000, "0.75".into()));
    let unseen = parses(&[VERB; 3], &[chain, flat, flat]);
    assert_eq!(judge(&unseen, 2), (0, "0.75".into()));
}

#[test]
fn agreements_take_the_label_of_the_members_who_are_right_about_it() {
    let with = |label: &'static [Label]| -> Arcs { (&[0, 1], label) };
    let disputed = parses(&[VERB, NOUN], &[with(&[0, 1]), with(&[0, 1]), with(&[0, 2])]);
    let examples = repeated(&[example(disputed.clone(), with(&[0, 2]))], 100);
    let settings = WeightSettings { penalties: false, ..by(Weighting::Agreements) };
    assert_eq!(fit(&examples, Roots::One, settings).combine(&disputed).parse.labels[2], 2);
}

/// Every verb has one subject (1) and one object (2), and the members mostly know it.
fn with_penalties() -> VoteWeights {
    let gold: Arcs = (&[2, 0, 2], &[1, 0, 2]);
    let examples = repeated(&[example(parses(&[NOUN, VERB, NOUN], &[gold; 3]), gold)], 100);
    let penalties = Some(Penalties { unseen: 0.3, repeated: 0.3 });
    let mut vote_weights = fit(&examples, Roots::One, by(Weighting::Agreements));
    vote_weights.penalties = penalties;
    vote_weights
}

#[test]
fn a_penalty_lets_a_minority_mend_two_subjects_or_an_unseen_arc() {
    let right: Arcs = (&[2, 0, 2], &[1, 0, 2]);
    for wrong in [(&[2, 0, 2][..], &[1, 0, 1][..]), (&[2, 0, 1], &[1, 0, 2])] {
        let sentence = parses(&[NOUN, VERB, NOUN], &[wrong, wrong, right]);
        let mut vote_weights = with_penalties();
        let arcs = |vote_weights: &VoteWeights| {
            let Parse { heads, labels, .. } = vote_weights.combine(&sentence).parse;
            (heads[3], labels[3])
        };
        assert_eq!(arcs(&vote_weights), (2, 2));
        vote_weights.penalties = None;
        assert_eq!(arcs(&vote_weights), (wrong.0[2], wrong.1[2]));
    }
}

#[test]
fn a_penalty_forbids_nothing() {
    let odd: Arcs = (&[2, 0, 2, 3], &[1, 0, 1, 7]);
    let Parse { heads, labels, .. } =
        with_penalties().combine(&parses(&[NOUN, VERB, NOUN, NOUN], &[odd; 3])).parse;
    assert_eq!((&heads[1..], &labels[1..]), odd);
}

#[test]
fn penalties_are_learnt_from_how_such_proposals_fared() {
    let (gold, odd): (Arcs, Arcs) = ((&[2, 0, 2], &[1, 0, 2]), (&[2, 0, 1], &[1, 0, 2]));
    let examples = repeated(&[example(parses(&[NOUN, VERB, NOUN], &[gold, odd]), gold)], 500);
    assert_eq!(
        Penalties::learn(&ExampleArcs::all(&examples, Members::all(2), Roots::One)),
        Penalties { unseen: 0.1, repeated: 1.0 }
    );
}

proptest::proptest! {
    #![proptest_config(crate::support::testing::seeded(64))]

    #[test]
    fn any_heads_at_all_are_combined_into_a_tree(
        heads in proptest::collection::vec(proptest::collection::vec(0..=6u32, 6), 1..4),
        has_one_root: bool,
    ) {
        let roots = if has_one_root { Roots::One } else { Roots::Many };
        let sentence = parses(&[NOUN; 6], &heads.iter().map(|heads| (&heads[..], &[1; 6][..])).collect::<Vec<_>>());
        let examples = repeated(&[example(sentence.clone(), (&[0, 1, 2, 3, 4, 5], &[1; 6]))], 2);
        for weighting in Weighting::ALL {
            let heads = fit(&examples, roots, by(weighting)).combine(&sentence).parse.heads;
            proptest::prop_assert_eq!(word_in_cycle(&heads), None);
            proptest::prop_assert!(!has_one_root || Roots::of(&heads) == Roots::One);
        }
    }
}
