mod render;

use draw::puzzle::Palette;
use rand::seq::SliceRandom;
use twisty::PuzzleKind::{self, Cube2, Cube3, Megaminx, Pyraminx, Skewb};
use twisty::{PieceKind, Position, Puzzle, random};

use self::render::{Style, picture};
use crate::*;

fn palette(kind: PuzzleKind) -> Vec<Rgb> {
    Palette::standard(kind).channels()
}

/// Scans rendered pictures of some colours, in a random order.
fn scanned(kind: PuzzleKind, colours: &[u8], shown: &[Rgb], style: Style, seed: u64) -> Scan {
    let (layout, generator) = (Layout::of(kind), &mut random::seeded(seed));
    let face = |ways: &Vec<Vec<usize>>| {
        let cells: Vec<Rgb> =
            ways[0].iter().map(|&place| shown[usize::from(colours[place])]).collect();
        let found = find_faces(kind, &picture(&layout, &cells, style, generator)).unwrap();
        found
            .into_iter()
            .next()
            .unwrap_or_else(|| panic!("no grid on the {kind}, with seed {seed}"))
    };
    let mut faces: Vec<Face> = layout.places.iter().map(face).collect();
    faces.shuffle(generator);
    meter::finish(name_colours(kind, &faces, &palette(kind), &meter::Meter::default())).unwrap()
}

/// Whether a reading is a position, however it is held and whatever its colours are called.
fn is_of(reading: &Reading, position: &Position) -> bool {
    let Ok(read) = reading.painting.read() else { return false };
    position
        .puzzle()
        .rotations
        .all()
        .any(|renaming| read.position.renamed(renaming).shows(position))
}

#[test]
fn every_puzzle_is_read_from_pictures_in_any_order_with_and_without_stickers() {
    for kind in (2..=7).filter_map(PuzzleKind::cube).chain([Pyraminx, Skewb, Megaminx]) {
        for seed in 0..4 {
            let position = random::position(kind, &mut random::seeded(seed));
            let style = Style { is_stickerless: seed % 2 == 1, ..Style::default() };
            let Scan { readings, doubt } =
                scanned(kind, &position.colours(), &palette(kind), style, seed);
            let is_offered = readings.iter().any(|reading| is_of(reading, &position));
            assert!(
                is_of(&readings[0], &position) || is_offered && doubt == Some(Doubt::Arrangement),
                "{kind} {seed} {doubt:?}"
            );
        }
    }
}

#[test]
fn another_scheme_is_read_and_a_mirror_is_undone_but_not_called_sure() {
    let position = random::position(Cube3, &mut random::seeded(7));
    let mut japanese = palette(Cube3);
    japanese.swap(3, 5);
    let scan = scanned(Cube3, &position.colours(), &japanese, Style::default(), 1);
    assert!(scan.doubt.is_none() && is_of(&scan.readings[0], &position));
    let scan = scanned(
        Cube3,
        &position.colours(),
        &palette(Cube3),
        Style { is_mirrored: true, ..Style::default() },
        2,
    );
    assert!(scan.doubt == Some(Doubt::Mirrored) && is_of(&scan.readings[0], &position));
}

#[test]
fn a_twisted_corner_is_reported_and_not_repaired() {
    let (puzzle, mut colours) =
        (Puzzle::get(Cube3), random::position(Cube3, &mut random::seeded(3)).colours());
    let corner = &puzzle.pieces[puzzle.slots(PieceKind::Corner).next().unwrap()].stickers;
    colours.swap(corner[0], corner[1]);
    colours.swap(corner[1], corner[2]);
    let scan = scanned(Cube3, &colours, &palette(Cube3), Style::default(), 3);
    let fault = scan.readings[0].painting.read().unwrap_err();
    assert!(
        scan.doubt == Some(Doubt::Impossible) && format!("{fault:?}").contains("CornerTwist"),
        "{fault:?}"
    );
}

#[test]
fn a_2x2x2_that_fits_together_in_several_ways_is_never_called_sure_wrongly() {
    let (layout, palette, mut doubted) = (Layout::of(Cube2), palette(Cube2), 0);
    for seed in 0..60 {
        let position = random::position(Cube2, &mut random::seeded(seed));
        let colours = position.colours();
        let face = |ways: &Vec<Vec<usize>>| Face {
            corners: Vec::new(),
            colours: ways[1].iter().map(|&at| palette[usize::from(colours[at])]).collect(),
        };
        let faces: Vec<Face> = layout.places.iter().rev().map(face).collect();
        let scan =
            meter::finish(name_colours(Cube2, &faces, &palette, &meter::Meter::default())).unwrap();
        assert!(scan.doubt.is_some() || is_of(&scan.readings[0], &position), "{seed}");
        doubted += usize::from(scan.doubt.is_some());
    }
    assert!((1..20).contains(&doubted), "{doubted}");
}

#[test]
fn a_face_is_captured_when_steady_known_again_and_not_seen_where_there_is_none() {
    let (layout, generator, mut steadiness) =
        (Layout::of(Cube3), &mut random::seeded(4), Steadiness::default());
    let colours: Vec<Rgb> = palette(Cube3).into_iter().cycle().take(9).collect();
    let mut seen = |colours: &[Rgb]| {
        find_faces(Cube3, &picture(&layout, colours, Style::default(), generator)).unwrap()
    };
    let (first, again, other) =
        (seen(&colours).remove(0), seen(&colours).remove(0), seen(&[colours[1]; 9]).remove(0));
    assert!(
        first.repeats(&again, &layout) && !first.repeats(&other, &layout) && seen(&[]).is_empty()
    );
    let captures = [Some(&other), Some(&first), Some(&first), Some(&first), Some(&first), None]
        .map(|face| steadiness.observe(face, &layout));
    assert_eq!(captures[3..], [Capture::Steadying, Capture::Steady, Capture::Searching]);
}
