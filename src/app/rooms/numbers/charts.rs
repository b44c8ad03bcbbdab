//! A section's chart, on screen and in files.

use codec::saves::Csv;
use draw::shapes::{Anchor, Picture, Shape, Vec2, vec2};
use yew::prelude::*;

use super::controller::Controller;
use super::transient::Transient;
use crate::puzzle::svg;
use crate::store::Bind;
use crate::ui::{self, Button};

/// The width of a chart in a file, and the most that one is drawn for on screen.
const FILE_WIDTH: f32 = 620.0;

pub(super) struct Chart {
    /// Names its files.
    pub(super) topic: &'static str,
    /// What a saved chart must say of itself, a line at a time: its metric, and where it is from.
    pub(super) caption: fn(&Transient) -> [String; 2],
    /// Draws it for a width.
    pub(super) picture: fn(&Transient, f32) -> Picture,
    /// Writes its figures, headings first.
    pub(super) table: fn(&Transient, &mut Csv),
}

impl Chart {
    /// It is drawn for the window's width, and scaled from that, text and all.
    pub(super) fn view(&self, state: &Transient) -> Html {
        let window = gloo::utils::window().inner_width().ok().and_then(|width| width.as_f64());
        svg(&(self.picture)(state, (window.unwrap_or(0.0) as f32 - 50.0).clamp(310.0, FILE_WIDTH)))
    }

    /// Buttons that save the chart and its table.
    pub(super) fn exports(&self, room: &Controller) -> Html {
        let &Self { topic, caption, picture, table } = self;
        let stem = format!("{}-{topic}", room.state().selection().puzzle.name());
        let (svg_name, csv_name) = (format!("{stem}.svg"), format!("{stem}.csv"));
        let save_svg = room.bind(move |room, ()| {
            let state = room.state();
            ui::download_svg(
                &svg_name,
                &captioned(picture(&state, FILE_WIDTH), caption(&state)).to_svg(),
            );
        });
        let save_csv = room.bind(move |room, ()| {
            let mut csv = Csv::default();
            table(&room.state(), &mut csv);
            ui::download_csv(&csv_name, &csv.finish());
        });
        html! {
            <div class="row">
                <Button label="SVG" icon="download" on_click={save_svg} />
                <Button label="CSV" icon="download" on_click={save_csv} />
            </div>
        }
    }
}

fn captioned(chart: Picture, lines: [String; 2]) -> Picture {
    const LINE: f32 = 20.0;
    let (size, title) = (chart.size, chart.title.clone());
    let mut shapes = vec![chart.placed(vec2(0.0, 2.5 * LINE), size)];
    for (line, y) in lines.into_iter().zip([0.7, 1.7]) {
        shapes.push(Shape::text(vec2(4.0, y * LINE), 13.0, line).anchor(Anchor::Start));
    }
    Picture::new(Vec2::ZERO, size + vec2(0.0, 2.5 * LINE), title, shapes)
}
