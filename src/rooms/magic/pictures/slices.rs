//! One slice of a cube with its line sums, and a map of a slice too large to show whole.

use draw::shapes::{Anchor, Paint, Path, Picture, Shape, Vec2, vec2};

use super::grid::{CAPTION, DIGIT, Grid};
use super::scene::Scene;
use crate::Line;

/// How many digits and spaces a phone can show across a slice.
const NARROW_CHARACTERS: usize = 40;
const SUM_FONT: f32 = 14.0;
/// The side of a map.
const MAP: f32 = 256.0;

/// A square part of a slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// How far down and across it starts.
    pub corner: [usize; 2],
    pub side: usize,
}

impl Window {
    /// The most rows that the page shows at once.
    pub const LARGEST: usize = 16;

    pub fn whole(order: usize) -> Self {
        Self { corner: [0, 0], side: order }
    }
}

impl Scene<'_> {
    /// The part of each slice that holds the focus.
    pub fn window(&self) -> Window {
        let (order, [_, down, across]) = (self.cube.order(), self.axis.place(self.focus()));
        let digits = self.cube.numbers().len().ilog10() as usize + 1;
        let side = order.min(if self.is_narrow {
            NARROW_CHARACTERS / (digits + 1)
        } else {
            Window::LARGEST
        });
        Window { corner: [down, across].map(|at| (at - at % side).min(order - side)), side }
    }

    /// What a slice is called, such as `Plane 2`.
    pub fn slice_name(&self, slice: usize) -> String {
        format!("{} {}", self.axis.name(), slice + 1)
    }

    /// Part of a slice. Its cells are one shape, whose hit id is the slice.
    pub fn slice(&self, slice: usize, window: Window, caption: &str) -> Picture {
        let (order, Window { corner: [top, left], side }) = (self.cube.order(), window);
        let place = |index: usize| [index / side, index % side];
        let cell = |[down, across]: [usize; 2]| self.axis.cell([slice, top + down, left + across]);
        let numbers: Vec<_> = (0..side * side).map(|index| self.cube[cell(place(index))]).collect();
        // Slices of a normal cube all get the same width, even those with only small numbers.
        let lengths = numbers.iter().map(|number| number.to_string().len());
        let widest = lengths.fold(order.pow(3).to_string().len(), usize::max);
        let mut grid = Grid::new(side, numbers, order as i32, widest);
        for place in (0..side * side).map(place) {
            let (cell, faults) = (cell(place), self.faults(cell(place)));
            if self.cell == Some(cell) {
                grid.select(place);
            } else if self.is_on_line(cell) {
                grid.ring(place);
            } else if faults > 0 {
                grid.fault(place, faults);
            }
        }
        let margin =
            if self.sums.is_some() { self.add_sums(&mut grid, slice, window) } else { Vec2::ZERO };
        grid.finish(caption, margin, slice)
    }

    /// Writes the sum of each row, column and diagonal at its end. Gives the room that they take.
    fn add_sums(&self, grid: &mut Grid, slice: usize, window: Window) -> Vec2 {
        let (order, Window { corner: [top, left], side }) = (self.cube.order(), window);
        let (size, below) = (grid.size(), grid.size().y + SUM_FONT);
        let mut ends = Vec::new();
        for index in 0..side {
            let middle = grid.centre([index, index]);
            ends.push(([[top + index, 0], [top + index, 1]], vec2(size.x, middle.y)));
            ends.push(([[0, left + index], [1, left + index]], vec2(middle.x, below)));
        }
        if side == order {
            ends.push(([[0, 0], [1, 1]], vec2(size.x, below)));
            ends.push(([[0, order - 1], [1, order - 2]], vec2(size.x, -0.5 * CAPTION)));
        }
        let mut widest = 0;
        for (places, at) in ends {
            let [first, second] =
                places.map(|[down, across]| self.axis.cell([slice, down, across]));
            let Some(line) = Line::joining(order, first, second) else { continue };
            let sum = line.sum(self.cube).to_string();
            let length = sum.len() as f32 * DIGIT;
            widest = widest.max(sum.len());
            let (beside, font) = (at.x == size.x, SUM_FONT.min(0.88 * grid.cell.x / length));
            let at = at + if beside { vec2(5.0 + length * font / 2.0, 0.0) } else { Vec2::ZERO };
            let text = Shape::text(at, font, sum);
            let failing = self.fails(line);
            let paint = match (self.line == Some(line), failing) {
                (true, _) => Paint::Accent,
                (_, true) => Paint::Danger,
                _ => Paint::Muted,
            };
            grid.texts.push(if paint == Paint::Muted { text } else { text.bold() }.fill(paint));
            if failing {
                let ends = [-0.5, 0.5].map(|side| at + vec2(side * length, 0.6) * font);
                grid.texts.push(Shape::line(&ends).stroke(paint, 1.2).dashed(3.0));
            }
        }
        vec2(5.0 + widest as f32 * DIGIT * SUM_FONT, 1.7 * SUM_FONT)
    }

    /// A whole slice without its numbers: the lit cells, the selected line, and the window.
    pub fn map(&self, slice: usize) -> Picture {
        let order = self.cube.order();
        let unit = MAP / order as f32;
        let corner = |down: usize, across: usize| vec2(across as f32, down as f32) * unit;
        let cells = |test: &dyn Fn([usize; 3]) -> bool, paint: Paint| {
            let mut runs = Path::default();
            for down in 0..order {
                let mut start = None;
                for across in 0..=order {
                    let inside = across < order && test(self.axis.cell([slice, down, across]));
                    if inside {
                        start.get_or_insert(across);
                    } else if let Some(start) = start.take() {
                        let (from, to) = (corner(down, start), corner(down + 1, across));
                        runs.polyline(&[from, vec2(to.x, from.y), to, vec2(from.x, to.y)]).close();
                    }
                }
            }
            Shape::path(runs).fill(paint)
        };
        let Window { corner: [top, left], side } = self.window();
        let window = Shape::rectangle(corner(top, left), corner(side, side), 0.0);
        let name = self.slice_name(slice);
        let over = vec![
            cells(&|cell| self.faults(cell) > 0, Paint::Danger).opacity(0.6),
            cells(&|cell| self.cell == Some(cell) || self.is_on_line(cell), Paint::Accent),
            window.fill(Paint::None).stroke(Paint::Accent, 2.0),
            Shape::text(vec2(0.0, -12.0), 13.0, &name)
                .anchor(Anchor::Start)
                .fill(Paint::Muted)
                .bold(),
        ];
        let frame = Shape::rectangle(Vec2::ZERO, Vec2::splat(MAP), 0.0).stroke(Paint::Muted, 1.0);
        let shapes =
            vec![frame.fill(Paint::Paper).hit(slice as u32), Shape::group(over).class("overlay")];
        let title =
            format!("A map of {name}, with a frame round the part that is shown in numbers");
        Picture::new(vec2(-3.0, -CAPTION), vec2(MAP + 6.0, MAP + CAPTION + 3.0), title, shapes)
    }
}
