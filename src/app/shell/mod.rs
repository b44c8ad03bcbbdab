//! Shows the screen that the route names. The header, the notices and the home page's text are
//! static, in `index.html`, so that they are painted before any wasm has loaded.

mod about;
mod home;
mod saved_work;
mod settings;

use std::rc::Rc;

use codec::link::{LinkError, Route, Screen};
use gloo::utils::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::routing::{self, Visit};
use crate::wording::shell as say;
use crate::{rooms, ui, worker};

#[wasm_bindgen(raw_module = "./programs.js")]
extern "C" {
    #[wasm_bindgen(js_name = showProgram)]
    fn show_program(name: &str);
}

/// Each program's name is also the id of the element that it draws in.
const SOLVING: &str = "solving";
const MATHEMATICS: &str = "mathematics";

pub fn start_solving() {
    let home = by_id("home");
    start(
        SOLVING,
        Callback::from(move |screen| match screen {
            Screen::Solve => html! { <rooms::solve::Room /> },
            Screen::Analyse => html! { <rooms::analyse::Room /> },
            Screen::Embed => html! { <rooms::analyse::Embed /> },
            Screen::About => about::view(),
            Screen::Settings => html! { <settings::Settings /> },
            _ => html! { <home::Home text={home.clone()} /> },
        }),
    );
}

pub fn start_mathematics() {
    start(
        MATHEMATICS,
        Callback::from(|screen| match screen {
            Screen::Numbers => html! { <rooms::numbers::Room /> },
            Screen::Tartan => html! { <rooms::tartan::Room /> },
            Screen::Sudoku => html! { <rooms::sudoku::Room /> },
            _ => html! { <rooms::magic::Room /> },
        }),
    );
}

fn start(program: &'static str, view: Callback<Screen, Html>) {
    std::panic::set_hook(Box::new(|panic| gloo::console::error!(panic.to_string())));
    yew::Renderer::<Shell>::with_root_and_props(by_id(program), ShellProps { program, view })
        .render();
}

fn by_id(id: &str) -> Element {
    document().get_element_by_id(id).unwrap_throw()
}

#[derive(PartialEq, Properties)]
struct ShellProps {
    program: &'static str,
    /// Draws the screens that are this program's.
    view: Callback<Screen, Html>,
}

struct Shell {
    route: Result<Rc<Route>, LinkError>,
    visit: u32,
    is_new_screen: bool,
}

impl Shell {
    fn screen(&self) -> Option<Screen> {
        self.route.as_ref().ok().map(|route| route.screen)
    }

    fn program(&self) -> &'static str {
        match self.screen() {
            Some(Screen::Numbers | Screen::Tartan | Screen::Sudoku | Screen::Magic) => MATHEMATICS,
            _ => SOLVING,
        }
    }

    fn screen_view(&self, route: &Rc<Route>, view: &Callback<Screen, Html>) -> Html {
        let (screen, content) = (route.screen, view.emit(route.screen));
        let context = Visit { route: Rc::clone(route), number: self.visit };
        html! {
            <ContextProvider<Visit> key={screen.name()} {context}>
                {content}
                if Screen::ROOMS.contains(&screen) { <saved_work::Footer room={screen} /> }
            </ContextProvider<Visit>>
        }
    }
}

impl Component for Shell {
    type Message = Result<Route, LinkError>;
    type Properties = ShellProps;

    fn create(context: &Context<Self>) -> Self {
        routing::watch(context.link().callback(|route| route));
        Self { route: routing::current().map(Rc::new), visit: 0, is_new_screen: false }
    }

    fn update(&mut self, _: &Context<Self>, route: Self::Message) -> bool {
        let screen = self.screen();
        let old = std::mem::replace(&mut self.route, route.map(Rc::new));
        self.visit += 1;
        self.is_new_screen = screen != self.screen();
        if self.is_new_screen || matches!((&old, &self.route), (Ok(a), Ok(b)) if a.path != b.path) {
            worker::replace_if_large();
        }
        ui::close_dialog();
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        if self.program() != context.props().program {
            return Html::default();
        }
        let screen = match &self.route {
            Ok(route) => self.screen_view(route, &context.props().view),
            Err(error) => broken_link(error),
        };
        html! { <>{screen}<ui::Overlay /></> }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        show_program(self.program());
        mark_current_link(self.screen());
        _ = gloo::utils::body()
            .class_list()
            .toggle_with_force("embedded", self.screen() == Some(Screen::Embed));
        document().set_title(&match self.screen().map(title) {
            Some("") | None => say::CUBARIUM_MATHEMATICS_CUBE.to_owned(),
            Some(title) => say::cubarium(&title),
        });
        if std::mem::take(&mut self.is_new_screen) {
            let _ = by_id("main").unchecked_into::<HtmlElement>().focus();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }
}

fn broken_link(error: &LinkError) -> Html {
    html! {
        <ui::Layout title={say::LINK_DOES_NOT} introduction={say::SAVED_WORK_UNTOUCHED}>
            <div class="stack narrow">
                <ui::Alert message={error.to_string()} />
                <div class="row"><ui::LinkButton label={say::SEE_ALL_THE_ROOMS} href="#/" /></div>
            </div>
        </ui::Layout>
    }
}

fn title(screen: Screen) -> &'static str {
    match screen {
        Screen::Solve => say::SOLVE,
        Screen::Analyse => say::ANALYSE,
        Screen::Numbers => say::GODS_NUMBERS,
        Screen::Tartan => say::TARTAN,
        Screen::Sudoku => say::SUDORUBIKUBE,
        Screen::Magic => say::MAGIC_CUBES,
        Screen::Embed => say::PLAYER,
        Screen::About => say::ABOUT,
        Screen::Settings => say::SETTINGS,
        Screen::Home => "",
    }
}

fn mark_current_link(current: Option<Screen>) {
    for screen in Screen::ROOMS.into_iter().chain([Screen::Settings]) {
        let mark = if current == Some(screen) { "page" } else { "false" };
        let _ = by_id(&format!("link-{}", screen.name())).set_attribute("aria-current", mark);
    }
}
