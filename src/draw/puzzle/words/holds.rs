//! How to hold the puzzle, told by what its owner has painted.

use twisty::painting::has_fixed_centres;
use twisty::{Painting, PieceKind, Puzzle, PuzzleKind};

use crate::puzzle::directions::{bearing, corner, side};
use crate::puzzle::hold::Hold;
use crate::puzzle::palette::Palette;

/// How to get to a stop of the painting tour, from wherever the puzzle may be.
pub fn hold_for_painting(painting: &Painting, palette: &Palette, stop: usize) -> String {
    let (puzzle, landmarks) = (painting.puzzle(), Landmarks { painting, palette });
    let (guide, hold) = (&puzzle.definition.guide, Hold::at_stop(puzzle, stop));
    let reminder = landmarks.first_hold().map(|words| format!(" In the first hold, {words}."));
    let reminder = reminder.unwrap_or_default();
    let go_back = format!("Go back to the first hold.{reminder}");
    let step_from = |from: Hold| {
        let bearing = bearing(from.sees(puzzle.faces[hold.face].normal));
        let neighbour = landmarks.neighbour(hold, hold.neighbour);
        format!("Then bring the face {bearing} towards you, with {neighbour}.")
    };
    let from = guide.tour.iter().position(|from| Some(from.face) == guide.tour[stop].from);
    match (stop, from, side(puzzle, hold.face)) {
        (0, ..) if painting.colours().iter().all(Option::is_none) => {
            format!("{} Remember this first hold: every step starts from it.", guide.first_hold)
        }
        (0, ..) => go_back,
        (_, Some(0), _) => format!("{go_back} {}", step_from(Hold::at_stop(puzzle, 0))),
        (_, Some(from), _) => {
            let from = Hold::at_stop(puzzle, from);
            let start = landmarks.by_centres(from, from.neighbour);
            format!("Hold it so that {start}. {}", step_from(from))
        }
        (_, None, side @ ("top" | "bottom")) => {
            format!(
                "From the first hold, tip the whole puzzle so that its {side} faces you.{reminder}"
            )
        }
        (_, None, side) => format!(
            "From the first hold, turn the whole puzzle so that its {side} side faces you, with \
             the top still on top.{reminder}"
        ),
    }
}

/// How to hold a painted puzzle for the next turn, when it looks like this.
pub fn hold_for_turning(painting: &Painting, palette: &Palette, is_first: bool) -> String {
    // Turns in fifths are told by their centres, and all others by their sides.
    let landmark = Landmarks { painting, palette }.first_hold();
    match landmark.filter(|_| painting.puzzle().grips[0].order != 5) {
        Some(words) if is_first => format!("Hold one face towards you: {words}."),
        Some(words) => format!("Keep the same hold: {words}."),
        None => "Hold it any way: each move names a face by its centre.".to_owned(),
    }
}

/// How to hold a solved puzzle for a scramble, so that it ends as the picture shows.
pub fn hold_for_scrambling(kind: PuzzleKind, palette: &Palette) -> String {
    let faces = Puzzle::get(kind).faces.iter().enumerate();
    faces.fold(kind.definition().guide.hold_for_scramble.to_owned(), |words, (index, face)| {
        words.replace(&format!("the {} colour", face.name), &palette.name(index))
    })
}

/// The painted stickers by which a hold can be found again.
struct Landmarks<'a> {
    painting: &'a Painting,
    palette: &'a Palette,
}

impl Landmarks<'_> {
    fn puzzle(&self) -> &'static Puzzle {
        self.painting.puzzle()
    }

    fn colour(&self, sticker: usize) -> Option<String> {
        Some(self.palette.name(self.painting.colours()[sticker]?.into()))
    }

    /// Two stickers that are fixed to each other, which only one hold shows in their places.
    fn first_hold(&self) -> Option<String> {
        let (puzzle, hold) = (self.puzzle(), Hold::at_stop(self.puzzle(), 0));
        let touches = |face: usize| {
            let mut edges = puzzle.slots(PieceKind::Edge);
            face != hold.face
                && edges.any(|slot| puzzle.faces_of(slot).all(|on| on == face || on == hold.face))
        };
        let centres = self.centre_colour(hold.face).and_then(|_| {
            (0..puzzle.faces.len())
                .find(|&face| self.centre_colour(face).is_some() && touches(face))
        });
        match centres {
            Some(neighbour) => Some(self.by_centres(hold, neighbour)),
            None => self.by_corner(hold).filter(|_| !has_fixed_centres(puzzle.kind)),
        }
    }

    /// The colour of a fixed centre, if it is painted and no other centre has it.
    fn centre_colour(&self, face: usize) -> Option<String> {
        let puzzle = Some(self.puzzle()).filter(|puzzle| has_fixed_centres(puzzle.kind))?;
        let centres = puzzle.orbit_slots(PieceKind::Centre);
        let colour = |slot: usize| self.colour(puzzle.pieces[slot].stickers[0]);
        let own = colour(centres[face]);
        own.clone().filter(|_| centres.iter().filter(|&&slot| colour(slot) == own).count() == 1)
    }

    fn centre(&self, face: usize) -> String {
        let (puzzle, colour) = (self.puzzle(), self.centre_colour(face));
        let stops = puzzle.definition.guide.tour.iter();
        let number = 1 + stops.take_while(|stop| stop.face != puzzle.faces[face].name).count();
        colour.map_or(format!("face {number}"), |colour| format!("the {colour} centre"))
    }

    fn neighbour(&self, hold: Hold, face: usize) -> String {
        format!("{} {}", self.centre(face), bearing(hold.sees(self.puzzle().faces[face].normal)))
    }

    fn by_centres(&self, hold: Hold, neighbour: usize) -> String {
        format!("{} is in front, with {}", self.centre(hold.face), self.neighbour(hold, neighbour))
    }

    /// The front face's top right corner, or its top one.
    fn by_corner(&self, hold: Hold) -> Option<String> {
        let puzzle = self.puzzle();
        let height =
            |sticker: &usize| hold.sees(puzzle.stickers[*sticker].centre).dot(glam::vec2(0.3, 1.0));
        let on_front =
            (0..puzzle.stickers.len()).filter(|&at| puzzle.stickers[at].face == hold.face);
        let front = on_front.max_by(|a, b| height(a).total_cmp(&height(b)))?;
        let (piece, colour) = (&puzzle.pieces[puzzle.stickers[front].piece], self.colour(front)?);
        let beside = piece.stickers.iter().find_map(|&sticker| {
            let other = self.colour(sticker).filter(|other| *other != colour)?;
            Some(match side(puzzle, puzzle.stickers[sticker].face) {
                "top" => format!("{other} on top"),
                side => format!("{other} on the {side}"),
            })
        })?;
        let (place, kind) = (corner(piece.centre), piece.kind.name());
        Some(format!("the {place} {kind} is {colour} in front and {beside}"))
    }
}

#[cfg(test)]
mod tests {
    use twisty::PuzzleKind::*;

    use super::*;

    fn words(kind: PuzzleKind, painted: &[(usize, u8)], stop: usize) -> String {
        let mut painting = Painting::blank(kind);
        painted.iter().for_each(|&(sticker, colour)| painting.paint(sticker, Some(colour)));
        hold_for_painting(&painting, &Palette::standard(kind), stop)
    }

    #[test]
    fn a_tour_shows_every_face_once_and_names_no_colour_that_was_not_painted() {
        for kind in PuzzleKind::ALL {
            let (puzzle, palette) = (Puzzle::get(kind), Palette::standard(kind.plain()));
            let stops = 0..puzzle.definition.guide.tour.len();
            let mut faces: Vec<_> =
                stops.clone().map(|at| Hold::at_stop(puzzle, at).face).collect();
            faces.sort();
            assert!(faces.iter().copied().eq(0..puzzle.faces.len()), "{kind}");
            for words in stops.map(|stop| words(kind, &[], stop)) {
                assert!(faces.iter().all(|&face| !words.contains(&palette.name(face))), "{words}");
            }
        }
    }

    #[test]
    fn a_hold_is_told_by_painted_stickers_that_fix_it() {
        for (kind, painted, stop, ending) in [
            (
                Cube3,
                [(22, 5), (13, 0)],
                2,
                "blue centre is in front, with the white centre to its right.",
            ),
            (Cube3, [(22, 5), (13, 5)], 2, "back side faces you, with the top still on top."),
            (
                Cube2,
                [(9, 1), (4, 3)],
                0,
                "top front right corner is red in front and yellow on the right.",
            ),
            (
                Megaminx,
                [(0, 7), (11, 4)],
                2,
                "at its upper right towards you, with the pink centre above it.",
            ),
            (
                Megaminx,
                [(0, 7), (11, 4)],
                7,
                "at its lower right towards you, with face 3 above it.",
            ),
        ] {
            let words = words(kind, &painted, stop);
            assert!(words.ends_with(ending), "{words}");
        }
    }
}
