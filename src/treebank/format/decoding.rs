//! Bytes to text with `\n` between its lines, piece by piece.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::blocks::Text;
use super::diagnostic::{Diagnostic, Line, OwnedLine, quote};
use crate::support::frame::begins_like_a_model;
use crate::support::gzip;
use crate::treebank::limits::{LARGEST_FILE, MEGABYTE};

/// Enough bytes of a line to quote it.
const QUOTED_BYTES: usize = 1_200;

/// Enough bytes to know any binary format by. A tar archive's mark comes last.
const OPENING_BYTES: usize = 262;

/// The content of a whole file, packed or not, unless it is too large.
pub(super) fn unpack(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Diagnostic> {
    refuse_if_large(bytes)?;
    let unpacked = gzip::unpacked(bytes, LARGEST_FILE);
    let content = unpacked.map_err(|cause| Line::WHOLE_FILE.error(cause))?;
    refuse_if_large(&content).map(|()| content)
}

fn refuse_if_large(bytes: &[u8]) -> Result<(), Diagnostic> {
    if bytes.len() <= LARGEST_FILE {
        return Ok(());
    }
    let most = LARGEST_FILE / MEGABYTE;
    Err(Line::WHOLE_FILE.error(format!("a file may hold {most} MB at most, unpacked: split it")))
}

/// Unpacks and decodes a whole file, or says why it holds no text in the named format.
pub(super) fn decode(bytes: &[u8], format: &str) -> Result<Text, Diagnostic> {
    let mut content = String::new();
    let decoded = Decoder::default().decode(&unpack(bytes)?, true, &mut content);
    decoded.map(|()| Text { content, lines_before: 0 }).map_err(|fault| fault.for_format(format))
}

/// The lines of these numbers as diagnostics quote them. A file that is not text has none.
pub fn excerpt(bytes: &[u8], numbers: RangeInclusive<usize>) -> Vec<String> {
    let Ok(text) = decode(bytes, "CoNLL-U") else { return Vec::new() };
    let wanted = text.lines().take(*numbers.end()).filter(|line| numbers.contains(&line.number));
    wanted.map(|line| quote(line.text)).collect()
}

/// Why a file is not text.
pub(super) enum NotText {
    /// Its first bytes are those of a binary format.
    Binary(Vec<u8>),
    /// This line is in another encoding.
    Encoding(OwnedLine),
}

impl NotText {
    /// The error for a user who meant to give a file in the named format.
    pub(super) fn for_format(&self, format: &str) -> Diagnostic {
        let advice = format!("this is not UTF-8 text: save the file as {format} in UTF-8");
        match self {
            Self::Binary(opening) => {
                Line::WHOLE_FILE.error(binary_format(opening, format).unwrap_or(advice))
            }
            Self::Encoding(line) => line.as_line().trimmed().error(advice),
        }
    }
}

/// Decodes one file. The text and any fault do not depend on where its bytes are cut.
#[derive(Default)]
pub(super) struct Decoder {
    encoding: Option<Encoding>,
    /// The opening, half a character, or a fault that waits for the rest of its line.
    undecoded: Vec<u8>,
    finished_lines: usize,
    /// The start of the unfinished line, to be quoted.
    line: Vec<u8>,
    /// The number of carriage returns just read.
    returns: usize,
    /// The first line that ended in a carriage return.
    pub(super) first_return: Option<OwnedLine>,
}

impl Decoder {
    /// Adds the text of the next bytes to `out`, as far as it is sound.
    pub(super) fn decode(
        &mut self,
        bytes: &[u8],
        is_last: bool,
        out: &mut String,
    ) -> Result<(), NotText> {
        let mut bytes = Cow::from(bytes);
        if !self.undecoded.is_empty() {
            self.undecoded.extend_from_slice(&bytes);
            bytes = std::mem::take(&mut self.undecoded).into();
        }
        if self.encoding.is_none() {
            self.encoding = Encoding::of(&bytes, is_last)?;
        }
        let Some(encoding) = self.encoding else {
            self.undecoded = bytes.into_owned();
            return Ok(());
        };
        let (text, rest) = encoding.sound_start(&bytes);
        self.append(&text, out);
        // Half a character holds no line break, so what does is a fault.
        let faulty = encoding.lossy(&rest[..rest.len().min(QUOTED_BYTES)]);
        let line_end = faulty.find(['\n', '\r']);
        if line_end.is_some() || rest.len() >= QUOTED_BYTES || is_last && !rest.is_empty() {
            self.append(&faulty[..line_end.unwrap_or(faulty.len())], &mut String::new());
            return Err(NotText::Encoding(self.unfinished_line()));
        }
        self.undecoded = rest.into();
        Ok(())
    }

    /// Turns every kind of line end into `\n`, and drops byte order marks, which `cat` also leaves
    /// at the start of a later line.
    fn append(&mut self, mut text: &str, out: &mut String) {
        loop {
            let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
            let mut part = &text[..end];
            if !part.is_empty() {
                // Returns before a line feed end one line together. Elsewhere each ends its own.
                (1..std::mem::take(&mut self.returns)).for_each(|_| self.end_line(out));
                if self.line.is_empty() {
                    part = part.trim_start_matches('\u{feff}');
                }
                out.push_str(part);
                let room = QUOTED_BYTES - self.line.len();
                self.line.extend_from_slice(&part.as_bytes()[..part.len().min(room)]);
            }
            let Some(&mark) = text.as_bytes().get(end) else { return };
            if mark == b'\r' && self.first_return.is_none() {
                self.first_return = Some(self.unfinished_line());
            }
            if self.returns == 0 {
                self.end_line(out);
            }
            self.returns = if mark == b'\r' { self.returns + 1 } else { 0 };
            text = &text[end + 1..];
        }
    }

    fn end_line(&mut self, out: &mut String) {
        out.push('\n');
        self.finished_lines += 1;
        self.line.clear();
    }

    fn unfinished_line(&self) -> OwnedLine {
        let text = String::from_utf8_lossy(&self.line).into_owned();
        OwnedLine { number: self.finished_lines + 1, text }
    }
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    /// With the order of its bytes.
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// Judges a file by its first bytes, or `None` if more must come. One line is enough, so that a
    /// typed one is answered at once.
    fn of(start: &[u8], is_all: bool) -> Result<Option<Self>, NotText> {
        let start = &start[..start.len().min(OPENING_BYTES)];
        let opening = match memchr::memchr(b'\n', start) {
            Some(end) => &start[..end],
            None if is_all || start.len() == OPENING_BYTES => start,
            None => return Ok(None),
        };
        match opening {
            _ if binary_format(opening, "").is_some() => Err(NotText::Binary(opening.into())),
            [0xff, 0xfe, ..] => Ok(Some(Self::Utf16(u16::from_le_bytes))),
            [0xfe, 0xff, ..] => Ok(Some(Self::Utf16(u16::from_be_bytes))),
            // UTF-16 without its mark would pass for UTF-8.
            [a, 0, b, 0, c, 0, ..] | [0, a, 0, b, 0, c, ..] if ![a, b, c].contains(&&0) => {
                Err(NotText::Binary(opening.into()))
            }
            _ => Ok(Some(Self::Utf8)),
        }
    }

    /// The text before the first fault or half character, and the bytes from there on.
    fn sound_start(self, bytes: &[u8]) -> (Cow<'_, str>, &[u8]) {
        match self {
            Self::Utf8 => match simdutf8::compat::from_utf8(bytes) {
                Ok(text) => (text.into(), &[]),
                Err(fault) => {
                    let (sound, rest) = bytes.split_at(fault.valid_up_to());
                    (String::from_utf8_lossy(sound), rest)
                }
            },
            Self::Utf16(unit) => {
                let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
                let text: String = char::decode_utf16(units).map_while(Result::ok).collect();
                let length = 2 * text.encode_utf16().count();
                (text.into(), &bytes[length..])
            }
        }
    }

    /// The text, with U+FFFD for each fault.
    fn lossy(self, bytes: &[u8]) -> String {
        let Self::Utf16(unit) = self else { return String::from_utf8_lossy(bytes).into_owned() };
        let (pairs, odd_byte) = bytes.as_chunks();
        let units: Vec<_> = pairs.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units) + if odd_byte.is_empty() { "" } else { "\u{fffd}" }
    }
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
