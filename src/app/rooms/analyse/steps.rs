//! The Steps tab: a setup and the user's own moves, played, and the next step found.

use std::rc::Rc;

use analyse::{Analysis, Linked, Script};
use errors::Report;
use solve::messages::{Reply, Request};
use solve::{Pasted, Problem, Reconstruction};
use solvers::find::Counting;
use twisty::notation::{self, Dialect};
use twisty::{Position, Puzzle, PuzzleKind, Turn};
use yew::prelude::*;

use super::editor::Editor;
use super::finder::Finder;
use crate::entropy::fresh_seed;
use crate::puzzle::{Player, TurnPad, solved_skin, use_palette, use_position_at};
use crate::routing::{self, use_visit};
use crate::storage::{Saved, use_saved_for};
use crate::store::Bind;
use crate::ui::{Alert, Checkbox, CopyButton, Disclosure, Field, IconButton, Note, ShareButton};
use crate::wording::analyse as say;
use crate::worker::{Job, use_job};

#[derive(PartialEq, Properties)]
pub(super) struct StepsProps {
    pub(super) kind: PuzzleKind,
}

/// The position that moves, stickers or a link give, and how any doubt was settled.
pub(super) fn read_position(
    kind: PuzzleKind,
    text: &str,
) -> Result<(Position, Vec<Report>), Report> {
    Problem::new(kind, Pasted::read(kind, text, Dialect::Sign))
        .map(|it| (it.start.position, it.notes))
}

#[component]
pub(super) fn Steps(&StepsProps { kind }: &StepsProps) -> Html {
    let example =
        || Analysis::new(kind, kind.definition().solving.example.to_owned(), String::new());
    let (saved, palette, scrambler) =
        (use_saved_for(Some(kind), example), use_palette(kind.plain()), use_job());
    let (state, wanted) = (saved.get(), use_state_eq(Vec::new));
    let setup = use_memo(state.setup.clone(), |text| read_position(kind, text));
    let script = use_memo((state.moves.clone(), state.brackets_are_niss), |(text, niss)| {
        Script::read(kind, text, *niss)
    });
    let skin = use_memo((palette.clone(), (*wanted).clone()), |(palette, wanted)| {
        solved_skin(kind, palette).showing_only(wanted)
    });

    // Whoever arrives with moves wants to play them, and whoever has none wants some found.
    let visit = use_visit();
    let is_finder_first = *use_memo(visit, |_| state.moves.trim().is_empty());

    let (start, notes) = Result::clone(&setup).unwrap_or((Position::solved(kind), Vec::new()));
    let (turns, on_inverse) = (script.plain_turns(), script.on_inverse());
    let end = Some(use_position_at(&start, &turns, &on_inverse, turns.len()))
        .filter(|_| setup.is_ok() && script.error.is_none());
    let (step, counting) = (state.step.min(script.turns.len()), state.search.counting);
    let on_setup =
        saved.bind(|saved, text: String| take_text(saved, text, |state, text| state.setup = text));
    let on_moves = saved.bind(move |saved, (text, caret): (String, usize)| {
        let step = Script::read(kind, &text, saved.get().brackets_are_niss).step_at(caret);
        match text == saved.get().moves {
            true => saved.amend(|state| state.step = step),
            false => take_text(saved, text, |state, text| (state.moves, state.step) = (text, step)),
        }
    });
    html! {
        <>
            {saved.link_notice()}
            <div class={classes!("panes", "analyse-steps", is_finder_first.then_some("finder-first"))}>
                <div class="stack tight analyse-setup">
                    <div class="row tight end">
                        <div class="grow">
                            <Field label={say::SETUP} value={&state.setup} lines=2 class="code" invalid={setup.is_err()}
                                placeholder={say::SCRAMBLE_STICKERS_LINK} on_input={on_setup} />
                        </div>
                        <IconButton label={say::NEW_SCRAMBLE} icon="shuffle"
                            on_click={(saved.clone(), scrambler.clone()).bind(|(saved, job), ()| scramble(saved, job))} />
                    </div>
                    <Alert message={setup.as_ref().as_ref().err()} />
                    for message in &notes { <Note {message} /> }
                    {scrambler.view()}
                </div>
                <div class="analyse-player">
                    <Player {start} {turns} {on_inverse} skin={(*skin).clone()} is_bare=true {step}
                        on_step={saved.on_amend(|state, step| state.step = step)} />
                </div>
                <div class="stack tight analyse-moves">
                    <div class="spread">
                        <p class="small" data-testid="total">{total(kind, &script, end.as_ref())}</p>
                        <div class="row tight">
                            {saved.undo_buttons()}
                            <ShareButton link={saved.bind(|saved, ()| Linked::Analysis(Analysis::clone(&saved.get())).link())}>
                                <CopyButton label={say::COPY_CODE_EMBED} text={saved.bind(|saved, ()| frame(&saved.get()))} />
                                <input class="code" aria-label={say::CODE_EMBED} readonly=true value={frame(&state)} />
                            </ShareButton>
                        </div>
                    </div>
                    <Editor text={state.moves.clone()} script={Rc::clone(&script)} {step} {counting} on_change={on_moves} />
                    <Alert message={&script.error} />
                    <Note message={&script.note} />
                </div>
                <div class="stack analyse-finder">
                    <Finder saved={saved.clone()} position={end} {palette} on_wanted={wanted.bind(UseStateHandle::set)} />
                    <Disclosure summary={say::MOVE_BUTTONS_AND_NOTATION}>
                        <Checkbox label={say::ROUND_BRACKETS_MOVES} checked={state.brackets_are_niss}
                            on_change={saved.on_edit(|state, on| state.brackets_are_niss = on)} />
                        <TurnPad {kind} on_turn={saved.on_edit(add_turn)} />
                    </Disclosure>
                </div>
            </div>
        </>
    }
}

/// Another site's reconstruction, pasted into either box, fills both.
fn take_text(saved: &Saved<Analysis>, text: String, typed: impl FnOnce(&mut Analysis, String)) {
    match Reconstruction::read(&text) {
        Some(Reconstruction { kind, setup, moves }) => {
            routing::go(&analyse::play_route(kind, &setup, &moves))
        }
        None => saved.edit_run("typing", |state| typed(state, text)),
    }
}

fn frame(analysis: &Analysis) -> String {
    analyse::frame_html(&routing::address(""), analysis)
}

fn add_turn(state: &mut Analysis, turn: Turn) {
    let is_in_comment = state.moves.rsplit('\n').next().is_some_and(|line| line.contains("//"));
    let name = notation::spell_turn(Puzzle::get(state.puzzle), turn);
    let gap = if is_in_comment {
        "\n"
    } else if state.moves.ends_with(|last: char| !last.is_whitespace()) {
        " "
    } else {
        ""
    };
    state.moves = format!("{}{gap}{name}", state.moves);
    state.step = Script::read(state.puzzle, &state.moves, state.brackets_are_niss).turns.len();
}

/// The moves were for the old scramble, so both stay behind in their record.
fn scramble(saved: &Saved<Analysis>, job: &Job) {
    let (saved, puzzle) = (saved.clone(), saved.get().puzzle);
    job.start(Request::Scramble { puzzle, count: 1, seed: fresh_seed() }, move |reply| {
        let Reply::Scramble(turns) = reply else { return };
        let setup = notation::spell(Puzzle::get(puzzle), &turns);
        match saved.get().moves.trim() {
            "" => saved.edit(|state| state.setup = setup),
            _ => saved.start(|state| *state = Analysis::new(puzzle, setup, String::new())),
        }
    });
}

fn total(kind: PuzzleKind, script: &Script, end: Option<&Position>) -> String {
    let [slice, face, quarter] =
        Counting::ALL.map(|it| it.length(Puzzle::get(kind), &script.plain_turns()));
    let solved = if end.is_some_and(Position::is_solved) { ", solved" } else { "" };
    match script.turns.len() {
        0 => say::YOUR_MOVES.to_owned(),
        _ => format!("{slice} STM, {face} HTM, {quarter} QTM{solved}"),
    }
}
