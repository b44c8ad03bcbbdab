//! The Scrambles tab: random-state scrambles with their pictures, on screen and on paper.

use codec::link::Screen;
use draw::puzzle::{Net, NetLayout, Skin};
use errors::Report;
use errors::solve::SolveError;
use solve::messages::{Reply, Request};
use twisty::{Position, Puzzle, PuzzleKind, Turn, notation, random};
use yew::prelude::*;

use super::preview::solved_skin;
use crate::entropy::fresh_seed;
use crate::puzzle::{svg, use_palette};
use crate::store::{Bind, Store, use_store};
use crate::ui::{self, Alert, Button, CopyButton, Field, LinkButton, Segmented};
use crate::worker::{Job, use_job};

const COUNTS: [u32; 4] = [1, 5, 12, 25];
const ABOUT: &str = "Every position is equally likely, except those nearer to solved than the \
    WCA's regulations allow. These scrambles are for practice: competitions use the WCA's own \
    program.";

#[derive(Default)]
struct Sheet {
    /// An index into [`COUNTS`].
    count: usize,
    seed: String,
    scrambles: Vec<Vec<Turn>>,
}

impl Sheet {
    fn seed(&self) -> Result<Option<u64>, Report> {
        let typed = Some(self.seed.trim()).filter(|text| !text.is_empty());
        typed.map(str::parse).transpose().map_err(|_| SolveError::BadSeed.into())
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ScramblesProps {
    pub(super) kind: PuzzleKind,
}

#[component]
pub(super) fn Scrambles(&ScramblesProps { kind }: &ScramblesProps) -> Html {
    let (job, store) = (use_job(), use_store(|| Sheet { count: 1, ..Sheet::default() }));
    let palette = use_palette(kind.plain());
    let skin = use_memo(palette, |palette| solved_skin(kind, palette));
    let on_make = (job.clone(), store.clone()).bind(move |(job, store), ()| make(kind, job, store));
    let make_first = on_make.clone();
    use_effect_with((), move |()| make_first.emit(()));

    let (sheet, definition) = (store.get(), kind.definition());
    let list = |has_link: bool| {
        html! {
            <ol class="scrambles">
                for turns in sheet.scrambles.clone() {
                    <Row {kind} {turns} skin={(*skin).clone()} {has_link} />
                }
            </ol>
        }
    };
    let printed = html! {
        <>
            <h1>{definition.title_in_colours()}{": practice scrambles"}</h1>
            <p>{definition.guide.hold_for_scramble}</p>
            {list(false)}
        </>
    };
    let text = store.bind(move |store, ()| {
        let spell = |turns: &Vec<Turn>| notation::spell(Puzzle::get(kind), turns);
        store.get().scrambles.iter().map(spell).collect::<Vec<_>>().join("\n")
    });
    let error = sheet.seed().err();
    html! {
        <div class="stack">
            <div class="row">
                <Segmented label="How many" options={COUNTS} chosen={sheet.count}
                    on_choice={store.on(|sheet, count| sheet.count = count)} />
                <Field label="Seed (optional)" value={&sheet.seed} numeric=true
                    invalid={error.is_some()} on_enter={&on_make}
                    on_input={store.on(|sheet, seed| sheet.seed = seed)} />
            </div>
            <Alert message={&error} />
            <div class="row">
                <Button label="New scrambles" class="primary" disabled={error.is_some()}
                    on_click={on_make} />
                <CopyButton label="Copy all" {text} />
                <Button label="Print" icon="print" on_click={move |()| ui::print(printed.clone())} />
            </div>
            <p class="muted small">{definition.guide.hold_for_scramble}{" "}{ABOUT}</p>
            {job.view()}
            {list(true)}
        </div>
    }
}

fn make(puzzle: PuzzleKind, job: &Job, store: &Store<Sheet>) {
    let Ok(seed) = store.get().seed() else { return };
    let (count, seed) =
        (COUNTS[store.get().count], seed.map_or_else(fresh_seed, random::widen_seed));
    store.update(|sheet| sheet.scrambles.clear());
    let store = store.clone();
    job.start(Request::Scramble { puzzle, count, seed }, move |reply| {
        if let Reply::Scramble(turns) = reply {
            store.update(|sheet| sheet.scrambles.push(turns));
        }
    });
}

#[derive(PartialEq, Properties)]
struct RowProps {
    kind: PuzzleKind,
    turns: Vec<Turn>,
    skin: Skin,
    has_link: bool,
}

/// A component, so that each picture is drawn once while the list grows.
#[component]
fn Row(RowProps { kind, turns, skin, has_link }: &RowProps) -> Html {
    let (position, moves) =
        (Position::from_turns(*kind, turns), notation::spell(Puzzle::get(*kind), turns));
    let net = Net { layout: NetLayout::Strip, labels: false, ..Net::new(&position, skin) };
    html! {
        <li>
            <p class="code">{&moves}</p>
            {svg(&net.picture())}
            if *has_link {
                <LinkButton label="Solve it"
                    href={Screen::Solve.route(kind.name(), &[("moves", &moves)])} />
            }
        </li>
    }
}
