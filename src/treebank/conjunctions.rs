//! The one tag that UD 2 renamed: `CONJ` became `CCONJ`.

use super::{Column, Treebank};

const SPELLINGS: [&str; 2] = ["CONJ", "CCONJ"];

impl Treebank {
    /// The tag of coordinating conjunctions here, by the first of them, if there is one.
    pub(crate) fn conjunction_tag(&self) -> Option<&'static str> {
        self.all_words().find_map(|word| SPELLINGS.into_iter().find(|&tag| tag == word.upos()))
    }

    /// A copy that spells `CONJ` or `CCONJ` as `other` does. If that has neither, nothing changes.
    pub(crate) fn with_conjunctions_as_in(&self, other: &Self) -> Self {
        let mut respelled = self.clone();
        if let Some(tag) = other.conjunction_tag() {
            respelled.spell_conjunctions(tag);
        }
        respelled
    }

    /// If some treebanks have `CONJ` and others `CCONJ`, gives all `CCONJ` and returns a note.
    pub(crate) fn reconcile_conjunctions<'a>(
        treebanks: impl Iterator<Item = &'a mut Self>,
    ) -> Option<String> {
        let treebanks: Vec<_> = treebanks.collect();
        let is_used =
            |tag| treebanks.iter().any(|one| one.all_words().any(|word| word.upos() == tag));
        SPELLINGS.into_iter().all(is_used).then(|| {
            treebanks.into_iter().for_each(|treebank| treebank.spell_conjunctions("CCONJ"));
            "The files mix UD 1 and UD 2 tags, so CONJ is read as CCONJ. Other differences between \
             the two versions' guidelines remain."
                .into()
        })
    }

    /// Gives every coordinating conjunction this tag.
    fn spell_conjunctions(&mut self, tag: &str) {
        let words = self.sentences.iter_mut().flat_map(|sentence| &mut sentence.words);
        for word in words.filter(|word| SPELLINGS.contains(&word.upos())) {
            *word = word.with(&[(Column::Upos, tag)]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tagged(tags: [&str; 2]) -> Treebank {
        let line = |(id, tag)| format!("{id}\tCONJ\t_\t{tag}\tCONJ\t_\t_\t_\t_\t_\n");
        Treebank::read("test", (1..).zip(tags).map(line).collect::<String>().as_bytes()).unwrap()
    }

    #[test]
    fn only_the_upos_of_coordinating_conjunctions_is_respelled() {
        for (own, other, expected) in [
            (["SCONJ", "CONJ"], ["NOUN", "CCONJ"], ["SCONJ", "CCONJ"]),
            (["CCONJ", "CONJ"], ["SCONJ", "CONJ"], ["CONJ", "CONJ"]),
            (["CCONJ", "CONJ"], ["SCONJ", "NOUN"], ["CCONJ", "CONJ"]),
        ] {
            let respelled = tagged(own).with_conjunctions_as_in(&tagged(other));
            assert_eq!(respelled.to_string(), tagged(expected).to_string());
        }
    }
}
