//! The ensemble's vote: by a model's own weights, or by any accuracy rates.

use super::check_length;
use crate::ensemble::{VoteTrace, VoteWeights};
use crate::pipeline::{Model, Predictions};
use crate::support::error::{Error, Result};
use crate::support::heads::Roots;
use crate::treebank::Treebank;

/// The vote of a model's members on the first sentence of `text`.
pub fn model_vote(model: &Model, text: &Treebank) -> Result<VoteTrace> {
    let first: Treebank = text.sentences().iter().take(1).cloned().collect();
    check_length(first.word_count())?;
    let Predictions { tagged, by_member } = model.predict(&first);
    Ok(VoteTrace::by_weights(&model.parsers.vote_weights, &tagged.member_parses(by_member)[0]))
}

/// `ballots` has each member's head for each word, and `rates` how often it is right on such arcs.
pub fn vote(
    ballots: &[Vec<u32>],
    rates: &[Vec<f32>],
    exponent: u8,
    single_root: bool,
) -> Result<VoteTrace> {
    if !(1..=VoteWeights::MOST_MEMBERS).contains(&ballots.len()) || rates.len() != ballots.len() {
        return Err(Error::Data(format!(
            "a vote needs from 1 to {} members, each with a ballot and rates",
            VoteWeights::MOST_MEMBERS
        )));
    }
    let words = ballots[0].len();
    check_length(words)?;
    for (member, (heads, rates)) in (1..).zip(ballots.iter().zip(rates)) {
        let is_valid = [heads.len(), rates.len()] == [words; 2]
            && heads.iter().all(|&head| head as usize <= words)
            && rates.iter().all(|rate| (0.0..=1.0).contains(rate));
        if !is_valid {
            return Err(Error::Data(format!(
                "member {member} needs {words} heads from 0 to {words}, and as many rates from 0 to 1"
            )));
        }
    }
    let roots = if single_root { Roots::One } else { Roots::Many };
    VoteTrace::by_rates(ballots, rates, exponent, roots)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::decode::SpanningEvent;

    #[test]
    fn a_higher_exponent_lets_one_good_member_outvote_two() {
        let ballots = [vec![0, 1, 1], vec![0, 1, 1], vec![0, 1, 2]];
        let rates = [0.5, 0.5, 0.75].map(|rate| vec![rate; 3]);
        let [plain, squared] = [1, 2].map(|power| vote(&ballots, &rates, power, true).unwrap());
        assert_eq!((plain.heads[2], &plain.weights[2..]), (1, &[1.0, 0.75][..]));
        assert_eq!((squared.heads[2], &squared.weights[2..]), (2, &[0.5, 0.5625][..]));
    }

    #[test]
    fn heaviest_arcs_that_form_a_cycle_do_not_all_win() {
        let rates = [vec![0.5, 1.0], vec![0.75, 0.5]];
        let trace = vote(&[vec![0, 1], vec![2, 0]], &rates, 1, true).unwrap();
        assert!(trace.events.iter().any(|event| matches!(event, SpanningEvent::Contract { .. })));
        assert_eq!(trace.heads, [0, 1]);
    }

    #[test]
    fn faults_are_refused_by_member() {
        for (heads, rate, exponent, cause) in [
            (vec![0, 3], 1.0, 2, "member 2 needs 2 heads"),
            (vec![0], 1.0, 2, "member 2 needs 2 heads"),
            (vec![0, 1], f32::NAN, 2, "member 2 needs 2 heads"),
            (vec![0, 1], 1.0, 0, "the exponent must be"),
        ] {
            let rates = [vec![1.0; 2], vec![rate; 2]];
            let error = vote(&[vec![0, 1], heads], &rates, exponent, true).err().unwrap();
            assert!(error.to_string().starts_with(cause), "{error}");
        }
        assert!(vote(&[], &[], 2, true).is_err());
    }
}
