//! CSV as RFC 4180 has it, in which no cell can be taken for a formula.

use csv_core::{QuoteStyle, WriterBuilder};

/// A CSV file, written a cell at a time. Each cell leaves a comma, of which a row drops the last.
#[derive(Default)]
pub struct Csv(Vec<u8>);

impl Csv {
    /// Adds a cell. One that a spreadsheet would calculate gets a leading apostrophe.
    pub fn cell(&mut self, cell: &str) {
        // A long list is nearly all numbers, which need neither quotes nor a guard.
        if !cell.is_empty() && cell.bytes().all(|byte| byte.is_ascii_digit()) {
            return self.0.extend(cell.bytes().chain([b',']));
        }
        let cell = [if is_formula(cell) { "'" } else { "" }, cell].concat();
        // Many spreadsheets also split at semicolons or tabs, after which a formula could start.
        let quoting =
            if cell.contains([';', '\t']) { QuoteStyle::Always } else { QuoteStyle::Necessary };
        let mut writer = WriterBuilder::new().quote_style(quoting).build();
        let mut written = vec![0; 2 * cell.len() + 3];
        let (.., field) = writer.field(cell.as_bytes(), &mut written);
        let (_, comma) = writer.delimiter(&mut written[field..]);
        self.0.extend(&written[..field + comma]);
    }

    pub fn end_row(&mut self) {
        self.0.pop_if(|last| *last == b',');
        self.0.extend(b"\r\n");
    }

    pub fn row(&mut self, cells: &[&str]) {
        for cell in cells {
            self.cell(cell);
        }
        self.end_row();
    }

    pub fn finish(self) -> String {
        String::from_utf8(self.0).expect("cells are text")
    }
}

fn is_formula(cell: &str) -> bool {
    let is_digits = |rest: &str| rest.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let is_negative_number = cell.strip_prefix('-').is_some_and(is_digits);
    cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_negative_number
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_stay_text_and_numbers_stay_numbers() {
        let mut csv = Csv::default();
        csv.row(&["=1+1", "@SUM(A1)", "-2+3", "\t+1", "-12", "R U'"]);
        csv.row(&["", "a,\"b\"", "x;=1"]);
        let expected = "'=1+1,'@SUM(A1),'-2+3,\"'\t+1\",-12,R U'\r\n,\"a,\"\"b\"\"\",\"x;=1\"\r\n";
        assert_eq!(csv.finish(), expected);
    }

    #[test]
    fn empty_rows_and_cells_stay_empty_and_the_longest_escape_fits() {
        let mut csv = Csv::default();
        for row in [&[][..], &[""], &["", ""], &["\"\"", "a\nb", "é,"]] {
            csv.row(row);
        }
        assert_eq!(csv.finish(), "\r\n\r\n,\r\n\"\"\"\"\"\",\"a\nb\",\"é,\"\r\n");
    }
}
