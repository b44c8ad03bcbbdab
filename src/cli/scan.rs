//! `cubarium scan`.

use std::io::Cursor;
use std::path::PathBuf;

use errors::Report;
use errors::scan::ScanError;
use image::ImageReader;
use twisty::PuzzleKind;

use crate::host::Stop;
use crate::output::{print_note, print_result};
use crate::{input, options};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A cube up to the 7x7x7, pyraminx, skewb or megaminx
    #[arg(value_parser = options::PuzzleParser, hide_possible_values = true)]
    puzzle: PuzzleKind,
    /// A JPEG or PNG of each face, in any order and any way up
    #[arg(value_name = "IMAGE", required = true)]
    images: Vec<PathBuf>,
}

pub(crate) fn run(&Arguments { puzzle, ref images }: &Arguments) -> Result<(), Stop> {
    let mut faces = Vec::new();
    for path in images {
        let image = decode(&input::read_bytes(path)?).map_err(Report::from);
        faces.push(
            image
                .and_then(|image| api::face_in(puzzle, &image))
                .map_err(|error| input::in_file(path, error))?,
        );
    }
    let scanned = meter::finish(api::scan_faces(puzzle, &faces, &meter::Meter::default()))?;
    print_result(&scanned, |it| {
        format!("stickers: {}\nsure: {}", it.stickers, if it.sure { "yes" } else { "no" })
    });
    scanned.note.iter().for_each(print_note);
    scanned.others.iter().for_each(|other| print_note(format_args!("It could also be {other}")));
    Ok(())
}

fn decode(bytes: &[u8]) -> Result<scan::Image, ScanError> {
    let reader = || {
        ImageReader::new(Cursor::new(bytes)).with_guessed_format().or(Err(ScanError::Unreadable))
    };
    let (width, height) = reader()?.into_dimensions().or(Err(ScanError::Unreadable))?;
    if width.saturating_mul(height) > scan::Image::MOST_MEGAPIXELS * 1_000_000 {
        return Err(ScanError::TooLarge(scan::Image::MOST_MEGAPIXELS));
    }
    let data = reader()?.decode().or(Err(ScanError::Unreadable))?.into_rgba8().into_raw();
    Ok(scan::Image { width: width as usize, height: height as usize, data })
}
