//! What each cell shows, whether on paper or on the cube.

use draw::puzzle::{Decal, Skin};
use draw::shapes::{Colour, Paint, Shape, Vec2, vec2};
use twisty::Position;

use super::glyph::{self, quarter_turns};
use crate::{Alphabet, CELLS, Cells, Cube, Geometry, KIND, PIECES, Sheet, Solution, Sticker};

/// How a cell's number is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Given,
    /// Filled in: coloured, thinner and slanted.
    Entry,
    /// A given whose piece has been moved to the answer.
    Faded,
    /// As the letter that it stands for.
    Letter(char),
}

/// The colour behind a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Background {
    #[default]
    Plain,
    /// No piece is here yet.
    Empty,
    /// A given in a finished puzzle, or a piece that is known to be at home.
    Shaded,
    /// In the selected cell's face or bands.
    Peer,
    /// Part of a deduction.
    Lit,
}

/// A line round a cell. Each has a shape of its own as well as a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outline {
    #[default]
    None,
    /// Somewhere that the selected sticker could go.
    Home,
    /// On the same piece as the selected sticker.
    Partner,
    Selected,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellDrawing {
    pub sticker: Sticker,
    pub ink: Ink,
    /// Pencil marks, shown while there is no number.
    pub marks: u16,
    /// The quarter turns at which a 6, 8 or 9 truly stands, if it is to be underlined.
    pub underline: Option<u8>,
    pub background: Background,
    pub outline: Outline,
    pub is_wrong: bool,
}

impl CellDrawing {
    /// What is in the cell, in words that say no more than the picture does.
    pub fn describe(&self) -> String {
        let mut words = match (self.ink, self.underline) {
            (Ink::Letter(letter), _) => letter.to_string(),
            (Ink::Entry, _) => format!("{}, filled in", self.sticker.number()),
            _ if self.sticker.is_blank() && self.background == Background::Empty => {
                "no piece".to_owned()
            }
            (_, Some(2..)) => self.sticker.describe() + ", with the line above",
            (_, Some(_)) => self.sticker.describe() + ", underlined",
            _ => self.sticker.describe(),
        };
        for mark in self.shown_marks() {
            words += &format!(", mark {}", mark + 1);
        }
        let remarks = [(self.ink == Ink::Faded, ", moved"), (self.is_wrong, ", in conflict")];
        words.extend(remarks.iter().filter(|remark| remark.0).map(|remark| remark.1));
        words
    }

    /// How the cell shows on a net that is too small for numbers, unless it is an ordinary one.
    pub(super) fn dot(&self, centre: Vec2) -> Option<Shape> {
        let square = Shape::rectangle(centre - 50.0, Vec2::splat(100.0), 0.0);
        Some(match (self.outline, self.background) {
            _ if self.is_wrong => square.fill(Paint::Danger),
            (Outline::Home | Outline::Selected, _) => square.fill(Paint::Accent),
            (_, Background::Lit) => self.paint_background(square),
            (_, Background::Empty) => square.fill(Paint::Rule),
            _ if self.sticker.is_blank() => Shape::circle(centre, 26.0).fill(Paint::Ink),
            _ => return None,
        })
    }

    fn shown_marks(&self) -> impl Iterator<Item = u8> {
        (0..16).filter(|mark| self.sticker.is_blank() && self.marks >> mark & 1 == 1)
    }

    /// Paints a cell's background. On screen, the class lets the theme choose the colour.
    pub(super) fn paint_background(&self, background: Shape) -> Shape {
        let (paint, class) = match self.background {
            Background::Plain => (Paint::Paper, ""),
            Background::Empty => (Paint::Paper, "wash-empty"),
            Background::Shaded => (Colour(0xd5_d1_c8).into(), "wash-shaded"),
            Background::Peer => (Paint::Paper, "wash-peer"),
            Background::Lit => (Paint::Paper, "wash-lit"),
        };
        background.fill(paint).class(class)
    }

    /// Everything over the background, about the centre of a cell that is 100 across.
    pub(super) fn shapes(&self) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let (paint, width, slant) = match self.ink {
            Ink::Entry => (Paint::Accent, 5.0, 0.2),
            Ink::Faded => (Paint::Rule, 7.5, 0.0),
            _ => (Paint::Ink, 7.5, 0.0),
        };
        let paint = if self.is_wrong { Paint::Danger } else { paint };
        if let Ink::Letter(letter) = self.ink {
            let text = Shape::text(Vec2::ZERO, 62.0, letter);
            shapes.push(if self.background == Background::Shaded {
                text.opacity(0.45)
            } else {
                text.bold()
            });
        } else if !self.sticker.is_blank() {
            let turn = quarter_turns(self.sticker.spin());
            let lean = |point: Vec2| turn.rotate(point - Vec2::X * point.y * slant);
            let number = Shape::path(glyph::number(self.sticker.number()).mapped(&lean));
            shapes.push(number.fill(Paint::None).stroke(paint, width));
        }
        if let Some(spin) = self.underline {
            let ends = [-15.0, 15.0].map(|x| quarter_turns(spin).rotate(vec2(x, 36.0)));
            shapes.push(Shape::line(&ends).stroke(paint, 5.0));
        }
        // The fewer the marks, the larger they can be.
        let columns =
            (2..4u8).find(|side| self.shown_marks().count() <= (side * side).into()).unwrap_or(4);
        let pitch = 90.0 / f32::from(columns);
        for (index, mark) in (0u8..).zip(self.shown_marks()) {
            let place = vec2((index % columns).into(), (index / columns).into());
            let at = (place - f32::from(columns - 1) / 2.0) * pitch;
            shapes.push(
                Shape::text(at, 0.88 * pitch, (mark + 1).to_string()).fill(Paint::Accent).bold(),
            );
        }
        if self.is_wrong {
            let corner = [vec2(18.0, -46.0), vec2(46.0, -46.0), vec2(46.0, -18.0)];
            shapes.push(Shape::polygon(&corner).fill(Paint::Danger));
        }
        let outline = |width| {
            let square = Shape::rectangle(Vec2::splat(-44.0), Vec2::splat(88.0), 10.0);
            square.fill(Paint::None).stroke(Paint::Accent, width)
        };
        shapes.extend(match self.outline {
            Outline::None => None,
            Outline::Home => Some(outline(5.0).dashed(11.0)),
            Outline::Partner => Some(outline(5.0)),
            Outline::Selected => Some(outline(11.0)),
        });
        shapes
    }
}

/// All the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NetDrawing(pub [CellDrawing; CELLS]);

impl NetDrawing {
    pub fn of(cube: &Cube) -> Self {
        Self(cube.stickers.map(|sticker| CellDrawing { sticker, ..CellDrawing::default() }))
    }

    /// The completed net with its givens shaded, in numbers or in letters.
    pub fn solved(solution: &Solution, letters: Option<&Alphabet>) -> Self {
        Self(std::array::from_fn(|cell| {
            let (number, is_blank) = (solution.numbers[cell], solution.blanks.contains(cell));
            let ink = if is_blank { Ink::Entry } else { Ink::Given };
            CellDrawing {
                sticker: Sticker::new(number, 0),
                ink: letters
                    .map(|alphabet| alphabet.letter(number))
                    .filter(|&letter| letter != '?')
                    .map_or(ink, Ink::Letter),
                background: if is_blank { Background::Plain } else { Background::Shaded },
                ..CellDrawing::default()
            }
        }))
    }

    /// Underlines each 6, 8 and 9 of a printed cube, given the route that unscrambles it.
    pub fn underline(&mut self, route: &Position) {
        let geometry = Geometry::get();
        for (cell, drawn) in self.0.iter_mut().enumerate() {
            let (_, gained) = geometry.carry(route.rotations()[geometry.slot(cell)], cell);
            drawn.underline = drawn.sticker.is_ambiguous().then_some((4 - gained) % 4);
        }
    }

    /// These printed stickers where a sheet has put them, with the sheet's writing on the blanks.
    #[must_use]
    pub fn on_sheet(&self, sheet: &Sheet) -> Self {
        let geometry = Geometry::get();
        let mut drawing =
            [CellDrawing { background: Background::Empty, ..CellDrawing::default() }; CELLS];
        for (piece, rotation) in (0..PIECES).filter_map(|at| Some((at, sheet.placed[at]?))) {
            for &cell in geometry.slot_cells(piece) {
                let (drawn, (image, spin)) = (self.0[cell], geometry.carry(rotation, cell));
                let underline = drawn.underline.map(|before| (before + spin) % 4);
                drawing[image] =
                    CellDrawing { sticker: drawn.sticker.turned(spin), underline, ..drawn };
            }
        }
        for (cell, drawn) in drawing.iter_mut().enumerate().filter(|(_, at)| at.sticker.is_blank())
        {
            drawn.marks = sheet.marks[cell];
            if sheet.entries[cell] != 0 {
                (drawn.sticker, drawn.ink) = (Sticker::new(sheet.entries[cell], 0), Ink::Entry);
            }
        }
        Self(drawing)
    }

    /// Changes how some cells are drawn.
    pub fn each(&mut self, cells: Cells, change: fn(&mut CellDrawing)) {
        cells.iter().for_each(|cell| change(&mut self.0[cell]));
    }

    /// Lights the cells of a deduction.
    pub fn light(&mut self, cells: Cells) {
        self.each(cells, |drawn| drawn.background = Background::Lit);
    }

    /// The skin that shows this drawing when the cube is in this position.
    pub fn skin(&self, position: &Position) -> Skin {
        let geometry = Geometry::get();
        Skin::paint(KIND, &|tile| {
            let (home, upended) = geometry.cell_of_place(tile.sticker);
            let (cell, spin) = geometry.carry(position.rotations()[geometry.slot(home)], home);
            let (drawn, back) = (self.0[cell], quarter_turns(4 + upended - spin));
            let turn = glam::Affine2::from_cols(back, back.perp(), Vec2::ZERO);
            let mut shapes = vec![drawn.paint_background(tile.filled(Paint::None))];
            shapes.push(Shape::group(drawn.shapes()).transform(turn));
            Decal { shapes, label: drawn.describe() }
        })
    }
}
