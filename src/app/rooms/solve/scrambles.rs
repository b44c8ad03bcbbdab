//! The Scrambles tab: random-state scrambles with their pictures, on screen and on paper.

use codec::link::Page;
use draw::puzzle::{Net, NetLayout, Skin};
use solve::messages::{Reply, Request};
use twisty::{Position, Puzzle, PuzzleKind, Turn, notation, random};
use yew::prelude::*;

use super::shown::standard_skin;
use super::title;
use crate::entropy::fresh_seed;
use crate::puzzle::{svg, use_palette};
use crate::ui;
use crate::worker::use_job;

const COUNTS: [(&str, u32); 4] = [("1", 1), ("5", 5), ("12", 12), ("25", 25)];
const ABOUT: &str = "Every position is equally likely, except those nearer to solved than the \
    WCA's regulations allow. These scrambles are for practice: competitions use the WCA's own \
    program.";

#[derive(PartialEq, Properties)]
pub(super) struct ScramblesProps {
    pub(super) kind: PuzzleKind,
}

#[component]
pub(super) fn Scrambles(&ScramblesProps { kind }: &ScramblesProps) -> Html {
    let job = use_job();
    let palette = use_palette(kind.plain());
    let skin = use_memo(palette, |palette| standard_skin(kind, palette));
    let (count, seed_text) = (use_state(|| 1), use_state(String::new));
    let made = use_mut_ref(Vec::<Vec<Turn>>::new);
    let seed = Some(seed_text.trim())
        .filter(|text| !text.is_empty())
        .map(str::parse::<u64>)
        .transpose()
        .ok();
    let make = cloned!([job, made, count], move || {
        let Some(seed) = seed else { return };
        made.take();
        let request = Request::Scramble {
            puzzle: kind,
            count: COUNTS[*count].1,
            seed: seed.map_or_else(fresh_seed, random::widen_seed),
        };
        job.start(
            request,
            cloned!([made], move |reply| {
                if let Reply::Scramble(turns) = reply {
                    made.borrow_mut().push(turns);
                }
            }),
        );
    });
    use_effect_with((), cloned!([make], move |()| make()));

    let list = |has_link| {
        let row = |turns: &Vec<Turn>| {
            html! {
                <Row {kind} turns={turns.clone()} skin={(*skin).clone()} {has_link} />
            }
        };
        ui::element("ol", "scrambles", made.borrow().iter().map(row).collect::<Vec<_>>())
    };
    let sheet = Html::from_iter([
        ui::text("h1", "", &format!("{}: practice scrambles", title(kind))),
        ui::paragraph(hold(kind)),
        list(false),
    ]);
    let text: Vec<String> =
        made.borrow().iter().map(|turns| notation::spell(Puzzle::get(kind), turns)).collect();
    let seed_field = ui::field(
        "Seed (optional)",
        &seed_text,
        cloned!([seed_text], move |text| seed_text.set(text)),
    );
    let settings = [
        ui::segmented(
            "How many",
            &COUNTS.map(|count| count.0),
            *count,
            cloned!([count], move |choice| count.set(choice)),
        ),
        seed_field.numeric().invalid(seed.is_none()).on_enter(make.clone()).view(),
    ];
    let buttons = [
        ui::button("New scrambles", make).primary().disabled(seed.is_none()).view(),
        ui::copy_button("Copy all", move || text.join("\n")).view(),
        ui::button("Print", move || ui::print(sheet.clone())).icon("print").view(),
    ];
    let bad_seed = seed.is_none().then(|| {
        ui::alert(
            "A seed is a whole number of up to 19 digits. The same seed gives the same scrambles.",
        )
    });
    let about = ui::text("p", "muted small", &[hold(kind), " ", ABOUT].concat());
    ui::group(
        "stack",
        [
            ui::group("row", settings),
            bad_seed.unwrap_or_default(),
            ui::group("row", buttons),
            about,
            job.view(),
            list(true),
        ],
    )
}

fn hold(kind: PuzzleKind) -> &'static str {
    match kind {
        PuzzleKind::Pyraminx => {
            "Start solved, with the D colour at the bottom and the F colour in front."
        }
        PuzzleKind::Skewb => {
            "Start solved, with the U colour on top and the F colour at the front left."
        }
        _ => "Start solved, with the U colour on top and the F colour in front.",
    }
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
    let link = has_link.then(|| {
        ui::link_button("Solve it", &Page::Solve.route(kind.name(), &[("moves", &moves)]))
    });
    ui::element(
        "li",
        "",
        [ui::text("p", "code", &moves), svg(&net.picture()), link.unwrap_or_default()],
    )
}
