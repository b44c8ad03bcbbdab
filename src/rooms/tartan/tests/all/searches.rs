use meter::{Meter, finish};
use serde_json::json;
use tartan::search::{Family, SeamFilter, census, complete};
use tartan::symmetry::{self, CLASSES, Isometry, conjugates, subgroup};
use tartan::theorems::{recolouring_between, solved};
use tartan::{Hue, SQUARES, lined_up, squares};
use twisty::{Position, random};

use crate::{after, expected, face_rows, list, scrambled};

#[test]
fn pons_asinorum_alone_lines_up_every_seam() {
    let found = finish(census(SeamFilter::AtLeast(66), &Meter::default()));
    let counts = found.counts.iter().map(|(seams, count)| (seams.to_string(), json!(count)));
    assert_eq!(
        json!(counts.collect::<serde_json::Map<_, _>>()),
        expected("legal_positions_by_seams_lined_up_66_or_more")
    );
    assert_eq!(found.examples(9)[0], after("F2 B2 U2 D2 L2 R2"));
}

#[test]
fn the_positions_with_every_border_seam_are_counted() {
    let found = finish(census(SeamFilter::Borders, &Meter::default()));
    let total: usize = found.counts.iter().map(|count| count.1).sum();
    assert_eq!(expected("positions_with_all_48_corner_edge_seams"), total);
}

#[test]
fn every_class_of_symmetry_has_its_count() {
    let cases = list("positions_with_at_least_this_symmetry");
    assert_eq!(cases.len(), CLASSES.len());
    for (class, case) in cases.iter().enumerate() {
        let (name, group) = (CLASSES[class].0, subgroup(class));
        assert_eq!(case["order"], group.len(), "{name}");
        assert!(name.starts_with(&format!("{},", group.len())));
        assert_eq!(case["conjugates"], conjugates(class).len(), "{name}");
        let family = Family::symmetric(conjugates(class).last().unwrap());
        assert_eq!(case["tartan"], family.count().to_string(), "{name}");
        assert_eq!(case["ordinary"], family.ordinary_count().to_string(), "{name}");
    }
}

#[test]
fn burnsides_lemma_gives_the_number_of_classes() {
    let fixed = |&member: &Isometry| {
        let group = &tartan::puzzle().rotations;
        let power = |n| Isometry {
            rotation: group.power(member.rotation, n),
            inverts: member.inverts && n % 2 == 1,
        };
        Family::symmetric(&(0..12).map(power).collect::<Vec<_>>()).count()
    };
    let total: u128 = subgroup(0).iter().map(fixed).sum();
    assert_eq!(expected("classes_under_48_symmetries"), (total / 48).to_string());
}

#[test]
fn the_positions_with_every_rotation_are_listed() {
    let family = Family::symmetric(&subgroup(2));
    let summary = |position: Position| {
        json!([face_rows(&position, "F"), symmetry::count(&position), lined_up(&position).len()])
    };
    let listed: Vec<_> = (0..).map_while(|number| family.nth(number)).map(summary).collect();
    assert_eq!(listed.len(), 16);
    for case in list("rotation_symmetric_positions") {
        assert!(listed.contains(&json!([case["F"], case["symmetries"], case["seams"]])), "{case}");
    }
}

#[test]
fn a_sample_is_recoloured_by_its_symmetries_as_the_solved_cube_is() {
    for (class, (name, _)) in CLASSES.iter().enumerate() {
        let group = subgroup(class);
        let picture = squares(&Family::symmetric(&group).sample(1, &mut random::seeded(1))[0]);
        for member in group {
            let recolouring = |hues: &[Hue]| recolouring_between(hues, &member.picture(hues));
            assert_eq!(recolouring(&picture), recolouring(&solved()), "{name}");
        }
    }
}

fn drawn(position: &Position, is_drawn: impl Fn(usize) -> bool) -> Vec<Option<Hue>> {
    squares(position)
        .into_iter()
        .enumerate()
        .map(|(square, hue)| is_drawn(square).then_some(hue))
        .collect()
}

#[test]
fn completions_agree_with_the_drawing() {
    for seed in 1..5 {
        let drawing = drawn(&scrambled(seed), |square| square % (seed as usize + 2) == 0);
        let found = finish(complete(&drawing, 4, &Meter::default())).unwrap();
        assert!(!found.examples.is_empty());
        for example in found.examples {
            assert_eq!(drawn(&example, |square| drawing[square].is_some()), drawing);
        }
    }
}

#[test]
fn completions_are_counted_from_none_drawn_to_all() {
    let count = |drawing: &[Option<Hue>]| {
        finish(complete(drawing, 2, &Meter::default())).map(|found| found.count)
    };
    assert_eq!(expected("with_whole_cube_rotations"), count(&[None; SQUARES]).unwrap().to_string());
    assert_eq!(count(&drawn(&scrambled(7), |_| true)), Ok(1));
    let is_up_centre = |square: usize| square / 4 == 4;
    assert_eq!(count(&drawn(&after(""), |square| !is_up_centre(square))), Ok(2));

    let mut quarter_off = drawn(&after(""), |_| true);
    quarter_off[16..20].rotate_left(1);
    assert!(count(&quarter_off).unwrap_err().to_string().contains("no sequence of turns"));
    quarter_off[16] = quarter_off[17];
    assert_eq!(count(&quarter_off).unwrap_err().places, [4]);
}
