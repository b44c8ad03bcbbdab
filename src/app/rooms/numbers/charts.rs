//! A section's chart, on screen and in files.

use codec::saves::Csv;
use draw::shapes::Picture;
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
        let &Self { topic, picture, table } = self;
        let stem = format!("{}-{topic}", room.state().selection().puzzle.name());
        let (svg_name, csv_name) = (format!("{stem}.svg"), format!("{stem}.csv"));
        let save_svg = room.bind(move |room, ()| {
            ui::download_svg(&svg_name, &picture(&room.state(), FILE_WIDTH).to_svg());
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
