//! The controls for a search's goal and moves, which Steps and Algorithms share.

use analyse::{ANSWER_COUNTS, GoalChoice, SearchOptions};
use draw::puzzle::{NetLayout, Palette, Skin};
use solvers::find::Counting;
use twisty::mask::Cell;
use twisty::{Mask, Position, PuzzleKind, Rotation};
use yew::prelude::*;

use crate::puzzle::NetView;
use crate::store::Bind;
use crate::ui::{Alert, Button, Checkbox, Field, Segmented, Select};
use crate::wording::analyse as say;

/// The options at this render, and where changed ones go.
#[derive(Clone, PartialEq)]
pub(super) struct Form {
    pub(super) kind: PuzzleKind,
    pub(super) options: SearchOptions,
    pub(super) on_change: Callback<SearchOptions>,
}

impl Form {
    fn on<I>(&self, change: impl Fn(&mut SearchOptions, I) + 'static) -> Callback<I> {
        self.bind(move |form, input| {
            let mut options = form.options.clone();
            change(&mut options, input);
            form.on_change.emit(options);
        })
    }

    pub(super) fn goal(&self) -> Html {
        let named = self
            .kind
            .definition()
            .all_goals()
            .map(|goal| (goal.title, GoalChoice::Named(goal.name.to_owned())));
        let own = [(say::MASK_I_PAINT, GoalChoice::Mask), (say::A_SUBGROUP, GoalChoice::Subgroup)];
        let (options, goals): (Vec<_>, Vec<_>) = named.chain(own).unzip();
        let chosen = goals.iter().position(|goal| *goal == self.options.goal).unwrap_or(0);
        let on_choice = self.on(move |options, at: usize| options.goal = goals[at].clone());
        html! { <div class="grow"><Select label={say::GOAL} {options} {chosen} {on_choice} /></div> }
    }

    /// The mask or the subgroup, if the goal is one.
    pub(super) fn own_goal(&self, palette: &Palette, position: Option<&Position>) -> Html {
        // A mask is for the puzzle as it is held, so it is drawn in the colours that then apply.
        let has_core = matches!(self.kind.definition().anchor, puzzles::Anchor::Core(_));
        let renaming = position.filter(|_| has_core).map(Position::renaming).unwrap_or_default();
        match self.options.goal {
            GoalChoice::Named(_) => Html::default(),
            GoalChoice::Mask => {
                html! { <MaskEditor form={self.clone()} palette={palette.clone()} {renaming} /> }
            }
            GoalChoice::Subgroup => html! {
                <Field label={say::SOLVABLE_BY_THESE_MOVES} value={&self.options.subgroup} class="code"
                    on_input={self.on(|options, text| options.subgroup = text)} />
            },
        }
    }

    pub(super) fn moves(&self) -> Html {
        let options = &self.options;
        html! {
            <>
                <div class="row">
                    <div class="grow">
                        <Field label={say::MOVES_TO_USE} value={&options.moves} class="code" placeholder={say::THE_USUAL_ONES}
                            hint={say::SUCH_R_U} on_input={self.on(|options, text| options.moves = text)} />
                    </div>
                    <div class="grow">
                        <Field label={say::FREE_BEFORE_AND_AFTER} value={&options.adjust} class="code" placeholder={say::THE_USUAL_ONES}
                            hint={say::SUCH_AS_U} on_input={self.on(|options, text| options.adjust = text)} />
                    </div>
                </div>
                <div class="row">
                    <Segmented label={say::COUNT_IN} options={[say::SLICE_TURNS, say::FACE_TURNS, say::QUARTER_TURNS]} chosen={options.counting as usize}
                        on_choice={self.on(|options, at: usize| options.counting = Counting::ALL[at])} />
                    <Segmented label={say::ANSWERS_FOR_EACH} options={ANSWER_COUNTS} chosen={options.count}
                        on_choice={self.on(|options, at| options.count = at)} />
                </div>
                <Checkbox label={say::MOVES_INVERSE_TOO} checked={options.niss} on_change={self.on(|options, on| options.niss = on)} />
            </>
        }
    }
}

#[derive(PartialEq, Properties)]
struct MaskProps {
    form: Form,
    palette: Palette,
    renaming: Rotation,
}

#[component]
fn MaskEditor(MaskProps { form, palette, renaming }: &MaskProps) -> Html {
    let (kind, tool) = (form.kind, use_state(|| 0));
    let read = form.options.mask(kind);
    let mask = read.clone().unwrap_or(Mask::blank(kind));
    let skin = Skin::of_mask(&mask, palette, *renaming);
    let on_press = form.on(cloned!([tool], move |options: &mut SearchOptions, place| {
        options.mask = toggled(mask.clone(), place, *tool).to_string();
    }));
    html! {
        <>
            <Segmented label={say::A_TAP_ASKS_FOR} options={[say::PIECE, say::STICKER, say::GROUP_1, say::GROUP_2]} chosen={*tool}
                on_choice={tool.bind(UseStateHandle::set)} />
            <NetView position={Position::solved(kind)} {skin} layout={NetLayout::Strip} labels=false {on_press} />
            <p class="muted small">
                {say::GREY_IGNORED_STICKERS}
            </p>
            <div class="row tight end">
                <div class="grow">
                    <Field label={say::MASK} value={&form.options.mask} lines=2 class="code" invalid={read.is_err()}
                        on_input={form.on(|options, text| options.mask = text)} />
                </div>
                <Button label={say::CLEAR} on_click={form.on(|options, ()| options.mask.clear())} />
            </div>
            <Alert message={read.err()} />
        </>
    }
}

/// A second tap with the same tool takes the request back.
fn toggled(mut mask: Mask, place: usize, tool: usize) -> Mask {
    let puzzle = mask.puzzle();
    let places = if tool == 0 {
        &puzzle.pieces[puzzle.stickers[place].piece].stickers[..]
    } else {
        &[place]
    };
    let cell =
        |mask: &Mask, at| if tool < 2 { mask.solved_cell(at) } else { Cell::Group(tool as u8 - 1) };
    let is_set = places.iter().all(|&at| mask.cells()[at] == cell(&mask, at));
    places.iter().for_each(|&at| mask.set(at, if is_set { Cell::Any } else { cell(&mask, at) }));
    mask
}
