//! A square of numbers in ruled cells, and a sheet of such pictures.

use draw::shapes::{Anchor, Paint, Path, Picture, Shape, Vec2, vec2};

use crate::four::Square;

pub(super) const FONT: f32 = 18.0;
/// The width of a digit, with a little to spare, in ems.
pub(super) const DIGIT: f32 = 0.62;
const CELL_HEIGHT: f32 = 36.0;
/// The room above a grid for its caption.
pub(super) const CAPTION: f32 = 26.0;
const EDGE: f32 = 3.0;

/// Cells from the origin, wide enough for their numbers.
pub(super) struct Grid {
    side: usize,
    pub(super) cell: Vec2,
    numbers: Vec<i32>,
    /// What lies under the numbers.
    marks: Vec<Shape>,
    /// The numbers, and whatever lies round them.
    pub(super) texts: Vec<Shape>,
}

impl Grid {
    /// `numbers` are in reading order. If they are all digits below `base`, they are shaded.
    pub(super) fn new(side: usize, numbers: Vec<i32>, base: i32, widest: usize) -> Self {
        let width = (widest as f32 * DIGIT * FONT + 10.0).max(CELL_HEIGHT);
        let cell = vec2(width, CELL_HEIGHT);
        let mut grid = Self { side, cell, numbers, marks: Vec::new(), texts: Vec::new() };
        let greatest = grid.numbers.iter().fold(0, |greatest, &number| greatest.max(number as u32));
        for index in 0..side * side {
            let (place, number) = ([index / side, index % side], grid.numbers[index]);
            if greatest < base as u32 && number > 0 {
                grid.tint(place, Paint::Ink, 0.24 * number as f32 / greatest as f32);
            }
            grid.texts.push(Shape::text(grid.centre(place), FONT, number.to_string()));
        }
        grid
    }

    pub(super) fn size(&self) -> Vec2 {
        self.cell * self.side as f32
    }

    pub(super) fn centre(&self, [down, across]: [usize; 2]) -> Vec2 {
        vec2(across as f32 + 0.5, down as f32 + 0.5) * self.cell
    }

    fn inside(&self, place: [usize; 2], inset: f32) -> Shape {
        let size = self.cell - 2.0 * inset;
        Shape::rectangle(self.centre(place) - size / 2.0, size, 0.0)
    }

    pub(super) fn tint(&mut self, place: [usize; 2], paint: Paint, opacity: f32) {
        self.marks.push(self.inside(place, 0.0).fill(paint).opacity(opacity));
    }

    /// Marks a cell of a failing line, with dashes so that colour is not the only cue.
    pub(super) fn fault(&mut self, place: [usize; 2], lines: usize) {
        self.tint(place, Paint::Danger, 0.12 * lines.min(3) as f32);
        self.marks
            .push(self.inside(place, 3.0).fill(Paint::None).stroke(Paint::Danger, 1.2).dashed(3.0));
    }

    pub(super) fn ring(&mut self, place: [usize; 2]) {
        self.tint(place, Paint::Accent, 0.16);
        self.marks.push(self.inside(place, 2.0).fill(Paint::None).stroke(Paint::Accent, 2.0));
    }

    pub(super) fn select(&mut self, place: [usize; 2]) {
        self.marks.push(self.inside(place, 0.0).fill(Paint::Accent));
        let index = place[0] * self.side + place[1];
        self.texts[index] = self.texts[index].clone().fill(Paint::Paper).bold();
    }

    /// The picture, with `margin` more room to the right and below. A press on any cell gives `id`.
    pub(super) fn finish(self, caption: &str, margin: Vec2, id: usize) -> Picture {
        let size = self.size();
        let mut rules = Path::default();
        for index in 1..self.side {
            let at = self.cell * index as f32;
            rules.polyline(&[vec2(at.x, 0.0), vec2(at.x, size.y)]);
            rules.polyline(&[vec2(0.0, at.y), vec2(size.x, at.y)]);
        }
        let mut title = caption.to_owned();
        for (index, number) in self.numbers.iter().enumerate() {
            title += if index % self.side > 0 {
                " "
            } else if index > 0 {
                "; "
            } else {
                ": "
            };
            title += &number.to_string();
        }
        let frame = Shape::rectangle(Vec2::ZERO, size, 0.0);
        let heading = Shape::text(vec2(0.0, -0.55 * CAPTION), 16.0, caption).anchor(Anchor::Start);
        let over = vec![
            Shape::path(rules).stroke(Paint::Rule, 1.0),
            frame.clone().fill(Paint::None).stroke(Paint::Muted, 1.2),
            Shape::group(self.marks),
            Shape::group(self.texts),
            heading.fill(Paint::Muted).bold(),
        ];
        let shapes =
            vec![frame.fill(Paint::Paper).hit(id as u32), Shape::group(over).class("overlay")];
        let before = vec2(EDGE, if caption.is_empty() { EDGE } else { CAPTION });
        Picture::new(-before, before + size + margin + EDGE, title, shapes)
    }
}

/// A square of order 4, perhaps with the cell at one row and column selected.
pub fn square(numbers: &Square, caption: &str, selected: Option<[usize; 2]>) -> Picture {
    let mut grid = Grid::new(4, numbers.iter().map(|&number| number.into()).collect(), 2, 2);
    if let Some(place) = selected {
        grid.select(place);
    }
    grid.finish(caption, Vec2::ZERO, 0)
}

/// Pictures at their own sizes, in rows of `columns`, under a heading.
pub fn gather(heading: &str, pictures: Vec<Picture>, columns: usize) -> Picture {
    const GAP: f32 = 16.0;
    const HEADING: f32 = 20.0;
    let mut size = vec2(heading.len() as f32 * DIGIT * HEADING, 0.0);
    let text = Shape::text(vec2(0.0, HEADING / 2.0), HEADING, heading).anchor(Anchor::Start).bold();
    let mut shapes = vec![text];
    let mut corner = Vec2::ZERO;
    size.y = HEADING;
    for (index, picture) in pictures.into_iter().enumerate() {
        if index % columns == 0 {
            corner = vec2(0.0, size.y + GAP / 2.0);
        }
        let own = picture.size;
        size = size.max(corner + own);
        shapes.push(picture.placed(corner, own));
        corner.x += own.x + GAP;
    }
    Picture::new(Vec2::splat(-GAP / 2.0), size + GAP, heading, shapes)
}
