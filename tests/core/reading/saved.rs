//! Files as people and their tools save them: CoNLL-U Plus, spreadsheets, unfinished work, and
//! formats that are not read.

use treefold::{Content, Treebank};

use super::remarks;
use crate::support::{conllu, read};

const CLEAN: &str = "\
# text = Owls, \"wise\"
1\tOwls\towl\tNOUN\t_\tCase=Acc,Nom|Number=Plur\t0\troot\t_\tSpaceAfter=No
2\t,\t,\tPUNCT\t_\t_\t1\tpunct\t_\t_
3\t\"\t\"\tPUNCT\t_\t_\t1\tpunct:quote\t_\t_

1\tHoot\thoot\tVERB\t_\t_\t0\troot\t_\t_

";

/// The file, with `|` for tabs, as CoNLL-U with spaces for tabs, and the remarks on it.
fn converted(text: &str) -> (String, Vec<String>) {
    let text = text.replace('|', "\t");
    let (treebank, report) = Treebank::read_as("file", text.as_bytes(), Content::Conversion);
    (treebank.to_string().replace('\t', " "), remarks(&report))
}

fn remarks_on(text: &str) -> Vec<String> {
    remarks(&Treebank::read_leniently("file", text.as_bytes()).1)
}

#[test]
fn conllu_plus_is_read_by_its_declaration() {
    let cases = [
        (
            "ID FORM UPOS LEMMA XPOS FEATS HEAD DEPREL DEPS MISC\n1|Owls|NOUN|owl|N|_|0|root|_|_",
            "1 Owls owl NOUN N _ 0 root _ _",
        ),
        ("ID FORM UPOS HEAD DEPREL\n1|Owls|NOUN|0|root", "1 Owls _ NOUN _ _ 0 root _ _"),
        ("FORM UPOS\n#|SYM\nOwls|NOUN", "1 # _ SYM _ _ _ _ _ _\n2 Owls _ NOUN _ _ _ _ _ _"),
        ("FORM\n12\nOwls", "1 12 _ _ _ _ _ _ _ _\n2 Owls _ _ _ _ _ _ _ _"),
    ];
    let file = |plus: &str| format!("# global.columns = {plus}\n\n");
    for (plus, clean) in cases {
        assert_eq!(converted(&file(plus)).0, format!("{clean}\n\n"));
        assert!(Treebank::is_in_columns("text", file(plus).as_bytes()));
    }
    let joined = converted(&cases.map(|(plus, _)| file(plus)).concat());
    assert_eq!(joined, (cases.map(|(_, clean)| format!("{clean}\n\n")).concat(), vec![]));

    let standard = "# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC\n";
    assert_eq!(read(&format!("{standard}{CLEAN}")).to_string(), format!("{standard}{CLEAN}"));
    for (plus, error) in [
        ("ID FORM FORM\n1|a|b", "1: global.columns names FORM twice"),
        ("ID UPOS\n1|X", "1: global.columns names no FORM column"),
        ("ID FORM UPOS\n1|a", "2: expected the 3 columns that the file names, found 2"),
    ] {
        assert_eq!(converted(&file(plus)).1, [error]);
    }
}

#[test]
fn extra_columns_are_kept_in_misc() {
    let plus = "# global.columns = ID FORM PARSEME:MWE MISC\n1\tgive\t1:VPC|x\tA=b\n2\tup\t1\t_\n3\t!\t_\t_\n\n";
    let (treebank, report) = Treebank::read_as("plus", plus.as_bytes(), Content::Text);
    let misc: Vec<_> = treebank.sentences()[0].words().iter().map(|word| word.misc()).collect();
    assert_eq!(misc, [r"A=b|PARSEME:MWE=1:VPC\px", "PARSEME:MWE=1", "_"]);
    let warning = "1: CoNLL-U has no column for PARSEME:MWE: the values are kept in MISC";
    assert_eq!(remarks(&report), [warning]);
}

/// [`CLEAN`] as a spreadsheet saves it, with empty cells for `_`, and no row after the last word.
fn exported(separator: &str, header: Option<&str>, needs_quotes: fn(&str) -> bool) -> String {
    let row = |line: &str| {
        let cell = |cell: &str| match cell {
            "_" => String::new(),
            _ if needs_quotes(cell) => format!("\"{}\"", cell.replace('"', "\"\"")),
            _ => cell.into(),
        };
        let mut cells: Vec<_> = line.split('\t').map(cell).collect();
        cells.resize(10, String::new());
        cells.join(separator) + "\r\n"
    };
    let header = header.map(|names| row(&names.replace(' ', "\t")));
    header.into_iter().chain(CLEAN.trim_end().lines().map(row)).collect()
}

#[test]
fn a_spreadsheets_export_equals_the_clean_file() {
    let headers = [
        None,
        Some("ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC"),
        Some("No. Word Lemma UPOSTAG XPOSTAG Feats Head Relation Deps Misc"),
    ];
    let quotings: [fn(&str) -> bool; 2] = [|cell| cell.contains(['"', ',']), |_| true];
    for header in headers {
        let mut files = vec![exported("\t", header, |_| false)];
        for separator in ["\t", ",", ";"] {
            files.extend(quotings.map(|quoting| exported(separator, header, quoting)));
        }
        for file in files {
            assert_eq!(read(&file).to_string(), CLEAN, "{file}");
            assert!(Treebank::is_in_columns("text", file.as_bytes()), "{file}");
        }
    }
    let reordered = "Form|ID|Head|Deprel|Misc\nOwls|1|0|root\n\n";
    assert_eq!(converted(reordered).0, "1 Owls _ _ _ _ 0 root _ _\n\n");
}

#[test]
fn a_slip_in_a_spreadsheet_is_named_by_its_cause() {
    let cases = [
        ("1|a||X|||2|dep||\n|||||||||\n2|b||X|||0|root||", "does a blank line split the sentence?"),
        ("1|a|b||X|||0|root||", "have the columns shifted?"),
        ("My trees|||||||||\nID|FORM\n1|a", "but is 'My trees'"),
        ("ID|LEMMA|UPOS|HEAD\n1|a|X|0", "the header row names no FORM column"),
    ];
    for (text, cause) in cases {
        let error = Treebank::read("sheet", text.replace('|', "\t").as_bytes()).unwrap_err();
        assert!(error.to_string().lines().next().unwrap().ends_with(cause), "{error}");
    }
}

#[test]
fn quotes_that_belong_to_words_stay() {
    for text in [conllu("\"Hamlet\"/X/0 \"\"/X/1"), conllu("\",\"/X/0 \"/X/1")] {
        assert_eq!(read(&text).to_string(), text);
    }
}

#[test]
fn stray_spaces_change_no_value() {
    let typed = [
        ("Number=Plur", "Number= Plur"),
        ("Acc,Nom|", "Acc, Nom | "),
        ("\tNOUN", "\t NOUN\u{a0}"),
        ("punct:quote", "punct: quote"),
        ("\t0\t", "\t0 \t"),
        ("\tHoot", " \tHoot "),
    ];
    for (clean, spaced) in typed {
        assert_eq!(read(&CLEAN.replace(clean, spaced)).to_string(), CLEAN, "{spaced}");
    }
}

#[test]
fn heads_stop_only_what_uses_them() {
    for (typed, kept) in [("a/X/2 b/X/1", "a/X/2 b/X/1"), ("a/X/9 b/X/-1 c/X/x", "a/X b/X c/X")] {
        let read = |content| Treebank::read_as("stale", conllu(typed).as_bytes(), content);
        for content in [Content::Text, Content::Tags] {
            assert_eq!(read(content).0.to_string(), conllu(kept));
        }
        for content in [Content::Annotation, Content::Conversion] {
            assert_eq!(read(content).1.skipped, 1);
        }
    }
}

#[test]
fn an_unfinished_treebank_gets_its_counts() {
    let found = remarks_on(&conllu("a/X/0 b/X/1\nc/X/0 d/X\ne f"));
    let counts: Vec<_> = found.iter().map(|remark| remark.rsplit_once(':').unwrap().0).collect();
    let expected = [
        "5: HEAD is blank on 3 of 6 words, in 2 of 3 sentences",
        "7: UPOS is blank on 2 of 6 words, in 1 of 3 sentences",
    ];
    assert_eq!(counts, expected);
    let only_xpos = remarks_on("1\ta\t_\t_\tNN\t_\t0\troot\t_\t_\n\n");
    assert!(matches!(&only_xpos[..], [only] if only.contains("taggers learn its XPOS")));
}

#[test]
fn each_stray_root_is_named_unless_several_are_the_convention() {
    let [one, two] = ["a/X/0 b/X/1\n", "a/X/0 b/X/0\n"];
    let found = remarks_on(&conllu(&[two, one, two, &one.repeat(200)].concat()));
    let warning = "this is a second root in its sentence, where a tree should have one";
    assert_eq!(found, [2, 8].map(|line| format!("{line}: {warning}")));
    assert_eq!(remarks_on(&conllu(&[two, one].concat().repeat(100))), [""; 0]);
}

#[test]
fn a_format_that_is_not_read_is_named_in_one_error() {
    let cases: [(&[u8], &str); 15] = [
        (b"-DOCSTART- -X- O O\n\nOwls NNS B-NP O\n", "CoNLL-2003"),
        (b"Oslo\tB-LOC\nsleeps\tO\n\nHoot\tO\n", "CoNLL-2003"),
        (b"Owls/NNS hoot/VBP ./.\n\nHoot_VB\n", "word/tag"),
        (b"( (S (NP (NNS Owls))\n   (VP (VBP hoot))))\n", "Penn Treebank brackets"),
        (b"nsubj(hoot-2, Owls-1)\nroot(ROOT-0, hoot-2)\n", "Stanford dependencies"),
        (b"<?xml version=\"1.0\"?>\n<s/>\n", "XML"),
        (b"<!DOCTYPE html>\n", "a web page"),
        (b"[\n  {\"form\": \"Owls\"}\n]\n", "JSON"),
        (b"Owls\tNNS\t2\tSBJ\nhoot\tVBP\t0\tROOT\n", "columns without word numbers"),
        (b"1\tOwls\tNNS\t2\n2\thoot\tVBP\t0\n", "found 4 on every line"),
        (b"Owls hoot.\n\nMice hide.\n", "plain text"),
        (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS"),
        (b"\xfd7zXZ\0", "packed with xz"),
        (b"\xd0\xcf\x11\xe0", "an office document"),
        (b"TREEFOLD\x02\0\0\0", "a model"),
    ];
    for (bytes, name) in cases {
        let report = Treebank::read_leniently("other", bytes).1;
        let found = remarks(&report);
        assert!(matches!(&found[..], [only] if only.contains(name)), "{name}: {found:?}");
        assert!(report.to_result_skipping("other").is_err());
    }
}
