//! The Paint tab: a real puzzle copied sticker by sticker.

use draw::puzzle::{NetLayout, face_camera};
use solve::{Case, Entry};
use twisty::painting::Scheme;
use twisty::{Painting, Position, PuzzleKind, notation};
use yew::prelude::*;

use super::repairs::Repairs;
use super::shown::{Trouble, skin_of};
use super::{Desk, answer, counted, guide, options, share};
use crate::puzzle::{NetView, SolidView, Stroke, decoration};
use crate::ui;

/// The key that picks each colour.
const COLOUR_KEYS: &str = "1234567890-=";

#[derive(Clone, Copy, PartialEq)]
enum Brush {
    Colour(u8),
    Eraser,
    /// Steps a supercube's centre through its four marks.
    Mark,
}

#[derive(PartialEq, Properties)]
pub(super) struct PaintProps {
    pub(super) desk: Desk,
}

#[component]
pub(super) fn Paint(PaintProps { desk }: &PaintProps) -> Html {
    let (kind, painting) = (desk.kind(), &desk.case().painting);
    let face_count = painting.puzzle().faces.len();
    let brush = use_state_eq(|| Brush::Colour(0));
    // The steps of the tour, and then one more: the whole puzzle.
    let step = use_state_eq(|| first_unfinished_step(desk));
    let stop = (*step < face_count).then(|| guide::stop(painting, &desk.palette, *step));
    let face = stop.as_ref().map(|stop| stop.0);
    let top = super::use_attention(*step);

    let (position, skin, marks) =
        (Position::solved(kind), skin_of(painting, &desk.palette), desk.shown.marks());
    let on_paint =
        Callback::from(cloned!([desk, brush], move |stroke| paint(&desk, *brush, stroke)));
    let layout = face.map_or(NetLayout::Strip, NetLayout::Face);
    let net = html! {
        <NetView position={position.clone()} skin={skin.clone()} marks={marks.clone()} {layout}
            on_paint={&on_paint} />
    };
    let camera = face.map(|face| face_camera(kind, face));
    let solid =
        html! { <SolidView {position} {skin} {marks} {camera} rear={face.is_none()} {on_paint} /> };
    let (title, words) = match stop {
        Some((face, words)) => (
            format!("Face {} of {face_count}: {}", *step + 1, painting.puzzle().face_word(face)),
            words,
        ),
        None => (
            "The whole puzzle".to_owned(),
            "Pick a colour, then tap or drag over stickers, on the net or on the puzzle."
                .to_owned(),
        ),
    };
    let instruction = html! {
        <div class="paint-words" aria-live="polite">
            {ui::text("h2", "", &title)}
            {ui::paragraph(&words)}
        </div>
    };
    let onkeydown = cloned!([brush], move |event: KeyboardEvent| {
        let colour = COLOUR_KEYS[..face_count]
            .find(&event.key())
            .filter(|_| !ui::is_typing(&event) && !event.ctrl_key());
        colour.inspect(|&colour| brush.set(Brush::Colour(colour as u8)));
    });
    let controls = [brushes(desk, &brush), navigation(desk, &step), status(desk)];
    html! {
        <div class={if face.is_some() { "solve-paint guided" } else { "solve-paint" }} tabindex="-1"
            ref={top} {onkeydown}>
            {instruction}
            {ui::group("paint-solid", [solid])}
            {ui::group("paint-net", [net])}
            {ui::group("stack paint-controls", controls)}
            {ui::group("stack paint-more", [tools(desk, &step), options::view(desk)])}
        </div>
    }
}

/// Where the tour goes on after a reload.
fn first_unfinished_step(desk: &Desk) -> usize {
    let painting = &desk.case().painting;
    let faces: Vec<_> = painting.colours().chunks(painting.puzzle().stickers_per_face()).collect();
    (0..faces.len())
        .take_while(|&step| !faces[guide::stop(painting, &desk.palette, step).0].contains(&None))
        .count()
}

fn paint(desk: &Desk, brush: Brush, Stroke { place, continued }: Stroke) {
    let apply = |case: &mut Case| match brush {
        Brush::Colour(colour) => case.painting.paint(place, Some(colour)),
        Brush::Eraser => case.painting.paint(place, None),
        Brush::Mark => case.painting.set_mark(place, case.painting.mark(place) + 1),
    };
    desk.change(continued.then_some("stroke"), apply);
}

fn brushes(desk: &Desk, brush: &UseStateHandle<Brush>) -> Html {
    let painting = &desk.case().painting;
    let wanted = painting.puzzle().stickers_per_face();
    let colour = |(colour, count): (usize, usize)| {
        let this = Brush::Colour(colour as u8);
        let label = format!("{}, {count} of {wanted} painted", desk.palette.description(colour));
        let onclick = cloned!([brush], move |_| brush.set(this));
        html! {
            <button type="button" class={(count > wanted).then_some("excess")}
                aria-label={label.clone()} title={label}
                aria-keyshortcuts={&COLOUR_KEYS[colour..=colour]}
                aria-pressed={(**brush == this).to_string()} {onclick}>
                {decoration(&desk.palette.swatch(colour))}
                {ui::text("span", "", &format!("{count}/{wanted}"))}
            </button>
        }
    };
    let colours: Vec<Html> = painting.counts().into_iter().enumerate().map(colour).collect();
    let tool = |label, this| {
        ui::button(label, cloned!([brush], move || brush.set(this))).pressed(**brush == this).view()
    };
    let mut tools = vec![tool("Eraser", Brush::Eraser), desk.work.undo_buttons()];
    let about_marks = match desk.kind() {
        PuzzleKind::Tartan => {
            "With this tool, tap each centre until its arrow points to the side of its picture \
             that must end up at the top of the face, as drawn here."
        }
        _ => {
            "With this tool, tap each centre until it shows its place on its home face: 1 to \
             4, in reading order on the net. Use the standard colours."
        }
    };
    if desk.kind().is_supercube() {
        tools.insert(0, tool("Set centres", Brush::Mark));
    }
    let hint = (**brush == Brush::Mark).then(|| ui::note(about_marks));
    Html::from_iter([
        ui::group("brushes", colours),
        ui::group("row", tools),
        hint.unwrap_or_default(),
    ])
}

fn navigation(desk: &Desk, step: &UseStateHandle<usize>) -> Html {
    let face_count = desk.case().painting.puzzle().faces.len();
    let go = |label, to: usize| ui::button(label, cloned!([step], move || step.set(to)));
    let is_ready = desk.shown.task().is_some();
    let solve = ui::button("Solve", cloned!([desk], move || desk.solve()))
        .primary()
        .disabled(!is_ready)
        .view();
    let buttons = match **step {
        step if step == face_count => vec![go("Face by face", 0).view(), solve],
        step => {
            let previous = go("Previous face", step.saturating_sub(1)).disabled(step == 0).view();
            let next =
                go(if step + 1 == face_count { "Check it all" } else { "Next face" }, step + 1);
            if is_ready {
                vec![previous, next.view(), solve]
            } else {
                vec![previous, next.primary().view()]
            }
        }
    };
    ui::group("row paint-steps", buttons)
}

fn status(desk: &Desk) -> Html {
    let status = match &desk.shown.trouble {
        Some(Trouble::Impossible { .. }) => html! { <Repairs desk={desk.clone()} /> },
        Some(Trouble::Unfinished(message) | Trouble::Text { message, .. }) => {
            ui::text("p", "muted", message)
        }
        None => answer::card(desk),
    };
    Html::from_iter([options::pattern_reminder(desk), status])
}

fn tools(desk: &Desk, step: &UseStateHandle<usize>) -> Html {
    let (kind, face_count) = (desk.kind(), desk.case().painting.puzzle().faces.len());
    let restart = |label, to_step, painting: fn(&Case) -> Painting| {
        ui::button(
            label,
            cloned!([desk, step], move || {
                desk.change(None, |case| {
                    (case.entry, case.painting) = (Entry::Stickers, painting(case))
                });
                step.set(to_step);
            }),
        )
    };
    let from_moves = |case: &Case| {
        let position =
            notation::parse(case.kind(), &case.moves, case.dialect).map(|moves| moves.position());
        Painting::of(
            &position.unwrap_or(Position::solved(case.kind())),
            &Scheme::standard(case.kind()),
        )
    };
    let whole = ui::button("Whole net", cloned!([step], move || step.set(face_count)));
    let buttons = [
        ui::button("Fill in what is forced", cloned!([desk], move || fill(&desk))).view(),
        if **step < face_count { whole.view() } else { Html::default() },
        restart("Start again", 0, |case| Case::unpainted(case.kind())).view(),
        restart("Copy from Moves", face_count, from_moves).view(),
        if desk.answer().is_none() { share::button(desk, None) } else { Html::default() },
    ];
    let keys = format!(
        "With a keyboard: 1 to {} pick a colour, the arrows move, and Enter paints.",
        &COLOUR_KEYS[face_count - 1..face_count]
    );
    let skewb = (kind == PuzzleKind::Skewb).then(|| {
        ui::text(
            "p",
            "muted small",
            "The solution holds a Skewb with the edge between the first two faces towards you.",
        )
    });
    Html::from_iter([
        ui::group("row", buttons),
        ui::text("p", "muted small", &keys),
        skewb.unwrap_or_default(),
    ])
}

fn fill(desk: &Desk) {
    let painted = |painting: &Painting| painting.colours().iter().flatten().count();
    let filled = desk.case().painting.with_forced();
    match painted(&filled) - painted(&desk.case().painting) {
        0 => ui::toast("No sticker is forced yet."),
        count => ui::toast(&format!("Filled in {}.", counted(count, "sticker"))),
    }
    desk.change(None, |case| case.painting = filled);
}
