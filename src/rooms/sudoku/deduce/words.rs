//! Deductions in plain English.

use errors::english::listed;

use super::deduction::{Deduction, Reason};
use crate::cells::bits;
use crate::solver::{Board, Constraint, Fact};
use crate::{Cells, Cube, FACES, Geometry, Sticker, cell_name};

/// Longer lists end in "and 5 more".
const LONGEST_LIST: usize = 8;

pub(super) struct Wording {
    pub(super) nudge: String,
    pub(super) title: String,
    pub(super) text: String,
    pub(super) cells: Cells,
    pub(super) printed: Cells,
}

/// Such as "the edge with 3 and 6/9 (from U42)".
pub(super) fn piece(cube: &Cube, piece: usize) -> String {
    let geometry = Geometry::get();
    let kind = geometry.kind(piece).name();
    let cells = geometry.slot_cells(piece).iter();
    let shown: Vec<usize> = cells.copied().filter(|&at| !cube.stickers[at].is_blank()).collect();
    let Some(&first) = shown.first() else { return format!("a blank {kind}") };
    let reading = |sticker: Sticker| match sticker.number() {
        6 | 9 => "6/9".to_owned(),
        number => number.to_string(),
    };
    let numbers = list(shown.iter().map(|&cell| reading(cube.stickers[cell])), "and");
    format!("the {kind} with {numbers} (from {})", cell_name(first))
}

/// Such as "face F" or "the band through row 2 of F".
pub(super) fn unit(unit: usize) -> String {
    if let Some(face) = FACES.get(unit) {
        return format!("face {face}");
    }
    let geometry = Geometry::get();
    let on = |face| (geometry.unit(unit) & geometry.unit(face)).iter().collect::<Vec<_>>();
    // Every band crosses F or U.
    let face = if on(2).is_empty() { 0 } else { 2 };
    let (first, second) = (on(face)[0], on(face)[1]);
    let (line, at) = if second == first + 1 { ("row", first / 4) } else { ("column", first) };
    format!("the band through {line} {} of {}", at % 4 + 1, FACES[face])
}

/// The words with a capital, to start a sentence.
pub(super) fn sentence(words: &str) -> String {
    let (first, rest) = words.split_at(words.len().min(1));
    first.to_ascii_uppercase() + rest
}

fn list(items: impl Iterator<Item = String>, joiner: &str) -> String {
    let mut items: Vec<String> = items.collect();
    if items.len() > LONGEST_LIST + 1 {
        let more = items.split_off(LONGEST_LIST).len();
        items.push(format!("{more} more"));
    }
    listed(items, joiner)
}

fn cell_list(cells: Cells, joiner: &str) -> String {
    list(cells.iter().map(cell_name), joiner)
}

fn number_list(numbers: u64, joiner: &str) -> String {
    list(bits(numbers).map(|number| (number + 1).to_string()), joiner)
}

/// `loose` has a bit for each piece that is not yet on the sheet.
pub(super) fn describe(cube: &Cube, board: &Board, loose: u64, deduction: &Deduction) -> Wording {
    let mut writer = Writer { cube, board, loose, cells: Cells::NONE, printed: Cells::NONE };
    let fact = deduction.settled.or(deduction.denied.first().copied());
    let (title, look, why) = writer.reason(deduction.reason, fact.expect("a deduction's fact"));
    let conclusion = match deduction.settled {
        Some(fact) => writer.statement(fact),
        None => writer.denial(&deduction.denied),
    };
    Wording {
        nudge: format!("Look at {look}."),
        title: title.to_owned(),
        text: format!("{}. So {conclusion}.", sentence(&why)),
        cells: writer.cells,
        printed: writer.printed,
    }
}

/// Names things, and remembers the cells of all that it has named, to be lit.
struct Writer<'a> {
    cube: &'a Cube,
    board: &'a Board<'a>,
    loose: u64,
    cells: Cells,
    printed: Cells,
}

impl Writer<'_> {
    fn members(&self, class: usize) -> impl Iterator<Item = usize> + use<> {
        bits(self.board.pieces.classes[class].members & self.loose)
    }

    fn class(&mut self, class: usize) -> String {
        let first = self.members(class).next().unwrap_or(0);
        if !self.board.pieces.classes[class].is_blank {
            self.members(class).for_each(|at| self.printed |= Geometry::get().slot_set(at));
        }
        piece(self.cube, first)
    }

    /// A class with all its members that have no home yet.
    fn whole_class(&mut self, class: usize) -> String {
        let name = self.class(class);
        match (self.board.wanted[class], self.board.pieces.classes[class].is_blank) {
            (count @ 2.., true) => format!("the {count} {}s", name.trim_start_matches("a ")),
            (2, false) => format!("{name} and its twin"),
            (count @ 3.., false) => format!("{name} and its {} twins", count - 1),
            _ => name,
        }
    }

    fn cells(&mut self, cells: Cells, joiner: &str) -> String {
        self.cells |= cells;
        cell_list(cells, joiner)
    }

    fn unit(&mut self, index: usize) -> String {
        self.cells |= Geometry::get().unit(index);
        unit(index)
    }

    fn slot(&mut self, slot: usize) -> String {
        self.cells |= Geometry::get().slot_set(slot);
        Geometry::get().slot_name(slot)
    }

    fn home_slot(&self, class: usize, home: usize) -> usize {
        self.board.pieces.homes(class)[home].slot.into()
    }

    /// A slot, with what a 6 or 9 would read there.
    fn home(&mut self, class: usize, home: usize) -> String {
        let mut shown = self.board.pieces.homes(class)[home].shown().map(|(_, at)| at + 1);
        let slot = self.slot(self.home_slot(class, home));
        match shown.find(|number| matches!(number, 6 | 9)) {
            Some(number) => format!("{slot} (as {number})"),
            None => slot,
        }
    }

    fn statement(&mut self, fact: Fact) -> String {
        match fact {
            Fact::Number { cell, number } => {
                format!("{} is {}", self.cells(Cells::one(cell), ""), number + 1)
            }
            Fact::Home { class, home } => {
                format!("{} goes to {}", self.class(class), self.home(class, home))
            }
        }
    }

    /// The facts that are ruled out, gathered by number or by cell, and by piece.
    fn denial(&mut self, facts: &[Fact]) -> String {
        let (mut cells_of, mut homes_of) = ([Cells::NONE; 16], [0u32; crate::PIECES]);
        for &fact in facts {
            match fact {
                Fact::Number { cell, number } => cells_of[number] |= Cells::one(cell),
                Fact::Home { class, home } => homes_of[class] |= 1 << home,
            }
        }
        let mut parts = Vec::new();
        for (number, &cells) in cells_of.iter().enumerate() {
            if !cells.is_empty() && !cells_of[..number].contains(&cells) {
                let alike = (0..16).filter(|&other| cells_of[other] == cells);
                let numbers = number_list(alike.fold(0, |all, other| all | 1 << other), "and");
                parts.push(format!("{numbers} cannot be at {}", self.cells(cells, "or")));
            }
        }
        for (class, &homes) in homes_of.iter().enumerate().filter(|(_, homes)| **homes != 0) {
            let name = self.class(class);
            let mut homes: Vec<usize> = bits(homes).collect();
            homes
                .sort_by_key(|&home| Geometry::get().slot_set(self.home_slot(class, home)).first());
            let homes = list(homes.into_iter().map(|home| self.home(class, home)), "or");
            parts.push(format!("{name} cannot go to {homes}"));
        }
        parts.join("; ")
    }

    fn contradiction(&mut self, broken: Constraint) -> String {
        match broken {
            Constraint::Cell(cell) => format!("no number for {}", self.cells(Cells::one(cell), "")),
            Constraint::Place { unit, number } => {
                format!("no place for {} in {}", number + 1, self.unit(unit))
            }
            Constraint::Class(class) => format!("no home for {}", self.class(class)),
            Constraint::Slot(slot) => format!("no piece for {}", self.slot(slot)),
        }
    }

    /// What a fact is about, without giving it away.
    fn subject(&mut self, fact: Fact) -> String {
        match fact {
            Fact::Number { cell, .. } => format!("what {} can hold", cell_name(cell)),
            Fact::Home { class, .. } => format!("where {} can go", self.class(class)),
        }
    }

    /// The deduction's name, where to look for it, and why it holds.
    fn reason(&mut self, reason: Reason, fact: Fact) -> (&'static str, String, String) {
        match (reason, fact) {
            (Reason::LoneHome { class }, _) => {
                let why = match self.board.wanted[class] {
                    _ if self.board.pieces.homes(class).len() == 1 => {
                        "its numbers stand upright in one place only".to_owned()
                    }
                    1 => "its other homes are filled, or clash with the numbers so far".to_owned(),
                    count => format!("{count} pieces look alike, and have just {count} homes left"),
                };
                ("One home left", self.subject(fact), why)
            }
            (Reason::NakedSingle, Fact::Number { cell, .. }) => {
                self.cells |= Geometry::get().peers(cell) - self.board.grid.unsettled;
                let why = format!("every other number is ruled out at {}", cell_name(cell));
                ("Naked single", self.subject(fact), why)
            }
            (Reason::HiddenSingle { unit }, Fact::Number { number, .. }) => {
                let (number, unit) = (number + 1, self.unit(unit));
                let why = format!("there is one place left for {number} in {unit}");
                ("Hidden single", format!("the numbers missing from {unit}"), why)
            }
            (Reason::LonePiece, Fact::Home { class, home }) => {
                let slot = self.slot(self.home_slot(class, home));
                let why = format!("no other piece fits {slot}");
                ("Only one piece fits", format!("which pieces fit {slot}"), why)
            }
            (Reason::Claim { class, number }, _) => {
                let pieces = self.whole_class(class);
                let homes = list(bits(self.board.open[class]).map(|at| self.home(class, at)), "or");
                let why = format!("{pieces} must go to {homes}, which limits the {}s", number + 1);
                ("Wherever it goes", format!("the homes of {pieces}"), why)
            }
            (Reason::Locked { number, unit: inner, other }, _) => {
                let places = self.board.grid.places(number) & Geometry::get().unit(inner);
                let (number, places) = (number + 1, self.cells(places, "or"));
                let (inner, other) = (unit(inner), unit(other));
                let why = format!("the {number} of {inner} is at {places}, which is in {other}");
                ("Locked number", format!("where {number} can go in {inner}"), why)
            }
            (Reason::Offered { slot }, _) => {
                let mut fitting: Vec<usize> = self.board.homes_in(slot).map(|at| at.0).collect();
                fitting.dedup();
                let fitting = list(fitting.into_iter().map(|class| self.class(class)), "or");
                let slot = self.slot(slot);
                let why = format!("{slot} takes {fitting}");
                ("What the pieces offer", format!("which pieces fit {slot}"), why)
            }
            (Reason::Layouts { number }, _) => {
                let number = number + 1;
                let why = format!(
                    "each face has one {number}, no two share a band, and every sticker with \
                     {number} is one of them; try the ways to lay them out"
                );
                ("One number at a time", format!("all the {number}s together"), why)
            }
            (Reason::WhatIf { broken }, _) => {
                let (supposed, end) = (self.statement(fact), self.contradiction(broken));
                let why = format!("if {supposed}, then singles leave {end}");
                ("What if", format!("{}, and try each option", self.subject(fact)), why)
            }
            (Reason::Search, _) => {
                let why = "no pencil rule helps here, but a full search, which also knows the \
                           cube's twist and parity laws, finds that only one option works";
                ("Search", self.subject(fact), why.to_owned())
            }
            _ => self.subset(reason),
        }
    }

    fn subset(&mut self, reason: Reason) -> (&'static str, String, String) {
        match reason {
            Reason::PiecesNeedSlots { classes, slots }
            | Reason::SlotsNeedPieces { classes, slots } => {
                let pieces = list(bits(classes).map(|class| self.whole_class(class)), "and");
                let slots = list(bits(slots).map(|slot| self.slot(slot)), "and");
                let (look, why) = if matches!(reason, Reason::PiecesNeedSlots { .. }) {
                    (format!("the homes of {pieces}"), format!("{pieces} must fill {slots}"))
                } else {
                    (format!("which pieces fit {slots}"), format!("only {pieces} can fill {slots}"))
                };
                ("Pieces and slots", look, why)
            }
            Reason::NakedSubset { unit: index, cells, numbers } => {
                let (cells, numbers) = (self.cells(cells, "and"), number_list(numbers, "and"));
                let why =
                    format!("{cells} can hold only {numbers}, and all are in {}", unit(index));
                ("Naked subset", format!("what {cells} can hold"), why)
            }
            Reason::HiddenSubset { unit: index, cells, numbers } => {
                let (cells, numbers) = (self.cells(cells, "and"), number_list(numbers, "and"));
                let why = format!("in {}, {numbers} fit only {cells}", unit(index));
                ("Hidden subset", format!("where {numbers} can go in {}", unit(index)), why)
            }
            _ => unreachable!("a rule settles the kind of fact that its reason speaks of"),
        }
    }
}
