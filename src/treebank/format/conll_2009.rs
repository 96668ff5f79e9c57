//! CoNLL-2009, in which each gold column has a predicted one to its right.

use super::blocks::Text;
use super::cells::first_columns;
use super::content::Content;
use crate::treebank::row::COLUMNS;

/// Marks the predicates. The semantic roles that may follow are not read.
const FILLPRED: usize = 12;
pub(super) const LEAST_COLUMNS: usize = FILLPRED + 1;

/// The gold columns' names and places. DEPREL goes with HEAD.
const PAIRS: [(&str, usize); 4] = [("LEMMA", 2), ("POS", 4), ("FEAT", 6), ("HEAD", 8)];

/// For each pair, 0 for its gold column or 1 for its predicted one.
#[derive(Clone, Copy)]
pub(super) struct Conll2009 {
    wanted: usize,
    taken: [usize; PAIRS.len()],
    has_roles: bool,
}

fn split(line: &str) -> Result<[&str; LEAST_COLUMNS], usize> {
    let (columns, count) = first_columns(&mut line.split('\t'));
    if count < LEAST_COLUMNS { Err(count) } else { Ok(columns) }
}

/// CoNLL-U with columns added is as wide, but has its head in the place of FEAT.
pub(super) fn fits(line: &str) -> bool {
    split(line).is_ok_and(|columns| columns[6].parse::<u32>().is_err())
}

impl Conll2009 {
    /// Takes the columns that suit the content, but for those that hold only placeholders.
    pub(super) fn of(text: &Text, content: Content) -> Self {
        let mut fullness = [0; LEAST_COLUMNS];
        for columns in text.token_lines().filter_map(|line| split(line).ok()) {
            for (most, value) in fullness.iter_mut().zip(columns) {
                // MATE fills the gold heads of unannotated text with 0 or -1.
                *most = match value {
                    "_" | "-1" => 0,
                    "0" => 1,
                    _ => 2,
                }
                .max(*most);
            }
        }
        let wanted = usize::from(content == Content::Output);
        let other = 1 - wanted;
        let choose = |(name, at)| {
            // Gold heads taken for a parser's would score 100.
            let may_swap = (name, content) != ("HEAD", Content::Output);
            if may_swap && fullness[at + other] > fullness[at + wanted] { other } else { wanted }
        };
        Self { wanted, taken: PAIRS.map(choose), has_roles: fullness[FILLPRED] > 0 }
    }

    pub(super) fn warnings(self) -> Vec<String> {
        let roles =
            "CoNLL-U has no place for this CoNLL-2009 file's semantic roles: they are not read";
        self.swaps().into_iter().chain(self.has_roles.then(|| roles.into())).collect()
    }

    fn swaps(self) -> Option<String> {
        let swapped = PAIRS.iter().zip(self.taken).filter(|&(_, taken)| taken != self.wanted);
        let names: Vec<_> = swapped.map(|((name, _), _)| *name).collect();
        let [wanted, other] =
            [self.wanted, 1 - self.wanted].map(|side| ["gold", "predicted"][side]);
        (!names.is_empty()).then(|| {
            let names = names.join(", ");
            format!("this CoNLL-2009 file has no {wanted} {names}, so the {other} values are read")
        })
    }

    /// CoNLL-U's columns, with POS as both UPOS and XPOS, or else the number of columns found.
    pub(super) fn columns(self, line: &str) -> Result<[&str; COLUMNS], usize> {
        let all = split(line)?;
        let [lemma, tag, feats, head] = std::array::from_fn(|at| PAIRS[at].1 + self.taken[at]);
        let (head, label) = (if all[head] == "-1" { "_" } else { all[head] }, all[head + 2]);
        Ok([all[0], all[1], all[lemma], all[tag], all[tag], all[feats], head, label, "_", "_"])
    }
}
