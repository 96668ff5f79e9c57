//! Every metric against the official scorer, on files that are split and annotated at random.

use std::fmt::Write;
use std::process::Command;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::support::Folder;

/// Few, so that the words of different tokenizations often look alike.
const LETTERS: [&str; 5] = ["a", "b", "A", "é", "字"];
const LEMMAS: [&str; 3] = ["x", "y", "_"];
const TAGS: [&str; 3] = ["NOUN", "VERB", "PUNCT"];
const XPOS: [&str; 2] = ["N", "_"];
const FEATURES: [&str; 5] =
    ["_", "Case=Nom|Number=Sing", "Number=Sing|Case=Nom", "Case=Nom|Typo=Yes", "Typo=Yes"];
const LABELS: [&str; 8] =
    ["nsubj", "nmod", "nmod:poss", "det", "case", "aux:pass", "punct", "dobj"];

/// Draws each choice from the place in the text that it concerns, so that two annotators agree on
/// most things. With the chance `noise`, one makes a choice of its own.
struct Annotator {
    text_seed: u64,
    noise: f64,
    own: Pcg32,
}

impl Annotator {
    fn at(&mut self, place: usize, question: usize) -> Pcg32 {
        let shared = self.text_seed << 32 | (place * 100 + question) as u64;
        Pcg32::seed_from_u64(if self.own.random_bool(self.noise) {
            self.own.random()
        } else {
            shared
        })
    }

    fn pick(&mut self, place: usize, question: usize, values: &[&'static str]) -> &'static str {
        values.choose(&mut self.at(place, question)).unwrap()
    }

    fn annotate(&mut self, text: &[&str]) -> String {
        let (mut conllu, mut tokens, mut start) = (String::new(), Vec::new(), 0);
        for end in 1..=text.len() {
            if end == text.len() || self.at(end, 0).random_bool(0.5) {
                let space = if self.own.random_bool(0.1) { " " } else { "" };
                tokens.push((start, text[start..end].join(space)));
                start = end;
                if end == text.len() || self.at(end, 1).random_bool(0.15) {
                    conllu += &self.sentence(&std::mem::take(&mut tokens));
                }
            }
        }
        conllu
    }

    /// Of tokens, each with its place in the text.
    fn sentence(&mut self, tokens: &[(usize, String)]) -> String {
        // Each word's place, its form, and the line of any multiword token that it begins.
        let mut words = Vec::new();
        for (start, form) in tokens {
            if self.at(*start, 2).random_bool(0.75) {
                words.push((start * 4, form.clone(), String::new()));
                continue;
            }
            let (first, length) = (words.len() + 1, self.at(*start, 3).random_range(2..=4));
            let mut range = format!("{first}-{}\t{form}{}\n", first + length - 1, "\t_".repeat(8));
            for place in start * 4..start * 4 + length {
                words.push((
                    place,
                    self.pick(place, 4, &LETTERS).into(),
                    std::mem::take(&mut range),
                ));
            }
        }
        // A word's head is the nearest that outranks it, which makes a tree.
        let ranks = Vec::from_iter(words.iter().map(|word| self.at(word.0, 5).random::<u64>()));
        let mut lines = String::new();
        for (at, (place, form, range)) in words.into_iter().enumerate() {
            let above = (0..ranks.len()).filter(|&other| ranks[other] > ranks[at]);
            let head = above.min_by_key(|other| other.abs_diff(at)).map_or(0, |head| head + 1);
            let [lemma, upos, xpos, feats, label] =
                [(6, &LEMMAS[..]), (7, &TAGS), (8, &XPOS), (9, &FEATURES), (10, &LABELS)]
                    .map(|(question, values)| self.pick(place, question, values));
            let (id, label) = (at + 1, if head == 0 { "root" } else { label });
            writeln!(
                lines,
                "{range}{id}\t{form}\t{lemma}\t{upos}\t{xpos}\t{feats}\t{head}\t{label}\t_\t_"
            )
            .unwrap();
        }
        lines + "\n"
    }
}

/// Each metric's name, and its numbers of right, gold and system items.
fn counts(table: &str, separator: char, columns: [usize; 3]) -> Vec<(String, [u32; 3])> {
    let row = |line: &str| {
        let cells = Vec::from_iter(line.split(separator).map(str::trim));
        let [right, gold, system] = columns.map(|at| cells.get(at)?.parse().ok());
        Some((cells[0].to_owned(), [right?, gold?, system?]))
    };
    table.lines().filter_map(row).take(13).collect()
}

#[test]
#[ignore = "needs udeval"]
fn every_count_is_udevals() {
    let folder = Folder::new();
    for seed in 0..60 {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut text = LETTERS.repeat(random.random_range(40..400));
        text.shuffle(&mut random);
        let noise = [0.0, 0.02, 0.1, 0.3, 1.0][seed as usize % 5];
        for (name, noise) in [("gold", 0.0), ("system", noise)] {
            let own = Pcg32::seed_from_u64(random.random());
            folder.write(name, Annotator { text_seed: seed, noise, own }.annotate(&text));
        }
        let files = ["gold", "system"].map(|name| folder.path(name));
        let official = Command::new("udeval").arg("--counts").args(files).output().unwrap();
        let expected = counts(&String::from_utf8(official.stdout).unwrap(), '|', [1, 2, 3]);
        assert_eq!(expected.len(), 13, "{}", String::from_utf8_lossy(&official.stderr));
        assert_eq!(
            counts(&folder.output("eval gold system --csv"), ',', [4, 5, 6]),
            expected,
            "{seed}"
        );

        let scores = folder.json("eval gold system --json", 0);
        for (name, [right, gold, system]) in expected {
            let f1 = 200.0 * f64::from(right) / f64::from(gold + system);
            assert_eq!(scores[name.to_lowercase()], f1, "{name} with seed {seed}");
        }
    }
}
