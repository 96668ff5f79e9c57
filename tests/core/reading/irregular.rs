//! Files that load with a warning, and what they can then be used for.

use treefold::{Content, ParserName, ScoreOptions, TrainTags, Training, Treebank, evaluate};

use super::remarks;
use crate::support::{blanked, conllu, each_word, sample, score, settings, train, treebank};

#[test]
fn each_kind_of_irregularity_is_told_once_with_its_count() {
    let clean = conllu("a/X/0 b/X/1\nc/X/0");
    let blanks = "\t_".repeat(8);
    let cases = [
        (clean.replace('\n', "\r\n"), "1: lines end in a carriage return, which is ignored"),
        (
            clean.replace("_\n", "_\t\n"),
            "1: the line ends in white space, which is ignored (3 times in the file)",
        ),
        (clean.replacen("\n\n", "\n \n", 1), "3: the line ends in white space, which is ignored"),
        (
            clean.replace("\n\n", "\n\n\n"),
            "4: an extra blank line is ignored (2 times in the file)",
        ),
        (
            clean.trim_end().into(),
            "4: no blank line follows the last sentence: is the file cut short?",
        ),
        (format!("# lonely\n\n{clean}"), "1: a blank line follows this comment, instead of a word"),
        (clean.replace('b', " b"), "2: a value has a stray space, which is ignored"),
        (
            clean.replace('b', "\"\"\"\"").replace('c', "\""),
            "2: FORM is four quotes, as a spreadsheet saves one",
        ),
        (
            clean.replace(['b', 'c'], "e\u{301}"),
            "2: a word is not in Unicode's NFC: it is kept, and matched as if it were (2 times in the file)",
        ),
        (
            format!("1-2\tab{}\n{clean}", blanks.replacen('_', "ab", 1)),
            "1: a multiword token has annotation of its own, which is not used",
        ),
        (
            format!("1-2\tab{blanks}\n0.1\tE{blanks}\n{clean}"),
            "2: an empty node stands between a range and its first word",
        ),
        (clean.replacen("\t_", "\t", 1), "1: an empty cell is read as _"),
        (
            format!("1-1\ta{blanks}\n{clean}"),
            "1: a range of one word is no multiword token: delete the line",
        ),
        (String::new(), "1: the file has no sentences"),
    ];
    for (text, warning) in cases {
        let (treebank, report) = Treebank::read_leniently("odd", text.as_bytes());
        assert_eq!(remarks(&report), [warning]);
        assert!(report.to_result("odd").is_ok());
        assert_eq!(treebank.word_count(), if text.is_empty() { 0 } else { 3 });
    }
}

#[test]
fn marks_that_nfc_keeps_apart_get_no_warning() {
    let text = conllu("தமிழ்/X/0 שָׁלוֹם/X/1 \u{441}\u{30c}/X/1 한국어/X/1");
    assert_eq!(remarks(&Treebank::read_leniently("marks", text.as_bytes()).1), [""; 0]);
}

#[test]
fn a_column_that_is_blank_throughout_is_named_with_what_it_rules_out() {
    let cases = [
        (2, "FORM is blank throughout the file, so no tagger can learn from it", 1),
        (4, "UPOS is blank throughout the file, so it can neither train a tagger nor score", 0),
        (7, "HEAD is blank throughout the file, so it can neither train a parser nor score", 0),
    ];
    for (column, warning, warnings_as_text) in cases {
        let text = blanked(&treebank("a/X/0 b/Y/1"), &[column]).to_string();
        let found = |content| remarks(&Treebank::read_as("blank", text.as_bytes(), content).1);
        assert!(matches!(&found(Content::Annotation)[..], [only] if only.contains(warning)));
        assert_eq!(found(Content::Text).len(), warnings_as_text);
    }
}

#[test]
fn a_file_with_a_blank_column_serves_for_what_it_has() {
    let gold = sample(0..20);
    let [no_forms, no_tags, no_heads] =
        [&[2][..], &[4, 5], &[7]].map(|columns| blanked(&gold, columns));
    let mut settings = settings(ParserName::Greedy);
    let refusal = |treebank| Training::new(treebank, &settings).err().unwrap().to_string();
    assert!(
        refusal(&no_tags).contains("UPOS is blank on every word, so there are no tags to learn")
    );
    assert!(refusal(&no_heads).contains("HEAD is blank on every word, so there are no trees"));
    let unscored = evaluate(&no_heads, &gold, ScoreOptions::default()).unwrap_err();
    assert!(unscored.to_string().contains("HEAD is blank on every word, so there are no trees"));

    assert_eq!(score(&no_tags, &gold).las, 100.0);
    let retag = |treebank| treefold::jackknife(treebank, TrainTags::Linear(50), 1).unwrap();
    assert_eq!(
        each_word(&retag(&no_heads), |word| word.upos()),
        each_word(&retag(&gold), |word| word.upos())
    );
    settings.delexicalized = true;
    let parse = |treebank| train(treebank, &settings).parse_keeping_tags(&gold).unwrap();
    assert_eq!(parse(&no_forms).to_string(), parse(&gold).to_string());
}
