//! A trained lemmatizer.

use serde::{Deserialize, Serialize};

use super::casing::Casing;
use super::features::TaggedForm;
use super::lexicon::Lexicon;
use crate::learn::linear::{Candidates, Weights};
use crate::support::links::links_in;
use crate::support::unicode::composed;
use crate::treebank::{Column, Sentence};
use crate::word::{EditRule, EditRules, Layer, Letters, Typography};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Lemmatizer {
    /// The tags that it reads.
    pub(super) layer: Layer,
    pub(super) rules: EditRules,
    pub(super) lexicon: Lexicon,
    pub(super) rule_weights: Weights,
    pub(super) casing_weights: Weights,
}

impl Lemmatizer {
    /// Replaces the lemmas of some tagged sentences. A web or email address is its own.
    pub(crate) fn lemmatize<'a>(
        &self,
        sentences: impl IntoIterator<Item = &'a mut Sentence>,
        typography: &Typography,
    ) {
        let (mut letters, mut candidates, mut lemma) = <(Letters, Candidates, String)>::default();
        for (position, word) in sentences.into_iter().flat_map(|it| it.words_mut().enumerate()) {
            let typed = typography.read(word.form());
            if !links_in(&typed).is_empty() {
                let address = typed.into_owned();
                word.set(Column::Lemma, &address);
                continue;
            }
            letters.set(&typed);
            let form = TaggedForm::new(&letters, self.layer.columns(word), position == 0);
            self.predict(&form, &mut candidates, &mut lemma);
            // A rule can leave nothing of a word, or a space of it at one end.
            match lemma.trim() {
                "" => word.set(Column::Lemma, &String::from_iter(&letters.typed)),
                lemma => word.set(Column::Lemma, &composed(lemma)),
            }
        }
    }

    #[inline(never)]
    fn predict(&self, form: &TaggedForm, candidates: &mut Candidates, lemma: &mut String) {
        let Self { rules, lexicon, .. } = self;
        let fitting = |id| rules.get(id).filter(|rule| rule.fits(&form.letters.lower));
        let (entry, unchanged) = (form.look_up(lexicon), EditRule::default());
        let rule = entry.and_then(|entry| fitting(entry.rule)).or_else(|| {
            let ids = form.rule_candidates(rules, lexicon, candidates);
            fitting(*ids.get(candidates.best(&self.rule_weights))?)
        });
        let rule = rule.unwrap_or(&unchanged);
        let casing = match entry {
            Some(entry) if entry.capitals == form.capitals => entry.casing,
            _ => {
                form.casing_candidates(rule, lexicon, candidates);
                Casing::ALL[candidates.best(&self.casing_weights)]
            }
        };
        casing.write(rule, form.letters, lemma);
    }

    /// Whether one that was read from a file writes nothing that would break a line.
    pub(crate) fn is_valid(&self) -> bool {
        self.rules
            .iter()
            .all(|rule| rule.writes_only(|letter| !matches!(letter, '\t' | '\n' | '\r')))
    }
}
