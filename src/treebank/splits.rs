//! Which sentences train, which tune and which test.

use serde::{Deserialize, Serialize};

use super::corpus::Treebank;
use super::overlap::CopyGroups;
use super::row::Column;
use super::sentence::Sentence;
use crate::support::error::{Error, Result};
use crate::support::random::{Random, Seed, permutation};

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

    /// A note, if its name keeps a file out of training and the user may not expect that: it has a
    /// role that is not `used`, or has its role from its folder.
    pub fn guess_note(name: &str, used: &[Self]) -> Option<String> {
        let role = Self::from_file_name(name).filter(|&role| role != Self::Train)?;
        let is_by_folder = name.rsplit(['/', '\\']).next().and_then(Self::from_file_name).is_none();
        let kind = if role == Self::Dev { "dev" } else { "test" };
        let whose = if is_by_folder { "its folder's" } else { "its" };
        let result = if used.contains(&role) { "not trained on" } else { "left out" };
        (is_by_folder || !used.contains(&role)).then(|| {
            format!("{name} is {result}, because {whose} name makes it {kind} data. Give it a role to change that.")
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
    /// another tenth for development if that is missing too. Copies of a sentence stay together.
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
            let count = scorable(&train).len().div_ceil(HELD_OUT_SHARE);
            for (missing, name) in [(&mut test, "test"), (&mut dev, "dev")] {
                if missing.is_none() && scorable(&train).len() > count {
                    let count = missing.insert(hold_out(&mut train, count, &mut random)).len();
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
        notes.extend(test.overlap_note("test", &train, "training"));
        notes.extend(dev.overlap_note("dev", &train, "training"));
        notes.extend(test.overlap_note("test", &dev, "dev"));
        for (part, name) in [(&dev, "dev"), (&test, "test")] {
            notes.extend(part.gaps_note(name, train.tag_column()));
            notes.extend(train.language_mismatch(part).map(|mismatch| mismatch + "."));
        }
        Ok(Self { train, dev, test, notes })
    }

    /// Whether some of these training sentences can be held out, and leave others to train on.
    pub(crate) fn can_hold_out<'a>(sentences: impl Iterator<Item = &'a Sentence>) -> bool {
        scorable(sentences).len() > 1
    }
}

/// The groups of copies that may be held out: those with a whole tree, or all if none has one.
fn scorable<'a>(sentences: impl IntoIterator<Item = &'a Sentence>) -> Vec<Vec<usize>> {
    let sentences = Vec::from_iter(sentences);
    let copies = CopyGroups::new(sentences.iter().map(|sentence| sentence.key()));
    let has_tree = |group: &Vec<usize>| group.iter().any(|&at| sentences[at].has_all(Column::Head));
    let (whole, unfinished): (Vec<_>, _) = copies.groups().iter().cloned().partition(has_tree);
    if whole.is_empty() { unfinished } else { whole }
}

/// Takes `count` random sentences out of `sentences`, with their copies. Both parts keep their order.
fn hold_out(sentences: &mut Vec<Sentence>, count: usize, random: &mut Random) -> Vec<Sentence> {
    let groups = scorable(&*sentences);
    let mut is_held_out = vec![false; sentences.len()];
    for (group, rank) in groups.iter().zip(permutation(groups.len(), random)) {
        group.iter().for_each(|&at| is_held_out[at] = rank < count);
    }
    let mut is_held_out = is_held_out.into_iter();
    sentences.extract_if(.., |_| is_held_out.next() == Some(true)).collect()
}
