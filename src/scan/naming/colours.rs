//! Groups the samples into as many colours as there are faces, with no fixed thresholds.
//!
//! A colour is a heavy-tailed cloud in RGB, stretched along its own brightness for shade and
//! towards white for glare. Each picture has its own exposure and white balance. A *sample* is one
//! cell of one picture, numbered picture by picture.

use glam::{Mat3, Vec3};

use super::assignment::{cheapest, total};
use crate::Rgb;

/// Standard deviations: of noise and of glare out of 255, and of shade and gains as shares.
const NOISE: f32 = 3.5;
const GLARE: f32 = 12.0;
const SHADE: f32 = 0.13;
const EXPOSURE: f32 = 0.3;
const BALANCE: f32 = 0.05;
/// How many samples those guesses count for, against a colour's own.
const PRIOR_WEIGHT: f32 = 2.5;
/// The degrees of freedom of Student's t.
const TAILS: f32 = 5.0;
const ROUNDS: usize = 5;

/// For each sample, minus the logarithm of its likelihood in each colour.
pub(super) type Costs = Vec<Vec<f32>>;

pub(super) struct Samples {
    pub(super) values: Vec<Vec3>,
    pub(super) face_count: usize,
    /// Sets of samples that have equally many of each colour.
    pub(super) orbits: Vec<Vec<usize>>,
}

pub(super) struct Fit {
    pub(super) means: Vec<Vec3>,
    pub(super) costs: Costs,
}

fn outer(vector: Vec3) -> Mat3 {
    Mat3::from_cols(vector * vector.x, vector * vector.y, vector * vector.z)
}

impl Samples {
    /// The best groupings that several starts lead to, the likeliest first.
    pub(super) fn groupings(&self, palette: &[Rgb]) -> Vec<Fit> {
        let white = self.white(&self.values);
        let features: Vec<Vec3> = self.values.iter().map(|&value| feature(value, white)).collect();
        let usual = palette
            .iter()
            .map(|colour| feature(Vec3::from(colour.map(f32::from)), Vec3::splat(255.0)));
        let mut starts: Vec<Vec<Vec3>> = vec![usual.collect()];
        let lone = self.orbits.iter().filter(|orbit| orbit.len() == self.face_count);
        starts.extend(lone.map(|orbit| orbit.iter().map(|&at| features[at]).collect()));
        starts.extend((0..4).map(|start| self.far_apart(&features, start * features.len() / 4)));
        let mut found: Vec<(f32, Vec<usize>, Fit)> = Vec::new();
        for mut means in starts {
            let mut labels = Vec::new();
            for _ in 0..ROUNDS {
                labels = self
                    .balanced(
                        &features
                            .iter()
                            .map(|it| means.iter().map(|mean| mean.distance_squared(*it)).collect())
                            .collect(),
                    )
                    .1;
                means = (0..self.face_count)
                    .map(|colour| {
                        members(&labels, colour).map(|at| features[at]).sum::<Vec3>()
                            / self.per_face() as f32
                    })
                    .collect();
            }
            let mut cost = 0.0;
            for _ in 0..ROUNDS {
                (cost, labels) = self.balanced(&self.fit(&labels).costs);
            }
            if found.iter().all(|known| (known.0 - cost).abs() > 0.01) {
                found.push((cost, labels.clone(), self.fit(&labels)));
            }
        }
        found.sort_by(|first, second| first.0.total_cmp(&second.0));
        found.into_iter().map(|it| it.2).collect()
    }

    fn per_face(&self) -> usize {
        self.values.len() / self.face_count
    }

    /// The mean of the palest so many as there are white stickers, among samples or among colours.
    fn white(&self, values: &[Vec3]) -> Vec3 {
        let (mut palest, paleness) =
            (values.to_vec(), |it: &Vec3| it.element_sum() + it.min_element());
        palest.sort_by(|first, second| paleness(second).total_cmp(&paleness(first)));
        let count = values.len() / self.face_count;
        palest[..count].iter().sum::<Vec3>() / count as f32 + 1.0
    }

    fn far_apart(&self, features: &[Vec3], first: usize) -> Vec<Vec3> {
        let mut chosen = vec![features[first]];
        while chosen.len() < self.face_count {
            let gap =
                |point: &Vec3| chosen.iter().map(|it| it.distance(*point)).fold(f32::MAX, f32::min);
            chosen.extend(
                features.iter().max_by(|first, second| gap(first).total_cmp(&gap(second))).copied(),
            );
        }
        chosen
    }

    /// The cheapest labels that share each orbit out evenly, and their cost.
    fn balanced(&self, costs: &Costs) -> (f32, Vec<usize>) {
        let (mut cost, mut labels) = (0.0, vec![0; costs.len()]);
        for orbit in &self.orbits {
            let row = |&sample: &usize| {
                (0..orbit.len()).map(|at| costs[sample][at % self.face_count]).collect()
            };
            let table: Costs = orbit.iter().map(row).collect();
            let columns = cheapest(&table);
            cost += total(&table, &columns);
            orbit
                .iter()
                .zip(columns)
                .for_each(|(&sample, column)| labels[sample] = column % self.face_count);
        }
        (cost, labels)
    }

    /// The colours and the gains that best explain some labels.
    pub(super) fn fit(&self, labels: &[usize]) -> Fit {
        let prior = (outer(Vec3::splat(EXPOSURE)) + Mat3::IDENTITY * BALANCE * BALANCE).inverse();
        let (mut values, mut weights) = (self.values.clone(), vec![1.0; labels.len()]);
        let (mut clouds, mut gains) = (Vec::new(), vec![Vec3::ONE; self.face_count]);
        for _ in 0..ROUNDS {
            clouds = (0..self.face_count)
                .map(|colour| {
                    Cloud::of(members(labels, colour).map(|at| (values[at], weights[at])))
                })
                .collect();
            for (picture, gain) in gains.iter_mut().enumerate() {
                let samples = picture * self.per_face()..(picture + 1) * self.per_face();
                let (mut matrix, mut vector) = (prior, prior * Vec3::ONE);
                for (at, Cloud { mean, precision }) in
                    samples.clone().map(|at| (at, &clouds[labels[at]]))
                {
                    let scaled = Mat3::from_diagonal(*mean) * *precision * weights[at];
                    matrix += scaled * Mat3::from_diagonal(*mean);
                    vector += scaled * self.values[at];
                }
                *gain = (matrix.inverse() * vector).max(Vec3::splat(0.2));
                for (at, cloud) in samples.map(|at| (at, &clouds[labels[at]])) {
                    values[at] = self.values[at] / *gain;
                    weights[at] = TAILS / (TAILS + cloud.squared_distance(values[at]));
                }
            }
        }
        let costs = |at: usize| {
            let gain = gains[at / self.per_face()];
            let of_gain = gain.element_product().ln()
                + 0.5 * (gain - 1.0).dot(prior * (gain - 1.0)) / self.per_face() as f32;
            clouds.iter().map(|cloud| cloud.cost(values[at]) + of_gain).collect()
        };
        Fit {
            means: clouds.iter().map(|cloud| cloud.mean).collect(),
            costs: (0..labels.len()).map(costs).collect(),
        }
    }

    /// What it costs to call each colour by each of the palette's names.
    pub(super) fn naming_costs(&self, means: &[Vec3], palette: &[Rgb]) -> Costs {
        let white = self.white(means);
        let named: Vec<Vec3> = palette.iter().map(|it| Vec3::from(it.map(f32::from))).collect();
        let gap = |mean: Vec3, name: Vec3| {
            let brightness = (mean / white).max_element().min(1.3) - name.max_element() / 255.0;
            feature(mean, white).distance_squared(feature(name, Vec3::splat(255.0)))
                + 0.5 * brightness * brightness
        };
        means.iter().map(|&mean| named.iter().map(|&name| gap(mean, name)).collect()).collect()
    }
}

fn members(labels: &[usize], colour: usize) -> impl Iterator<Item = usize> + Clone {
    (0..labels.len()).filter(move |&at| labels[at] == colour)
}

/// Hue and saturation, with a little of the brightness.
fn feature(value: Vec3, white: Vec3) -> Vec3 {
    let balanced = value / white + 0.02;
    let (low, high) = (balanced.min_element(), balanced.max_element());
    // Glare washes a colour out, so even a pale one counts nearly in full.
    (balanced - low) / (high - low + 0.2 * high) + 0.2 * high.min(1.3)
}

struct Cloud {
    mean: Vec3,
    precision: Mat3,
}

impl Cloud {
    fn of(members: impl Iterator<Item = (Vec3, f32)> + Clone) -> Self {
        let weight: f32 = members.clone().map(|it| it.1).sum::<f32>().max(1e-3);
        let mean = members.clone().map(|(value, weight)| value * weight).sum::<Vec3>() / weight;
        let own: Mat3 = members.clone().map(|(value, weight)| outer(value - mean) * weight).sum();
        let noise = NOISE * (0.5 + mean.max_element() / 200.0);
        // A few samples would vouch for whatever labels they were given.
        let prior_weight = PRIOR_WEIGHT + 16.0 / members.count() as f32;
        let prior =
            Mat3::IDENTITY * noise * noise + outer(Vec3::splat(GLARE)) + outer(mean * SHADE);
        Self { mean, precision: ((prior * prior_weight + own) / (prior_weight + weight)).inverse() }
    }

    fn squared_distance(&self, value: Vec3) -> f32 {
        (value - self.mean).dot(self.precision * (value - self.mean))
    }

    fn cost(&self, value: Vec3) -> f32 {
        (TAILS + 3.0) / 2.0 * (self.squared_distance(value) / TAILS).ln_1p()
            - 0.5 * self.precision.determinant().ln()
    }
}
