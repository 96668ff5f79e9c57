//! What only the whole file shows: missing annotation, and sentences that depart from the others.

use super::remarks::Remarks;
use super::{Column, Content, Sentence, Treebank, Word};

/// Warns of whatever limits the use that the file is read for.
pub(super) fn survey(treebank: &Treebank, content: Content, remarks: &mut Remarks) {
    let Some(first) = treebank.all_words().next() else { return };
    let lacks = |column| treebank.all_words().all(|word| word.column(column) == "_");
    let mut throughout = |column: Column, result: &str| {
        let message = format!("{} is blank throughout the file, so {result}", column.name());
        remarks.warn(first.as_line(), &message);
    };
    if content != Content::Output && lacks(Column::Form) {
        let loss = "no tagger can learn from it or tag it, and parsers have only its tags to go by";
        throughout(Column::Form, loss);
    }
    let mut partial = Vec::new();
    if matches!(content, Content::Annotation | Content::Tags) {
        match (lacks(Column::Upos), lacks(Column::Xpos)) {
            (true, true) => throughout(Column::Upos, "it can neither train a tagger nor score one"),
            (true, false) => {
                throughout(Column::Upos, "taggers learn its XPOS instead");
                partial.push((Column::Xpos, "taggers"));
            }
            (false, _) => partial.push((Column::Upos, "taggers")),
        }
    }
    if content == Content::Annotation {
        if lacks(Column::Head) {
            throughout(Column::Head, "it can neither train a parser nor score one");
        } else {
            partial.push((Column::Head, "parsers"));
        }
        name_stray_roots(treebank, remarks);
    }
    for (column, learners) in partial {
        count_blanks(treebank, column, learners, remarks);
    }
}

fn count_blanks(treebank: &Treebank, column: Column, learners: &str, remarks: &mut Remarks) {
    let is_blank = |word: &&Word| word.column(column) == "_";
    let Some(first) = treebank.all_words().find(is_blank) else { return };
    let words = treebank.all_words().filter(is_blank).count();
    let is_unfinished = |sentence: &&Sentence| sentence.words().iter().any(|word| is_blank(&word));
    let sentences = treebank.sentences().iter().filter(is_unfinished).count();
    let message = format!(
        "{} is blank on {words} of {} words, in {sentences} of {} sentences: {learners} learn from \
         the other sentences, and scoring counts the other words",
        column.name(),
        treebank.word_count(),
        treebank.sentences().len(),
    );
    remarks.warn(first.as_line(), &message);
}

fn name_stray_roots(treebank: &Treebank, remarks: &mut Remarks) {
    if treebank.has_several_roots_by_convention() {
        return;
    }
    for sentence in treebank.sentences() {
        if let Some(second) = sentence.roots().nth(1) {
            let message = "this is a second root in its sentence, where a tree should have one";
            remarks.warn_of_each(second.as_line(), message);
        }
    }
}
