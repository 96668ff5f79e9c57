//! What holds of every file.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use treefold::{Content, ParallelText, Treebank};

use super::{RICH, gzip, utf16};
use crate::support::seeded;

/// Whatever is read, for any purpose, is written so that it reads back the same.
fn assert_stable(bytes: &[u8]) {
    for content in [Content::Annotation, Content::Output, Content::Text] {
        let (treebank, report) = Treebank::read_as("any", bytes, content);
        assert!(report.diagnostics.is_sorted_by_key(|found| found.line));
        let written = treebank.to_string();
        let (again, report) = Treebank::read_as("written", written.as_bytes(), content);
        assert_eq!((again.to_string(), report.skipped), (written, 0));
    }
    if let Err(error) = ParallelText::read("any", bytes) {
        assert!(error.to_string().starts_with("any:"));
    }
}

/// A sound sentence, in which each head comes before its word.
fn sentence() -> impl Strategy<Value = String> {
    let values = vec("[a-c_#<\"é\u{301}த]([ \u{2028}][a-c])?", 8);
    vec((values, any::<Index>()), 1..6).prop_map(|words| {
        let line = |(id, (values, head)): (usize, (Vec<String>, Index))| {
            let (before, after) = (values[..5].join("\t"), values[5..].join("\t"));
            format!("{id}\t{before}\t{}\t{after}\n", head.index(id))
        };
        (1..).zip(words).map(line).collect::<String>() + "\n"
    })
}

/// Bits of the formats, so that chance gets past the first check.
pub(super) fn fragment() -> impl Strategy<Value = Vec<u8>> {
    let known: &[&[u8]] = &[
        b"\x1f\x8b\x08",
        b"\xff\xfe",
        b"\xfe\xff",
        b"\xef\xbb\xbf",
        b"\n",
        b"\n\n",
        b"\r",
        b"\t",
        b" ",
        b"#",
        b"\"",
        b"1,a,,X,,,0,r,,",
        b"ID\tFORM",
        b"# global.columns = FORM",
        b" HEAD X",
        b"1",
        b"1-2",
        b"0.1",
        b"4294967296",
        b"1\ta\t_\tX\t_\t_\t0\tr",
        b"\t_\t_",
        b"\t-\t-",
        b"1 a _ X _ _ 1 r _ _",
        b"1\ta\t_\t_\tX\tY\t_\t_\t-1\t0\t_\tr\t_",
    ];
    prop_oneof![9 => select(known).prop_map(Vec::from), 1 => vec(any::<u8>(), 0..4)]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_sound_file_is_written_back_as_it_was_however_it_was_saved(
        sentences in vec(sentence(), 1..4),
        line_end in select(&["\n", "\r\n", "\r", "\t\n"][..]),
        (is_utf16, is_packed) in any::<(bool, bool)>(),
    ) {
        let clean = sentences.concat();
        let text = format!("\u{feff}{}", clean.replace('\n', line_end));
        let bytes = if is_utf16 { utf16(&text, u16::to_le_bytes) } else { text.into() };
        let bytes = if is_packed { gzip(bytes) } else { bytes };
        prop_assert_eq!(Treebank::read("saved", &bytes).unwrap().to_string(), clean);
    }

    #[test]
    fn whatever_is_read_of_a_damaged_file_reads_back_the_same(
        damage in vec((0..RICH.len(), select(&b"\t\n\r -.#_012x\xff"[..])), 1..5),
    ) {
        let mut bytes = RICH.as_bytes().to_vec();
        damage.into_iter().for_each(|(place, byte)| bytes[place] = byte);
        assert_stable(&bytes);
    }

    #[test]
    fn no_bytes_make_the_reader_panic(fragments in vec(fragment(), 0..12)) {
        assert_stable(&fragments.concat());
    }
}
