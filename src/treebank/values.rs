//! What the columns of one line may hold.

use super::remarks::Remarks;
use super::word::{COLUMN_NAMES, COLUMNS, Column, Word};

const QUOTED_QUOTE: &str = "\"\"\"\"";

/// Fails on an empty column.
pub(super) fn check_values(row: &Word, remarks: &mut Remarks) -> Result<(), String> {
    let mut is_padded = false;
    for (name, value) in COLUMN_NAMES.iter().zip(row.column_bytes()) {
        let (Some(&first), Some(&last)) = (value.first(), value.last()) else {
            return Err(format!("{name} is empty: write _ for no value"));
        };
        is_padded |= first == b' ' || last == b' ';
    }
    if is_padded {
        remarks.warn(
            row.as_line(),
            "a column begins or ends with a space, which counts as part of it",
        );
    }
    if row.form() == QUOTED_QUOTE {
        remarks.warn(row.as_line(), "FORM is four quotes, as a spreadsheet saves one");
    }
    Ok(())
}

/// To follow the error of a line that shows a spreadsheet's marks.
pub(super) fn spreadsheet_hint(line: &str) -> &'static str {
    let has_columns = |separator| line.matches(separator).count() == COLUMNS - 1;
    if line.starts_with('"') && line.contains('\t') {
        ". Save the file without quotes around its columns"
    } else if !has_columns('\t') && (has_columns(',') || has_columns(';')) {
        ". If this is CSV, save it with tabs between its columns"
    } else {
        ""
    }
}

/// Whether a multiword token has more than UD allows it: a form, MISC and `Typo=Yes`.
pub(super) fn is_annotated(token: &Word) -> bool {
    let blanks =
        [Column::Lemma, Column::Upos, Column::Xpos, Column::Head, Column::Deprel, Column::Deps];
    blanks.iter().any(|&column| token.column(column) != "_")
        || !["_", "Typo=Yes"].contains(&token.feats())
}

/// A number in plain digits, without a sign or a leading zero.
pub(super) fn number(text: &str) -> Option<usize> {
    let plain = text == "0" || !text.starts_with(['0', '+']);
    text.parse::<u32>().ok().filter(|_| plain).map(|value| value as usize)
}
