//! One member, one vote.

use crate::decode::{ChuLiuEdmonds, Graph, Roots};
use crate::parser::Parse;

/// Each member's vote weighs this much less than the one before, which only breaks ties.
const SENIORITY: f32 = 1.0 / 1024.0;

/// Combines the parses of one member or more, each of the same sentences.
pub(crate) fn vote(members: &[&[Parse]], roots: Roots) -> Vec<Parse> {
    let mut decoder = ChuLiuEdmonds::default();
    let sentence = |index: usize| {
        let ballots: Vec<_> = members.iter().map(|parses| &parses[index]).collect();
        combine(&ballots, roots, &mut decoder)
    };
    (0..members[0].len()).map(sentence).collect()
}

fn combine(ballots: &[&Parse], roots: Roots, decoder: &mut ChuLiuEdmonds) -> Parse {
    let size = ballots[0].heads.len();
    let (mut graph, mut scores, mut tree) = (Graph::default(), Vec::new(), Vec::new());
    for word in 1..size {
        let heads = tally(ballots, |ballot| Some(ballot.heads[word]));
        graph.push_word(heads.iter().map(|&(head, _)| head));
        scores.extend(heads.iter().map(|&(_, votes)| votes));
    }
    decoder.decode(&graph, &scores, roots, &mut tree);

    let heads = graph.heads_of(&tree);
    let (mut labels, mut margins) = (vec![0], vec![0.0]);
    for word in 1..size {
        // A label describes an arc, so only those who proposed the winning arc have a say.
        let proposed = tally(ballots, |ballot| {
            (ballot.heads[word] == heads[word]).then_some(ballot.labels[word])
        });
        labels.push(
            proposed
                .iter()
                .fold(proposed[0], |best, &next| if next.1 > best.1 { next } else { best })
                .0,
        );
        let rivals = graph.arcs_into(word).filter(|&arc| arc != tree[word]);
        margins.push(scores[tree[word]] - rivals.map(|arc| scores[arc]).fold(0.0, f32::max));
    }
    Parse { heads, labels, margins }
}

/// Each distinct choice, with the weight of its votes.
fn tally<T: PartialEq>(ballots: &[&Parse], choice: impl Fn(&Parse) -> Option<T>) -> Vec<(T, f32)> {
    let mut totals: Vec<(T, f32)> = Vec::new();
    for (rank, ballot) in ballots.iter().enumerate() {
        let Some(choice) = choice(ballot) else { continue };
        let weight = 1.0 - rank as f32 * SENIORITY;
        match totals.iter_mut().find(|(known, _)| *known == choice) {
            Some((_, total)) => *total += weight,
            None => totals.push((choice, weight)),
        }
    }
    totals
}

#[cfg(test)]
mod tests {
    use super::*;

    fn combined(ballots: &[(&[u32], &[u16])], roots: Roots) -> Parse {
        let parse = |&(heads, labels): &(&[u32], &[u16])| Parse {
            heads: [&[0], heads].concat(),
            labels: [&[0], labels].concat(),
            margins: Vec::new(),
        };
        let parses: Vec<_> = ballots.iter().map(parse).collect();
        vote(&parses.chunks(1).collect::<Vec<_>>(), roots).remove(0)
    }

    #[test]
    fn the_majority_can_build_a_tree_that_no_member_proposed() {
        let ballots = [[0, 1, 1, 1], [0, 1, 2, 3], [0, 3, 1, 3]];
        let parse =
            combined(&ballots.each_ref().map(|heads| (&heads[..], &[0; 4][..])), Roots::One);
        assert_eq!(parse.heads[1..], [0, 1, 1, 3]);
    }

    #[test]
    fn the_roots_follow_the_training_data() {
        // Words 1 and 2 each have two votes of three for the root.
        let ballots: [(&[u32], &[u16]); 3] =
            [(&[0, 0], &[0, 0]), (&[0, 1], &[0, 0]), (&[2, 0], &[0, 0])];
        assert_eq!(combined(&ballots, Roots::Many).heads[1..], [0, 0]);
        assert_eq!(combined(&ballots, Roots::One).heads[1..], [0, 1]);
    }

    #[test]
    fn only_the_winning_arcs_voters_choose_its_label() {
        let parse = combined(
            &[
                (&[0, 1, 1], &[0, 1, 5]),
                (&[0, 1, 1], &[0, 1, 5]),
                (&[0, 1, 2], &[0, 1, 5]),
                (&[0, 1, 2], &[0, 1, 7]),
                (&[0, 1, 2], &[0, 1, 7]),
            ],
            Roots::One,
        );
        assert_eq!((parse.heads[3], parse.labels[3]), (2, 7));
    }
}
