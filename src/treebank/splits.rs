//! Which sentences train, which tune and which test.

use serde::{Deserialize, Serialize};

use super::overlap::SentenceKeys;
use super::{Sentence, Treebank};
use crate::random::{Random, Seed, permutation};
use crate::{Error, Result};

/// One sentence in this many is held out for each missing role.
const HELD_OUT_SHARE: usize = 10;

/// What a file is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// Models learn from it.
    Train,
    /// Settings are chosen on it.
    Dev,
    /// Results are reported on it.
    Test,
}

impl Role {
    /// The role that a name such as `hu-ud-train.conllu` suggests. The last such word decides.
    /// The file's own folder counts too, but not those above, as in `~/dev/parser/`.
    pub fn from_file_name(name: &str) -> Option<Self> {
        let start = name.rmatch_indices(['/', '\\']).nth(1).map_or(0, |(at, _)| at);
        let name = name[start..].to_ascii_lowercase();
        name.rsplit(|letter: char| !letter.is_ascii_alphabetic()).find_map(|word| match word {
            "train" | "training" => Some(Self::Train),
            "dev" | "devel" | "development" => Some(Self::Dev),
            "test" => Some(Self::Test),
            _ => None,
        })
    }
}

/// Training, development and test data. The development data may be empty.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Splits {
    /// What models learn from.
    pub train: Treebank,
    /// What settings are chosen on.
    pub dev: Treebank,
    /// What results are reported on.
    pub test: Treebank,
    /// What was held out of the training data, and what the parts share, in words for the user.
    pub notes: Vec<String>,
}

impl Splits {
    /// Joins the treebanks of each role, in the order given.
    ///
    /// If none is for testing, a random tenth of the training data is held out for that, and
    /// another tenth for development if that is missing too.
    pub fn new(parts: impl IntoIterator<Item = (Role, Treebank)>, seed: u64) -> Result<Self> {
        let mut by_role: [Option<Vec<Sentence>>; 3] = Default::default();
        for (role, treebank) in parts {
            by_role[role as usize].get_or_insert_default().extend(treebank.sentences);
        }
        let [train, mut dev, mut test] = by_role;
        let mut train = train.unwrap_or_default();
        if train.is_empty() {
            return Err(Error::Data("there are no sentences to train on".into()));
        }
        let mut notes = Vec::new();
        if test.is_none() {
            let mut random = Seed::new(seed).named("splits").generator();
            let count = train.len().div_ceil(HELD_OUT_SHARE);
            for (missing, name) in [(&mut test, "test"), (&mut dev, "dev")] {
                if missing.is_none() && train.len() > count {
                    *missing = Some(hold_out(&mut train, count, &mut random));
                    notes.push(format!(
                        "There is no {name} file, so {count} of the training sentences, drawn by \
                         seed {seed}, are held out as {name} data."
                    ));
                }
            }
        }
        let test = test.filter(|sentences| !sentences.is_empty()).ok_or_else(|| {
            Error::Data("there are no sentences to test on: add a test file or more data".into())
        })?;
        let [train, dev, test] = [train, dev.unwrap_or_default(), test].map(Treebank::from_iter);
        let [train_keys, dev_keys, test_keys] = [&train, &dev, &test].map(SentenceKeys::of);
        let [test_in_train, dev_in_train] = train_keys.count_in([&test_keys, &dev_keys]);
        let [test_in_dev] = dev_keys.count_in([&test_keys]);
        for (shared, part, name, other_name) in [
            (test_in_train, &test, "test", "training"),
            (dev_in_train, &dev, "dev", "training"),
            (test_in_dev, &test, "test", "dev"),
        ] {
            let all = part.sentences.len();
            if shared > 0 {
                notes.push(format!("The {other_name} data holds {shared} of the {all} {name} sentences too, which flatters the scores."));
            }
        }
        Ok(Self { train, dev, test, notes })
    }
}

/// Takes `count` random sentences out of `sentences`. Both parts keep their order.
fn hold_out(sentences: &mut Vec<Sentence>, count: usize, random: &mut Random) -> Vec<Sentence> {
    let mut ranks = permutation(sentences.len(), random).into_iter();
    sentences.extract_if(.., |_| ranks.next().is_some_and(|rank| rank < count)).collect()
}
