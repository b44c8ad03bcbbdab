//! A sequence of turns, one step at a time.

use draw::puzzle::words::describe;
use draw::puzzle::{Mark, Skin, camera_showing, home_camera};
use errors::english::grouped;
use gloo::timers::callback::Timeout;
use twisty::notation::spell_turn;
use twisty::{Position, Turn};
use yew::prelude::*;

use super::aids::Aids;
use super::move_list::{MoveList, stage_starts};
use super::net_view::NetView;
use super::playhead::use_position_at;
use super::solid_view::SolidView;
use crate::store::Bind;
use crate::ui::{Button, Select, Slider};
use crate::wording::shared as say;

/// Each speed's name, and how long it gives to a step in milliseconds.
const SPEEDS: [(&str, u32); 4] =
    [(say::SLOW, 3000), (say::STEADY, 1300), (say::BRISK, 600), (say::FAST, 220)];

#[derive(PartialEq, Properties)]
pub(crate) struct PlayerProps {
    pub(crate) start: Position,
    pub(crate) turns: Vec<Turn>,
    /// For each turn, whether it is made on the inverse. None is, unless this says so.
    #[prop_or_default]
    pub(crate) on_inverse: Vec<bool>,
    pub(crate) skin: Skin,
    #[prop_or_default]
    pub(crate) marks: Vec<(usize, Mark)>,
    /// Leaves out the words, the arrows and the list, for a reader of notation who has the text.
    #[prop_or_default]
    pub(crate) is_bare: bool,
    /// Keeps the list in a bare player.
    #[prop_or_default]
    pub(crate) is_listed: bool,
    /// Whether the user painted the skin, so that the words may rely on its colours.
    #[prop_or_default]
    pub(crate) painted: bool,
    /// How many turns have been made. The room keeps it, so that it can be saved.
    pub(crate) step: usize,
    pub(crate) on_step: Callback<usize>,
    /// Consecutive runs of turns: what each achieves, and how many turns it has.
    #[prop_or_default]
    pub(crate) stages: Vec<(String, usize)>,
    /// Whether the moves are the page's solution, which scripts find by its test id.
    #[prop_or_default]
    pub(crate) solution: bool,
    /// Whether the net is shown too.
    #[prop_or_default]
    pub(crate) net: bool,
    /// Playing starts whenever this changes.
    #[prop_or_default]
    pub(crate) plays: u32,
    /// What to say after the last turn.
    #[prop_or(AttrValue::Static(say::THAT_WAS_THE_LAST))]
    pub(crate) ending: AttrValue,
    /// Shown above the move's words, and under the buttons.
    #[prop_or_default]
    pub(crate) above: Html,
    #[prop_or_default]
    pub(crate) below: Html,
    /// Shown under the moves.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Player(props: &PlayerProps) -> Html {
    let PlayerProps { start, turns, skin, on_step, .. } = props;
    let (puzzle, total) = (start.puzzle(), turns.len());
    let step = props.step.min(total);
    let playing = use_state_eq(|| false);
    let speed = use_state_eq(|| 1);
    let plays = use_mut_ref(|| props.plays);
    let set_playing = playing.setter();
    use_effect_with(props.plays, move |&now| set_playing.set(plays.replace(now) != now));
    let step_ms = SPEEDS[*speed].1;
    use_clock(&playing, (step < total).then_some(step + 1), step_ms, on_step);

    let demonstrations = use_state(|| 0);

    let position = use_position_at(start, turns, &props.on_inverse, step);
    let next = turns.get(step).copied().filter(|_| !props.is_bare);
    let words = next
        .map_or(props.ending.to_string(), |turn| describe(&position, skin, props.painted, turn));
    let on_slowly = next.map(|_| demonstrations.bind(|count, ()| count.set(**count + 1)));
    let follow = |camera, &turn| camera_showing(puzzle, camera, turn);
    let camera = turns.iter().take(step + 1).fold(home_camera(puzzle.kind), follow);
    let handles = (playing.setter(), on_step.clone());
    let go_to = handles.bind(move |(playing, on_step), step: usize| {
        playing.set(false);
        on_step.emit(step.min(total));
    });
    let is_playing = *playing && step < total;
    let on_play = handles.bind(move |(playing, on_step), ()| {
        playing.set(!is_playing);
        if !is_playing {
            on_step.emit(if step == total { 0 } else { step + 1 });
        }
    });
    let play = match (is_playing, step == total) {
        (true, _) => say::PAUSE,
        (false, true) => say::REPLAY,
        (false, false) => say::PLAY,
    };
    html! {
        <div class={classes!("player", props.is_bare.then_some("bare"))}>
            <div class="player-stage">
                <SolidView position={position.clone()} skin={skin.clone()} {camera} arrow={next}
                    marks={props.marks.clone()} demonstrations={*demonstrations}
                    labels={!puzzle.kind.is_supercube()} turn_ms={(0.5 * step_ms as f32).min(600.0)} />
                if !props.is_bare { <Aids {step} words={words.clone()} {on_slowly} /> }
            </div>
            <div class="player-panel">
                {props.above.clone()}
                if !props.is_bare { {instruction(props, &words, step, is_playing)} }
                <div class="player-buttons">
                    <Button label={say::BACK} disabled={step == 0}
                        on_click={go_to.reform(move |()| step.saturating_sub(1))} />
                    <Button label={play} disabled={total == 0} on_click={on_play} />
                    <Button label={say::NEXT} class={classes!((!props.is_bare).then_some("primary"))} disabled={step == total}
                        on_click={go_to.reform(move |()| step + 1)} />
                </div>
                {props.below.clone()}
                <div class="player-dials">
                    <Slider label={say::MOVES_MADE} meaning={say::of(&grouped(step), &grouped(total))}
                        range={0..=total} value={step} on_input={&go_to} />
                    <Select label={say::SPEED} options={SPEEDS.map(|speed| speed.0)} chosen={*speed}
                        on_choice={speed.bind(UseStateHandle::set)} />
                </div>
                if !props.is_bare || props.is_listed {
                    <MoveList kind={puzzle.kind} turns={turns.clone()} stages={props.stages.clone()} {step}
                        is_solution={props.solution} on_step={&go_to} />
                }
                {props.children.clone()}
            </div>
            if props.net {
                <NetView {position} skin={skin.clone()} />
            }
        </div>
    }
}

/// While playing, asks for the next step after a while, and stops when there is none.
#[hook]
fn use_clock(
    playing: &UseStateHandle<bool>,
    next: Option<usize>,
    wait_ms: u32,
    on_step: &Callback<usize>,
) {
    // A room's callback changes with its every render, which must not restart the wait.
    let latest = use_mut_ref(Callback::noop);
    latest.replace(on_step.clone());
    let stop = playing.setter();
    use_effect_with((**playing, next, wait_ms), move |&(is_playing, next, wait_ms)| {
        let tick = move || match next {
            Some(step) => latest.borrow().clone().emit(step),
            None => stop.set(false),
        };
        let timer = is_playing.then(|| Timeout::new(wait_ms, tick));
        || drop(timer)
    });
}

fn instruction(props: &PlayerProps, words: &str, step: usize, is_playing: bool) -> Html {
    let total = props.turns.len();
    let (name, heading) = match props.turns.get(step) {
        Some(&turn) => {
            let stage = stage_starts(&props.stages).filter(|stage| stage.0 <= step).last();
            let stage = stage.map_or(String::new(), |stage| format!(": {}", stage.1));
            let heading = say::move_of(&grouped(step + 1), &grouped(total), &stage);
            (spell_turn(props.start.puzzle(), turn), heading)
        }
        None => ("✓".to_owned(), say::DONE.to_owned()),
    };
    html! {
        <div class="player-step" aria-live={if is_playing { "off" } else { "polite" }}
            aria-atomic="true">
            <b>{name}</b>
            <p><small>{heading}</small>{" "}{words}</p>
        </div>
    }
}
