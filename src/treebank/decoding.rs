//! Bytes to text, and text to lines.

use std::borrow::Cow;

use super::diagnostic::{Diagnostic, Line};
use super::limits::{LARGEST_FILE, MEGABYTE};
use super::unsupported::binary_format;
use crate::support::gzip;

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
