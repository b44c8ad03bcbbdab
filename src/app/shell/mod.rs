//! Shows the page that the route names. The header, the notices and the home page's text are
//! static, in `index.html`, so that they are painted before any wasm has loaded.

mod home;
mod settings;

use std::rc::Rc;

use codec::link::{LinkError, Page, Route};
use gloo::utils::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::rooms::{self, RoomProps};
use crate::{routing, ui, worker};

#[wasm_bindgen(raw_module = "./rooms.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadRoom)]
    fn load_room(name: &str, exports: JsValue) -> js_sys::Promise;
}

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

enum Message {
    Arrived(Result<Route, LinkError>),
    /// A room's code has come, or could not be had.
    Loaded(Page, bool),
}

struct Shell {
    route: Result<Rc<Route>, LinkError>,
    visit: u32,
    is_new_page: bool,
    /// The pages whose code is here. Drawing any other would trap.
    loaded: Vec<Page>,
    unavailable: Option<Page>,
}

impl Shell {
    fn page(&self) -> Option<Page> {
        self.route.as_ref().ok().map(|route| route.page)
    }

    fn missing_page(&self) -> Option<Page> {
        self.page().filter(|page| !self.loaded.contains(page))
    }

    fn load_if_missing(&mut self, context: &Context<Self>) {
        self.unavailable = None;
        if let Some(page) = self.missing_page() {
            let loading = JsFuture::from(load_room(page.name(), wasm_bindgen::exports()));
            let link = context.link().clone();
            spawn_local(
                async move { link.send_message(Message::Loaded(page, loading.await.is_ok())) },
            );
        }
    }

    fn arrive(&mut self, route: Result<Route, LinkError>) {
        let page = self.page();
        let old = std::mem::replace(&mut self.route, route.map(Rc::new));
        self.visit += 1;
        self.is_new_page = page != self.page();
        if self.is_new_page || matches!((&old, &self.route), (Ok(a), Ok(b)) if a.path != b.path) {
            worker::replace_if_large();
        }
        ui::close_dialog();
    }

    fn page_view(&self, route: &Rc<Route>, home: &Element) -> Html {
        let props = RoomProps { route: Rc::clone(route), visit: self.visit };
        match route.page {
            page if self.unavailable == Some(page) => {
                let reload = || drop(window().location().reload());
                let cause = "This room could not be loaded. Check your connection and try again.";
                dead_end(title(page), cause, ui::button("Reload", reload).primary().view())
            }
            page if self.missing_page().is_some() => {
                ui::room(page, ui::text("p", "opening", "Opening…"))
            }
            Page::Solve => html! { <rooms::solve::Room ..props /> },
            Page::Numbers => html! { <rooms::numbers::Room ..props /> },
            Page::Tartan => html! { <rooms::tartan::Room ..props /> },
            Page::Sudoku => html! { <rooms::sudoku::Room ..props /> },
            Page::Magic => html! { <rooms::magic::Room ..props /> },
            Page::Settings => html! { <settings::Settings /> },
            Page::Home => html! { <home::Home text={home.clone()} /> },
        }
    }
}

impl Component for Shell {
    type Message = Message;
    type Properties = ShellProps;

    fn create(context: &Context<Self>) -> Self {
        routing::watch(context.link().callback(Message::Arrived));
        let mut shell = Self {
            route: routing::current().map(Rc::new),
            visit: 0,
            is_new_page: false,
            loaded: vec![Page::Home, Page::Settings],
            unavailable: None,
        };
        shell.load_if_missing(context);
        shell
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Arrived(route) => {
                self.arrive(route);
                self.load_if_missing(context);
                true
            }
            Message::Loaded(page, succeeded) => {
                let was_awaited = self.missing_page() == Some(page);
                self.loaded.extend(succeeded.then_some(page));
                if was_awaited {
                    self.unavailable = self.missing_page();
                }
                was_awaited
            }
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let page = match &self.route {
            Ok(route) => self.page_view(route, &context.props().home),
            Err(error) => {
                let home = ui::link_button("See all the rooms", "#/");
                dead_end("This link does not open", &error.to_string(), home)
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
        if std::mem::take(&mut self.is_new_page) {
            let _ = by_id("main").unchecked_into::<HtmlElement>().focus();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }
}

fn dead_end(title: &str, cause: &str, way_out: Html) -> Html {
    let content = ui::group("stack narrow", [ui::alert(cause), ui::group("row", [way_out])]);
    ui::page(title, "Your saved work is untouched.", content)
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
