//! Something to try for each of the five points.

use std::rc::Rc;

use draw::puzzle::plaids::{Look, painted};
use draw::puzzle::{Mark, Net, Skin, Solid};
use draw::shapes::Picture;
use tartan::symmetry::Isometry;
use tartan::theorems::{self, Recolouring, recolouring_of, rotation_words, rotations};
use tartan::{Hue, plaid, puzzle, word};
use twisty::{Position, PuzzleKind, Rotation, notation};
use yew::prelude::*;

use super::desk::Desk;
use super::play;
use crate::puzzle::{SolidView, Surface, decoration, svg};
use crate::ui;

/// What is shown, and what is there to be tried.
pub(super) type Exhibit = (Html, Vec<Html>);

/// The open point's picture, for a file.
pub(super) fn picture(desk: &Desk) -> Picture {
    let [first, _] = desk.work.rotations;
    match desk.work.point {
        0 => tartan::pictures::six_plaids(recolouring_of(first), &desk.hues),
        2 => tartan::pictures::table(desk.work.rotations, &desk.hues).0,
        4 => Net::new(&held(mirror_axis(first)), &plaids(desk)).picture(),
        5 => Net::new(&twisted_centres(), &plaids(desk)).picture(),
        _ => Net::new(&held(first), &plaids(desk)).picture(),
    }
}

fn held(rotation: Rotation) -> Position {
    Position::rotated(PuzzleKind::Tartan, rotation)
}

fn plaids(desk: &Desk) -> Skin {
    Skin::standard(PuzzleKind::Tartan, &desk.hues)
}

fn figure(caption: &str, picture: Html) -> Html {
    ui::element("figure", "", [picture, ui::text("figcaption", "", caption)])
}

/// A cube that shows these squares.
fn cube(desk: &Desk, caption: &str, squares: Vec<Hue>) -> Html {
    let skin = painted(&squares.into_iter().map(Some).collect::<Vec<_>>(), &desk.hues);
    figure(caption, decoration(&Solid::new(&held(Rotation::IDENTITY), &skin).picture()))
}

/// The solved cube after a rotation, which is animated if it is about a face.
fn rotated(desk: &Desk, caption: &str, rotation: Rotation) -> Html {
    figure(
        caption,
        html! {
            <SolidView position={held(rotation)} skin={plaids(desk)} rear=false turn_ms={500.0} />
        },
    )
}

/// A sentence that is read out when it changes.
fn finding(words: String) -> Html {
    html! { <p role="status">{words}</p> }
}

fn swaps(desk: &Desk, recolouring: Recolouring) -> String {
    let changes = (0..4).filter(|&old| recolouring[old] as usize != old);
    let changes: Vec<String> = changes
        .map(|old| {
            format!("{} becomes {}", desk.hues.name(old), desk.hues.name(recolouring[old] as usize))
        })
        .collect();
    if changes.is_empty() { "no colour changes".to_owned() } else { changes.join(", ") }
}

/// A menu of the 24 rotations, for one of the two that are kept.
fn rotation_menu(desk: &Rc<Desk>, label: &str, which: usize) -> Html {
    let name = |rotation| match theorems::axis(rotation) {
        Some((slot, degrees)) => format!("{degrees}°, {}", puzzle().slot_words(slot)),
        None => "none".to_owned(),
    };
    let names: Vec<String> = rotations().into_iter().map(name).collect();
    let chosen =
        rotations().iter().take_while(|&&other| other != desk.work.rotations[which]).count();
    let set: [fn(&mut tartan::state::Work, usize); 2] = [
        |work, index| work.rotations[0] = rotations()[index],
        |work, index| work.rotations[1] = rotations()[index],
    ];
    ui::select(
        label,
        &names.iter().map(String::as_str).collect::<Vec<_>>(),
        chosen,
        desk.setting(set[which]),
    )
}

pub(super) fn orders(desk: &Rc<Desk>) -> Exhibit {
    let order = recolouring_of(desk.work.rotations[0]);
    let button = |rotation: Rotation| {
        let choose = cloned!([desk], move || desk.amend(&|work| work.rotations[0] = rotation));
        ui::button(&word(recolouring_of(rotation)), choose)
            .pressed(recolouring_of(rotation) == order)
            .view()
    };
    let reading = |(face, corner): (usize, usize)| {
        let corner = ["top left", "top right", "bottom right", "bottom left"][corner];
        format!(
            "{} is read on the {} face, from its {corner}.",
            word(order),
            puzzle().face_word(face)
        )
    };
    let buttons =
        ui::group("tartan-orders", rotations().into_iter().map(button).collect::<Vec<_>>());
    let words = theorems::readings(order).into_iter().map(reading).collect();
    (svg(&picture(desk)), vec![finding(words), buttons])
}

pub(super) fn rotation_to_recolouring(desk: &Rc<Desk>) -> Exhibit {
    let rotation = desk.work.rotations[0];
    let turn = |name: &str| {
        let step = puzzle().rotation_of(notation::turns(PuzzleKind::Tartan, name)[0]);
        let rotated = puzzle().rotations.then(rotation, step);
        let label = format!("Then {name}");
        ui::button(&label, cloned!([desk], move || desk.amend(&|work| work.rotations[0] = rotated)))
            .view()
    };
    let pair = [cube(desk, "Before", theorems::solved()), rotated(desk, "Rotated", rotation)];
    let controls = vec![
        rotation_menu(desk, "Rotation", 0),
        ui::group("row", ["x", "y", "z"].map(turn)),
        finding(format!("Square for square, {}.", swaps(desk, recolouring_of(rotation)))),
    ];
    (ui::group("tartan-pair", pair), controls)
}

pub(super) fn table(desk: &Rc<Desk>) -> Exhibit {
    let [first, second] = desk.work.rotations;
    let product = puzzle().rotations.then(first, second);
    let (picture, targets) = tartan::pictures::table([first, second], &desk.hues);
    let [row, column] = [first, second]
        .map(|chosen| rotations().iter().take_while(|&&other| other != chosen).count());
    let on_pick = desk.setting(|work, cell| {
        work.rotations = [cell / 24, cell % 24].map(|index| rotations()[index])
    });
    let surface = Surface {
        picture,
        targets,
        spoken: String::new(),
        on_pick: Some(on_pick.into()),
        on_paint: None,
    };
    let [one, two, both] = [first, second, product].map(|rotation| word(recolouring_of(rotation)));
    let words = format!(
        "Together they make {}, with {} on top. It recolours BGRY as {both}: the column's \
         {two}, put through the row's {one}.",
        rotation_words(product),
        word(plaid(product, 0))
    );
    let controls = vec![
        rotation_menu(desk, "First (the row)", 0),
        rotation_menu(desk, "Then (the column)", 1),
        finding(words),
    ];
    (desk.picker.view(surface, Some(24 * row + column)), controls)
}

pub(super) fn recolouring_to_rotation(desk: &Rc<Desk>) -> Exhibit {
    let rotation = desk.work.rotations[0];
    let recolouring = recolouring_of(rotation);
    let names: Vec<String> = (0..4).map(|hue| desk.hues.name(hue)).collect();
    let options: Vec<&str> = names.iter().map(String::as_str).collect();
    let menu = |old: usize| {
        let on_choice = cloned!([desk], move |new: usize| {
            let mut swapped = recolouring;
            swapped.swap(old, recolouring.iter().take_while(|&&hue| hue as usize != new).count());
            desk.amend(&|work| {
                work.rotations[0] = theorems::rotation_for(swapped).unwrap_or_default()
            });
        });
        ui::select(
            &format!("Make {} into", names[old]),
            &options,
            recolouring[old] as usize,
            on_choice,
        )
    };
    let recoloured = theorems::recoloured(&theorems::solved(), recolouring);
    let pair = [cube(desk, "Recoloured", recoloured), rotated(desk, "Only rotated", rotation)];
    let words = format!("The same picture comes from {}.", rotation_words(rotation));
    (
        ui::group("tartan-pair", pair),
        vec![ui::group("tartan-pair", [0, 1, 2, 3].map(menu)), finding(words)],
    )
}

/// A mirror is known by the half turn about the axis across it, and the centre by no rotation.
fn mirror_axis(rotation: Rotation) -> Rotation {
    let is_mirror = |&rotation: &Rotation| puzzle().rotations.inverse(rotation) == rotation;
    let group = &puzzle().rotations;
    [rotation, group.power(rotation, 2)].into_iter().find(is_mirror).unwrap_or_default()
}

pub(super) fn mirror(desk: &Rc<Desk>) -> Exhibit {
    fn axes() -> Vec<Rotation> {
        puzzle().rotations.all().filter(|&rotation| mirror_axis(rotation) == rotation).collect()
    }
    let rotation = mirror_axis(desk.work.rotations[0]);
    let name = |rotation| match theorems::axis(rotation) {
        Some((slot, _)) => format!("in a mirror facing the {}", puzzle().slot_words(slot)),
        None => "through its centre".to_owned(),
    };
    let names: Vec<String> = axes().into_iter().map(name).collect();
    let chosen = axes().iter().take_while(|&&axis| axis != rotation).count();
    let on_choice = desk.setting(|work, index| work.rotations[0] = axes()[index]);
    let menu = ui::select(
        "Reflect the cube",
        &names.iter().map(String::as_str).collect::<Vec<_>>(),
        chosen,
        on_choice,
    );
    let reflected = Isometry { rotation, inverts: true }.picture(&theorems::solved());
    let pair = [cube(desk, "Reflected", reflected), rotated(desk, "Only rotated", rotation)];
    let words = format!(
        "The same picture comes from {}: {}.",
        rotation_words(rotation),
        swaps(desk, recolouring_of(rotation))
    );
    (ui::group("tartan-pair", pair), vec![menu, finding(words)])
}

/// `R U` 105 times, after which an ordinary cube looks solved.
fn twisted_centres() -> Position {
    Position::from_turns(PuzzleKind::Tartan, &notation::turns(PuzzleKind::Tartan, "R U")).power(105)
}

pub(super) fn difference(desk: &Rc<Desk>) -> Exhibit {
    let (solved, twisted) = (held(Rotation::IDENTITY), twisted_centres());
    let ordinary = Skin::standard(PuzzleKind::Cube3, &desk.faces);
    let tartan = draw::puzzle::plaids::skin(Look::Plaids, &desk.hues, &desk.faces);
    let pairs = solved.facelets().into_iter().zip(twisted.facelets()).enumerate();
    let marks: Vec<_> = pairs
        .filter(|(_, (one, other))| one == other)
        .map(|(place, _)| (place, Mark::Dimmed))
        .collect();
    let shown = |caption, position, skin, marks| {
        figure(caption, decoration(&Solid { marks, ..Solid::new(position, skin) }.picture()))
    };
    let cubes = [
        shown("An ordinary cube, solved", &solved, &ordinary, &[]),
        shown("After R U, 105 times: the same", &twisted, &ordinary, &[]),
        shown("The Tartan, solved", &solved, &tartan, &[]),
        shown(
            "After R U, 105 times: two centres are a quarter turn off",
            &twisted,
            &tartan,
            &marks,
        ),
    ];
    let rotation = desk.work.rotations[0];
    let front = plaid(rotation, 2);
    let home =
        puzzle().rotations.slot(puzzle().rotations.inverse(rotation), puzzle().stickers[20].piece);
    let words = format!(
        "On the front of the up-front-right corner, {} can only be the cubie from the {}.",
        word(front),
        puzzle().slot_words(home)
    );
    let open = desk.action(|desk| play::hold(desk, &twisted_centres()));
    let controls = vec![
        rotation_menu(desk, "A cubie's rotation", 0),
        ui::group(
            "tartan-telling",
            [decoration(&tartan::pictures::plaid(front, &desk.hues)), finding(words)],
        ),
        ui::group("row", [ui::button("Play with the twisted centres", open).view()]),
    ];
    (ui::group("tartan-pair small-cubes", cubes), controls)
}
