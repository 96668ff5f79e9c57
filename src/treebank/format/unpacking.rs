//! The content of a file whose bytes come in pieces, and may be packed with gzip.

use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind, Read};

use flate2::bufread::MultiGzDecoder;

use crate::support::gzip;

/// In bytes. Content is handed on in pieces of this size, however tightly it was packed.
pub(super) const PIECE: usize = 1 << 16;

pub(super) enum Unpacker {
    /// Too few bytes have come to tell.
    Undecided(Pushed),
    Plain(Pushed),
    Packed(Box<MultiGzDecoder<Pushed>>),
}

impl Unpacker {
    pub(super) fn new() -> Self {
        Self::Undecided(Pushed::default())
    }

    pub(super) fn push(&mut self, bytes: &[u8]) {
        self.pushed().bytes.extend(bytes);
    }

    /// Says that the last byte has been pushed.
    pub(super) fn close(&mut self) {
        self.pushed().is_closed = true;
    }

    pub(super) fn is_packed(&self) -> bool {
        matches!(self, Self::Packed(_))
    }

    /// The next piece of the content, which is empty at the end, or `None` until more is pushed.
    pub(super) fn next_piece(&mut self) -> Result<Option<Vec<u8>>, &'static str> {
        let content: &mut dyn Read = match self {
            Self::Undecided(pushed) => {
                let start = pushed.bytes.make_contiguous();
                *self = if gzip::is_packed(start) {
                    Self::Packed(MultiGzDecoder::new(std::mem::take(pushed)).into())
                } else if pushed.is_closed || !gzip::MAGIC.starts_with(start) {
                    Self::Plain(std::mem::take(pushed))
                } else {
                    return Ok(None);
                };
                return self.next_piece();
            }
            Self::Plain(pushed) => pushed,
            Self::Packed(members) => members,
        };
        let mut piece = Vec::new();
        match content.take(PIECE as u64).read_to_end(&mut piece) {
            Ok(_) => Ok(Some(piece)),
            Err(error) if error.kind() != ErrorKind::WouldBlock => Err(gzip::DAMAGED),
            Err(_) => Ok((!piece.is_empty()).then_some(piece)),
        }
    }

    fn pushed(&mut self) -> &mut Pushed {
        match self {
            Self::Undecided(pushed) | Self::Plain(pushed) => pushed,
            Self::Packed(members) => members.get_mut(),
        }
    }
}

/// Bytes that wait to be read. Reading past them would block, until the file is closed.
#[derive(Default)]
pub(super) struct Pushed {
    bytes: VecDeque<u8>,
    is_closed: bool,
}

impl Read for Pushed {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.bytes.read(out)
    }
}

impl BufRead for Pushed {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.bytes.is_empty() && !self.is_closed {
            return Err(ErrorKind::WouldBlock.into());
        }
        self.bytes.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        self.bytes.consume(count);
    }
}
