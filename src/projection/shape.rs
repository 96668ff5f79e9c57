//! What a word's characters say about it, in any language.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// Punctuation or a symbol.
    Mark,
    /// Digits and no letters.
    Number,
    /// A capital that the word's place does not explain.
    Capitalised,
    /// A capital on the sentence's first word.
    Opening,
    Plain,
}

impl Shape {
    /// The shapes of a sentence's words.
    pub(super) fn of_sentence<'a>(
        forms: impl Iterator<Item = &'a str>,
    ) -> impl Iterator<Item = Self> {
        let mut has_begun = false;
        forms.map(move |form| {
            let shape = match form {
                _ if !form.contains(char::is_alphanumeric) => Self::Mark,
                _ if !form.contains(char::is_alphabetic) => Self::Number,
                _ if !form.starts_with(char::is_uppercase) => Self::Plain,
                _ if has_begun => Self::Capitalised,
                _ => Self::Opening,
            };
            has_begun |= shape != Self::Mark;
            shape
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Shape::{self, *};

    #[test]
    fn the_first_word_may_follow_a_quotation_mark() {
        let shapes: Vec<_> = Shape::of_sentence("« Été à Zürich २०,५ दिन ।".split(' ')).collect();
        assert_eq!(shapes, [Mark, Opening, Plain, Capitalised, Number, Plain, Mark]);
    }
}
