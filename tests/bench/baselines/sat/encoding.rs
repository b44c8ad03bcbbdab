//! The Sudorubikube as a problem for batsat: the benchmark's peer, and the tests' oracle.
//!
//! It takes the cube's geometry from the product and nothing from its solver.

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use sudoku::{CELLS, Cube, Geometry, PIECES, Solution, Sticker, UNITS};

/// What a piece shows in one of its homes.
type Picture = Vec<(usize, Sticker)>;

pub(crate) struct Encoding {
    solver: BasicSolver,
    /// For each cell, whether it holds each number.
    numbers: Vec<Vec<Lit>>,
    /// For each cell, whether a sticker shows its number.
    givens: Vec<Lit>,
}

impl Encoding {
    pub(crate) fn new(cube: &Cube) -> Self {
        Self::rules().with_pieces(cube)
    }

    /// The clauses that every puzzle has.
    pub(crate) fn rules() -> Self {
        let mut solver = BasicSolver::default();
        let numbers = (0..CELLS).map(|_| variables(&mut solver, 16)).collect();
        let givens = variables(&mut solver, CELLS);
        let mut encoding = Self { solver, numbers, givens };
        for cell in 0..CELLS {
            encoding.exactly_one(&encoding.numbers[cell].clone());
        }
        for (unit, number) in (0..UNITS).flat_map(|unit| (0..16).map(move |number| (unit, number)))
        {
            let cells = Geometry::get().unit(unit).iter();
            encoding.exactly_one(&cells.map(|at| encoding.numbers[at][number]).collect::<Vec<_>>());
        }
        encoding
    }

    /// Blank pieces need no variables: they take the slots that are left.
    pub(crate) fn with_pieces(mut self, cube: &Cube) -> Self {
        let mut in_slot = vec![Vec::new(); PIECES];
        let mut showing = vec![Vec::new(); CELLS];
        let mut earlier: Vec<(Vec<Picture>, Vec<Lit>)> = Vec::new();
        for piece in (0..PIECES).filter(|&piece| !cube.is_blank(piece)) {
            let pictures = pictures(cube, piece);
            let homes = variables(&mut self.solver, pictures.len());
            self.exactly_one(&homes);
            for (picture, &home) in pictures.iter().zip(&homes) {
                in_slot[Geometry::get().slot(picture[0].0)].push(home);
                for &(cell, sticker) in picture.iter().filter(|(_, shown)| !shown.is_blank()) {
                    self.clause(&[!home, self.numbers[cell][usize::from(sticker.number()) - 1]]);
                    self.clause(&[!home, self.givens[cell]]);
                    showing[cell].push(home);
                }
            }
            // Pieces that look alike take their homes in order, which spares batsat their swaps.
            if let Some((_, twin)) = earlier.iter().rfind(|(known, _)| *known == pictures) {
                for (at, &home) in homes.iter().enumerate() {
                    self.clause(&[&[!home], &twin[..at]].concat());
                }
            }
            earlier.push((pictures, homes));
        }
        in_slot.iter().for_each(|homes| self.at_most_one(homes));
        for (cell, homes) in showing.iter().enumerate() {
            self.clause(&[&[!self.givens[cell]], &homes[..]].concat());
        }
        self
    }

    fn clause(&mut self, literals: &[Lit]) {
        self.solver.add_clause_reuse(&mut literals.to_vec());
    }

    fn at_most_one(&mut self, literals: &[Lit]) {
        let mut clause = Vec::new();
        for (at, &first) in literals.iter().enumerate() {
            for &second in &literals[..at] {
                clause.clear();
                clause.extend([!first, !second]);
                self.solver.add_clause_reuse(&mut clause);
            }
        }
    }

    fn exactly_one(&mut self, literals: &[Lit]) {
        self.clause(literals);
        self.at_most_one(literals);
    }

    /// Up to `limit` solutions that turns can reach.
    pub(crate) fn solutions(&mut self, cube: &Cube, limit: usize) -> Vec<Solution> {
        let mut found = Vec::new();
        while found.len() < limit && self.solver.solve_limited(&[]) == lbool::TRUE {
            let holds = |literal: Lit| self.solver.value_lit(literal) == lbool::TRUE;
            let number = |cell: usize| self.numbers[cell].iter().position(|&is| holds(is));
            let solution = Solution {
                numbers: std::array::from_fn(|cell| number(cell).map_or(0, |at| at as u8 + 1)),
                blanks: (0..CELLS).filter(|&cell| !holds(self.givens[cell])).collect(),
            };
            let is_reached = cube.route(&solution).is_some();
            // An arrangement that turns cannot reach is barred however its blanks are filled in.
            let is_telling = |&(cell, _): &(usize, _)| is_reached || holds(self.givens[cell]);
            let numbers = self.numbers.iter().enumerate().filter(is_telling);
            let literals = numbers.flat_map(|(_, literals)| literals).chain(&self.givens);
            let barred: Vec<Lit> = literals.filter(|&&is| holds(is)).map(|&is| !is).collect();
            self.clause(&barred);
            found.extend(is_reached.then_some(solution));
        }
        found
    }
}

fn variables(solver: &mut BasicSolver, count: usize) -> Vec<Lit> {
    (0..count).map(|_| Lit::new(solver.new_var_default(), true)).collect()
}

/// What a piece shows in each of its homes, in an order that depends only on its looks.
fn pictures(cube: &Cube, piece: usize) -> Vec<Picture> {
    let picture = |rotation| {
        let mut picture: Picture = cube.carried(piece, rotation).collect();
        picture.sort_unstable_by_key(|(cell, _)| *cell);
        picture
    };
    let mut pictures: Vec<Picture> = cube.homes(piece).map(picture).collect();
    let key = |picture: &Picture| picture.iter().map(|(at, on)| (*at, on.number())).collect();
    pictures.sort_by_cached_key::<Vec<_>, _>(key);
    pictures
}
