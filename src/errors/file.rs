//! Users' files.

use crate::Report;

crate::causes! {
    /// Why a file cannot be read as text.
    #[derive(Copy, Eq)]
    pub enum FileError in "file" {
        #[error("This is a workbook or an archive, not text. Save it as CSV or plain text first.")]
        Workbook,
        #[error("This is not a text file. Save it as plain text (UTF-8) and try again.")]
        Binary,
        #[error("This file is too large to open: the limit is {megabytes} MB.")]
        TooLarge { megabytes: u32 },
        #[error("The browser could not read this file.")]
        Unreadable,
    }
}

crate::causes! {
    /// Why a backup cannot be imported. Nothing of it is, then.
    #[derive(Copy, Eq)]
    pub enum BackupError in "backup" {
        #[error("This is not a file of saved work: its first line should name Cubarium.")]
        NotABackup,
        #[error("This file was made by a newer version of Cubarium. Go online and reload to update.")]
        Newer,
        #[error("Line {0} of this file is damaged, so nothing was imported.")]
        Damaged(usize),
        #[error("Part of this file is missing, so nothing was imported.")]
        Incomplete,
    }
}

/// An error, with the name of the file that it is about before its sentence.
pub fn in_file(name: &str, error: impl Into<Report>) -> Report {
    let report = error.into();
    Report { message: format!("{name}: {}", report.message), ..report }
}
