//! The searches that reduce a cube, in order.

use super::cube::Cube;
use super::geometry::{FB, RL, Slot, UD};
use super::phase::Window;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PhaseName {
    FirstBars,
    FirstAxis,
    OtherBars,
    OtherAxes,
    LastBars,
    Faces,
    Blocks,
    Orient,
    FirstFour,
    LastEight,
}

pub(super) enum Step {
    Search(PhaseName, Window),
    /// Goes on with each cube held in each of these ways, which lose nothing that is done so far.
    Hold(Vec<Slot>),
    /// Goes on with each of these choices of the face where a colour belongs. Only an even cube has
    /// the choice.
    Recolour(Vec<Slot>),
    /// With words for what the steps since the last one have done.
    EndOfStage(String),
}

/// One rotation for each way to exchange the axes. No phase can tell apart two holds that differ
/// by a half turn, so those would only crowd the beam.
fn exchanges() -> Vec<Slot> {
    let axes = |rotation: &Slot| rotation.carry(UD) % 3 * 3 + rotation.carry(RL) % 3;
    let mut rotations = Vec::from_iter(Slot::all());
    rotations.sort_by_cached_key(axes);
    rotations.dedup_by_key(|rotation| axes(rotation));
    rotations
}

/// Each pass over the centres goes ring by ring, outwards, and so do the wings.
pub(super) fn plan(cube: &Cube) -> Vec<Step> {
    use PhaseName::*;
    let window = |ring, column| Window { ring, column, middle: cube.middle_inside(column) };
    let keeps = |axis: usize| move |rotation: &Slot| rotation.carry(axis) % 3 == axis;
    let keeping_first_axis = || Vec::from_iter(exchanges().into_iter().filter(keeps(RL)));
    let half_turns = Slot::all().filter(keeps(RL)).filter(keeps(UD)).collect();
    let to_first = |axis| exchanges().into_iter().find(|rotation| rotation.carry(axis) % 3 == RL);
    let first_axes = || Vec::from_iter([UD, RL, FB].into_iter().flat_map(to_first));
    let passes = [
        (first_axes(), FirstBars, FirstAxis, "Gather the centres of two opposite faces"),
        (
            keeping_first_axis(),
            OtherBars,
            OtherAxes,
            "Sort the other centres and fix the edge parity",
        ),
        (half_turns, LastBars, Faces, "Finish the centres"),
    ];
    let mut steps = vec![Step::Hold(first_axes())];
    for (colourings, bars, rings, label) in passes {
        // The centres of a 6x6x6 are solved with its wings.
        if cube.size == 6 && rings == Faces {
            steps.push(Step::Search(Blocks, window(1, 2)));
            steps.extend([
                Step::Recolour(colourings),
                Step::EndOfStage("Join the centres in blocks".to_owned()),
            ]);
            continue;
        }
        steps.extend(cube.size.is_multiple_of(2).then_some(Step::Recolour(colourings)));
        for ring in cube.rings() {
            let columns = cube.rings().take_while(|&column| column > ring);
            steps.extend(columns.map(|column| Step::Search(bars, window(ring, column))));
            // The only ring of a 5x5x5 is solved with its wings.
            if cube.size > 5 || rings != Faces {
                steps.push(Step::Search(rings, window(ring, ring)));
            }
        }
        steps.push(Step::EndOfStage(label.to_owned()));
    }
    for ring in cube.rings() {
        let search = |phase| Step::Search(phase, window(ring, ring));
        let label = match cube.size {
            5 => "Finish the centres and pair the edges".to_owned(),
            6 if ring == 1 => "Finish the centres and the edges".to_owned(),
            _ => format!("Pair the edge pieces of layer {}", ring + 1),
        };
        steps.extend([Step::Hold(first_axes()), search(Orient), Step::Hold(keeping_first_axis())]);
        steps.extend([search(FirstFour), search(LastEight), Step::EndOfStage(label)]);
    }
    steps
}
