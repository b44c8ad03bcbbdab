//! The five points, and their checks.

use yew::prelude::*;

use super::controller::Controller;
use super::exhibits::{self, Exhibit};
use super::panels::share_button;
use crate::ui::{Card, Segmented};

struct Point {
    claim: &'static str,
    reason: &'static str,
    /// What each case of its check is.
    cases: &'static str,
    exhibit: fn(&Controller) -> Exhibit,
}

const POINTS: [Point; 6] = [
    Point {
        claim: "The six plaids hold all 24 orders of the colours",
        reason: "Read a plaid clockwise from each of its four corners. The six plaids give 24 \
            readings, and no two are alike.",
        cases: "orders are read exactly once",
        exhibit: exhibits::orders,
    },
    Point {
        claim: "Every rotation is a recolouring",
        reason: "A rotation only shuffles the four long diagonals, so the solved cube looks as \
            if it had stayed still and had its colours swapped.",
        cases: "rotations only recolour the picture",
        exhibit: exhibits::rotation_to_recolouring,
    },
    Point {
        claim: "The cube's rotations are the group S4",
        reason: "No two rotations give the same recolouring, and there are 24 of each. Each \
            cell shows the top plaid after its row's rotation and then its column's.",
        cases: "products of rotations match their recolourings",
        exhibit: exhibits::table,
    },
    Point {
        claim: "There is only one Tartan",
        reason: "Every recolouring is also a rotation. However you give the four colours to \
            the diagonals, you get this cube, held another way.",
        cases: "recolourings are rotations",
        exhibit: exhibits::recolouring_to_rotation,
    },
    Point {
        claim: "A mirror changes nothing",
        reason: "Opposite corners have one colour, so reflection through the centre leaves the \
            solved cube as it is. Any other reflection is that and a rotation. A scrambled \
            cube has no such luck.",
        cases: "reflections look like a rotation",
        exhibit: exhibits::mirror,
    },
    Point {
        claim: "Every position looks different",
        reason: "A facelet shows a different plaid for each of its cubie's 24 rotations, so it \
            tells the rotation, and with that the cubie's home. An ordinary cube hides the \
            twists of its centres, and shows 2,048 positions as one.",
        cases: "pairs of a face and a rotation have a plaid of their own",
        exhibit: exhibits::difference,
    },
];

pub(super) fn view(room: &Controller) -> Html {
    let chosen = room.state.point;
    let (point, tally) = (&POINTS[chosen], room.tallies[chosen]);
    let (shown, controls) = (point.exhibit)(room);
    html! {
        <div class="panes tartan-point">
            <div class="stack">
                <Segmented label="Saxe and Hoey's five points" {chosen}
                    options={["1", "2", "3", "4", "5", "Why"]}
                    on_choice={room.saved.on_amend(|state, point| state.point = point)} />
                <h2>{point.claim}</h2>
                <p>{point.reason}</p>
            </div>
            <div key={chosen} class="stack">{shown}</div>
            <Card>
                {for controls}
                <p class={if tally.held == tally.tried { "note good" } else { "note bad" }}>
                    {format!("Computed just now: {} of {} {}.", tally.held, tally.tried, point.cases)}
                </p>
                <div class="row">{share_button(room, exhibits::picture)}</div>
            </Card>
        </div>
    }
}
