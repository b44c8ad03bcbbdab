//! The five points, and their checks.

use yew::prelude::*;

use super::controller::Controller;
use super::exhibits::{self, Exhibit};
use super::panels::share_button;
use crate::ui::{Card, Segmented};
use crate::wording::tartan as say;

struct Point {
    claim: &'static str,
    reason: &'static str,
    /// What each case of its check is.
    cases: &'static str,
    exhibit: fn(&Controller) -> Exhibit,
}

const POINTS: [Point; 6] = [
    Point {
        claim: say::SIX_PLAIDS_HOLD,
        reason: say::READ_PLAID_CLOCKWISE,
        cases: "orders are read exactly once",
        exhibit: exhibits::orders,
    },
    Point {
        claim: say::EVERY_ROTATION_RECOLOURING,
        reason: say::ROTATION_ONLY_SHUFFLES,
        cases: say::ROTATIONS_ONLY_RECOLOUR,
        exhibit: exhibits::rotation_to_recolouring,
    },
    Point {
        claim: say::CUBES_ROTATIONS_GROUP,
        reason: say::NO_TWO_ROTATIONS,
        cases: say::PRODUCTS_ROTATIONS_MATCH,
        exhibit: exhibits::table,
    },
    Point {
        claim: say::THERE_ONLY_ONE,
        reason: say::EVERY_RECOLOURING_ALSO,
        cases: "recolourings are rotations",
        exhibit: exhibits::recolouring_to_rotation,
    },
    Point {
        claim: say::A_MIRROR_CHANGES_NOTHING,
        reason: say::OPPOSITE_CORNERS_ONE,
        cases: say::REFLECTIONS_LOOK_LIKE,
        exhibit: exhibits::mirror,
    },
    Point {
        claim: say::EVERY_POSITION_LOOKS_DIFFERENT,
        reason: say::FACELET_SHOWS_DIFFERENT,
        cases: say::PAIRS_FACE_ROTATION,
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
                <Segmented label={say::SAXE_HOEYS_FIVE} {chosen}
                    options={["1", "2", "3", "4", "5", say::WHY]}
                    on_choice={room.saved.on_amend(|state, point| state.point = point)} />
                <h2>{point.claim}</h2>
                <p>{point.reason}</p>
            </div>
            <div key={chosen} class="stack">{shown}</div>
            <Card>
                {for controls}
                <p class={if tally.held == tally.tried { "note good" } else { "note bad" }}>
                    {say::computed_just_now_of(&tally.held, &tally.tried, &point.cases)}
                </p>
                <div class="row">{share_button(room, exhibits::picture)}</div>
            </Card>
        </div>
    }
}
