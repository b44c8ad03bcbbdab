//! The collections round the order-4 construction, each found afresh, and the published cubes.

use errors::english::grouped;

use super::checked::NamedCube;
use crate::four::images::images;
use crate::four::search::{classes, collection, sudoku_cubes};
use crate::four::{self, Numbers, Recipe, Square, sudoku_name};
use crate::messages::{ListedCube, Listing};
use crate::state::Gallery;
use crate::{Cube, Symmetry, published};

/// A page holds one cube's images.
const PAGE: usize = Symmetry::COUNT;

/// A gallery whose entries are put into words only when they are shown.
pub(super) struct Collection {
    summary: String,
    total: usize,
    entry: Box<dyn Fn(usize) -> Entry>,
}

struct Entry {
    caption: String,
    marked: bool,
    named: NamedCube,
}

impl Collection {
    fn new(summary: String, total: usize, entry: impl Fn(usize) -> Entry + 'static) -> Self {
        Self { summary, total, entry: Box::new(entry) }
    }

    pub(super) fn open_at(self, index: usize) -> (Listing, NamedCube) {
        let Self { summary, total, entry } = self;
        let index = index.min(total - 1);
        let first = index - index % PAGE;
        let item =
            |Entry { caption, marked, named }| ListedCube { caption, cube: named.cube, marked };
        let items = (first..total.min(first + PAGE)).map(&entry).map(item).collect();
        (Listing { summary, total, first, items, forced: Vec::new() }, entry(index).named)
    }

    pub(super) fn list(self, add: &mut dyn FnMut(&str, &Cube)) {
        for Entry { caption, named, .. } in (0..self.total).map(self.entry) {
            add(&caption.replace('\n', ", "), &named.cube);
        }
    }
}

pub(super) fn find(gallery: Gallery, square: &Square, sudoku: u8) -> Collection {
    let chosen = || sudoku_cubes()[usize::from(sudoku)];
    match gallery {
        Gallery::SudokuCubes => of_sudoku_cubes(),
        Gallery::OneSquare => of_one_square(*square),
        Gallery::OneSudoku => of_one_sudoku(collection(&chosen()), sudoku),
        Gallery::Images => of_images(square, &chosen(), sudoku),
        Gallery::BaseCubes => of_base_cubes(&collection(&chosen()), sudoku),
        Gallery::Closure => of_all_images(&collection(&chosen()), sudoku),
        Gallery::Published => of_published_cubes(),
    }
}

fn is_first_of_class(classes: &[usize], index: usize) -> bool {
    !classes[..index].contains(&classes[index])
}

fn class_count(classes: &[usize]) -> usize {
    classes.iter().max().map_or(0, |last| last + 1)
}

fn base_cubes(cubes: &[Numbers]) -> Vec<Numbers> {
    let classes = classes(cubes);
    (0..cubes.len())
        .filter(|&index| is_first_of_class(&classes, index))
        .map(|at| cubes[at])
        .collect()
}

/// A cube of the construction, with how it is made.
pub(super) fn built(title: String, cube: Numbers, sudoku: u8) -> NamedCube {
    let (square, _) = four::separate(&cube);
    let square = match Recipe::of(&square) {
        Some(recipe) => format!("the pan magic square {}", recipe.name()),
        None if four::is_magic(&square) => "a square that is magic, but not pan magic".to_owned(),
        None => "a square that is not magic".to_owned(),
    };
    let origin = format!("Built from {square}, and the Sudoku cube {}.", sudoku_name(sudoku));
    NamedCube::new(title, origin, cube)
}

fn of_sudoku_cubes() -> Collection {
    let cubes = sudoku_cubes();
    let summary = format!(
        "The search finds {} cubes whose rows, columns, pillars and space diagonals each hold 0 to \
         3, and whose plane diagonals sum to 6. They form mirror pairs. ★ marks one of each pair.",
        cubes.len()
    );
    Collection::new(summary, cubes.len(), move |index| {
        let mirror = std::array::from_fn(|position| cubes[index][position ^ 3]);
        let partner = cubes.iter().position(|cube| *cube == mirror).unwrap_or(index);
        let name = sudoku_name(index as u8);
        let origin = format!("Mirrored left to right, it is number {}.", partner + 1);
        let named = NamedCube::new(format!("Sudoku cube {name}"), origin, cubes[index]);
        Entry {
            caption: format!("{}: {name}\nmirror of {}", index + 1, partner + 1),
            marked: index < partner,
            named: NamedCube { holds_digits: true, ..named },
        }
    })
}

fn of_one_square(square: Square) -> Collection {
    let cubes: Vec<_> =
        sudoku_cubes().iter().map(|sudoku| four::combine(&square, sudoku)).collect();
    let classes = classes(&cubes);
    let summary = format!(
        "The square P makes {} cubes, one with each Sudoku cube. Rotations and reflections sort \
         them into {} classes. ★ marks the first of each class.",
        cubes.len(),
        class_count(&classes)
    );
    Collection::new(summary, cubes.len(), move |index| {
        let name = sudoku_name(index as u8);
        Entry {
            caption: format!("{}: {name}\nclass {}", index + 1, classes[index] + 1),
            marked: is_first_of_class(&classes, index),
            named: built(format!("P with {name}"), cubes[index], index as u8),
        }
    })
}

fn of_one_sudoku(cubes: Vec<Numbers>, sudoku: u8) -> Collection {
    let classes = classes(&cubes);
    let summary = format!(
        "The search finds {} pan magic squares, and {} makes a cube with each. They fall into {} \
         classes. ★ marks the first of each class: its base cube.",
        cubes.len(),
        sudoku_name(sudoku),
        class_count(&classes)
    );
    Collection::new(summary, cubes.len(), move |index| Entry {
        caption: format!("{}: class {}", index + 1, classes[index] + 1),
        marked: is_first_of_class(&classes, index),
        named: built(format!("Cube {} of {}", index + 1, cubes.len()), cubes[index], sudoku),
    })
}

fn symmetry_name(index: usize) -> &'static str {
    match Symmetry::all().nth(index) {
        _ if index == 0 => "unmoved",
        Some(symmetry) if symmetry.is_rotation() => "rotated",
        _ => "reflected",
    }
}

fn of_images(square: &Square, digits: &Numbers, sudoku: u8) -> Collection {
    let images: Vec<_> = images(&four::combine(square, digits)).collect();
    let (cubes, name) = (collection(digits), sudoku_name(sudoku));
    let among = format!("among the {} cubes of {name}", cubes.len());
    let marked = match images.iter().filter(|image| cubes.contains(image)).count() {
        0 => format!("None of them is {among}"),
        count => format!("★ marks the {count} of them that are {among}"),
    };
    let summary = format!("Cube A has {} rotations and reflections. {marked}.", images.len());
    Collection::new(summary, images.len(), move |index| {
        let place = cubes.iter().position(|cube| *cube == images[index]);
        let standing = place.map_or("not a cube".to_owned(), |place| format!("cube {}", place + 1));
        let origin = format!("Cube A, {}. It is {standing} of {name}.", symmetry_name(index));
        Entry {
            caption: format!("{}: {}", index + 1, symmetry_name(index)),
            marked: place.is_some(),
            named: NamedCube::new(format!("Image {}", index + 1), origin, images[index]),
        }
    })
}

fn of_base_cubes(cubes: &[Numbers], sudoku: u8) -> Collection {
    let bases = base_cubes(cubes);
    let summary = format!(
        "Of the {} cubes of {}, {} are left when every image of an earlier one is struck out.",
        cubes.len(),
        sudoku_name(sudoku),
        bases.len()
    );
    Collection::new(summary, bases.len(), move |index| {
        let title = format!("Base cube {}", index + 1);
        Entry { caption: title.clone(), marked: false, named: built(title, bases[index], sudoku) }
    })
}

fn of_all_images(cubes: &[Numbers], sudoku: u8) -> Collection {
    let (bases, cubes) = (base_cubes(cubes), cubes.to_vec());
    let images: Vec<_> = bases.iter().flat_map(images).collect();
    let mut distinct = images.clone();
    distinct.sort_unstable();
    distinct.dedup();
    let summary = format!(
        "The {} base cubes of {}, with {} images each, make {} different almost perfect cubes. \
         ★ marks those that the construction gives directly.",
        bases.len(),
        sudoku_name(sudoku),
        Symmetry::COUNT,
        grouped(distinct.len())
    );
    Collection::new(summary, images.len(), move |index| {
        let (base, image) = (index / Symmetry::COUNT + 1, index % Symmetry::COUNT);
        let title = format!("Cube {} of {}", grouped(index + 1), grouped(images.len()));
        let origin = format!("Base cube {base}, {}.", symmetry_name(image));
        Entry {
            caption: format!("Base {base}, image {}", image + 1),
            marked: cubes.contains(&images[index]),
            named: NamedCube::new(title, origin, images[index]),
        }
    })
}

fn of_published_cubes() -> Collection {
    let summary = "Cubes from the literature, each classified just now.".to_owned();
    Collection::new(summary, published::ALL.len(), |index| {
        let published = &published::ALL[index];
        let (cube, credit) = (published.cube(), published.credit);
        let origin = format!("Credit: {credit} ({}).", published.source);
        Entry {
            caption: format!("Order {}, {}\n{credit}", cube.order(), cube.class().name()),
            marked: false,
            named: NamedCube::new(published.title, origin, cube),
        }
    })
}
