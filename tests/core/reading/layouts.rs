//! Columns as outside parsers write them, and as they come out of a PDF.

use treefold::{Content, ParallelText, ParserName, Training, Treebank};

use super::{gzip, remarks};
use crate::support::{conllu, score, settings, treebank};

const CLEAN: &str = "1 Birds _ N N _ 2 sbj _ _\n2 sing _ V V _ 0 root _ _\n\n";

/// Its predicted columns say what [`CLEAN`] says.
const CONLL_2009: &str = "\
1 Birds bird _ X N Pl _ 0 2 top sbj _ _ _
2 sing sing _ Y V _ _ 1 0 obj root _ _ _

";

/// MATE's output for text without gold trees.
const MATE: &str = "1 Birds _ _ N N _ _ 0 2 root sbj _ _\n2 sing _ _ V V _ _ 0 0 root root _ _\n\n";

fn tabbed(text: &str) -> String {
    text.replace(' ', "\t")
}

/// The file as CoNLL-U with spaces for tabs, and the remarks on it.
fn converted(text: &str, content: Content) -> (String, Vec<String>) {
    let (treebank, report) = Treebank::read_as("file", text.as_bytes(), content);
    (treebank.to_string().replace('\t', " "), remarks(&report))
}

#[test]
fn each_parsers_format_reads_like_conllu() {
    let unlemmatised =
        CONLL_2009.replace("bird _ X N Pl", "_ _ X N _").replace("sing sing", "sing _");
    let outputs = [
        ("MSTParser", "1 Birds _ N N - 2 sbj - -\n2 sing _ V V - 0 root - -\n\n"),
        ("TurboParser", "1 Birds _ N N _ 2 sbj\n2 sing _ V V _ 0 root\n\n"),
        ("MATE", MATE),
        ("MATE, on gold trees", &unlemmatised),
    ];
    for (parser, text) in outputs {
        assert_eq!(converted(&tabbed(text), Content::Output), (CLEAN.into(), vec![]), "{parser}");
    }
}

#[test]
fn a_conll_2009_treebank_is_read_by_its_gold_columns() {
    let gold = "1 Birds bird X X Pl 0 top _ _\n2 sing sing Y Y _ 1 obj _ _\n\n";
    assert_eq!(converted(&tabbed(CONLL_2009), Content::Annotation), (gold.into(), vec![]));
}

#[test]
fn semantic_roles_are_left_out_with_a_warning() {
    let with_roles = tabbed(&CONLL_2009.replace("root _ _", "root Y sing.01"));
    let (text, warnings) = converted(&with_roles, Content::Annotation);
    assert_eq!(text, converted(&tabbed(CONLL_2009), Content::Annotation).0);
    assert!(matches!(&warnings[..], [only] if only.contains("semantic roles")));
}

#[test]
fn gold_heads_never_pass_for_a_parsers() {
    let unparsed =
        tabbed("1 Birds _ _ N N _ _ 2 _ sbj _ _ _\n2 sing _ _ V V _ _ 0 _ root _ _ _\n\n");
    let output = Treebank::read_output("unparsed", unparsed.as_bytes()).unwrap();
    let gold = Treebank::read("gold", unparsed.as_bytes()).unwrap();
    assert_eq!(treefold::evaluate(&gold, &output, Default::default()).unwrap().uas, 0.0);
    let warnings = gold.scoring_warnings(&output);
    assert!(warnings.iter().any(|warning| warning.starts_with("unparsed:1: HEAD is blank")));
}

#[test]
fn conll_2009_columns_of_placeholders_give_way_with_a_warning() {
    let warning = "1: this CoNLL-2009 file has no gold HEAD, so the predicted values are read";
    assert_eq!(converted(&tabbed(MATE), Content::Annotation), (CLEAN.into(), vec![warning.into()]));
    let (_, warnings) = converted(&tabbed(CONLL_2009), Content::Output);
    let warning =
        "1: this CoNLL-2009 file has no predicted LEMMA, FEAT, so the gold values are read";
    assert_eq!(warnings, [warning]);
}

#[test]
fn spaces_for_tabs_are_read_with_a_warning() {
    let clean = format!("# text = Birds sing\n1-2 Birdsing _ _ _ _ _ _ _ _\n{CLEAN}");
    let indented: String = clean.lines().map(|line| format!("  {line}\n")).collect();
    for text in [clean.clone(), clean.replace(" _", " \u{a0} _"), indented] {
        let (treebank, report) = Treebank::read_leniently("pasted", text.as_bytes());
        assert_eq!(
            treebank.to_string(),
            tabbed(&clean).replace("#\ttext\t=\tBirds\t", "# text = Birds ")
        );
        assert_eq!(
            remarks(&report),
            ["3: the columns are separated by spaces, which are read as tabs"]
        );
    }
}

#[test]
fn a_line_that_departs_from_the_files_layout_is_named_with_its_column_count() {
    let eight = "1 a _ X X _ 0 root\n";
    let cases = [
        (CLEAN.replace("sing", "10 000"), "2: expected 10 columns separated by spaces, found 11"),
        (tabbed(&format!("{eight}\n{CLEAN}")), "1: expected 10 columns separated by tabs, found 8"),
        (
            tabbed(&format!("{eight}\n{eight}2 b\n")),
            "4: expected 8 columns separated by tabs, as elsewhere, found 2",
        ),
        (
            tabbed(&format!("{MATE}{eight}")),
            "4: expected 13 or more columns of CoNLL-2009, as elsewhere, found 8",
        ),
        (
            tabbed(&CLEAN.replacen("_\n", "_ _ A0 _ _\n", 1)),
            "1: expected 10 columns separated by tabs, found 14",
        ),
    ];
    for (text, error) in cases {
        let found = Treebank::read("file", text.as_bytes()).unwrap_err().to_string();
        assert!(found.starts_with(&format!("file:{error}\n")), "{found}");
    }
}

#[test]
fn packed_or_pasted_columns_are_not_taken_for_plain_text() {
    let cases = [
        (gzip(tabbed(CLEAN)), true),
        (CLEAN.into(), true),
        (gzip("Birds sing.\n"), false),
        ("10 green bottles were all standing on the garden wall\n".into(), false),
    ];
    for (bytes, expected) in cases {
        assert_eq!(Treebank::is_in_columns("text", &bytes), expected);
        assert!(ParallelText::read("text", &bytes).is_ok());
    }
}

#[test]
fn an_output_with_cycles_is_scored_but_never_trained_on() {
    let gold = treebank("a/X/0 b/X/1\nc/X/2 d/X/0\ne/X/0 f/X/1");
    let text = conllu("a/X/0 b/X/0\nc/X/2 d/X/1\ne/X/0 f/X/2");
    let output = Treebank::read_output("out", text.as_bytes()).unwrap();
    assert_eq!(score(&gold, &output).uas, 50.0);
    let warning = "4: the heads form a cycle, and are taken as they are (2 times in the file)";
    assert_eq!(converted(&text, Content::Output).1, [warning]);

    let refusal = Training::new(&output, &settings(ParserName::Greedy)).err().unwrap().to_string();
    assert!(refusal.starts_with("out:4: the heads form a cycle, but training needs trees"));
    let refusal = Treebank::read_output("out", conllu("a/X/2").as_bytes()).unwrap_err();
    assert!(refusal.to_string().starts_with("out:1: HEAD is 2, but the last word is 1"));
}

#[test]
fn rewritten_forms_are_counted_but_other_ways_to_type_an_accent_are_not() {
    let original = treebank("caf\u{e9} 1 2");
    assert_eq!(treebank("cafe\u{301} 1 2").rewritten_forms(&original), None);
    assert_eq!(
        treebank("caf\u{e9} <num> <num>").rewritten_forms(&original).unwrap(),
        "test.conllu:2: FORM differs from that at test.conllu:2, but counts as the same word (2 \
         times in the file)"
    );
}
