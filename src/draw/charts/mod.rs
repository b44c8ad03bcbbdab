//! Charts of counts and bounds.
//!
//! Each is drawn for a given width in pixels, so that its text is the same size on any screen.

mod columns;
mod crossing;
mod growth;
mod plot;
mod spans;

pub use columns::Columns;
pub use crossing::{Crossing, Curve};
pub use growth::{Growth, Series, Stroke};
pub use spans::{Row, Span, Spans, Style};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shapes::Picture;

    fn columns(counts: &[u64], logarithmic: bool) -> Picture {
        Columns { title: "a < b", counts, logarithmic, chosen: None, pressable: true }
            .picture(640.0)
    }

    #[test]
    fn columns_are_labelled_in_either_scale() {
        let counts = [1, 9, 1847, 1_887_748, 999_600, 2644];
        let linear = columns(&counts, false).to_svg();
        for label in [">1.9M<", ">1M<", ">2,644<", ">500k<", "a &lt; b"] {
            assert!(linear.contains(label), "{label}");
        }
        assert!(columns(&counts, true).to_svg().contains(">10M<"));
    }

    #[test]
    fn no_count_or_a_thousand_make_a_chart() {
        for counts in [&[][..], &[1], &[2; 1000]] {
            for logarithmic in [false, true] {
                let svg = columns(counts, logarithmic).to_svg();
                assert!(svg.matches("<text").count() < 40, "the labels would overlap");
            }
        }
    }

    #[test]
    fn growth_is_ruled_at_each_power_of_ten_that_it_reaches() {
        let series = [Series {
            name: "Ours",
            stroke: Stroke::Dots,
            points: vec![(2.0, 9.0), (50.0, 13_000.0)],
        }];
        let chart = Growth { title: "", foot: "N", series: &series, last: 50.0, chosen: 7.0 };
        let svg = chart.picture(340.0).to_svg();
        assert!(svg.contains(">10,000<") && svg.contains(">Ours<") && !svg.contains(">100,000<"));
    }

    #[test]
    fn a_crossing_is_marked_with_its_length() {
        let curve = Curve { name: "Sequences", heights: (0..=17).map(|n| n as f32).collect() };
        let chart = Crossing { title: "", curves: &[curve], level: 16.5, level_label: "Positions" };
        assert!(chart.picture(340.0).to_svg().contains(">17</text>"));
    }
}
