//! A scan's result in the Paint tab: its doubtful stickers, and the other ways that its faces fit.

use draw::puzzle::Mark;
use scan::{Reading, Scan};
use twisty::Painting;
use yew::prelude::*;

use crate::rooms::solve::controller::Controller;
use crate::ui::Button;
use crate::wording::solve as say;

/// The reading that a painting is, or was before a few corrections, and its place in the scan.
fn source<'a>(scan: &'a Scan, painting: &Painting) -> Option<(usize, &'a Reading)> {
    let changes = |reading: &Reading| {
        reading
            .painting
            .colours()
            .iter()
            .zip(painting.colours())
            .filter(|(was, is)| was != is)
            .count()
    };
    let nearest = scan.readings.iter().enumerate().min_by_key(|(_, reading)| changes(reading));
    nearest.filter(|(_, reading)| 6 * changes(reading) <= painting.colours().len())
}

/// The doubtful stickers that the user has not changed.
pub(in crate::rooms::solve) fn marks(scan: &Scan, painting: &Painting) -> Vec<(usize, Mark)> {
    let Some((_, reading)) = source(scan, painting) else { return Vec::new() };
    let unchanged = reading
        .doubtful
        .iter()
        .filter(|&&at| reading.painting.colours()[at] == painting.colours()[at]);
    unchanged.map(|&at| (at, Mark::Wrong)).collect()
}

pub(in crate::rooms::solve) fn view(room: &Controller, scan: &Scan) -> Html {
    let Some((index, _)) = source(scan, &room.case.painting) else { return Html::default() };
    let (count, other) =
        (scan.readings.len(), scan.readings[(index + 1) % scan.readings.len()].painting.clone());
    html! {
        <div class="row tight scan-result">
            <p class="grow small" role="status">
                {scan.doubt.map_or(say::SCANNED_EVERY_STICKER.to_owned(), |doubt| doubt.note().to_string())}
            </p>
            if count > 1 {
                <Button label={say::next_way_of(&(index + 1), &count)}
                    on_click={room.on_change(move |case, ()| case.painting = other.clone())} />
            }
        </div>
    }
}
