//! Reading and writing CoNLL-U.

mod commands;
mod editing;
mod format_cases;
mod irregular;
mod layouts;
mod limits;
mod outputs;
mod properties;
mod saved;
mod streams;

use std::io::Write;

use treefold::{Report, Severity, Treebank};

use crate::support::{SAMPLE, conllu, each_word, read};

const RICH: &str = "\
# sent_id = first
#no space, and a trailing one 
0.1\tso\tso\tADV\t_\t_\t_\t_\t1:advmod\t_
1-2\tdel\t_\t_\t_\t_\t_\t_\t_\tSpaceAfter=No
1\tde\tde\tCONJ\tx:y\tZ=1|A=2\t2\tcase:odd\t2:case\tGloss=of
1.1\tE\t_\t_\t_\t_\t_\t_\t2:dep\t_
2\tel\tel\tMADE-UP\t_\t_\t0\troot\t0:root\t_
3\t10 000\t_\tNUM\t_\t_\t0\troot\t_\t_
3.1\tE\t_\t_\t_\t_\t_\t_\t2:dep\t_

# sent_id a_tree-s2
1\t#\t_\t_\t_\t_\t_\t_\t_\t_
2\t_\t_\t_\t_\t_\t_\t_\t_\t_
3\te\u{301}\u{2028}\"<\t_\t_\t_\t_\t_\t_\t_\t_

";

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    packer.write_all(bytes.as_ref()).unwrap();
    packer.finish().unwrap()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// Each diagnostic as `line: message`.
fn remarks(report: &Report) -> Vec<String> {
    report.diagnostics.iter().map(|found| format!("{}: {}", found.line, found.message)).collect()
}

#[test]
fn everything_survives_a_round_trip() {
    for text in [RICH, SAMPLE] {
        assert_eq!(read(text).to_string(), text);
    }
}

#[test]
fn only_syntactic_words_are_words() {
    let treebank = read(RICH);
    assert_eq!(
        each_word(&treebank, |word| word.form()),
        ["de", "el", "10 000", "#", "_", "e\u{301}\u{2028}\"<"]
    );
    let ids: Vec<_> = treebank.sentences().iter().map(|sentence| sentence.id().unwrap()).collect();
    assert_eq!(ids, ["first", "a_tree-s2"]);
    let word = &treebank.sentences()[0].words()[0];
    let columns = [
        word.lemma(),
        word.upos(),
        word.xpos(),
        word.feats(),
        word.deprel(),
        word.deps(),
        word.misc(),
    ];
    assert_eq!(columns, ["de", "CONJ", "x:y", "Z=1|A=2", "case:odd", "2:case", "Gloss=of"]);
    assert_eq!(word.head(), Some(2));
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let marked = format!("\u{feff}{RICH}");
    let (start, end) = RICH.as_bytes().split_at(100);
    let variants: [Vec<u8>; 14] = [
        gzip(RICH),
        [gzip(start), gzip(end)].concat(),
        gzip(utf16(&marked.replace('\n', "\r\n"), u16::to_le_bytes)),
        RICH.replace('\n', "\r\r\n").into(),
        format!("\u{feff}{RICH}").into(),
        RICH.replace("# sent_id", "\u{feff}# sent_id").into(),
        RICH.replace('\n', "\r\n").into(),
        RICH.replace('\n', "\r").into(),
        RICH.trim_end().into(),
        format!("\n\n{}", RICH.replace("\n\n", "\n \t\n\n\n")).into(),
        RICH.replace('\n', "\t\t\n").into(),
        RICH.replace("_\n", "_ \n").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ];
    for (number, bytes) in variants.iter().enumerate() {
        assert_eq!(Treebank::read("saved", bytes).unwrap().to_string(), RICH, "variant {number}");
    }
}

#[test]
fn a_bad_line_is_named_with_its_cause_and_text() {
    let line = |id: &str, head: &str| format!("{id}\tw\t_\tX\t_\t_\t{head}\tdep\t_\t_");
    let cases = [
        ("3 w _ X".to_owned(), "expected 10 columns separated by tabs, found 1"),
        (line("3", "1") + "\textra", "expected 10 columns separated by tabs, found 11"),
        (line("3", "1").replace('w', ""), "FORM is empty"),
        (line("3", "-1"), "HEAD must be a word's number, 0 or _, but is '-1'"),
        (line("3", "4"), "HEAD is 4, but the last word is 3"),
        (line("3", "3"), "the heads form a cycle that leads back to word 3"),
        (line("2", "1"), "expected word 3, found word 2"),
        (line("1", "0"), "expected word 3, found word 1: is a blank line missing before it?"),
        (line("03", "1"), "ID must look like 3, 3-4 or 3.1, but is '03'"),
        (line("4-3", "_"), "the range 4-3 runs backwards"),
        (line("1-2", "_"), "the range starts at 1, but the next word is 3"),
        (line("3-4", "_"), "the range ends at 4, but the last word is 2"),
        (line("5", "1"), "expected word 3, found word 5"),
        (
            line("3", "1").replace('\t', ";"),
            "expected 10 columns separated by tabs, found 1. If this is CSV, save it with tabs between its columns",
        ),
        (
            line("\"3\"", "1").replace('w', "\""),
            "ID must look like 3, 3-4 or 3.1, but is '\"3\"'. Save the file without quotes around its columns",
        ),
        (line("2.2", "_"), "expected empty node 2.1, found 2.2"),
    ];
    for (bad, cause) in cases {
        let text = format!("# comment\n{}\n{}\n{bad}\n", line("1", "0"), line("2", "1"));
        let error = Treebank::read("my.conllu", text.as_bytes()).unwrap_err();
        assert_eq!(error.to_string(), format!("my.conllu:4: {cause}\n    {bad}"));
    }
}

#[test]
fn lenient_reading_keeps_the_sound_sentences_and_reports_each_other_one() {
    let text = conllu("a/X/0\nb/X/2 c/X/1\nd/X/0\ne/X/9");
    let (treebank, report) = Treebank::read_leniently("mixed", text.as_bytes());
    assert_eq!(each_word(&treebank, |word| word.form()), ["a", "d"]);
    let found: Vec<_> =
        report.diagnostics.iter().map(|found| (found.line, found.severity)).collect();
    assert_eq!(found, [(3, Severity::Error), (8, Severity::Error)]);
    assert_eq!((report.sentences, report.skipped), (2, 2));
}

#[test]
fn stray_comments_are_kept_with_a_warning() {
    let text = conllu("a/X/0 b/X/1").replace("\n2", "\n# inside\n2") + "# after\n";
    let (treebank, report) = Treebank::read_leniently("stray", text.as_bytes());
    let found: Vec<_> =
        report.diagnostics.iter().map(|found| (found.line, found.severity)).collect();
    assert_eq!(found, [(2, Severity::Warning), (5, Severity::Warning)]);
    assert_eq!(treebank.to_string(), text.replace("\n\n# after\n", "\n# after\n\n"));
}

#[test]
fn a_file_that_is_not_text_is_refused_even_when_skipping() {
    let not_text = "this is not UTF-8 text: save the file as CoNLL-U in UTF-8";
    let marked = utf16("\u{feff}# fine\n# ", u16::to_le_bytes);
    let cases = [
        (b"# fine\r\n# caf\xe9\n".to_vec(), 2, not_text),
        ([&marked[..], b"\x00\xd8a\x00"].concat(), 2, not_text),
        ([&marked[..], b"a"].concat(), 2, not_text),
        (utf16(&conllu("a/X/0"), u16::to_le_bytes), 1, not_text),
        (
            b"%PDF-1.7\n1 0 obj\n".to_vec(),
            1,
            "this is a PDF: copy its text, and save that as CoNLL-U in UTF-8",
        ),
        (gzip(RICH)[..60].to_vec(), 1, "this gzip file is cut short or damaged"),
    ];
    for (bytes, line, cause) in cases {
        let report = Treebank::read_leniently("odd", &bytes).1;
        assert_eq!(remarks(&report), [format!("{line}: {cause}")]);
        assert!(report.to_result_skipping("odd").is_err());
    }
}

#[test]
fn a_sentence_may_have_two_thousand_words() {
    assert_eq!(read(&conllu(&"w ".repeat(2000))).word_count(), 2000);
    let error = Treebank::read("long", conllu(&"w ".repeat(2001)).as_bytes()).unwrap_err();
    assert!(error.to_string().starts_with("long:2001: a sentence may have 2000 words at most"));
}
