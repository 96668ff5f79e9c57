//! Tokens: the units of the text, each of which is one word or stands for several.

use std::fmt::Write;

use super::comment::Comment;
use super::row::Row;
use super::sentence::{OtherLine, Sentence};
use super::word::{MultiwordToken, Word};

/// A token as it stands in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Token<'a> {
    pub(crate) text: &'a str,
    /// The words of a multiword token. Any other token has none here.
    pub(crate) words: Vec<String>,
    /// The white space that follows it.
    pub(crate) spaces_after: &'a str,
}

/// The words of a sentence that one token stands for.
pub(crate) struct TokenWords<'a> {
    pub(crate) words: &'a [Word],
    pub(crate) multiword: Option<&'a MultiwordToken>,
}

impl<'a> TokenWords<'a> {
    pub(crate) fn form(&self) -> &'a str {
        self.multiword.map_or(self.words[0].form(), MultiwordToken::form)
    }

    fn to_token(&self) -> Token<'a> {
        let (misc, words) = match self.multiword {
            Some(token) => {
                (token.misc_attributes(), self.words.iter().map(|it| it.form().into()).collect())
            }
            None => (self.words[0].misc_attributes(), Vec::new()),
        };
        let spaces_after = if misc.get("SpaceAfter") == Some("No") { "" } else { " " };
        Token { text: self.form(), words, spaces_after }
    }
}

/// Whether a character parts tokens. A control character does, since no column can hold one.
pub(crate) fn is_space(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control()
}

impl Token<'_> {
    pub(crate) fn word_count(&self) -> usize {
        self.words.len().max(1)
    }

    /// MISC, with all that is needed to restore the text.
    fn misc(&self, form: &str) -> String {
        let after = match self.spaces_after {
            " " => None,
            "" => Some("SpaceAfter=No".into()),
            spaces => Some(format!("SpacesAfter={}", escaped(spaces))),
        };
        let inside = (form != self.text).then(|| format!("SpacesInToken={}", escaped(self.text)));
        let items = Vec::from_iter(after.into_iter().chain(inside));
        if items.is_empty() { "_".into() } else { items.join("|") }
    }
}

impl Sentence {
    /// A sentence without annotation, of one token or more, which must be within the limits.
    pub(crate) fn of_tokens<'a>(
        number: usize,
        starts_paragraph: bool,
        tokens: impl Iterator<Item = &'a Token<'a>>,
    ) -> Self {
        let (mut words, mut other_lines, mut text) = (Vec::new(), Vec::new(), String::new());
        let row = |id: &str, form: &str, misc: &str| {
            Row::new(&[id, form, "_", "_", "_", "_", "_", "_", "_", misc], 1)
        };
        for token in tokens {
            let start = text.len();
            for part in token.text.split(is_space).filter(|part| !part.is_empty()) {
                text.extend([if text.len() > start { " " } else { "" }, part]);
            }
            let (form, first) = (&text[start..], words.len() + 1);
            let misc = token.misc(form);
            if token.words.is_empty() {
                words.push(Word { row: row(&first.to_string(), form, &misc) });
            } else {
                let row = row(&format!("{first}-{}", words.len() + token.words.len()), form, &misc);
                other_lines.push((words.len(), OtherLine::MultiwordToken(MultiwordToken { row })));
            }
            for (id, word) in (first..).zip(&token.words) {
                words.push(Word { row: row(&id.to_string(), word, "_") });
            }
            let ends_line =
                |space: char| space.is_control() || matches!(space, '\u{2028}' | '\u{2029}');
            text += if token.spaces_after.contains(ends_line) { " " } else { token.spaces_after };
        }

        let paragraph = starts_paragraph.then(|| "# newpar".into());
        let comments = [format!("# sent_id = {number}"), format!("# text = {}", text.trim_end())];
        let comment = |line: String| (0, OtherLine::Comment(Comment { line: line.into() }));
        other_lines.splice(..0, paragraph.into_iter().chain(comments).map(comment));
        Self { file: format!("sentence {number}").into(), words, other_lines }
    }

    /// The text that the tokens make.
    pub(crate) fn spelled_out(&self) -> String {
        let text =
            String::from_iter(self.tokens().iter().flat_map(|it| [it.text, it.spaces_after]));
        text.trim().to_owned()
    }

    /// The space after each token but the last, if it has a `text` comment that is made of them.
    pub(crate) fn spaces_in_text(&self) -> Option<Vec<&'static str>> {
        let (mut text, mut spaces) = (self.comment("text")?, Vec::new());
        for token in self.token_words() {
            text = text.trim_start().strip_prefix(token.form())?;
            spaces.push(if text.starts_with(char::is_whitespace) { " " } else { "" });
        }
        spaces.pop();
        text.is_empty().then_some(spaces)
    }

    /// The words, token by token.
    pub(crate) fn token_words(&self) -> impl Iterator<Item = TokenWords<'_>> {
        let (mut multiwords, mut rest) = (self.multiword_tokens().peekable(), self.words());
        std::iter::from_fn(move || {
            let first = rest.first()?;
            let multiword = multiwords.next_if(|token| *token.words().start() == first.id());
            let words = rest.split_off(..multiword.map_or(1, |token| token.words().count()))?;
            Some(TokenWords { words, multiword })
        })
    }

    /// The tokens, each followed by one space or none. The `text` comment decides that if it
    /// agrees with them, and otherwise `SpaceAfter` does.
    pub(crate) fn tokens(&self) -> Vec<Token<'_>> {
        let mut tokens = Vec::from_iter(self.token_words().map(|token| token.to_token()));
        tokens
            .iter_mut()
            .zip(self.spaces_in_text().into_iter().flatten())
            .for_each(|(token, spaces)| token.spaces_after = spaces);
        tokens
    }
}

/// A value for MISC, with the escapes that UD gives `SpacesAfter`.
fn escaped(text: &str) -> String {
    let mut value = String::new();
    for letter in text.chars() {
        match letter {
            ' ' => value += r"\s",
            '\t' => value += r"\t",
            '\n' => value += r"\n",
            '|' => value += r"\p",
            '\\' => value += r"\\",
            _ if is_space(letter) => write!(value, r"\u{:04X}", letter as u32).expect("a string"),
            _ => value.push(letter),
        }
    }
    value
}
