//! CSV as RFC 4180 has it, in which no cell can be taken for a formula.

/// A CSV file, written a cell at a time.
#[derive(Default)]
pub struct Csv {
    text: String,
    inside_row: bool,
}

impl Csv {
    /// Adds a cell. One that a spreadsheet would calculate gets a leading apostrophe.
    pub fn cell(&mut self, cell: &str) {
        if std::mem::replace(&mut self.inside_row, true) {
            self.text.push(',');
        }
        let guard = if is_formula(cell) { "'" } else { "" };
        // Spreadsheets in many countries split at semicolons, which could start a formula too.
        if cell.contains([',', ';', '"', '\t', '\r', '\n']) {
            self.text.extend(["\"", guard, &cell.replace('"', "\"\""), "\""]);
        } else {
            self.text.extend([guard, cell]);
        }
    }

    pub fn end_row(&mut self) {
        self.text.push_str("\r\n");
        self.inside_row = false;
    }

    pub fn row(&mut self, cells: &[&str]) {
        for cell in cells {
            self.cell(cell);
        }
        self.end_row();
    }

    pub fn finish(self) -> String {
        self.text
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
}
