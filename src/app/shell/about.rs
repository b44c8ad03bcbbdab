//! About: what this is, help for each room, credits, privacy and licences.

use codec::link::Screen;
use yew::prelude::*;

use super::title;
use crate::ui::{self, Card, Disclosure, Layout, LinkButton};

const WHAT: &str = "Cubarium solves the puzzle in your hand, teaches you to solve it, and shows the \
    mathematics behind it. After the first visit it works offline, and your browser can install it.";

const PRIVACY: &str = "Everything runs on your device. There is no account, no tracking and no \
    cookie, and nothing is uploaded, not even a camera’s picture. Your work is kept in this browser, and Settings exports or \
    deletes it. What a link holds comes after its #, which browsers never send to a server.";

const SOURCES: [&str; 4] = [
    "Jim Saxe and Dan Hoey, “Four colors suffice”, Cube-Lovers, 1981: the Tartan.",
    "The CiSRA Puzzle Competition 2013, puzzle 3E: the Sudorubikube.",
    "“Magic Cubes”, at entertainmentmathematics.nl: almost perfect cubes from pan magic squares.",
    "Breadonastick’s Wikipedia draft, “Rubik’s Cube Variations’ Optimal Moves”: God’s numbers.",
];

const IDEAS: &str = "The solvers build on ideas of Herbert Kociemba, Michael Reid, Tomas Rokicki, \
    Chen Shuang and Sebastiano Tronto, and the magic cubes on those of Mitsutoshi \
    Nakamura and Marián Trenkler. The notation follows the WCA and Twizzle. Suggested words are \
    from Kevin Atkinson's SCOWL.";

fn help(room: Screen) -> &'static [&'static str] {
    match room {
        Screen::Solve => &[
            "Choose your puzzle. Scan it with the camera, or paint its colours face by face. Or type its scramble under Moves.",
            "Follow the solution one turn at a time. If you go wrong, press “My cube looks different”.",
            "“Teach me” solves the same puzzle by a method that you can learn.",
        ],
        Screen::Analyse => &[
            "Type a setup and your own moves, with comments after //. The picture follows the caret.",
            "Choose a goal to find the shortest way to it on each colour. Add puts an answer in your moves.",
            "The other tabs list algorithms for a case, make scrambles, prove a solution shortest, and solve batches.",
        ],
        Screen::Numbers => &[
            "A puzzle’s God’s number is the most moves that any position needs.",
            "On a small puzzle, Census counts every position and you watch it appear. On a large one it can only be fenced in, by lower and upper bounds.",
            "Each figure says whether it was computed here or is cited.",
        ],
        Screen::Tartan => &[
            "In 1981 Jim Saxe and Dan Hoey gave each long diagonal of a cube one of four colours, and made every cubie a small copy of it.",
            "Four colours then show more than the usual six do: even a twisted centre.",
            "Play with it, enter a real one, check its theorems, search for patterns, or print its stickers.",
        ],
        Screen::Sudoku => &[
            "It is a Sudoku wrapped round a 4×4×4, and then scrambled. Move the pieces, or turn the cube, until every number is upright.",
            "Then fill in the blanks, so that each face and each band round the cube holds 1 to 16. The blanks spell a message.",
            "“Learn to play”, in the list of puzzles, takes three minutes. Make hides a message of your own.",
        ],
        _ => &[
            "In a magic cube every row, column and pillar has the same sum.",
            "At order 4 the diagonals of every plane can join them, but then never a diagonal through the cube. Build makes such an almost perfect cube, and Count counts them all.",
            "Check classifies a cube or a square of your own. Construct builds one of any order to 64.",
        ],
    }
}

fn help_view(room: Screen) -> Html {
    html! { for paragraph in help(room) { <p>{*paragraph}</p> } }
}

pub(super) fn show_help(room: Screen) {
    let about = html! { <LinkButton label="About Cubarium" href={Screen::About.route("", &[])} /> };
    ui::dialog(title(room), html! { <>{help_view(room)}<div class="row">{about}</div></> });
}

pub(super) fn view() -> Html {
    html! {
        <Layout title="About" introduction={WHAT}>
            <div class="stack narrow">
                <Card heading="Help">
                    for room in Screen::ROOMS {
                        <Disclosure summary={title(room)}>{help_view(room)}</Disclosure>
                    }
                </Card>
                <Card heading="Privacy"><p>{PRIVACY}</p></Card>
                <Card heading="Credits">
                    <p>{"It grew from four sources:"}</p>
                    <ul>for source in SOURCES { <li>{source}</li> }</ul>
                    <p>{IDEAS}</p>
                </Card>
                <Card heading={concat!("Version ", env!("CARGO_PKG_VERSION"))}>
                    <p>{"Cubarium is free software, under the MIT or the Apache 2.0 licence, as you choose."}</p>
                    <div class="row"><LinkButton label="Licences of everything in it" href="licences.txt" /></div>
                </Card>
            </div>
        </Layout>
    }
}
