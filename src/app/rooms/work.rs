//! Every kind of work that the rooms save, for the lists that show it all.

use crate::wording::shared as say;
use codec::link::Route;
use codec::saves::{Record, Work, decode};
use twisty::PuzzleKind;

use crate::storage::{migrate, records};

/// A record, and its title and address unless a later release wrote it.
#[derive(Clone)]
pub(crate) struct Listed {
    pub(crate) record: Record,
    pub(crate) title: String,
    pub(crate) address: Option<String>,
}

impl Listed {
    pub(crate) fn route(&self) -> Option<Route> {
        Route::parse(self.address.as_ref()?).ok()
    }
}

type Describe = fn(&str) -> Option<(String, String)>;

/// Brings a kind's saves up to date, and gives its name and the way to describe its records.
fn kind<T: Work>(puzzle: Option<PuzzleKind>) -> (String, Describe) {
    // Big cubes never had saves of the old format, and to look for 230 of them would be slow.
    if !puzzle.is_some_and(PuzzleKind::is_big_cube) {
        migrate::<T>(puzzle);
    }
    let describe = |text: &str| decode::<T>(text).ok().map(|work| (work.title(), work.address()));
    (records::kind_name(T::KIND, puzzle), describe)
}

/// The last changed first.
pub(crate) fn saved_work() -> Vec<Listed> {
    let mut kinds = vec![
        kind::<numbers::OwnPuzzle>(None),
        kind::<tartan::state::TartanState>(None),
        kind::<sudoku::state::Game>(None),
        kind::<sudoku::state::MakeForm>(None),
        kind::<sudoku::state::PuzzleText>(None),
        kind::<magic::state::MagicState>(None),
        kind::<magic::state::UserCube>(None),
    ];
    for puzzle in PuzzleKind::defined().map(Some) {
        kinds.extend([
            kind::<solve::SolveState>(puzzle),
            kind::<solve::BatchState>(puzzle),
            kind::<analyse::ScrambleSet>(puzzle),
            kind::<analyse::Analysis>(puzzle),
            kind::<analyse::AlgorithmSearch>(puzzle),
        ]);
    }
    let listed = |record: Record| {
        let describe = kinds.iter().find(|kind| kind.0 == record.kind).map(|kind| kind.1);
        let (title, address) = describe.and_then(|describe| describe(&record.text)).unzip();
        let title = title.unwrap_or_else(|| say::WORK_FROM_NEWER.to_owned());
        Listed { record, title, address }
    };
    records::all().into_iter().map(listed).collect()
}
