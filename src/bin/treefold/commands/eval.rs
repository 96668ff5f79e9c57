use std::path::PathBuf;

use treefold::{ScoreOptions, Scores, Treebank};

use crate::failure::Result;
use crate::files;

/// Score a parser's output against gold trees, in percent
#[derive(clap::Args)]
pub struct Eval {
    gold: PathBuf,
    /// CoNLL-U, CoNLL-X or CoNLL-2009. Its heads need not form trees
    system: PathBuf,
    /// Leave out the words whose gold UPOS is PUNCT
    #[arg(long)]
    exclude_punctuation: bool,
    /// Tell nmod:poss from nmod
    #[arg(long)]
    keep_subtypes: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Evaluation {
    #[serde(flatten)]
    scores: Scores,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

impl Eval {
    pub fn run(self) -> Result {
        let mut options = ScoreOptions::default();
        options.exclude_punctuation = self.exclude_punctuation;
        options.keep_subtypes = self.keep_subtypes;
        let (gold, system) = files::read_beside(&self.gold, &self.system)?;
        let scores = treefold::evaluate(&gold, &system, options)?;
        let mut warnings = gold.scoring_warnings(&system);
        warnings.iter().for_each(|warning| tell!("warning: {warning}"));
        if self.json {
            warnings.extend(gold.missing_tags());
            files::print_json(&Evaluation { scores, warnings })
        } else {
            files::print(table(scores, &gold))
        }
    }
}

/// A score that has nothing to count shows as a dash, and not as 0.
pub fn table(Scores { upos, uas, las, sent_u, sent_l, .. }: Scores, gold: &Treebank) -> String {
    let (has_tags, has_labels) = (gold.missing_tags().is_none(), gold.missing_labels().is_none());
    let rows = [
        ("UPOS", upos, has_tags),
        ("UAS", uas, true),
        ("LAS", las, has_labels),
        ("SENT_U", sent_u, true),
        ("SENT_L", sent_l, has_labels),
    ];
    let row = |(name, score, has_gold)| {
        if has_gold { format!("{name:<7}{score:>7.2}\n") } else { format!("{name:<7}{:>7}\n", "-") }
    };
    rows.map(row).concat()
}
