//! The spacing of training sentences, which many treebanks do not record.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::text::Class;
use crate::treebank::Token;

/// Makes a sentence's spacing that of running text.
pub(super) fn complete(tokens: &mut [Token]) {
    let last = tokens.len() - 1;
    let touching = tokens[..last].iter().filter(|token| token.spaces_after.is_empty()).count();
    if touching == 0 {
        guess(tokens);
    }
    // A tool that is given one sentence at a time notes that no space follows it. That is believed
    // only of a script without spaces, in which nearly all tokens touch.
    let is_unspaced = touching as f32 > 0.9 * last as f32;
    if !is_unspaced {
        tokens[last].spaces_after = " ";
    }
}

/// Takes out the spaces that Unicode's classes of characters do not call for. With all of them, a
/// full stop would touch no word but an abbreviation.
fn guess(tokens: &mut [Token]) {
    let mut is_quote_open = false;
    for at in 1..tokens.len() {
        let (before, after) = (tokens[at - 1].text, tokens[at].text);
        let [before_class, after_class] = [before, after].map(class_of);
        is_quote_open ^= before_class == Some(Class::Quote);
        let touches = match (before_class, after_class) {
            // A full-width mark has its space built in.
            (Some(_), _) if before.chars().all(|mark| mark.width() == Some(2)) => true,
            (Some(Class::Opening), _) | (_, Some(Class::Closing | Class::Punctuation)) => true,
            (Some(Class::Quote), _) | (_, Some(Class::Quote)) => is_quote_open,
            (None, None) => words_touch(before, after),
            _ => false,
        };
        if touches {
            tokens[at - 1].spaces_after = "";
        }
    }
}

/// The class of a token without letters or digits.
fn class_of(token: &str) -> Option<Class> {
    let first = token.chars().next().filter(|_| !token.contains(char::is_alphanumeric));
    first.map(Class::of)
}

/// Words touch at an apostrophe or a hyphen, as in _l'eau_, and in a script that needs no spaces,
/// where Unicode parts even two letters.
fn words_touch(before: &str, after: &str) -> bool {
    let ends = [before.chars().next_back(), after.chars().next()];
    let classes = ends.map(|end| end.map_or(Class::Space, Class::of));
    let is_joiner = |class: &Class| matches!(class, Class::Quote | Class::Dash);
    classes.iter().any(is_joiner) && !classes.contains(&Class::Digit)
        || classes == [Class::Caseless; 2]
            && String::from_iter(ends.into_iter().flatten()).split_word_bounds().count() == 2
}
