//! The Count tab: the census of almost perfect cubes, browsing it, and completing a cube.

use errors::english::grouped;
use errors::magic::{CellName, EntryError};
use magic::four;
use magic::messages::{Census, Request};
use magic::state::{Filter, MagicState};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controller::Controller;
use super::toolbar::toolbar;
use super::transient::Input;
use super::{listing, requests};
use crate::store::Bind;
use crate::ui::{Alert, Button, Card, Disclosure, Select, Stat};
use crate::wording::magic as say;

const FILTERS: [&str; 5] = [
    say::ALL_CUBES,
    say::REACHED_BY_THE_CONSTRUCTION,
    say::NOT_REACHED_BY_IT,
    say::NEAREST_TO_PERFECT,
    say::NOT_SUMS_BINARY,
];

const METHOD: &str = say::N_72_LINE_SUMS;

pub(super) fn view(room: &Controller) -> Html {
    let (state, census) = (room.state(), room.transient.get().census);
    let on_choice =
        room.on_edit(|state, at: usize| (state.filter, state.index) = (Filter::ALL[at], 0));
    html! {
        <>
            {census.map(|census| figures(room, census))}
            {room.secondary_job.view()}
            <Card>
                {toolbar(room, say::BROWSE)}
                <div class="row">
                    <Select label={say::AMONG} options={FILTERS} chosen={state.filter as usize} {on_choice} />
                </div>
                {givens(room)}
                {listing::view(room, state.index, |state, index| state.index = index)}
            </Card>
        </>
    }
}

fn figures(room: &Controller, Census { summary, search_ms }: Census) -> Html {
    let mut finding = search_ms.map_or_else(
        || "Computed on this device by an earlier exhaustive search.".to_owned(),
        |ms| say::computed_just_now(&ms),
    );
    if summary.with_space_diagonal == 0 {
        finding += say::PERFECT_CUBE_ORDER;
    }
    let nearest = say::nearest_perfect_missing(&summary.nearest_miss);
    html! {
        <Card heading={say::EVERY_ALMOST_PERFECT}>
            <div class="stats">
                <Stat figure={grouped(summary.cubes)} meaning={say::ALMOST_PERFECT_CUBES} />
                <Stat figure={grouped(summary.classes)} meaning={say::CLASSES} />
                <Stat figure={grouped(summary.reached)} meaning={say::REACHED_BY_THE_CONSTRUCTION_2} />
                <Stat figure={grouped(summary.nearest)} meaning={nearest} />
                <Stat figure={grouped(summary.with_space_diagonal)} meaning={say::CORRECT_SPACE_DIAGONAL} />
            </div>
            <div class="spread">
                <p class="muted grow">{finding}</p>
                <Button label={say::SEARCH_AGAIN} icon="reset" disabled={room.secondary_job.is_running()}
                    on_click={room.bind(|room, ()| requests::start_secondary(room, Request::Count))} />
            </div>
            <Disclosure summary={say::HOW_THEY_ARE_COUNTED}><p>{METHOD}</p></Disclosure>
        </Card>
    }
}

/// Boxes for the cells that the user fixes. Cells that those decide show through in grey.
fn givens(room: &Controller) -> Html {
    let (givens, listing) = (room.state().givens, room.listing());
    let written = |number: u8| if number == 0 { String::new() } else { number.to_string() };
    let name = |position| CellName(four::cell(position).to_vec());
    let fault = |position: usize| {
        let number = givens[position];
        let twin =
            (0..64).find(|&other| other != position && number > 0 && givens[other] == number);
        let repeat = twin.map(|twin| EntryError::Repeated {
            number,
            first: name(twin.min(position)),
            second: name(twin.max(position)),
        });
        room.entry(Input::Given(position)).1.or(repeat.map(Into::into))
    };
    let cell = |position: usize| {
        let (text, error) = (room.entry(Input::Given(position)).0, fault(position));
        let forced = listing.as_ref().and_then(|listing| listing.forced.get(position).copied());
        let [plane, row, column] = four::cell(position).map(|coordinate| coordinate + 1);
        let oninput = room.bind(move |room, event: InputEvent| {
            enter(room, position, event.target_unchecked_into::<HtmlInputElement>().value());
        });
        html! {
            <input inputmode="numeric" autocomplete="off" {oninput}
                aria-label={say::plane_row_column(&plane, &row, &column)}
                value={text.unwrap_or_else(|| written(givens[position]))}
                placeholder={written(forced.unwrap_or(0))} aria-invalid={error.map(|_| "true")} />
        }
    };
    let count = givens.iter().filter(|&&given| given > 0).count();
    let filled = if count > 0 { format!(" ({count} filled)") } else { String::new() };
    html! {
        <Disclosure summary={say::fill_cells_complete(&filled)}>
            <div class="spread">
                <p class="muted grow">{say::TYPE_ANY_1}</p>
                <Button label={say::CLEAR_CELLS} icon="delete" disabled={count == 0}
                    on_click={room.on_edit(|state, ()| (state.givens, state.index) = ([0; 64], 0))} />
            </div>
            <div class="magic-givens">
                for plane in 0..4 {
                    <fieldset class="field">
                        <legend>{say::plane(&(plane + 1))}</legend>
                        <div class="magic-boxes">{for (16 * plane..16 * (plane + 1)).map(cell)}</div>
                        <Alert message={(16 * plane..16 * (plane + 1)).find_map(fault)} />
                    </fieldset>
                }
            </div>
        </Disclosure>
    }
}

fn enter(room: &Controller, position: usize, text: String) {
    let number = match text.trim() {
        "" => Some(0),
        digits => digits.parse().ok().filter(|number| (1..=64).contains(number)),
    };
    // A faulty cell counts as empty, or the first digit of "99" would stay behind as a given.
    let mut state = MagicState { index: 0, ..room.state() };
    state.givens[position] = number.unwrap_or(0);
    if number.is_none() {
        room.saved.edit_run("typing", |old| *old = state);
    }
    let error = EntryError::NotInCube { cell: CellName(four::cell(position).to_vec()) };
    room.enter(Input::Given(position), text, number.map(|_| state).ok_or(error));
}
