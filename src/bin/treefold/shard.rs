//! One machine's share of a study's jobs.

use std::str::FromStr;

/// Spelled `I/N`, with I from 1 to N.
#[derive(Clone, Copy)]
pub struct Shard {
    number: usize,
    count: usize,
}

impl Shard {
    /// Jobs are dealt out in turn, so that every shard gets its share of the slow ones.
    pub fn has(self, job: usize) -> bool {
        job % self.count == self.number - 1
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse =
            |(number, count): (&str, &str)| Some((number.parse().ok()?, count.parse().ok()?));
        match text.split_once('/').and_then(parse) {
            Some((number, count)) if (1..=count).contains(&number) => Ok(Self { number, count }),
            _ => Err("a shard is I/N, with I from 1 to N, such as 1/4"),
        }
    }
}
