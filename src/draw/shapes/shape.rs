//! One shape, its style, and the SVG element that shows it.

use glam::{Affine2, Vec2, vec2};

use super::number::{decimal, push_list};
use super::{Medium, Paint, Path};

/// How far the middle of a capital or a digit is above the baseline, in ems. Many programs that
/// open SVG files ignore `dominant-baseline`, so text is centred by hand.
const HALF_CAPITAL: f32 = 0.355;

/// Which part of a line of text lies at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Path(Path),
    Text { at: Vec2, size: f32, anchor: Anchor, bold: bool, text: String },
    Group(Vec<Shape>),
}

/// A form with its style. Unless it or its group says otherwise, it is filled with [`Paint::Ink`]
/// and not stroked; lines have round ends and joins.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub form: Form,
    fill: Option<Paint>,
    stroke: Option<(Paint, f32)>,
    dash: Option<f32>,
    opacity: Option<f32>,
    transform: Option<Affine2>,
    class: &'static str,
    hit: Option<u32>,
}

impl Shape {
    fn new(form: Form) -> Self {
        Self {
            form,
            fill: None,
            stroke: None,
            dash: None,
            opacity: None,
            transform: None,
            class: "",
            hit: None,
        }
    }

    pub fn group(shapes: Vec<Self>) -> Self {
        Self::new(Form::Group(shapes))
    }

    pub fn path(path: Path) -> Self {
        Self::new(Form::Path(path))
    }

    fn outline(draw: impl FnOnce(&mut Path) -> &mut Path) -> Self {
        let mut path = Path::default();
        draw(&mut path);
        Self::path(path)
    }

    pub fn polygon(corners: &[Vec2]) -> Self {
        Self::outline(|path| path.polyline(corners).close())
    }

    pub fn rounded(corners: &[Vec2], radius: f32) -> Self {
        Self::outline(|path| path.rounded(corners, radius))
    }

    /// A rectangle from its top left corner, rounded unless `radius` is zero.
    pub fn rectangle(corner: Vec2, size: Vec2, radius: f32) -> Self {
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|unit| corner + unit * size);
        if radius > 0.0 { Self::rounded(&corners, radius) } else { Self::polygon(&corners) }
    }

    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self::outline(|path| path.circle(centre, radius))
    }

    /// Unfilled straight lines through the points. Give it a stroke.
    pub fn line(points: &[Vec2]) -> Self {
        Self::outline(|path| path.polyline(points)).fill(Paint::None)
    }

    /// One line of text, centred on a point. It may be anything that a user typed.
    pub fn text(at: Vec2, size: f32, text: impl Into<String>) -> Self {
        Self::new(Form::Text { at, size, anchor: Anchor::Middle, bold: false, text: text.into() })
    }

    /// Anchors text at its start or its end.
    pub fn anchor(mut self, to: Anchor) -> Self {
        if let Form::Text { anchor, .. } = &mut self.form {
            *anchor = to;
        }
        self
    }

    /// Makes text bold.
    pub fn bold(mut self) -> Self {
        if let Form::Text { bold, .. } = &mut self.form {
            *bold = true;
        }
        self
    }

    pub fn fill(mut self, paint: impl Into<Paint>) -> Self {
        self.fill = Some(paint.into());
        self
    }

    pub fn stroke(mut self, paint: impl Into<Paint>, width: f32) -> Self {
        self.stroke = Some((paint.into(), width));
        self
    }

    /// Breaks the stroke into dashes and gaps of this length.
    pub fn dashed(mut self, length: f32) -> Self {
        self.dash = Some(length);
        self
    }

    pub fn opacity(mut self, opacity: f32) -> Self {
        self.opacity = Some(opacity);
        self
    }

    /// Moves the shape, after any earlier transform.
    pub fn transform(mut self, transform: Affine2) -> Self {
        self.transform = Some(self.transform.map_or(transform, |earlier| transform * earlier));
        self
    }

    /// Classes for the page's stylesheet, whose rules override the paints. Files have none.
    pub fn class(mut self, class: &'static str) -> Self {
        self.class = class;
        self
    }

    /// The number that the page reports when this shape, or a member of this group, is pressed.
    pub fn hit(mut self, id: u32) -> Self {
        self.hit = Some(id);
        self
    }

    /// A path with every point moved by `map`, and its stroke scaled.
    pub fn mapped(&self, map: &dyn Fn(Vec2) -> Vec2, scale: f32) -> Self {
        let own = self.transform.unwrap_or_default();
        let form = match &self.form {
            Form::Path(path) => Form::Path(path.mapped(&|point| map(own.transform_point2(point)))),
            other => other.clone(),
        };
        let stroke = self.stroke.map(|(paint, width)| (paint, width * scale));
        let dash = self.dash.map(|length| length * scale);
        Self { form, stroke, dash, transform: None, ..*self }
    }

    /// Adds another shape's outline to this one's, moved by `map`, if both are plain paths.
    pub fn absorb(&mut self, other: &Self, map: &dyn Fn(Vec2) -> Vec2) -> bool {
        match (&mut self.form, &other.form, other.transform) {
            (Form::Path(own), Form::Path(added), None) => own.append(added, map),
            _ => return false,
        }
        true
    }

    /// The name of the SVG element.
    pub fn tag(&self) -> &'static str {
        match self.form {
            Form::Path(_) => "path",
            Form::Text { .. } => "text",
            Form::Group(_) => "g",
        }
    }

    /// Gives each attribute of the SVG element. No value holds a character that needs escaping.
    pub fn attributes(&self, medium: Medium, add: &mut dyn FnMut(&'static str, String)) {
        match &self.form {
            Form::Path(path) => add("d", path.data()),
            Form::Text { at, size, anchor, bold, .. } => {
                let baseline = *at + vec2(0.0, size * HALF_CAPITAL);
                add("x", decimal(baseline.x, 2));
                add("y", decimal(baseline.y, 2));
                add("font-size", decimal(*size, 2));
                match anchor {
                    Anchor::Start => add("text-anchor", "start".to_owned()),
                    Anchor::Middle => {}
                    Anchor::End => add("text-anchor", "end".to_owned()),
                }
                if *bold {
                    add("font-weight", "700".to_owned());
                }
            }
            Form::Group(_) => {}
        }
        if let Some(paint) = self.fill {
            add("fill", paint.value(medium));
        }
        if let Some((paint, width)) = self.stroke {
            add("stroke", paint.value(medium));
            add("stroke-width", decimal(width, 2));
        }
        if let Some(length) = self.dash {
            add("stroke-dasharray", decimal(length, 2));
        }
        if let Some(opacity) = self.opacity {
            add("opacity", decimal(opacity, 2));
        }
        if let Some(transform) = self.transform {
            let mut text = "matrix(".to_owned();
            push_list(&mut text, &transform.to_cols_array(), 4);
            add("transform", text + ")");
        }
        if medium == Medium::Screen {
            if !self.class.is_empty() {
                add("class", self.class.to_owned());
            }
            if let Some(id) = self.hit {
                add("data-hit", id.to_string());
            }
        }
    }
}
