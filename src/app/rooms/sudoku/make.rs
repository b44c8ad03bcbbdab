//! The Make tab: from a message to a puzzle.

use codec::link::{self, Page};
use sudoku::LEVELS;
use sudoku::messages::{Fit, Reply, Request};
use sudoku::pictures::Looks;
use sudoku::state::{Draft, Game, Made, Wish};
use yew::prelude::*;

use super::local::use_local;
use super::{exports, grid};
use crate::entropy::fresh_seed;
use crate::storage::{Saved, use_saved};
use crate::worker::{Job, use_job};
use crate::{routing, ui};

/// How long a search may take.
const SECONDS: u32 = 10;

fn example() -> Draft {
    let wish =
        Wish { message: "MAGIC OLD ELF BLADE HIDDEN IN A LAKE".to_owned(), ..Wish::default() };
    Draft { wish, ..Draft::default() }
}

#[component]
pub(super) fn Make() -> Html {
    let work = use_saved("sudoku-make", example);
    let (fit, checking, making) = (use_local::<Fit>(), use_job(), use_job());
    let draft = work.get();
    let on_fit = cloned!([fit], move |reply| {
        if let Reply::Fit(latest) = reply {
            fit.change(|fit| *fit = latest);
        }
    });
    use_effect_with(draft.wish.clone(), {
        cloned!([checking, making], move |wish: &Wish| {
            making.reset();
            checking.start(Request::Check(wish.clone()), on_fit);
        })
    });
    // The first visit shows what the example makes.
    use_effect_with((), {
        cloned!([work, making], move |()| {
            if *work.get() == example() {
                make(&work, &making);
            }
        })
    });
    let fit = fit.get();
    let start = cloned!([work, making], move || make(&work, &making));
    let start = ui::button("Make the puzzle", start).primary().disabled(fit.is_refused).view();
    let mut form = message(&work, &fit);
    form.extend(options(&work));
    form.extend([ui::group("spread", [start, work.undo_buttons()]), making.view()]);
    form.extend(checking.failure().as_deref().map(ui::alert));
    let result = draft.made.as_ref().map(|made| result(made, draft.is_changed)).unwrap_or_default();
    ui::group("sudoku-columns", [ui::card("", form), result])
}

fn make(work: &Saved<Draft>, job: &Job) {
    let request =
        Request::Make { wish: work.get().wish.clone(), seed: fresh_seed(), seconds: SECONDS };
    let on_reply = cloned!([work], move |reply| {
        if let Reply::Made(made, _) = reply {
            ui::announce(&format!("Made a puzzle of level {}", made.0.level));
            work.edit(|draft| (draft.made, draft.is_changed) = (Some(made.0), false));
        }
    });
    job.start(request, on_reply);
}

fn changed(draft: &mut Draft) -> &mut Wish {
    draft.is_changed = true;
    &mut draft.wish
}

/// A text box for one of the wish's texts.
fn field(
    work: &Saved<Draft>,
    label: &'static str,
    hint: &str,
    part: fn(&mut Wish) -> &mut String,
) -> Html {
    let edit = cloned!([work], move |text| {
        work.edit_run(label, |draft| *part(changed(draft)) = text);
    });
    let lines = if label == "Message" { 2 } else { 1 };
    ui::field(label, part(&mut work.get().wish.clone()), edit).hint(hint).lines(lines).view()
}

fn choice<T: 'static>(work: &Saved<Draft>, set: fn(&mut Wish, T)) -> impl Fn(T) + use<T> {
    cloned!([work], move |value| work.edit(|draft| set(changed(draft), value)))
}

/// The message, whether it fits, and words to go on with.
fn message(work: &Saved<Draft>, fit: &Fit) -> Vec<Html> {
    let hint = "Spaces and punctuation are left out. Leave it empty for a puzzle with no message.";
    let mut parts = vec![field(work, "Message", hint, |wish| &mut wish.message)];
    let letter = |(at, letter): (u32, char)| {
        ui::text(if fit.obstacles.contains(&at) { "mark" } else { "span" }, "", &letter.to_string())
    };
    let letters = (0..).zip(work.get().wish.message.chars()).map(letter).collect::<Vec<_>>();
    let marked = (!fit.obstacles.is_empty()).then(|| ui::element("p", "moves", letters));
    let verdict = match fit.is_refused {
        true => ui::alert(&fit.remark),
        false => html! { <p class="fits" role="status">{&fit.remark}</p> },
    };
    let word = |word: &String| {
        let message = [&fit.stem, &**word, " "].concat();
        let add =
            cloned!([work], move || work.edit(|draft| changed(draft).message = message.clone()));
        ui::button(word, add).class("word").view()
    };
    let words = ui::group("row tight", fit.words.iter().map(word).collect::<Vec<_>>());
    let words = ui::element("fieldset", "field", [ui::text("legend", "", "Words that fit"), words]);
    let words = if fit.words.is_empty() { Html::default() } else { words };
    parts.push(ui::group("stack tight", [verdict, marked.unwrap_or_default(), words]));
    parts
}

fn options(work: &Saved<Draft>) -> [Html; 3] {
    let wish = &work.get().wish;
    let levels: Vec<String> =
        (1..).zip(LEVELS).map(|(at, name): (u8, _)| format!("{at}: {name}")).collect();
    let levels: Vec<&str> = ["Any"].into_iter().chain(levels.iter().map(String::as_str)).collect();
    let on_level = choice(work, |wish, level: usize| wish.level = level as u8);
    let on_order = choice(work, |wish, order: usize| wish.by_faces = order == 1);
    let basics = [
        ui::select("Level", &levels, wish.level.into(), on_level),
        ui::segmented("Read the blanks", &["By rows", "By faces"], wish.by_faces.into(), on_order),
    ];
    let alphabet = "Up to 16 letters, for 1, 2 and so on. Empty means A to P.";
    let answers =
        "If the message is a riddle. Part them with commas; case and spaces do not count.";
    let more = [
        field(work, "Title", "", |wish| &mut wish.title),
        field(work, "Accepted answers", answers, |wish| &mut wish.answers),
        ui::checkbox(
            "Leave it unscrambled",
            wish.unscrambled,
            choice(work, |wish, on| wish.unscrambled = on),
        ),
        ui::checkbox(
            "Hide hints and solving",
            wish.hides_help,
            choice(work, |wish, on| wish.hides_help = on),
        ),
    ];
    [
        field(work, "Alphabet", alphabet, |wish| &mut wish.alphabet),
        ui::group("row end", basics),
        ui::disclosure("Title, answers and more", ui::group("stack", more)),
    ]
}

fn result(Made { puzzle, solution, level }: &Made, is_stale: bool) -> Html {
    let link = link::pack(Page::Sudoku, &Game::new(puzzle.clone()));
    let play = cloned!([link], move || routing::go(&link));
    let buttons = [
        ui::share_button("Share the puzzle", move || link.clone()).view(),
        ui::button("Play it", play).icon("play").view(),
        exports::button(puzzle, Some(solution)),
    ];
    let facts = format!(
        "Level {level} ({}), {} blanks, proved to have one solution. The link holds neither the \
         solution nor the message.",
        LEVELS[usize::from(*level) - 1],
        solution.blanks.len(),
    );
    let nets = [
        grid::figure(&Looks::of(&puzzle.cube), "The puzzle"),
        grid::figure(&Looks::solved(solution, Some(&puzzle.alphabet)), "Its answer, in letters"),
    ];
    let stale = "The form has changed since this was made. Make the puzzle again to include that.";
    let parts = [
        if is_stale { ui::note(stale) } else { Html::default() },
        ui::paragraph(&facts),
        ui::group("row", buttons),
        ui::group("sudoku-nets", nets),
        ui::text("p", "muted small", &puzzle.alphabet.key()),
    ];
    ui::card(puzzle.name(), parts)
}
