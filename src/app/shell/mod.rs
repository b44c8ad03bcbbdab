//! Shows the page that the route names. The header, the notices and the home page's text are
//! static, in `index.html`, so that they are painted before any wasm has loaded.

mod home;
mod settings;

use std::rc::Rc;

use formats::link::{LinkError, Page, Route};
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::rooms::{self, RoomProps};
use crate::{routing, ui, worker};

pub(crate) fn start() {
    // A release build leaves out the code that formats panics.
    #[cfg(debug_assertions)]
    std::panic::set_hook(Box::new(|panic| gloo::console::error!(panic.to_string())));
    let props = ShellProps { home: by_id("home") };
    yew::Renderer::<Shell>::with_root_and_props(by_id("main"), props).render();
}

fn by_id(id: &str) -> Element {
    document().get_element_by_id(id).unwrap_throw()
}

#[derive(PartialEq, Properties)]
struct ShellProps {
    home: Element,
}

struct Shell {
    route: Result<Rc<Route>, LinkError>,
    visit: u32,
    is_new_page: bool,
}

impl Shell {
    fn page(&self) -> Option<Page> {
        self.route.as_ref().ok().map(|route| route.page)
    }
}

impl Component for Shell {
    type Message = Result<Route, LinkError>;
    type Properties = ShellProps;

    fn create(context: &Context<Self>) -> Self {
        routing::watch(context.link().callback(|route| route));
        Self { route: routing::current().map(Rc::new), visit: 0, is_new_page: false }
    }

    fn update(&mut self, _: &Context<Self>, route: Self::Message) -> bool {
        let page = self.page();
        let old = std::mem::replace(&mut self.route, route.map(Rc::new));
        self.visit += 1;
        self.is_new_page = page != self.page();
        if self.is_new_page || matches!((&old, &self.route), (Ok(a), Ok(b)) if a.path != b.path) {
            worker::replace_if_large();
        }
        ui::close_dialog();
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let page = match &self.route {
            Ok(route) => {
                let props = RoomProps { route: Rc::clone(route), visit: self.visit };
                match route.page {
                    Page::Solve => html! { <rooms::solve::Room ..props /> },
                    Page::Numbers => html! { <rooms::numbers::Room ..props /> },
                    Page::Tartan => html! { <rooms::tartan::Room ..props /> },
                    Page::Sudoku => html! { <rooms::sudoku::Room ..props /> },
                    Page::Magic => html! { <rooms::magic::Room ..props /> },
                    Page::Settings => html! { <settings::Settings /> },
                    Page::Home => html! { <home::Home text={context.props().home.clone()} /> },
                }
            }
            Err(error) => {
                let home = ui::group("row", [ui::link_button("See all the rooms", "#/")]);
                let content = ui::group("stack narrow", [ui::alert(&error.to_string()), home]);
                ui::room("This link does not open", "Your saved work is untouched.", content)
            }
        };
        html! { <>{page}<ui::Overlay /></> }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        mark_current_link(self.page());
        document().set_title(&match self.page().map(title) {
            Some("") | None => "Cubarium: the mathematics of cube puzzles".to_owned(),
            Some(title) => [title, " · Cubarium"].concat(),
        });
        if self.is_new_page {
            let _ = by_id("main").unchecked_into::<HtmlElement>().focus();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }
}

fn title(page: Page) -> &'static str {
    match page {
        Page::Solve => "Solve",
        Page::Numbers => "God’s numbers",
        Page::Tartan => "Tartan",
        Page::Sudoku => "Sudorubikube",
        Page::Magic => "Magic cubes",
        Page::Settings => "Settings",
        Page::Home => "",
    }
}

fn mark_current_link(current: Option<Page>) {
    for page in Page::ROOMS.into_iter().chain([Page::Settings]) {
        let mark = if current == Some(page) { "page" } else { "false" };
        let _ = by_id(&["link-", page.name()].concat()).set_attribute("aria-current", mark);
    }
}
