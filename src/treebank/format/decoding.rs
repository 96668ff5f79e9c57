//! Bytes to text, and text to lines.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::diagnostic::{Diagnostic, Line, quote};
use crate::support::frame::begins_like_a_model;
use crate::support::gzip;
use crate::treebank::limits::{LARGEST_FILE, MEGABYTE};

/// Enough bytes after a fault to quote its line.
const QUOTED_BYTES: usize = 1_200;

/// The text of a file in the named format, with `\n` between its lines.
pub(super) struct Text<'a> {
    pub(super) content: Cow<'a, str>,
    /// The number of the first line that ended in a carriage return.
    pub(super) first_return: Option<usize>,
}

/// Unpacks and decodes a file, or says why it holds no text in the named format.
pub(super) fn decode<'a>(bytes: &'a [u8], format: &str) -> Result<Text<'a>, Diagnostic> {
    refuse_if_large(bytes)?;
    let unpacked = gzip::unpacked(bytes, LARGEST_FILE);
    let content = match unpacked.map_err(|cause| Line::WHOLE_FILE.error(cause))? {
        Cow::Borrowed(bytes) => characters(bytes, format)?,
        Cow::Owned(bytes) => characters(&bytes, format)?.into_owned().into(),
    };
    Ok(Text::new(content))
}

/// The lines of these numbers as diagnostics quote them. A file that is not text has none.
pub fn excerpt(bytes: &[u8], numbers: RangeInclusive<usize>) -> Vec<String> {
    let Ok(text) = decode(bytes, "CoNLL-U") else { return Vec::new() };
    let wanted = text.lines().take(*numbers.end()).filter(|line| numbers.contains(&line.number));
    wanted.map(|line| quote(line.text)).collect()
}

fn refuse_if_large(bytes: &[u8]) -> Result<(), Diagnostic> {
    if bytes.len() <= LARGEST_FILE {
        return Ok(());
    }
    let most = LARGEST_FILE / MEGABYTE;
    Err(Line::WHOLE_FILE.error(format!("a file may hold {most} MB at most, unpacked: split it")))
}

fn characters<'a>(bytes: &'a [u8], format: &str) -> Result<Cow<'a, str>, Diagnostic> {
    refuse_if_large(bytes)?;
    if let Some(cause) = binary_format(bytes, format) {
        return Err(Line::WHOLE_FILE.error(cause));
    }
    let damaged = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes).map(Cow::from),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes).map(Cow::from),
        _ => utf8(bytes).map(Cow::from),
    };
    damaged.map_err(|start| not_text(&Text::new(start.into()), char::REPLACEMENT_CHARACTER, format))
}

/// What a file that is not text is, and what to do with it, if its first bytes tell.
fn binary_format(bytes: &[u8], wanted: &str) -> Option<String> {
    let unpack = |format| format!("this is packed with {format}, and only gzip is read: unpack it");
    Some(match bytes {
        [b'%', b'P', b'D', b'F', b'-', ..] => {
            format!("this is a PDF: copy its text, and save that as {wanted} in UTF-8")
        }
        [b'P', b'K', 3, 4, ..] => format!(
            "this is a zip archive or an office document: unpack it, or save it as {wanted} in UTF-8"
        ),
        [0xd0, 0xcf, 0x11, 0xe0, ..] | [b'{', b'\\', b'r', b't', b'f', ..] => {
            format!("this is an office document: save it as {wanted} in UTF-8")
        }
        [0xfd, b'7', b'z', b'X', b'Z', ..] => unpack("xz"),
        [b'7', b'z', 0xbc, 0xaf, ..] => unpack("7-Zip"),
        [0x28, 0xb5, 0x2f, 0xfd, ..] => unpack("Zstandard"),
        [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => unpack("bzip2"),
        _ if bytes.get(257..262) == Some(b"ustar") && bytes[..257].contains(&0) => {
            "this is a tar archive: unpack it".into()
        }
        _ if begins_like_a_model(bytes) => {
            format!("this is a model, not {wanted}")
        }
        _ => return None,
    })
}

/// Fails with the start of the text, in which U+FFFD marks the fault.
fn utf8(bytes: &[u8]) -> Result<&str, String> {
    simdutf8::compat::from_utf8(bytes).map_err(|fault| {
        let end = bytes.len().min(fault.valid_up_to() + QUOTED_BYTES);
        String::from_utf8_lossy(&bytes[..end]).into_owned()
    })
}

/// Fails with the text, in which U+FFFD marks the fault.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units: Vec<_> = pairs.iter().map(|&pair| unit(pair)).collect();
    let text = String::from_utf16(&units).map_err(|_| String::from_utf16_lossy(&units))?;
    if odd_byte.is_empty() { Ok(text) } else { Err(text + "\u{fffd}") }
}

/// Blames the first line with the `sign` of another encoding.
pub(super) fn not_text(text: &Text, sign: char, format: &str) -> Diagnostic {
    let line = text.lines().find(|line| line.text.contains(sign)).unwrap_or(Line::WHOLE_FILE);
    line.trimmed().error(format!("this is not UTF-8 text: save the file as {format} in UTF-8"))
}

impl<'a> Text<'a> {
    fn new(content: Cow<'a, str>) -> Self {
        let Some(place) = memchr::memchr(b'\r', content.as_bytes()) else {
            return Self { content, first_return: None };
        };
        let lines_before = memchr::memchr_iter(b'\n', &content.as_bytes()[..place]).count();
        let mut unix = String::with_capacity(content.len() + 1);
        for line in content.split_terminator('\n') {
            for part in line.trim_end_matches('\r').split('\r') {
                unix.extend([part, "\n"]);
            }
        }
        Self { content: unix.into(), first_return: Some(lines_before + 1) }
    }

    /// The lines, without byte order marks, which `cat` also leaves inside a file.
    pub(super) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let (mut rest, mut number) = (&*self.content, 0);
        std::iter::from_fn(move || {
            if rest.is_empty() {
                return None;
            }
            let end = memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len());
            let text = rest[..end].trim_start_matches('\u{feff}');
            (rest, number) = (rest.get(end + 1..).unwrap_or(""), number + 1);
            Some(Line { number, text })
        })
    }

    /// The lines that are neither blank nor comments, trimmed.
    pub(super) fn token_lines(&self) -> impl Iterator<Item = &str> {
        let texts = self.lines().map(|line| line.text.trim());
        texts.filter(|text| !text.is_empty() && !text.starts_with('#'))
    }
}
