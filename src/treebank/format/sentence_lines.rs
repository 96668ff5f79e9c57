//! Plain text with one sentence a line, split into words by Unicode's rules (UAX 29).

use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::detection::decode_unless_columns;
use super::diagnostic::{Diagnostic, Line};
use crate::support::error::Result;
use crate::treebank::limits::{LONGEST_SENTENCE, MOST_LINES, check_line_length};
use crate::treebank::sentence::Sentence;
use crate::treebank::token::is_space;

/// Each line's sentence, or `None` for a blank line, up to the last line that is not blank.
type Lines = Vec<Option<Sentence>>;

/// Reads plain text. Returns `None` if the file is in columns.
pub(crate) fn read_unless_conllu(name: &str, bytes: &[u8]) -> Result<Option<Lines>> {
    let Some(text) = decode_unless_columns(name, bytes)? else { return Ok(None) };
    let (file, mut lines, mut size) = (name.into(), Lines::new(), 0);
    for line in text.lines() {
        let sentence = sentence(&file, line).map_err(|fault| fault.into_error(name))?;
        // A line's two comments take memory too.
        size += sentence.as_ref().map_or(1, |sentence| sentence.words.len() + 2);
        if size > MOST_LINES {
            let cause =
                format!("a text may have about {} million words at most", MOST_LINES / 1_000_000);
            return Err(line.error(cause).into_error(name));
        }
        lines.push(sentence);
    }
    while lines.pop_if(|line| line.is_none()).is_some() {}
    Ok(Some(lines))
}

fn sentence(file: &Arc<str>, line: Line) -> std::result::Result<Option<Sentence>, Diagnostic> {
    let too_long = |cause: String| line.error(cause + ": put each sentence on a line of its own");
    check_line_length(line.text.len()).map_err(too_long)?;
    let mut words = Vec::new();
    for chunk in line.text.split(is_space) {
        let mut forms = chunk.split_word_bounds().peekable();
        while let Some(form) = forms.next() {
            words.push((form, forms.peek().is_none()));
        }
    }
    if words.len() > LONGEST_SENTENCE {
        return Err(too_long(format!("a line may have {LONGEST_SENTENCE} words at most")));
    }
    let id = line.number.to_string();
    Ok((!words.is_empty()).then(|| Sentence::unannotated(file.clone(), line.number, &id, &words)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<Lines> {
        read_unless_conllu("text", text.as_bytes()).unwrap()
    }

    #[test]
    fn punctuation_is_split_off_but_numbers_stay_whole() {
        let lines = read("\u{feff}“Pay\t3.50,” she said.\r\n").unwrap();
        let words = lines[0].as_ref().unwrap().words();
        let forms: Vec<_> = words.iter().map(|word| word.form()).collect();
        assert_eq!(forms, ["“", "Pay", "3.50", ",", "”", "she", "said", "."]);
        assert_eq!([words[0].misc(), words[1].misc()], ["SpaceAfter=No", "_"]);
    }

    #[test]
    fn blank_lines_keep_their_place() {
        let lines = read("One\n\n# Three\n\n").unwrap();
        let ids: Vec<_> = lines.iter().map(|line| line.as_ref().and_then(Sentence::id)).collect();
        assert_eq!(ids, [Some("1"), None, Some("3")]);
    }

    #[test]
    fn conllu_is_left_to_its_own_reader_even_if_broken() {
        assert!(read("# sent_id = 1\n1\tBirds\t_\tNOUN\n").is_none());
    }

    #[test]
    fn faults_name_their_line() {
        let long = format!("Fine\n{}", "word ".repeat(LONGEST_SENTENCE + 1));
        for (bytes, cause) in [(long.as_bytes(), "a line may"), (b"Fine\ncaf\xe9", "this is not")] {
            let message = read_unless_conllu("text", bytes).unwrap_err().to_string();
            assert!(message.starts_with(&format!("text:2: {cause}")), "{message}");
        }
    }
}
