use draw::shapes::{Camera, Picture};

use super::*;
use crate::construct::construct;
use crate::{Axis, Class, Cube, Family, Sums};

fn checked(order: usize, class: Class) -> (Cube, Sums) {
    let cube = construct(crate::Kind::any(order, class)).unwrap().cube;
    let sums = Sums::of(&cube);
    (cube, sums)
}

fn texts(picture: &Picture) -> Vec<String> {
    let file = picture.to_svg();
    let ends = file.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next());
    ends.map(str::to_owned).collect()
}

#[test]
fn a_slice_shows_its_numbers_and_ten_sums_along_any_axis() {
    let (cube, sums) = checked(4, Class::AlmostPerfect);
    for (axis, title) in [
        (Axis::Plane, "A: 6 44 23 57; 47 49 14 20; 26 8 59 37; 51 29 34 16"),
        (Axis::Row, "A: 12 38 25 55; 47 49 14 20; 21 11 56 42; 50 32 35 13"),
        (Axis::Column, "A: 15 38 19 58; 44 49 8 29; 18 11 62 39; 53 32 41 4"),
    ] {
        let scene = Scene { sums: Some(&sums), axis, ..Scene::plain(&cube) };
        let picture = scene.slice(1, Window::whole(4), "A");
        assert_eq!(picture.title, title);
        assert_eq!(texts(&picture)[16..26], ["130"; 10]);
    }
}

#[test]
fn the_failing_space_diagonals_are_lit_in_both_views() {
    let (cube, sums) = checked(4, Class::AlmostPerfect);
    let scene =
        Scene { sums: Some(&sums), lit: Some(Family::SpaceDiagonal), ..Scene::plain(&cube) };
    let dashed = |picture: Picture| picture.to_svg().matches("stroke-dasharray").count();
    assert_eq!(dashed(scene.slice(0, Window::whole(4), "")), 4);
    assert_eq!(dashed(scene.solid(Camera::default(), 1.0)), 16 + 1);
}

#[test]
fn the_solid_shows_every_number_once() {
    let (cube, _) = checked(4, Class::Simple);
    let mut shown = texts(&Scene::plain(&cube).solid(Camera::new(2.0, -1.0), 0.3)).split_off(4);
    shown.sort_by_key(|text| text.parse::<u32>().unwrap());
    assert_eq!(shown, (1..=64).map(|number| number.to_string()).collect::<Vec<_>>());
}

#[test]
fn a_large_cube_is_drawn_through_a_window_that_holds_the_selected_cell() {
    let (cube, sums) = checked(40, Class::Simple);
    let scene = Scene { sums: Some(&sums), cell: Some([7, 39, 17]), ..Scene::plain(&cube) };
    assert_eq!(scene.window(), Window { corner: [24, 16], side: 16 });
    let shown = texts(&scene.slice(7, scene.window(), ""));
    assert_eq!(shown[15 * 16 + 1], cube[[7, 39, 17]].to_string());
    assert_eq!(shown[256..288], [(); 32].map(|()| sums.magic.to_string()));
    assert_eq!(texts(&scene.solid(Camera::default(), 0.5)).len(), 3);
}
