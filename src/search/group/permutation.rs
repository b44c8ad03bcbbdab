//! Permutations of up to 256 points.

/// Where each point goes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Permutation(pub(crate) Vec<u8>);

impl Permutation {
    pub(crate) fn identity(degree: usize) -> Self {
        Self((0..degree).map(|point| point as u8).collect())
    }

    #[inline]
    pub(crate) fn image(&self, point: usize) -> usize {
        self.0[point].into()
    }

    pub(crate) fn is_identity(&self) -> bool {
        (0..self.0.len()).all(|point| self.image(point) == point)
    }

    /// This permutation first, and `next` after it.
    pub(crate) fn then(&self, next: &Self) -> Self {
        Self(self.pull(&next.0))
    }

    pub(crate) fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        for point in 0..self.0.len() {
            inverse.0[self.image(point)] = point as u8;
        }
        inverse
    }

    /// Carries each point's colour to its image.
    pub(crate) fn push(&self, colours: &[u8]) -> Vec<u8> {
        let mut moved = vec![0; colours.len()];
        self.0.iter().zip(colours).for_each(|(&image, &colour)| moved[usize::from(image)] = colour);
        moved
    }

    /// Gives each point the colour of its image, which is what the inverse does to a colouring.
    pub(crate) fn pull(&self, colours: &[u8]) -> Vec<u8> {
        self.0.iter().map(|&image| colours[usize::from(image)]).collect()
    }
}

/// For each point, the lowest point that the generators can take it to.
pub(crate) fn orbits(degree: usize, generators: &[Permutation]) -> Vec<u8> {
    let mut lowest: Vec<Option<u8>> = vec![None; degree];
    let mut waiting = Vec::new();
    for first in 0..degree {
        waiting.push(first);
        while let Some(point) = waiting.pop() {
            if lowest[point].is_none() {
                lowest[point] = Some(first as u8);
                waiting.extend(generators.iter().map(|generator| generator.image(point)));
            }
        }
    }
    lowest.into_iter().flatten().collect()
}
