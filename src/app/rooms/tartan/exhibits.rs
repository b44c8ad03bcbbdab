//! Something to try for each of the five points.

use draw::puzzle::plaids::{Look, painted};
use draw::puzzle::{Mark, Net, Skin, Solid};
use draw::shapes::Picture;
use tartan::symmetry::Isometry;
use tartan::theorems::{self, Recolouring, recolouring_of, rotation_words, rotations};
use tartan::{Hue, plaid, puzzle, word};
use twisty::{Position, PuzzleKind, Rotation, notation};
use yew::prelude::*;

use super::controller::Controller;
use crate::puzzle::{SolidView, Surface, decoration, svg};
use crate::store::Bind;
use crate::ui::{Button, Select};
use crate::wording::tartan as say;

/// What is shown, and what is there to be tried.
pub(super) type Exhibit = (Html, Vec<Html>);

/// The open point's picture, for a file.
pub(super) fn picture(room: &Controller) -> Picture {
    let [first, _] = room.state.rotations;
    match room.state.point {
        0 => tartan::pictures::six_plaids(recolouring_of(first), &room.hues),
        2 => tartan::pictures::table(room.state.rotations, &room.hues).0,
        4 => Net::new(&held(mirror_axis(first)), &plaids(room)).picture(),
        5 => Net::new(&twisted_centres(), &plaids(room)).picture(),
        _ => Net::new(&held(first), &plaids(room)).picture(),
    }
}

fn held(rotation: Rotation) -> Position {
    Position::rotated(PuzzleKind::Tartan, rotation)
}

fn plaids(room: &Controller) -> Skin {
    Skin::standard(PuzzleKind::Tartan, &room.hues)
}

fn figure(caption: &str, picture: Html) -> Html {
    html! { <figure>{picture}<figcaption>{caption}</figcaption></figure> }
}

fn pair(members: impl IntoIterator<Item = Html>) -> Html {
    html! { <div class="tartan-pair">{for members}</div> }
}

/// A cube that shows these squares.
fn cube(room: &Controller, caption: &str, squares: Vec<Hue>) -> Html {
    let skin = painted(&squares.into_iter().map(Some).collect::<Vec<_>>(), &room.hues);
    figure(caption, decoration(&Solid::new(&held(Rotation::IDENTITY), &skin).picture()))
}

/// The solved cube after a rotation, which is animated if it is about a face.
fn rotated(room: &Controller, caption: &str, rotation: Rotation) -> Html {
    let (position, skin) = (held(rotation), plaids(room));
    figure(caption, html! { <SolidView {position} {skin} rear=false turn_ms={500.0} /> })
}

/// A sentence that is read out when it changes.
fn finding(words: String) -> Html {
    html! { <p role="status">{words}</p> }
}

fn swaps(room: &Controller, recolouring: Recolouring) -> String {
    let changes = (0..4).filter(|&old| recolouring[old] as usize != old);
    let changes: Vec<String> = changes
        .map(|old| say::becomes(&room.hues.name(old), &room.hues.name(recolouring[old] as usize)))
        .collect();
    if changes.is_empty() { "no colour changes".to_owned() } else { changes.join(", ") }
}

fn index_among(rotations: &[Rotation], rotation: Rotation) -> usize {
    rotations.iter().take_while(|&&other| other != rotation).count()
}

/// A menu of the 24 rotations, for one of the two that are kept.
fn rotation_menu(room: &Controller, label: &str, which: usize) -> Html {
    let name = |rotation| match theorems::axis(rotation) {
        Some((slot, degrees)) => format!("{degrees}°, {}", puzzle().slot_words(slot)),
        None => "none".to_owned(),
    };
    let options: Vec<String> = rotations().into_iter().map(name).collect();
    let chosen = index_among(&rotations(), room.state.rotations[which]);
    let on_choice =
        room.saved.on_amend(move |state, index: usize| state.rotations[which] = rotations()[index]);
    html! { <Select {label} {options} {chosen} {on_choice} /> }
}

/// A callback that tries the open point on a rotation.
fn trying<I>(room: &Controller, rotation: impl Fn(I) -> Rotation + 'static) -> Callback<I> {
    room.saved.on_amend(move |state, input| state.rotations[0] = rotation(input))
}

pub(super) fn orders(room: &Controller) -> Exhibit {
    let order = recolouring_of(room.state.rotations[0]);
    let reading = |(face, corner): (usize, usize)| {
        let corner = ["top left", "top right", "bottom right", "bottom left"][corner];
        say::read_face_from(&word(order), &puzzle().face_word(face), &corner)
    };
    let buttons = html! {
        <div class="tartan-orders">
            for rotation in rotations() {
                <Button label={word(recolouring_of(rotation))}
                    pressed={recolouring_of(rotation) == order}
                    on_click={trying(room, move |()| rotation)} />
            }
        </div>
    };
    let words = theorems::readings(order).into_iter().map(reading).collect();
    (svg(&picture(room)), vec![finding(words), buttons])
}

pub(super) fn rotation_to_recolouring(room: &Controller) -> Exhibit {
    let rotation = room.state.rotations[0];
    let turn = |name: &str| {
        let step = puzzle().rotation_of(notation::turns(PuzzleKind::Tartan, name)[0]);
        let rotated = puzzle().rotations.then(rotation, step);
        html! { <Button label={say::then(&name)} on_click={trying(room, move |()| rotated)} /> }
    };
    let controls = vec![
        rotation_menu(room, say::ROTATION, 0),
        html! { <div class="row">{for ["x", "y", "z"].map(turn)}</div> },
        finding(say::square_for_square(&swaps(room, recolouring_of(rotation)))),
    ];
    (
        pair([cube(room, say::BEFORE, theorems::solved()), rotated(room, say::ROTATED, rotation)]),
        controls,
    )
}

pub(super) fn table(room: &Controller) -> Exhibit {
    let [first, second] = room.state.rotations;
    let product = puzzle().rotations.then(first, second);
    let (picture, targets) = tartan::pictures::table([first, second], &room.hues);
    let [row, column] = [first, second].map(|chosen| index_among(&rotations(), chosen));
    let on_pick = Some(room.saved.on_amend(|state, cell: usize| {
        state.rotations = [cell / 24, cell % 24].map(|index| rotations()[index]);
    }));
    let surface = Surface { picture, targets, spoken: String::new(), on_pick, on_press: None };
    let [one, two, both] = [first, second, product].map(|rotation| word(recolouring_of(rotation)));
    let words = say::together_they_make(
        &rotation_words(product),
        &word(plaid(product, 0)),
        &both,
        &two,
        &one,
    );
    let controls = vec![
        rotation_menu(room, say::FIRST_THE_ROW, 0),
        rotation_menu(room, say::THEN_THE_COLUMN, 1),
        finding(words),
    ];
    (room.picker.view(surface, Some(24 * row + column)), controls)
}

pub(super) fn recolouring_to_rotation(room: &Controller) -> Exhibit {
    let rotation = room.state.rotations[0];
    let recolouring = recolouring_of(rotation);
    let names: Vec<String> = (0..4).map(|hue| room.hues.name(hue)).collect();
    let menu = |old: usize| {
        let on_choice = trying(room, move |new| {
            let mut swapped = recolouring;
            swapped.swap(old, recolouring.iter().take_while(|&&hue| hue as usize != new).count());
            theorems::rotation_for(swapped).unwrap_or_default()
        });
        let (label, chosen) = (say::make_into(&(names[old])), recolouring[old] as usize);
        html! { <Select {label} options={&names[..]} {chosen} {on_choice} /> }
    };
    let recoloured = theorems::recoloured(&theorems::solved(), recolouring);
    let cubes =
        [cube(room, say::RECOLOURED, recoloured), rotated(room, say::ONLY_ROTATED, rotation)];
    let words = say::same_picture_comes(&rotation_words(rotation));
    (pair(cubes), vec![pair([0, 1, 2, 3].map(menu)), finding(words)])
}

/// A mirror is known by the half turn about the axis across it, and the centre by no rotation.
fn mirror_axis(rotation: Rotation) -> Rotation {
    let is_mirror = |&rotation: &Rotation| puzzle().rotations.inverse(rotation) == rotation;
    let group = &puzzle().rotations;
    [rotation, group.power(rotation, 2)].into_iter().find(is_mirror).unwrap_or_default()
}

pub(super) fn mirror(room: &Controller) -> Exhibit {
    let axes: Vec<Rotation> =
        puzzle().rotations.all().filter(|&rotation| mirror_axis(rotation) == rotation).collect();
    let rotation = mirror_axis(room.state.rotations[0]);
    let name = |rotation| match theorems::axis(rotation) {
        Some((slot, _)) => say::mirror_facing(&puzzle().slot_words(slot)),
        None => "through its centre".to_owned(),
    };
    let options: Vec<String> = axes.iter().copied().map(name).collect();
    let chosen = index_among(&axes, rotation);
    let on_choice = trying(room, move |index: usize| axes[index]);
    let menu = html! { <Select label={say::REFLECT_THE_CUBE} {options} {chosen} {on_choice} /> };
    let reflected = Isometry { rotation, inverts: true }.picture(&theorems::solved());
    let cubes = [cube(room, say::REFLECTED, reflected), rotated(room, say::ONLY_ROTATED, rotation)];
    let words = say::same_picture_comes_from(
        &rotation_words(rotation),
        &swaps(room, recolouring_of(rotation)),
    );
    (pair(cubes), vec![menu, finding(words)])
}

/// `R U` 105 times, after which an ordinary cube looks solved.
fn twisted_centres() -> Position {
    Position::from_turns(PuzzleKind::Tartan, &notation::turns(PuzzleKind::Tartan, "R U")).power(105)
}

pub(super) fn difference(room: &Controller) -> Exhibit {
    let (solved, twisted) = (held(Rotation::IDENTITY), twisted_centres());
    let ordinary = Skin::standard(PuzzleKind::Cube3, &room.faces);
    let tartan = draw::puzzle::plaids::skin(Look::Plaids, &room.hues, &room.faces);
    let pairs = solved.facelets().into_iter().zip(twisted.facelets()).enumerate();
    let marks: Vec<_> = pairs
        .filter(|(_, (one, other))| one == other)
        .map(|(place, _)| (place, Mark::Dimmed))
        .collect();
    let shown = |caption, position, skin, marks| {
        figure(caption, decoration(&Solid { marks, ..Solid::new(position, skin) }.picture()))
    };
    let cubes = [
        shown(say::AN_ORDINARY_CUBE_SOLVED, &solved, &ordinary, &[]),
        shown(say::AFTER_R_U, &twisted, &ordinary, &[]),
        shown(say::THE_TARTAN_SOLVED, &solved, &tartan, &[]),
        shown(say::AFTER_R_U_105, &twisted, &tartan, &marks),
    ];
    let rotation = room.state.rotations[0];
    let front = plaid(rotation, 2);
    let home =
        puzzle().rotations.slot(puzzle().rotations.inverse(rotation), puzzle().stickers[20].piece);
    let words = say::front_up_front(&word(front), &puzzle().slot_words(home));
    let on_click = room.bind(|room, ()| room.play_with(twisted_centres()));
    let plaid = decoration(&tartan::pictures::plaid(front, &room.hues));
    let controls = vec![
        rotation_menu(room, say::A_CUBIES_ROTATION, 0),
        html! { <div class="tartan-telling">{plaid}{finding(words)}</div> },
        html! { <div class="row"><Button label={say::PLAY_TWISTED_CENTRES} {on_click} /></div> },
    ];
    (html! { <div class="tartan-pair small-cubes">{for cubes}</div> }, controls)
}
