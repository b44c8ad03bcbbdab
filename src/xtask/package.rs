//! The finished site as it travels: its gzipped size, and its archive.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use walkdir::WalkDir;

use crate::command::{project, step, target};

const FIRST_PAGE_LIMIT: usize = 750_000;
const OFFLINE_LIMIT: usize = 3_000_000;

/// A first page loads one of these.
const PROGRAMS: [&str; 2] = ["solving", "mathematics"];
const LICENCES: [&str; 3] =
    ["LICENSE-APACHE", "LICENSE-MIT", "src/rooms/sudoku/make/words.licence"];

/// The name and the bytes of every file in `dist/`.
pub(crate) fn site_files() -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(project("dist")) {
        let entry = entry?;
        if entry.path().is_file() {
            files.push((entry.file_name().display().to_string(), fs::read(entry.path())?));
        }
    }
    Ok(files)
}

/// What is measured, its gzipped bytes, and their limit.
pub(crate) struct Sizes([(&'static str, usize, usize); 2]);

impl Sizes {
    pub(crate) fn measure() -> Result<Self> {
        let (mut shared, mut programs, mut offline) = (0, [0; PROGRAMS.len()], 0);
        for (name, bytes) in site_files()? {
            // At gzip's default level, as most hosts use.
            let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
            gzip.write_all(&bytes)?;
            let size = gzip.finish()?.len();
            offline += size;
            // The worker waits for the first job, and the icons for an installation.
            let waits = name.contains("worker") || name.ends_with(".png") || name == "licences.txt";
            match PROGRAMS.iter().position(|program| name.starts_with(program)) {
                Some(program) => programs[program] += size,
                None if waits => {}
                None => shared += size,
            }
        }
        let first_page = shared + programs.into_iter().max().unwrap_or(0);
        Ok(Self([
            ("the first page", first_page, FIRST_PAGE_LIMIT),
            ("everything for offline use", offline, OFFLINE_LIMIT),
        ]))
    }

    pub(crate) fn print(&self) {
        for (what, size, limit) in self.0 {
            println!("Gzipped, {what}: {} KB (limit {} KB)", size.div_ceil(1000), limit / 1000);
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.print();
        for (what, size, limit) in self.0 {
            ensure!(size < limit, "{what} takes {size} bytes gzipped, and the limit is {limit}");
        }
        Ok(())
    }
}

/// Packs `dist/` and the licences in a folder that any static server can serve.
pub(crate) fn archive() -> Result<()> {
    let folder = PathBuf::from(concat!("cubarium-", env!("CARGO_PKG_VERSION")));
    let path = target(&format!("{}.tar.gz", folder.display()));
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    archive.append_dir_all(&folder, project("dist"))?;
    for licence in LICENCES.map(project) {
        let name = licence.file_name().unwrap_or_default();
        archive.append_path_with_name(&licence, folder.join(name))?;
    }
    archive.into_inner()?.finish()?;
    step(&format!("The site is in dist/, and packed in {}", path.display()));
    Ok(())
}
