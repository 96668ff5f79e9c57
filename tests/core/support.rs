//! Small treebanks, and short ways to use them.

mod folder;
pub mod invented;

use std::ops::Range;
use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use treefold::{
    Model, ParallelText, ParserName, PipelineSettings, ScoreOptions, Scores, Study, TrainTags,
    Training, Treebank,
};

pub use folder::Folder;

pub const SAMPLE: &str = include_str!("../../www/sample/english.conllu");

pub fn read(text: &str) -> Treebank {
    Treebank::read("test.conllu", text.as_bytes()).unwrap()
}

pub fn sample(sentences: Range<usize>) -> Treebank {
    read(SAMPLE).sentences()[sentences].iter().cloned().collect()
}

/// Where to find data that the project may not hold.
pub fn shared(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(path)
}

/// A language's side of the Parallel UD treebanks.
pub fn pud(language: &str) -> ParallelText {
    let name = format!("treebanks/pud/{language}_pud-ud-test.conllu");
    ParallelText::read(&name, &std::fs::read(shared(&name)).unwrap()).unwrap()
}

pub fn text(name: &str, content: &str) -> ParallelText {
    ParallelText::read(name, content.as_bytes()).unwrap()
}

/// CoNLL-U from one sentence a line, with words written as `form/UPOS/head/label`.
pub fn conllu(compact: &str) -> String {
    let sentence = |line: &str| {
        let word = |(id, word): (usize, &str)| {
            let mut parts = word.split('/');
            let [form, upos, head, label] = [(); 4].map(|()| parts.next().unwrap_or("_"));
            format!("{id}\t{form}\t_\t{upos}\t_\t_\t{head}\t{label}\t_\t_\n")
        };
        (1..).zip(line.split_whitespace()).map(word).collect::<String>() + "\n"
    };
    compact.lines().map(sentence).collect()
}

pub fn treebank(compact: &str) -> Treebank {
    read(&conllu(compact))
}

/// A copy with `_` in the columns of these numbers, which count from 1.
pub fn blanked(treebank: &Treebank, columns: &[usize]) -> Treebank {
    let line = |line: &str| {
        let cell = |(column, text)| if columns.contains(&column) { "_" } else { text };
        (1..).zip(line.split('\t')).map(cell).collect::<Vec<_>>().join("\t") + "\n"
    };
    read(&treebank.to_string().lines().map(line).collect::<String>())
}

/// A copy in which each cell of these columns, which count from 1, is blank with even odds.
pub fn half_blanked(treebank: &Treebank, columns: &[usize]) -> Treebank {
    let mut random = Pcg32::seed_from_u64(1);
    let line = |line: &str| {
        let is_blanked = |column| columns.contains(&column) && random.random_bool(0.5);
        let blanks: Vec<_> = (1..=10).map(is_blanked).collect();
        let cell = |(text, is_blank)| if is_blank { "_" } else { text };
        line.split('\t').zip(blanks).map(cell).collect::<Vec<_>>().join("\t") + "\n"
    };
    read(&treebank.to_string().lines().map(line).collect::<String>())
}

/// A copy in which one UPOS is replaced by another.
pub fn retagged(treebank: &Treebank, from: &str, to: &str) -> Treebank {
    read(&treebank.to_string().replace(&format!("\t{from}\t"), &format!("\t{to}\t")))
}

/// One value of each word.
pub fn each_word<'a, T>(treebank: &'a Treebank, take: impl Fn(&'a treefold::Word) -> T) -> Vec<T> {
    treebank.sentences().iter().flat_map(|sentence| sentence.words()).map(take).collect()
}

/// The parsers of the paper's ensemble, which has nine members with their variants.
pub fn paper_members() -> Vec<ParserName> {
    let is_in_paper = |name: &ParserName| ![ParserName::Joint, ParserName::Ensemble].contains(name);
    ParserName::ALL.iter().copied().filter(is_in_paper).collect()
}

/// One parser, on gold tags. An ensemble is the paper's, and cross-parses in two folds.
pub fn settings(parser: ParserName) -> PipelineSettings {
    let mut settings = PipelineSettings::default();
    settings.parser = parser;
    if parser == ParserName::Ensemble {
        settings.members = paper_members();
    }
    settings.tags = TrainTags::Gold;
    settings.folds = 2;
    settings
}

pub fn train(treebank: &Treebank, settings: &PipelineSettings) -> Model {
    Training::new(treebank, settings).unwrap().run_all().unwrap().unwrap()
}

pub fn score(gold: &Treebank, system: &Treebank) -> Scores {
    treefold::evaluate(gold, system, ScoreOptions::default()).unwrap()
}

/// Asserts that every sentence is a tree, and returns the most roots that any has.
pub fn most_roots(parsed: &Treebank) -> usize {
    // The reader refuses cycles and heads out of range.
    let roots = |sentence: &treefold::Sentence| {
        sentence.words().iter().filter(|word| word.head().unwrap() == 0).count()
    };
    read(&parsed.to_string()).sentences().iter().map(roots).max().unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
