//! What only the whole file shows: missing annotation, and sentences that depart from the others.

use super::content::Content;
use super::report::Diagnostics;
use crate::treebank::corpus::Treebank;
use crate::treebank::row::Column;
use crate::treebank::sentence::Sentence;
use crate::treebank::word::Word;

const TAGGERS: &str = "taggers learn from the other sentences";

/// Warns of whatever limits the use that the file is read for.
pub(super) fn check_annotation(
    treebank: &Treebank,
    content: Content,
    diagnostics: &mut Diagnostics,
) {
    let Some(first) = treebank.all_words().next() else { return };
    let lacks = |column| !treebank.has_any(column);
    let mut throughout =
        |column, result| diagnostics.warn(first.row.as_line(), &blank_throughout(column, result));
    let mut partial = Vec::new();
    if content.is_gold() {
        match (lacks(Column::Upos), lacks(Column::Xpos)) {
            (true, true) => throughout(Column::Upos, "it can neither train a tagger nor score one"),
            (true, false) => {
                throughout(Column::Upos, "taggers learn its XPOS instead");
                partial.push((Column::Xpos, TAGGERS));
            }
            (false, _) if treebank.tag_column() == Column::Xpos => {
                partial.extend([
                    (Column::Upos, "taggers learn XPOS instead"),
                    (Column::Xpos, TAGGERS),
                ]);
            }
            (false, _) => partial.push((Column::Upos, TAGGERS)),
        }
    }
    if content == Content::Annotation {
        if lacks(Column::Head) {
            throughout(Column::Head, "it can neither train a parser nor score one");
        } else {
            partial.push((Column::Head, "parsers learn from the other words"));
        }
        name_stray_roots(treebank, diagnostics);
    }
    for (column, result) in partial {
        count_blanks(treebank, column, result, diagnostics);
    }
}

/// The warning that no word has this column, with its result.
pub(super) fn blank_throughout(column: Column, result: &str) -> String {
    format!("{} is blank throughout the file, so {result}", column.name())
}

fn count_blanks(treebank: &Treebank, column: Column, result: &str, diagnostics: &mut Diagnostics) {
    let is_blank = |word: &&Word| !word.has(column);
    let Some(first) = treebank.all_words().find(is_blank) else { return };
    let words = treebank.all_words().filter(is_blank).count();
    let is_unfinished = |sentence: &&Sentence| !sentence.has_all(column);
    let sentences = treebank.sentences().iter().filter(is_unfinished).count();
    let message = format!(
        "{} is blank on {words} of {} words, in {sentences} of {} sentences: {result}, and \
         scoring counts the other words",
        column.name(),
        treebank.word_count(),
        treebank.sentences().len(),
    );
    diagnostics.warn(first.row.as_line(), &message);
}

fn name_stray_roots(treebank: &Treebank, diagnostics: &mut Diagnostics) {
    if treebank.has_several_roots_by_convention() {
        return;
    }
    for sentence in treebank.sentences() {
        if let Some(second) = sentence.roots().nth(1) {
            let message = "this is a second root in its sentence, where a tree should have one";
            diagnostics.warn_of_each(second.row.as_line(), message);
        }
    }
}
