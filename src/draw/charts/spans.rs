//! Stretches of a line of move counts: a range of bounds, or the stages of a solution.

use super::plot::{Plot, TEXT};
use crate::shapes::{Anchor, Paint, Picture, Shape, vec2};

const ROW_HEIGHT: f32 = 50.0;
const BAR_HEIGHT: f32 = 18.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Found just now.
    Computed,
    /// Found by others.
    Cited,
    /// It has a start, but no known end.
    Open,
}

pub struct Span {
    pub from: u32,
    pub to: u32,
    pub style: Style,
}

pub struct Row {
    pub name: String,
    /// The row's figures in words, shown after its name.
    pub figures: String,
    pub spans: Vec<Span>,
}

pub struct Spans<'a> {
    pub title: &'a str,
    pub rows: &'a [Row],
    /// Whether each span shows its own length, where that fits.
    pub lengths: bool,
}

impl Spans<'_> {
    pub fn picture(&self, width: f32) -> Picture {
        let ends = self.rows.iter().flat_map(|row| &row.spans).map(|span| span.to);
        let last = (ends.max().unwrap_or(0) + 1).next_multiple_of(10);
        let rows = self.rows.len().max(1) as f32;
        let size = vec2(width, 92.0 + ROW_HEIGHT * rows);
        let mut plot = Plot::new(size, 8.0, vec2(last as f32, rows));
        plot.level(0.0, "");
        plot.number_foot(0.0, "Moves");
        for (index, row) in self.rows.iter().enumerate() {
            let y = rows - index as f32 - 0.45;
            let [start, end] = [0.0, plot.extent.x].map(|x| plot.at(x, y));
            let above = vec2(0.0, -BAR_HEIGHT - 2.0);
            plot.shapes.push(Shape::line(&[start, end]).stroke(Paint::Rule, 1.0));
            plot.shapes.push(Shape::text(start + above, TEXT, &row.name).anchor(Anchor::Start));
            plot.shapes
                .push(Shape::text(end + above, TEXT, &row.figures).anchor(Anchor::End).bold());
            for span in &row.spans {
                self.draw_span(&mut plot, span, y);
            }
        }
        plot.finish(self.title)
    }

    fn draw_span(&self, plot: &mut Plot, &Span { from, to, style }: &Span, y: f32) {
        let start = plot.at(from as f32, y);
        let length = (to - from) as f32 * plot.unit.x;
        let paint = if style == Style::Computed { Paint::Accent } else { Paint::Muted };
        let size = vec2(length, BAR_HEIGHT);
        plot.shapes.push(match style {
            Style::Open => {
                Shape::line(&[start, plot.at(plot.extent.x, y)]).stroke(paint, 2.0).dashed(6.0)
            }
            Style::Cited if from == to => {
                Shape::circle(start, 5.0).fill(Paint::Paper).stroke(paint, 2.0)
            }
            _ if from == to => Shape::circle(start, 6.5).fill(paint).stroke(Paint::Paper, 1.5),
            _ => Shape::rectangle(start - vec2(0.0, size.y / 2.0), size, 0.0)
                .fill(paint)
                .stroke(Paint::Paper, 1.5),
        });
        if self.lengths && length >= 17.0 {
            let middle = start + vec2(length / 2.0, 0.0);
            let label = Shape::text(middle, TEXT - 2.0, (to - from).to_string());
            plot.shapes.push(label.bold().fill(Paint::Paper));
        }
    }
}
