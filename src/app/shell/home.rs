//! The home page: its static text, with each room's picture drawn into it.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use web_sys::Element;
use yew::prelude::*;

use crate::rooms;

/// In the order of the frames in `index.html`.
const PICTURES: [fn() -> Html; 6] = [
    rooms::solve::picture,
    rooms::analyse::picture,
    rooms::numbers::picture,
    rooms::tartan::picture,
    rooms::sudoku::picture,
    rooms::magic::picture,
];

#[derive(PartialEq, Properties)]
pub(super) struct HomeProps {
    pub(super) text: Element,
}

/// Draws one picture a task, and each only as it nears the screen, so that a slow phone stays responsive.
pub(super) struct Home {
    pictures: Vec<Html>,
    next: Option<Timeout>,
    _movements: [EventListener; 2],
}

impl Component for Home {
    type Message = ();
    type Properties = HomeProps;

    fn create(context: &Context<Self>) -> Self {
        let _movements = ["scroll", "resize"].map(|name| {
            let link = context.link().clone();
            EventListener::new(&window(), name, move |_| link.send_message(()))
        });
        Self { pictures: Vec::new(), next: None, _movements }
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        let index = self.pictures.len();
        let selector = format!("li:nth-child({}) .door-picture", index + 1);
        let frame = context.props().text.query_selector(&selector).ok().flatten();
        let height = window().inner_height().ok().and_then(|height| height.as_f64());
        let Some(frame) =
            frame.filter(|frame| Some(frame.get_bounding_client_rect().top()) < height)
        else {
            return false;
        };
        self.pictures.push(create_portal(PICTURES[index](), frame));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        // A list is matched from its end, so places are kept for the pictures to come.
        let pictures = (0..PICTURES.len()).map(|index| self.pictures.get(index).cloned());
        let text = Html::VRef(context.props().text.clone().into());
        std::iter::once(text).chain(pictures.map(Option::unwrap_or_default)).collect()
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let link = context.link().clone();
        self.next = (self.pictures.len() < PICTURES.len())
            .then(|| Timeout::new(0, move || link.send_message(())));
    }
}
