//! Replacing a treebank's tags: all of them, or the one that UD 2 renamed, `CONJ` to `CCONJ`.

use super::corpus::Treebank;
use super::row::Column;

const SPELLINGS: [&str; 2] = ["CONJ", "CCONJ"];

impl Treebank {
    /// A copy with these tags as UPOS, word by word. XPOS and FEATS would betray the old tags to
    /// a tagger that is trained on the copy, so they are blank.
    pub(crate) fn with_upos<'a>(&self, tags: impl IntoIterator<Item = &'a str>) -> Self {
        self.with_tags(tags.into_iter().map(|tag| [tag, "_", "_"]))
    }

    /// A copy with this UPOS, XPOS and FEATS, word by word.
    pub(crate) fn with_tags<'a>(&self, tags: impl IntoIterator<Item = [&'a str; 3]>) -> Self {
        let mut copy = self.clone();
        copy.all_words_mut().zip(tags).for_each(|(word, tags)| word.set_tags(tags));
        copy
    }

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
        for word in self.all_words_mut().filter(|word| SPELLINGS.contains(&word.upos())) {
            word.set(Column::Upos, tag);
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
