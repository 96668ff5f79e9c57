//! Invented languages that say the same things, each with its own words and word order.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Where heads stand among their dependents.
#[derive(Clone, Copy)]
pub enum Order {
    HeadFirst,
    HeadLast,
}

/// A concept, and those that depend on it, the closest first.
struct Phrase {
    tag: &'static str,
    concept: u64,
    dependents: Vec<Phrase>,
}

impl Phrase {
    fn word(tag: &'static str, concepts: u64, random: &mut Pcg32) -> Self {
        Self { tag, concept: random.random_range(0..concepts), dependents: Vec::new() }
    }

    fn noun(random: &mut Pcg32) -> Self {
        let mut noun = Self::word("NOUN", 20, random);
        for (tag, concepts) in [("ADJ", 8), ("DET", 2), ("ADP", 3), ("CCONJ", 1)] {
            if random.random_bool(0.35) {
                noun.dependents.push(Self::word(tag, concepts, random));
            }
        }
        noun
    }

    fn clause(random: &mut Pcg32) -> Self {
        let dependents = (0..random.random_range(1..4)).map(|_| Self::noun(random)).collect();
        Self { dependents, ..Self::word("VERB", 10, random) }
    }

    /// Lists the words with their heads' positions, each head before its dependents.
    fn flatten<'a>(&'a self, head: usize, words: &mut Vec<(&'a Self, usize)>) {
        words.push((self, head));
        let position = words.len();
        self.dependents.iter().for_each(|dependent| dependent.flatten(position, words));
    }

    fn form(&self, language: &str) -> String {
        let letters = language.bytes().chain(self.tag.bytes());
        let seed =
            letters.fold(self.concept, |seed, letter| seed.wrapping_mul(131) ^ letter as u64);
        let mut random = Pcg32::seed_from_u64(seed);
        (0..6).map(|_| random.random_range('a'..='z')).collect()
    }
}

/// The sentences with these numbers, as CoNLL-U.
pub fn conllu(language: &str, order: Order, numbers: impl IntoIterator<Item = u64>) -> String {
    let mut text = String::new();
    for number in numbers {
        let (clause, mut words) = (Phrase::clause(&mut Pcg32::seed_from_u64(number)), Vec::new());
        clause.flatten(0, &mut words);
        let end = words.len() + 1;
        if let Order::HeadLast = order {
            words.reverse();
            words.iter_mut().for_each(|(_, head)| *head = (end - *head) % end);
        }
        text += &format!("# sent_id = s{number}\n");
        for (id, (word, head)) in (1..).zip(&words) {
            let (form, tag) = (word.form(language), word.tag);
            text += &format!("{id}\t{form}\t_\t{tag}\t{tag}\tCase={tag}\t{head}\tdep\t_\t_\n");
        }
        let root = 1 + words.iter().position(|&(_, head)| head == 0).unwrap();
        text += &format!("{end}\t.\t_\tPUNCT\t_\t_\t{root}\tpunct\t_\t_\n\n");
    }
    text
}
