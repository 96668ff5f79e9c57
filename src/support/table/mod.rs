//! Tables of results, written once for the terminal, spreadsheets and papers.

mod cell;
mod csv;
mod latex;
mod text;

pub(crate) use cell::Cell;

/// A table of results. Text from the user, such as a treebank's name, stays text in every format.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    header: Vec<String>,
    /// Each as long as the header.
    rows: Vec<Vec<Cell>>,
    /// The rows from here on sum up the others.
    footer: Option<usize>,
}

impl Table {
    pub(crate) fn new(header: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { header: header.into_iter().map(Into::into).collect(), rows: vec![], footer: None }
    }

    /// Adds a row. Cells that it lacks at its end are empty.
    pub(crate) fn push(&mut self, row: impl IntoIterator<Item = Cell>) {
        let mut row: Vec<_> = row.into_iter().collect();
        assert!(row.len() <= self.header.len(), "a row is longer than the header");
        row.resize(self.header.len(), Cell::Empty);
        self.rows.push(row);
    }

    /// Sets the rows that follow apart, as means and totals.
    pub(crate) fn start_footer(&mut self) {
        self.footer = Some(self.rows.len());
    }

    /// Drops the columns that no row has anything in.
    pub(crate) fn without_empty_columns(mut self) -> Self {
        for column in (0..self.header.len()).rev() {
            if !self.is_empty() && self.rows.iter().all(|row| row[column] == Cell::Empty) {
                self.header.remove(column);
                self.rows.iter_mut().for_each(|row| drop(row.remove(column)));
            }
        }
        self
    }

    /// Says on every row that the study has done only some of its jobs, if that is so. A column
    /// survives in every format, and in any row that is copied out.
    pub(crate) fn marked_if_unfinished(mut self, done: usize, total: usize) -> Self {
        if done < total {
            self.header.push("Unfinished".into());
            self.rows.iter_mut().for_each(|row| row.push(format!("{done} of {total} jobs").into()));
        }
        self
    }

    /// Whether it has no rows.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// CSV with a header row. Text that a spreadsheet would run as a formula gets a leading `'`.
    pub fn to_csv(&self) -> String {
        csv::write(self)
    }

    /// A `tabular` for the `booktabs` package, with the best figures in bold. One too long for a
    /// page is split into several. One too wide is scaled down, which needs `graphicx`.
    pub fn to_latex(&self) -> String {
        latex::write(self)
    }

    /// Columns aligned for a fixed-width font.
    pub fn to_text(&self) -> String {
        text::write(self)
    }

    /// Whether a column has numbers, and so is aligned to the right.
    fn is_numeric(&self, column: usize) -> bool {
        self.rows.iter().any(|row| matches!(row[column], Cell::Number { .. }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scores() -> Table {
        let mut table = Table::new(["Treebank", "UAS %", "n"]);
        table.push(["日本語".into(), Cell::number(74.256, 2).best_if(true), 12_usize.into()]);
        table.push(["hu".into(), Cell::number(-1.5, 2)]);
        table.start_footer();
        table.push(["Mean".into(), Cell::number(-0.001, 2), None::<usize>.into()]);
        table
    }

    fn named(name: &str) -> Table {
        let mut table = Table::new([name]);
        table.push([name.into()]);
        table
    }

    #[test]
    fn text_is_aligned_by_the_width_on_screen() {
        let expected = "Treebank  UAS %   n\n\
                        日本語    74.26  12\n\
                        hu        -1.50\n\
                        -------------------\n\
                        Mean       0.00\n";
        assert_eq!(scores().to_text(), expected);
    }

    #[test]
    fn text_holds_no_control_characters() {
        assert_eq!(named("a\u{1b}\nb").to_text(), "a  b\na  b\n");
    }

    #[test]
    fn csv_leaves_negative_numbers_as_numbers() {
        assert_eq!(scores().to_csv(), "Treebank,UAS %,n\n日本語,74.26,12\nhu,-1.50,\nMean,0.00,\n");
    }

    #[test]
    fn csv_keeps_formulas_as_text() {
        for name in ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\tx"] {
            assert_eq!(named(name).to_csv(), format!("'{name}\n'{name}\n"));
        }
        assert_eq!(named("a,\"b\"").to_csv(), "\"a,\"\"b\"\"\"\n".repeat(2));
    }

    #[test]
    fn csv_quotes_line_breaks_and_a_lone_empty_field() {
        assert_eq!(named("a\nb").to_csv(), "\"a\nb\"\n".repeat(2));
        assert_eq!(named("a\r").to_csv(), "\"a\r\"\n".repeat(2));
        assert_eq!(named("").to_csv(), "\"\"\n".repeat(2));
    }

    #[test]
    fn latex_splits_a_long_table_and_shrinks_a_wide_one() {
        let table = |columns: usize, rows: usize, text: &str| {
            let mut table = Table::new(vec!["Title"; columns]);
            (0..rows).for_each(|_| table.push([text.into()]));
            let latex = table.to_latex();
            [r"\toprule", r"\resizebox", "row"].map(|part| latex.matches(part).count())
        };
        assert_eq!(table(2, 32, "row"), [1, 0, 32]);
        assert_eq!(table(2, 70, "row"), [3, 0, 70]);
        assert_eq!(table(12, 70, "row"), [3, 3, 70]);
        assert_eq!(table(1, 17, &"row/".repeat(10)), [2, 0, 170]);
    }

    #[test]
    fn latex_has_rules_and_bold() {
        let expected = r"\begin{tabular}{lrr}
\toprule
Treebank & UAS \% & n \\
\midrule
日本語 & \textbf{74.26} & 12 \\
hu & $-$1.50 &  \\
\midrule
Mean & 0.00 &  \\
\bottomrule
\end{tabular}
";
        assert_eq!(scores().to_latex(), expected);
    }

    #[test]
    fn latex_keeps_commands_as_text() {
        let latex = named("[a]\\input{x_y}&~\n→").to_latex();
        let row = r"{[}a{]}\textbackslash{}input\{x\_y\}\&\textasciitilde{} $\to$ \\";
        assert_eq!(latex.lines().nth(4), Some(row));
    }
}
