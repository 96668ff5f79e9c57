//! One member, one vote, for studies that have no statistics to weigh votes by.

use super::member_parses::{MemberParses, WordKeys};
use super::vote_weights::VoteWeights;
use crate::parser::Parse;
use crate::support::heads::Roots;

/// Combines the parses of one member or more, each of the same sentences.
pub(crate) fn vote(members: &[&[Parse]], roots: Roots) -> Vec<Parse> {
    let vote_weights = VoteWeights::plain(members.len(), roots);
    let sentence = |index: usize| {
        let ballots: Vec<_> = members.iter().map(|parses| parses[index].clone()).collect();
        let words = vec![WordKeys::default(); ballots[0].heads.len() - 1];
        vote_weights.combine(&MemberParses::new(words, ballots)).parse
    };
    (0..members[0].len()).map(sentence).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn combined(ballots: &[(&[u32], &[u16])], roots: Roots) -> Parse {
        let parse = |&(heads, labels): &(&[u32], &[u16])| {
            Parse::new([&[0], heads].concat(), [&[0], labels].concat(), Vec::new())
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
