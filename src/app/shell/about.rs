//! About: what this is, help for each room, credits, privacy and licences.

use codec::link::Screen;
use yew::prelude::*;

use super::title;
use crate::ui::{self, Card, Disclosure, Layout, LinkButton};
use crate::wording::shell as say;

const WHAT: &str = say::CUBARIUM_SOLVES_PUZZLE;

const PRIVACY: &str = say::EVERYTHING_RUNS_DEVICE;

const SOURCES: [&str; 4] = [
    say::JIM_SAXE_DAN,
    say::CISRA_PUZZLE_COMPETITION,
    say::MAGIC_CUBES_ENTERTAINMENTMATHEMATICS,
    say::BREADONASTICKS_WIKIPEDIA_DRAFT,
];

const IDEAS: &str = say::SOLVERS_BUILD_IDEAS;

fn help(room: Screen) -> &'static [&'static str] {
    match room {
        Screen::Solve => &[say::CHOOSE_PUZZLE_SCAN, say::FOLLOW_SOLUTION_ONE, say::TEACH_ME_SOLVES],
        Screen::Analyse => &[say::TYPE_SETUP_OWN, say::CHOOSE_GOAL_FIND, say::OTHER_TABS_LIST],
        Screen::Numbers => {
            &[say::PUZZLES_GODS_NUMBER, say::SMALL_PUZZLE_CENSUS, say::EACH_FIGURE_SAYS]
        }
        Screen::Tartan => &[say::N_1981_JIM_SAXE, say::FOUR_COLOURS_THEN, say::PLAY_ENTER_REAL],
        Screen::Sudoku => &[say::SUDOKU_WRAPPED_ROUND, say::THEN_FILL_BLANKS, say::LEARN_PLAY_LIST],
        _ => &[say::MAGIC_CUBE_EVERY, say::ORDER_4_DIAGONALS, say::CHECK_CLASSIFIES_CUBE],
    }
}

fn help_view(room: Screen) -> Html {
    html! { for paragraph in help(room) { <p>{*paragraph}</p> } }
}

pub(super) fn show_help(room: Screen) {
    let about =
        html! { <LinkButton label={say::ABOUT_CUBARIUM} href={Screen::About.route("", &[])} /> };
    ui::dialog(title(room), html! { <>{help_view(room)}<div class="row">{about}</div></> });
}

pub(super) fn view() -> Html {
    html! {
        <Layout title={say::ABOUT} introduction={WHAT}>
            <div class="stack narrow">
                <Card heading={say::HELP}>
                    for room in Screen::ROOMS {
                        <Disclosure summary={title(room)}>{help_view(room)}</Disclosure>
                    }
                </Card>
                <Card heading={say::PRIVACY}><p>{PRIVACY}</p></Card>
                <Card heading={say::CREDITS}>
                    <p>{say::GREW_FROM_FOUR}</p>
                    <ul>for source in SOURCES { <li>{source}</li> }</ul>
                    <p>{IDEAS}</p>
                </Card>
                <Card heading={concat!("Version ", env!("CARGO_PKG_VERSION"))}>
                    <p>{say::CUBARIUM_FREE_SOFTWARE}</p>
                    <div class="row"><LinkButton label={say::LICENCES_EVERYTHING} href="licences.txt" /></div>
                </Card>
            </div>
        </Layout>
    }
}
