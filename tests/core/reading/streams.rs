//! A file that comes in chunks is read as it would be whole.

use std::sync::LazyLock;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use treefold::{
    Batch, BatchReader, Content, Error, InputFormat, Model, ParserName, Report, Result,
    StreamOptions, TextLayout, Treebank,
};

use super::properties::fragment;
use super::{RICH, gzip, utf16};
use crate::support::{conllu, sample, seeded, settings, train};

static MODEL: LazyLock<Model> =
    LazyLock::new(|| train(&sample(0..40), &settings(ParserName::Greedy)));

fn reader(input: Option<InputFormat>, skip_faulty: bool) -> BatchReader {
    let mut options = StreamOptions::default();
    (options.input, options.skip_faulty) = (input, skip_faulty);
    BatchReader::new(&MODEL, options).unwrap()
}

/// Adds the ready batches to `out`, each by way of its bytes.
fn drain(reader: &mut BatchReader, out: &mut String) -> Result<()> {
    while let Some(batch) = reader.next_batch(&MODEL)? {
        *out += &Batch::from_bytes(&batch.to_bytes())?.sentences().to_string();
    }
    Ok(())
}

/// The sentences and the report, from chunks of these sizes in turn.
fn streamed(
    mut reader: BatchReader,
    mut bytes: &[u8],
    sizes: &[usize],
) -> Result<(String, Report)> {
    let (mut out, mut sizes) = (String::new(), sizes.iter().cycle());
    reader.open("file");
    while !bytes.is_empty() {
        reader.push(bytes.split_off(..bytes.len().min(*sizes.next().unwrap())).unwrap());
        drain(&mut reader, &mut out)?;
    }
    reader.finish();
    drain(&mut reader, &mut out)?;
    Ok((out, reader.take_reports().remove(0).1))
}

fn assert_read_alike(bytes: &[u8], sizes: &[usize]) {
    let (treebank, report) = Treebank::read_as("file", bytes, Content::Text);
    for skips in [false, true] {
        let verdict = if skips { Report::to_result_skipping } else { Report::to_result };
        let whole = verdict(&report, "file").map(|()| (treebank.to_string(), report.clone()));
        assert_eq!(streamed(reader(Some(InputFormat::Conllu), skips), bytes, sizes), whole);
        if Treebank::is_in_columns("file", bytes) {
            let mut guessed = streamed(reader(None, skips), bytes, sizes);
            if let Err(Error::Line { cause, .. }) = &mut guessed {
                cause.truncate(
                    cause.find(". The file was taken for columns").unwrap_or(cause.len()),
                );
            }
            assert_eq!(guessed, whole);
        }
    }
}

/// Ways to save a text: its line end, its encoding, and whether it is packed.
fn saving() -> impl Strategy<Value = (&'static str, u8, bool)> {
    (select(&["\n", "\r\n", "\r", "\r\r\n"][..]), 0..4_u8, any::<bool>())
}

fn saved(text: &str, (line_end, encoding, is_packed): (&str, u8, bool)) -> Vec<u8> {
    let text = text.replace('\n', line_end);
    let marked = format!("\u{feff}{text}");
    let bytes = match encoding {
        0 => text.into_bytes(),
        1 => marked.into_bytes(),
        2 => utf16(&marked, u16::to_le_bytes),
        _ => utf16(&marked, u16::to_be_bytes),
    };
    let (first, second) = bytes.split_at(bytes.len() / 2);
    if is_packed { [gzip(first), gzip(second)].concat() } else { bytes }
}

const LAYOUTS: [&str; 6] = [
    RICH,
    "# global.columns = FORM UPOS NOTE\n🦉\tSYM\tx\n#\tSYM\t_\n\n# the end\n",
    "1\tOwls\t_\tN\tN\t_\t0\troot\n\n1\tHoot\t_\tV\tV\t_\t0\troot\n",
    "1\tOwls\t_\towl\t_\tN\t_\t_\t-1\t0\t_\troot\t_\t_\n\n",
    "ID;FORM;UPOS;HEAD;DEPREL\n1;\";\";PUNCT;0;root\n;;;;\n1;Owls;NOUN;0;root\n",
    "1 Owls _ NOUN _ _ 2 nsubj _ _\n\n2 hoot _ VERB _ _ 0 root _ _\n\n",
];

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_layout_is_read_alike_however_it_is_saved_damaged_and_cut(
        text in select(&LAYOUTS[..]),
        saving in saving(),
        damage in vec((any::<usize>(), select(&b"\t\n\r 0\"\xd8\xff"[..])), 0..2),
        lost in select(&[0, 0, 0, 1, 9][..]),
        sizes in vec(1..40_usize, 1..5),
    ) {
        let mut bytes = saved(text, saving);
        bytes.truncate(bytes.len() - lost);
        let length = bytes.len();
        damage.into_iter().for_each(|(place, byte)| bytes[place % length] = byte);
        assert_read_alike(&bytes, &sizes);
    }

    #[test]
    fn any_bytes_are_read_alike(fragments in vec(fragment(), 0..12), sizes in vec(1..9_usize, 1..4)) {
        assert_read_alike(&fragments.concat(), &sizes);
    }

    #[test]
    fn plain_text_is_split_alike_however_it_is_saved_and_cut(
        text in "(Owls|é|🦉|\\.| |\n){0,30}",
        saving in saving(),
        sizes in vec(1..9_usize, 1..4),
    ) {
        for (input, layout) in [
            (None, TextLayout::Running),
            (Some(InputFormat::Text), TextLayout::Running),
            (Some(InputFormat::Lines), TextLayout::Lines),
        ] {
            let (found, _) = streamed(reader(input, false), &saved(&text, saving), &sizes).unwrap();
            prop_assert_eq!(found, MODEL.tokenize(&text, layout).to_string());
        }
    }
}

/// A little over a megabyte of sentences, on 44,000 lines.
fn megabyte() -> String {
    conllu(&format!("{}/X/0 ", "w".repeat(6)).repeat(10)).repeat(4_000)
}

#[test]
fn what_comes_late_in_a_large_file_is_read_alike() {
    let huge_line = conllu(&"w".repeat(2_500_000)) + &conllu("a");
    let endings: [&[u8]; 5] =
        [b"# the end\n", b"1\ta\n\n", b"# caf\xe9\n", huge_line.as_bytes(), RICH.as_bytes()];
    for ending in endings {
        assert_read_alike(&[megabyte().as_bytes(), ending].concat(), &[70_001, 3]);
    }
    let packed = gzip(megabyte());
    assert_read_alike(&packed[..packed.len() - 3], &[100]);
}

#[test]
fn a_spreadsheets_quotes_may_first_show_late() {
    let file = megabyte() + &conllu("\"\"\"\"/X/0");
    assert!(crate::support::read(&file).to_string().ends_with(&conllu("\"/X/0")));
    assert_read_alike(file.as_bytes(), &[4_096]);
}

#[test]
fn sentences_come_out_as_a_file_goes_in_and_so_do_not_pile_up() {
    let (mut reader, mut out, part) = (reader(None, false), String::new(), megabyte());
    for parts in 0..5 {
        reader.push(part.as_bytes());
        drain(&mut reader, &mut out).unwrap();
        assert!(out.len() > parts * part.len());
    }
}

#[test]
fn a_small_packed_file_is_unpacked_no_further_than_is_asked_for() {
    let mut reader = reader(Some(InputFormat::Lines), false);
    let twenty_gigabytes = gzip("Owls hoot\n".repeat(200_000)).repeat(10_000);
    reader.push(&twenty_gigabytes);
    assert!(reader.next_batch(&MODEL).unwrap().unwrap().sentences().word_count() < 2_000);
}

#[test]
fn a_line_is_ready_as_soon_as_it_ends() {
    let mut reader = reader(Some(InputFormat::Lines), false);
    for line in ["Hi\n", "Owls\r", "\nhoot\n"] {
        reader.push(line.as_bytes());
        let batch = reader.next_batch(&MODEL).unwrap().unwrap();
        assert_eq!(batch.sentences().sentences()[0].comment("text"), Some(line.trim()));
    }
}

#[test]
fn what_is_not_text_is_refused_by_line() {
    let cases: [(&[u8], &str); 3] = [
        (b"Fine\ncaf\xe9 au lait\nmore", "file:2: this is not UTF-8 text: save the file as text"),
        (&utf16("Owls hoot\n", u16::to_le_bytes), "file:1: this is not UTF-8 text"),
        (b"%PDF-1.7\n", "file:1: this is a PDF"),
    ];
    for (bytes, cause) in cases {
        for input in [None, Some(InputFormat::Lines)] {
            let error = streamed(reader(input, false), bytes, &[1]).unwrap_err().to_string();
            assert!(error.starts_with(cause), "{error}");
        }
    }
}

#[test]
fn a_stray_first_line_does_not_make_prose_of_columns() {
    for layout in LAYOUTS.into_iter().filter(|layout| !layout.contains(";;")) {
        let file = format!("My treebank\n{layout}");
        assert!(Treebank::is_in_columns("file", file.as_bytes()), "{file}");
        for size in [1, 7, 1_000] {
            let error = streamed(reader(None, false), file.as_bytes(), &[size]).unwrap_err();
            let error = error.to_string();
            assert!(error.starts_with("file:1: ") && error.contains("--input text"), "{error}");
        }
    }
}

#[test]
fn only_rows_within_the_first_64_kb_tell_wherever_the_chunks_end() {
    let row = conllu("Owls/NOUN/0/root");
    for (excess, is_in_columns) in [(0, true), (1, false)] {
        let blank_lines =
            "\n".repeat((1 << 16) - "Notes".len() - row.trim_end().len() - 1 + excess);
        let file = format!("Notes{blank_lines}{row}The end");
        assert_eq!(Treebank::is_in_columns("file", file.as_bytes()), is_in_columns);
        for size in [1, 1 << 16, 1 << 20] {
            assert_eq!(
                streamed(reader(None, false), file.as_bytes(), &[size]).is_err(),
                is_in_columns
            );
        }
    }
}

#[test]
fn prose_that_begins_with_a_number_is_text() {
    for text in [
        "1. Fill in the _ with a word of choice.",
        "1 Fill in the _ with a word of choice.",
        "1,200 owls came, saw, ate, and left.",
        "Owls by year\n1\t2\t3\t4\t5\t6\t7\t8\t9\t10",
    ] {
        let (found, _) = streamed(reader(None, false), text.as_bytes(), &[5]).unwrap();
        assert_eq!(found, MODEL.tokenize(text, TextLayout::Running).to_string());
    }
}

#[test]
fn only_a_guess_that_fails_at_once_names_the_way_out() {
    let names_it = |input, text: &str| {
        let error = streamed(reader(input, false), text.as_bytes(), &[9]).unwrap_err();
        error.to_string().contains("input: \"text\"")
    };
    let table = "# Sightings\n12\towls\tseen\ttoday\n";
    assert!(names_it(None, table));
    assert!(!names_it(Some(InputFormat::Conllu), table));
    assert!(!names_it(None, &(conllu("Owls/NOUN/0/root") + table)));
}

#[test]
fn by_line_applies_to_text_and_leaves_columns_alone() {
    let mut options = StreamOptions::default();
    options.by_line = true;
    let read = |text: &str| {
        streamed(BatchReader::new(&MODEL, options).unwrap(), text.as_bytes(), &[9]).unwrap().0
    };
    assert_eq!(read("Owls\nhoot"), MODEL.tokenize("Owls\nhoot", TextLayout::Lines).to_string());
    assert_eq!(read(&conllu("Owls/NOUN/0/root")), conllu("Owls/NOUN/0/root"));
}
