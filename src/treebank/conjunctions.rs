//! The one tag that UD 2 renamed: `CONJ` became `CCONJ`.

use super::{Column, Sentence, Treebank};

const SPELLINGS: [&str; 2] = ["CONJ", "CCONJ"];

impl Treebank {
    /// The tag of coordinating conjunctions here, by the first of them, if there is one.
    pub(crate) fn conjunction_tag(&self) -> Option<&'static str> {
        let mut words = self.sentences.iter().flat_map(Sentence::words);
        words.find_map(|word| SPELLINGS.into_iter().find(|&tag| tag == word.upos()))
    }

    /// A copy that spells `CONJ` or `CCONJ` as `other` does. If that has neither, nothing changes.
    #[allow(dead_code)]
    pub(crate) fn with_conjunctions_as_in(&self, other: &Self) -> Self {
        let mut respelled = self.clone();
        if let Some(tag) = other.conjunction_tag() {
            respelled.spell_conjunctions(tag);
        }
        respelled
    }

    /// Gives every coordinating conjunction this tag.
    pub(crate) fn spell_conjunctions(&mut self, tag: &str) {
        let words = self.sentences.iter_mut().flat_map(|sentence| &mut sentence.words);
        for word in words.filter(|word| SPELLINGS.contains(&word.upos())) {
            word.set(&[(Column::Upos, tag)]);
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
