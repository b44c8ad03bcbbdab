//! The finished site as it travels: its gzipped size, and its archive.

use std::fs::{self, File};
use std::io::Write;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::command::{project, step, target};
use crate::site::read_folder;

const FIRST_PAGE_LIMIT: usize = 450_000;
const OFFLINE_LIMIT: usize = 1_200_000;

/// At gzip's default level, as most hosts use.
pub(crate) fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// Gzipped bytes.
#[derive(Default)]
pub(crate) struct Sizes {
    /// What is fetched before the largest room works. The worker waits for the first job.
    first_page: usize,
    offline: usize,
}

impl Sizes {
    pub(crate) fn measure() -> Result<Self> {
        let mut sizes = Self::default();
        let mut largest_room = 0;
        for (path, bytes) in read_folder(&project("dist"))? {
            let size = gzip(&bytes)?.len();
            sizes.offline += size;
            if path.contains("/room-") {
                largest_room = largest_room.max(size);
            } else if !path.contains("worker") && !path.ends_with(".png") {
                sizes.first_page += size;
            }
        }
        sizes.first_page += largest_room;
        Ok(sizes)
    }

    fn lines(&self) -> [(&str, usize, usize); 2] {
        [
            ("the first page, in the largest room", self.first_page, FIRST_PAGE_LIMIT),
            ("everything for offline use", self.offline, OFFLINE_LIMIT),
        ]
    }

    pub(crate) fn print(&self) {
        for (what, size, limit) in self.lines() {
            println!("Gzipped, {what}: {} KB (limit {} KB)", size.div_ceil(1000), limit / 1000);
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        for (what, size, limit) in self.lines() {
            ensure!(size < limit, "{what} takes {size} bytes gzipped, and the limit is {limit}");
        }
        Ok(())
    }
}

/// Packs `dist/` and the licences in a folder that any static server can serve.
pub(crate) fn archive() -> Result<()> {
    let name = format!("cubarium-{}", env!("CARGO_PKG_VERSION"));
    let path = target(&format!("{name}.tar.gz"));
    let mut files = read_folder(&project("dist"))?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT", "src/sudoku/make/words.licence"] {
        let name = licence.rsplit('/').next().unwrap_or(licence);
        files.insert(name.to_owned(), fs::read(project(licence))?);
    }
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    for (file, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        // Servers tell old files from new by their dates.
        header.set_mtime(std::time::UNIX_EPOCH.elapsed()?.as_secs());
        archive.append_data(&mut header, format!("{name}/{file}"), &bytes[..])?;
    }
    archive.into_inner()?.finish()?;
    step(&format!("The site is in dist/, and packed in {}", path.display()));
    Ok(())
}
