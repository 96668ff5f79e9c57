//! Naming the text formats that are not read, so that the user knows what to convert.

use super::blocks::Text;
use super::diagnostic::{Diagnostic, Line};
use super::layout::SAMPLE_LINES;

const CONVERT: &str = "which is not supported: convert it to CoNLL-U";
const NAME_COLUMNS: &str = "which is not supported as it stands: put tabs between the columns, and \
    name them in a first line such as '# global.columns = FORM UPOS'";

/// The format of a file in which no sentence could be read, unless it seems to be faulty CoNLL-U.
pub(super) fn text_format(text: &Text) -> Option<Diagnostic> {
    let lines = text.lines().map(|line| Line { text: line.text.trim(), ..line });
    let filled = lines.filter(|line| !line.text.is_empty() && !line.text.starts_with('#'));
    let lines: Vec<_> = filled.take(SAMPLE_LINES).collect();
    let first = *lines.first()?;
    let most = |test: &dyn Fn(&str) -> bool| {
        lines.iter().filter(|line| test(line.text)).count() * 2 > lines.len()
    };
    let begins = |starts: &[&str]| {
        let lower: String = first.text.chars().take(40).flat_map(char::to_lowercase).collect();
        starts.iter().any(|start| lower.starts_with(start))
    };
    let (format, advice) = if most(&is_numbered_row) {
        return other_width(&lines);
    } else if begins(&["version https://git-lfs"]) {
        ("a Git LFS pointer", "not the data: fetch that with 'git lfs pull'")
    } else if begins(&["<!doctype html", "<html"]) {
        ("a web page", "not a treebank: download the raw file")
    } else if begins(&["<"]) {
        ("XML", CONVERT)
    } else if begins(&["{", "[{", "[[", "[\""]) || first.text == "[" {
        ("JSON", CONVERT)
    } else if begins(&["("]) && most(&|line| line.starts_with(['(', ')'])) {
        ("constituency trees in Penn Treebank brackets", CONVERT)
    } else if most(&is_stanford_relation) {
        ("Stanford dependencies, as relation(head, word)", CONVERT)
    } else if text.content.starts_with("#begin document") {
        ("CoNLL-2012", CONVERT)
    } else if begins(&["-docstart-"]) || most(&ends_in_chunk_tag) {
        ("CoNLL-2003, or a like layout with IOB tags", NAME_COLUMNS)
    } else if most(&is_tagged_text) {
        ("tagged text, as word/tag", CONVERT)
    } else if most(&|line| line.contains('\t')) {
        ("a layout of columns without word numbers", NAME_COLUMNS)
    } else {
        ("plain text or an unknown layout", CONVERT)
    };
    Some(first.error(format!("this is {format}, {advice}")))
}

/// A word line of CoNLL-U, however faulty, and not a sentence that begins with a number.
fn is_numbered_row(line: &str) -> bool {
    line.trim_start_matches('"').starts_with(|first: char| first.is_ascii_digit())
        && (line.contains(['\t', '_']) || line.split_whitespace().count() <= 10)
}

/// Rows that agree on a number of columns which no known layout has.
fn other_width(lines: &[Line]) -> Option<Diagnostic> {
    let width = |line: &Line| line.text.split('\t').count();
    let found = width(&lines[0]);
    let is_unknown = ![1, 8, 10].contains(&found) && !super::conll_2009::fits(lines[0].text);
    (is_unknown && lines.len() > 1 && lines.iter().all(|line| width(line) == found)).then(|| {
        lines[0].error(format!(
            "expected 10 columns separated by tabs, found {found} on every line. This layout is not \
             supported as it stands: name its columns in a first line such as \
             '# global.columns = ID FORM UPOS HEAD DEPREL'"
        ))
    })
}

fn is_stanford_relation(line: &str) -> bool {
    let before_number = line.strip_suffix(')').map(|rest| rest.trim_end_matches(char::is_numeric));
    before_number
        .is_some_and(|rest| rest.ends_with('-') && rest.contains('(') && rest.contains(", "))
}

fn ends_in_chunk_tag(line: &str) -> bool {
    let last = line.split_whitespace().skip(1).last();
    last.is_some_and(|tag| tag == "O" || tag.starts_with("B-") || tag.starts_with("I-"))
}

fn is_tagged_text(line: &str) -> bool {
    let is_tagged = |token: &str| {
        token
            .rsplit_once(['/', '_', '|'])
            .is_some_and(|(word, tag)| !word.is_empty() && !tag.is_empty())
    };
    line.split_whitespace().all(is_tagged)
}
