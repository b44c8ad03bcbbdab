use glam::{Vec2, vec2};
use twisty::notation::{spell_turn, turns};
use twisty::{Position, Puzzle, PuzzleKind, Turn, random};

use super::*;
use crate::shapes::{Camera, Form, Medium, Picture, Shape};

fn scrambled(kind: PuzzleKind) -> Position {
    random::position(kind, &mut random::seeded(3))
}

/// A skin whose stickers each hold their own number, off centre so that its place shows their spin.
fn numbered(kind: PuzzleKind) -> Skin {
    Skin::paint(kind, &|tile| {
        let number = Shape::group(vec![Shape::text(Vec2::ZERO, 9.0, tile.sticker.to_string())]);
        let shapes = vec![number.transform(glam::Affine2::from_translation(vec2(20.0, -9.0)))];
        Decal { shapes, label: tile.sticker.to_string() }
    })
}

fn attribute(shape: &Shape, wanted: &str) -> Option<String> {
    let mut found = None;
    shape.attributes(Medium::Screen, &mut |name, value| {
        found = found.take().or((name == wanted).then_some(value))
    });
    found
}

/// Each sticker that is drawn: its place, its number, and where that number is.
fn stickers(picture: &Picture) -> Vec<(usize, usize, Vec2)> {
    let read = |shape: &Shape| {
        let place = attribute(shape, "data-hit")?.parse().unwrap();
        let Form::Group(layers) = &shape.form else { panic!("a sticker is a group") };
        let Form::Group(inner) = &layers[1].form else { panic!("a number is a group") };
        let Form::Text { text, .. } = &inner[0].form else { panic!("a number is text") };
        let matrix = attribute(&layers[1], "transform").unwrap();
        let numbers: Vec<f32> =
            matrix[7..matrix.len() - 1].split(' ').map(|n| n.parse().unwrap()).collect();
        Some((place, text.parse().unwrap(), vec2(numbers[4], numbers[5])))
    };
    picture.shapes.iter().filter_map(read).collect()
}

#[test]
fn a_net_shows_every_sticker_at_its_place() {
    for kind in PuzzleKind::ALL {
        let position = scrambled(kind);
        let picture = Net::new(&position, &numbered(kind)).picture();
        let drawn: Vec<_> =
            stickers(&picture).into_iter().map(|drawn| (drawn.0, drawn.1)).collect();
        let expected: Vec<_> =
            position.facelets().iter().map(|facelet| facelet.sticker).enumerate().collect();
        assert_eq!(drawn, expected, "{kind}");
        assert_eq!(net_svg(&position).matches("<title>Net of the").count(), 1);
    }
}

#[test]
fn a_turn_carries_stickers_rigidly_to_where_the_model_puts_them() {
    for kind in PuzzleKind::ALL {
        let (position, skin) = (scrambled(kind), numbered(kind));
        for turn in Puzzle::get(kind).generators() {
            let turning = Some(Turning { turn, steps: 1.0 });
            let moved = stickers(&Solid { turning, ..Solid::new(&position, &skin) }.picture());
            let at_rest = stickers(&Solid::new(&position.after(&[turn]), &skin).picture());
            assert_eq!(moved.len(), at_rest.len());
            for (_, number, at) in at_rest {
                assert!(
                    moved.iter().any(|other| other.1 == number && other.2.distance(at) < 0.05),
                    "{kind} {turn:?}"
                );
            }
        }
    }
}

#[test]
fn the_other_side_shows_all_that_home_hides_on_a_cube() {
    let (position, skin) = (scrambled(PuzzleKind::Cube4), numbered(PuzzleKind::Cube4));
    let front = Solid::new(&position, &skin);
    let rear = Solid { camera: front.camera.opposite(), ..front };
    let mut places: Vec<_> = [front, rear]
        .iter()
        .flat_map(|solid| stickers(&solid.picture()))
        .map(|drawn| drawn.0)
        .collect();
    places.sort();
    assert_eq!(places, (0..96).collect::<Vec<_>>());
}

#[test]
fn the_player_can_see_an_arrow_for_every_move() {
    for kind in PuzzleKind::ALL {
        let (position, skin, puzzle) = (scrambled(kind), numbered(kind), Puzzle::get(kind));
        for turn in puzzle.generators() {
            let camera = camera_showing(puzzle, home_camera(kind), turn);
            let picture =
                Solid { camera, arrow: Some(turn), ..Solid::new(&position, &skin) }.picture();
            let is_arrow = |shape: &Shape| {
                attribute(shape, "class").is_some_and(|class| class.contains("arrow"))
            };
            assert!(picture.shapes.iter().any(is_arrow), "{kind} {}", spell_turn(puzzle, turn));
        }
    }
}

#[test]
fn the_picture_keeps_the_front_face_foremost_wherever_turns_are_told_by_sides() {
    for kind in PuzzleKind::ALL.into_iter().filter(|&kind| kind != PuzzleKind::Megaminx) {
        let (puzzle, home) = (Puzzle::get(kind), home_camera(kind));
        let nearness =
            |name| (home.view() * puzzle.faces[puzzle.face_named(name).unwrap()].normal).z;
        assert!(nearness("F") > 1.5 * nearness("R"), "{kind}");
        assert!(puzzle.generators().iter().all(|&turn| camera_showing(puzzle, home, turn) == home));
    }
}

#[test]
fn big_cubes_are_drawn_with_every_sticker_and_any_layer_turning() {
    for size in [5, 8, 17, 50] {
        let kind = PuzzleKind::cube(size).unwrap();
        let (count, skin) =
            (6 * usize::from(size).pow(2), Skin::standard(kind, &Palette::standard(kind)));
        let turn = Turn { grip: 1, layers: 1 << (size / 2 - 1), amount: 1 };
        let (solved, position) = (Position::solved(kind), Position::from_turns(kind, &[turn]));
        assert_eq!(outlines(&Net::new(&position, &skin).picture()), count, "{kind}");

        let turning = Turning::rewound(&solved, &position, None);
        assert_eq!(turning, Some(Turning { turn, steps: -1.0 }));
        let solid =
            Solid { turning, arrow: Some(turn), labels: true, ..Solid::new(&position, &skin) };
        assert_eq!(outlines(&solid.picture()), count / 2, "{kind}");
        assert!(!solid.picture().to_svg().contains("NaN"));
    }
}

/// How many plain stickers are drawn, whether apart or merged.
fn outlines(picture: &Picture) -> usize {
    let on_backing = |shape: &Shape| match (&shape.form, attribute(shape, "data-hit")) {
        (Form::Group(members), Some(_)) => {
            members[1..].iter().filter_map(|path| attribute(path, "d")).collect()
        }
        _ => String::new(),
    };
    picture.shapes.iter().map(|shape| on_backing(shape).matches('Z').count()).sum()
}

#[test]
fn one_turn_between_two_positions_is_found_and_two_are_not() {
    for kind in PuzzleKind::ALL {
        let (before, puzzle) = (scrambled(kind), Puzzle::get(kind));
        let generators = puzzle.generators();
        for turn in generators.iter().flat_map(|turn| turn.powers(puzzle)) {
            let found = Turning::rewound(&before, &before.after(&[turn]), None);
            assert_eq!(found, Some(Turning { turn, steps: -f32::from(turn.amount) }), "{kind}");
        }
        assert_eq!(Turning::rewound(&before, &before.after(&generators[..2]), None), None);
        assert_eq!(Turning::rewound(&before, &before, None), None);
    }
}

#[test]
fn a_half_turn_under_a_finger_goes_on_the_same_way() {
    let (before, turn) = (scrambled(PuzzleKind::Cube3), turns(PuzzleKind::Cube3, "R2")[0]);
    let dragged = Turning { turn, steps: -1.75 };
    assert_eq!(dragged.settled(), -2.0);
    assert_eq!(
        Turning::rewound(&before, &before.after(&[turn]), Some(dragged)).unwrap().steps,
        0.25
    );
}

#[test]
fn a_drag_turns_the_layer_that_it_runs_along() {
    use PuzzleKind::*;
    let (up, right) = (vec2(0.0, -0.3), vec2(0.3, 0.03));
    for (kind, place, moved, expected) in [
        (Cube3, 20, up, Some("R")),
        (Cube3, 20, right, Some("U'")),
        (Cube3, 22, -up, Some("M")),
        (Cube2, 10, right, Some("D")),
        (Cube4, 38, up, Some("2R")),
        (Pyraminx, 0, right, Some("u'")),
        (Pyraminx, 2, -right, Some("U")),
        (Megaminx, 12, -right, Some("U")),
        (Megaminx, 11, right, None),
    ] {
        let puzzle = Puzzle::get(kind);
        let turning =
            Drag::begin(puzzle, home_camera(kind), place, moved).map(|drag| drag.turning(moved));
        let made = turning.map(|turning| Turn { amount: turning.settled() as i8, ..turning.turn });
        assert_eq!(
            made.map(|turn| spell_turn(puzzle, turn)).as_deref(),
            expected,
            "{kind} {place}"
        );
    }
}

#[test]
fn the_arrow_keys_reach_every_sticker() {
    for kind in PuzzleKind::ALL {
        let (position, skin) = (scrambled(kind), numbered(kind));
        let solid = |camera: Camera| Solid { camera, ..Solid::new(&position, &skin) }.targets();
        let net = |layout: NetLayout| layout.targets(position.puzzle());
        for targets in [net(NetLayout::of(kind)), net(NetLayout::Face(1)), solid(home_camera(kind))]
        {
            let mut reached = vec![targets.or_first(None).unwrap()];
            let mut next = 0;
            while let Some(&place) = reached.get(next) {
                for direction in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    let neighbour = targets.step(place, direction);
                    reached.extend((!reached.contains(&neighbour)).then_some(neighbour));
                }
                next += 1;
            }
            assert_eq!(reached.len(), targets.0.len(), "{kind}");
        }
    }
}

#[test]
fn a_net_is_described_face_by_face() {
    let kind = PuzzleKind::Cube2;
    let position = Position::from_turns(kind, &turns(kind, "R"));
    let description =
        Net::new(&position, &Skin::standard(kind, &Palette::standard(kind))).description();
    assert!(description.starts_with("Face U: white, green, white, green. Face R: red,"));
}

fn elements(shapes: &[Shape]) -> usize {
    let within =
        |shape: &Shape| if let Form::Group(members) = &shape.form { elements(members) } else { 0 };
    shapes.iter().map(|shape| 1 + within(shape)).sum()
}

#[test]
fn a_crowded_net_has_each_sticker_in_the_path_of_its_colour() {
    let kind = PuzzleKind::cube(13).unwrap();
    let position = Position::from_turns(kind, &turns(kind, kind.definition().solving.example));
    let (palette, puzzle) = (Palette::standard(kind), Puzzle::get(kind));
    let picture = Net::new(&position, &Skin::standard(kind, &palette)).picture();
    let (targets, mut drawn) =
        (NetLayout::Strip.targets(puzzle), vec![None; puzzle.stickers.len()]);
    for shape in picture.shapes.iter().filter(|shape| attribute(shape, "data-hit").is_some()) {
        let Form::Group(paths) = &shape.form else { panic!("a face is a group") };
        for path in &paths[1..] {
            for square in attribute(path, "d").unwrap().split_terminator('Z') {
                let numbers: Vec<f32> =
                    square[1..].split([' ', 'L']).map(|it| it.parse().unwrap()).collect();
                let middle = numbers.chunks(2).map(Vec2::from_slice).sum::<Vec2>() / 4.0;
                drawn[targets.nearest(middle).unwrap()] = attribute(path, "fill");
            }
        }
    }
    let colour = |face: u8| Some(palette.colours[usize::from(face)].hex());
    assert_eq!(drawn, position.colours().into_iter().map(colour).collect::<Vec<_>>());
}

#[test]
fn the_largest_cube_takes_few_elements_even_as_it_turns() {
    let kind = PuzzleKind::cube(50).unwrap();
    let position = Position::from_turns(kind, &turns(kind, kind.definition().solving.example));
    let skin = Skin::standard(kind, &Palette::standard(kind));
    let turning = Some(Turning { turn: turns(kind, "20R")[0], steps: 0.4 });
    assert!(elements(&Solid { turning, ..Solid::new(&position, &skin) }.picture().shapes) < 120);
}

#[test]
fn every_cube_is_painted_row_by_row() {
    for puzzle in [5, 8, 16, 40, 49].into_iter().filter_map(PuzzleKind::cube).map(Puzzle::get) {
        let (order, count) =
            (Hold::at_stop(puzzle, 0).reading_order(puzzle), puzzle.stickers_per_face());
        assert!(order.into_iter().eq(2 * count..3 * count), "{}", puzzle.kind);
    }
}
