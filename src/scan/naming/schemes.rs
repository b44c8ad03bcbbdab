//! The colour schemes that are worth trying, the usual one first.

use glam::Vec3;
use twisty::{PieceKind, Puzzle};

use super::assignment::cheapest;
use super::colours::Costs;

/// What the usual scheme costs, its mirror image, and any other. The second is within the margin of
/// doubt, as mirrored pictures of a 2x2x2 may also fit together in the usual colours.
const COSTS: [f32; 3] = [0.0, 4.0, 11.0];
/// With more faces there are too many schemes to try them all.
const MOST_FACES_TO_TRY: usize = 6;
/// How many confusions of two names are tried then.
const CONFUSIONS: usize = 12;

#[derive(Clone)]
pub(super) struct Scheme {
    /// For each face.
    pub(super) colours: Vec<usize>,
    pub(super) cost: f32,
    /// Whether it is the mirror image of the usual one.
    pub(super) is_mirrored: bool,
}

/// `names` has the usual face of each colour, and `naming` what each other name would cost.
pub(super) fn schemes(
    puzzle: &Puzzle,
    names: &[usize],
    naming: &Costs,
    as_shown: &[usize],
    costs: &Costs,
) -> Vec<Scheme> {
    let (faces, group) = (0..puzzle.faces.len(), &puzzle.rotations);
    let usual: Vec<usize> =
        faces.clone().map(|face| names.iter().take_while(|&&name| name != face).count()).collect();
    let normals = || puzzle.faces.iter().map(|face| face.normal);
    let mirrored = normals().map(|normal| usual[mirror_image(puzzle, normal, normals())]).collect();
    let mut orders: Vec<Vec<usize>> = vec![usual.clone(), mirrored];
    if faces.len() <= MOST_FACES_TO_TRY {
        let mut others = vec![vec![0]];
        for colour in 1..faces.len() {
            let inserted =
                |order: &Vec<usize>, at| [&order[..at], &[colour], &order[at..]].concat();
            others = others
                .iter()
                .flat_map(|order| (1..=order.len()).map(move |at| inserted(order, at)))
                .collect();
        }
        orders.extend(others);
    } else {
        let centre = |&slot: &usize| costs[as_shown[puzzle.pieces[slot].stickers[0]]].clone();
        orders.push(cheapest(
            &puzzle.orbit_slots(PieceKind::Centre).iter().map(centre).collect::<Vec<_>>(),
        ));
        let mut pairs: Vec<[usize; 2]> = faces
            .clone()
            .flat_map(|second| (0..second).map(move |first| [first, second]))
            .collect();
        let rise = |&[a, b]: &[usize; 2]| {
            naming[usual[a]][b] + naming[usual[b]][a] - naming[usual[a]][a] - naming[usual[b]][b]
        };
        pairs.sort_by(|first, second| rise(first).total_cmp(&rise(second)));
        for &[first, second] in &pairs[..CONFUSIONS] {
            orders.push(usual.clone());
            orders.last_mut().into_iter().for_each(|order| order.swap(first, second));
        }
    }
    let mut seen = std::collections::HashSet::new();
    let first_hold = |order: &Vec<usize>| {
        group
            .all()
            .map(|it| faces.clone().map(|face| order[group.face(it, face)]).collect::<Vec<_>>())
            .min()
    };
    orders.retain(|order| seen.insert(first_hold(order)));
    let scheme = |(index, colours): (usize, _)| Scheme {
        colours,
        cost: COSTS[index.min(2)],
        is_mirrored: index == 1,
    };
    orders.into_iter().enumerate().map(scheme).collect()
}

/// Which of some points lies where a mirror of the puzzle takes one of them.
pub(super) fn mirror_image(
    puzzle: &Puzzle,
    point: Vec3,
    points: impl Iterator<Item = Vec3>,
) -> usize {
    // The plane through the middle and a corner of any face is a mirror of a regular solid.
    let image = point.reflect(puzzle.faces[0].normal.cross(puzzle.faces[0].outline[0]).normalize());
    points.take_while(|other| other.distance(image) > 1e-3).count()
}
