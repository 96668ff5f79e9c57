//! Which two files are one outside parser's, judged by their names.

use std::collections::BTreeSet;

use crate::support::error::{Error, Result};

/// A shorter word is too often the start of another by chance.
const SHORTEST_PREFIX: usize = 3;

type Words = BTreeSet<String>;

/// For each of the parsers' `fit` files, the position of its partner among as many `apply` files.
///
/// Files pair by what sets each name apart from the others in its list, as `mst` does in
/// `dev.mst.conllu` and `mst/test.conllu`. Those that names leave open pair in order. But if the
/// names are plainly those of parsers, and one has no partner, it fails.
pub fn pair_by_name(fit: &[&str], apply: &[&str]) -> Result<Vec<usize>> {
    if fit.len() != apply.len() {
        let (fit, apply) = (fit.len(), apply.len());
        return Err(Error::Setting(format!(
            "each parser needs one file of each kind, but there are {fit} to fit on and {apply} to apply to"
        )));
    }
    let (fit_words, apply_words) = (distinctive_words(fit), distinctive_words(apply));
    let mut partners = vec![None; fit.len()];
    pair_unambiguous(&mut partners, |one, other| fit_words[one] == apply_words[other]);
    let names_parsers = partners
        .iter()
        .zip(&fit_words)
        .any(|(partner, words)| partner.is_some() && !words.is_empty());
    pair_unambiguous(&mut partners, |one, other| {
        share_a_word(&fit_words[one], &apply_words[other])
    });

    let unpaired: Vec<_> = (0..apply.len()).filter(|&at| !partners.contains(&Some(at))).collect();
    let open = partners.iter_mut().enumerate().filter(|(_, partner)| partner.is_none());
    for ((one, partner), other) in open.zip(unpaired) {
        if names_parsers && !share_a_word(&fit_words[one], &apply_words[other]) {
            return Err(Error::Setting(format!(
                "{} and {} are named after different parsers, while the other files pair by name: \
                 give each parser's two files, or rename these",
                fit[one], apply[other]
            )));
        }
        *partner = Some(other);
    }
    Ok(partners.into_iter().flatten().collect())
}

/// A warning, if the names of some parsers' two files do not bear out that they belong together.
pub(super) fn doubt_about_pairs(fit: &[&str], apply: &[&str]) -> Option<String> {
    let mut partners = pair_by_name(fit, apply).unwrap_or_default().into_iter().enumerate();
    if let Some((at, partner)) = partners.find(|(at, partner)| at != partner) {
        let (fit, given, expected) = (fit[at], apply[at], apply[partner]);
        return Some(format!(
            "{fit} is paired with {given}, but by its name it goes with {expected}."
        ));
    }
    let (fit_words, apply_words) = (distinctive_words(fit), distinctive_words(apply));
    let has_letters = |words: &Words| words.iter().any(|word| word.contains(char::is_alphabetic));
    let differs = |&at: &usize| {
        let (one, other) = (&fit_words[at], &apply_words[at]);
        has_letters(one) && has_letters(other) && !share_a_word(one, other)
    };
    let at = (0..fit.len()).find(differs)?;
    Some(format!(
        "{} is paired with {}, though their names differ: are they one parser's?",
        fit[at], apply[at]
    ))
}

/// Pairs the files that are still open and that match each other and no other.
fn pair_unambiguous(partners: &mut [Option<usize>], matches: impl Fn(usize, usize) -> bool) {
    let all = 0..partners.len();
    let pairs = all.clone().flat_map(|one| all.clone().map(move |other| (one, other)));
    let is_open = |&(one, other): &(usize, usize)| {
        partners[one].is_none() && !partners.contains(&Some(other))
    };
    let candidates: Vec<_> =
        pairs.filter(is_open).filter(|&(one, other)| matches(one, other)).collect();
    for &(one, other) in &candidates {
        if candidates.iter().filter(|rival| rival.0 == one || rival.1 == other).count() == 1 {
            partners[one] = Some(other);
        }
    }
}

fn share_a_word(one: &Words, other: &Words) -> bool {
    let begins = |word: &str, start: &str| {
        start.chars().filter(|letter| letter.is_alphabetic()).count() >= SHORTEST_PREFIX
            && word.starts_with(start)
    };
    one.iter().any(|a| other.iter().any(|b| a == b || begins(a, b) || begins(b, a)))
}

/// The words of each name that not all of the names have.
fn distinctive_words(names: &[&str]) -> Vec<Words> {
    let all: Vec<_> = names.iter().map(|name| words(name)).collect();
    let is_common = |word: &String| all.iter().all(|words| words.contains(word));
    all.iter()
        .map(|words| words.iter().filter(|word| !is_common(word)).cloned().collect())
        .collect()
}

/// The runs of letters and of digits in a name, without the endings that only tell its format.
fn words(name: &str) -> Words {
    let name = name.to_lowercase();
    let is_format = |part: &&str| part.starts_with("conll") || ["gz", "txt", "tsv"].contains(part);
    let parts =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|part| !is_format(part));
    let runs = parts.flat_map(|part| {
        part.split(char::is_numeric).chain(part.split(|letter: char| !letter.is_numeric()))
    });
    runs.filter(|run| !run.is_empty()).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pair(fit: &str, apply: &str) -> Result<Vec<usize>> {
        pair_by_name(&Vec::from_iter(fit.split(' ')), &Vec::from_iter(apply.split(' ')))
    }

    #[test]
    fn files_pair_by_what_sets_their_names_apart() {
        for (fit, apply, partners) in [
            ("dev.malt dev.mate dev.mst", "new.mst new.malt new.mate", [1, 2, 0]),
            (
                "malt/d.conllu mate/d.conllu mst/d.conllu",
                "t.MST.conllx t.mate.conll09 t.malt.gz",
                [2, 1, 0],
            ),
            ("dev1 dev2 dev3", "test2 test3 test1", [2, 0, 1]),
            ("d.malt d.malt-stack d.mstparser", "t.mst t.malt-stack t.malt", [2, 1, 0]),
            ("dev.malt dev.mate dev.mst", "test.mate out test.malt", [2, 0, 1]),
        ] {
            assert_eq!(pair(fit, apply).unwrap(), partners, "{fit}");
        }
    }

    #[test]
    fn names_that_say_nothing_pair_in_order() {
        assert_eq!(pair("/dev/fd/63 /dev/fd/62", "/dev/fd/61 /dev/fd/60").unwrap(), [0, 1]);
        assert_eq!(pair("a b c", "x y z").unwrap(), [0, 1, 2]);
        assert_eq!(pair("d.a d.a d.b", "t.a t.a t.b").unwrap(), [0, 1, 2]);
    }

    #[test]
    fn pairs_that_only_their_order_made_are_doubted_if_the_names_differ() {
        let doubt = doubt_about_pairs(&["d.malt", "d.mst"], &["t.yara", "t.turbo"]).unwrap();
        assert!(doubt.starts_with("d.malt is paired with t.yara, though"), "{doubt}");
        assert_eq!(
            doubt_about_pairs(&["/dev/fd/63", "/dev/fd/62"], &["/dev/fd/61", "/dev/fd/60"]),
            None
        );
    }

    #[test]
    fn a_parser_without_its_partner_is_refused() {
        let error = pair("dev.malt dev.mst", "new.turbo new.malt").unwrap_err().to_string();
        assert!(error.starts_with("dev.mst and new.turbo are named after different"), "{error}");
    }
}
