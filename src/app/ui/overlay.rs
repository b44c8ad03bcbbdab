//! What covers a room: a dialog on screen, or a sheet in print.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::{body, window};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{button, group, text};

pub(crate) enum Cover {
    Nothing,
    Dialog(String, Html),
    Sheet(Html),
}

thread_local! {
    static SHOW: RefCell<Callback<Cover>> = RefCell::default();
}

/// Opens a modal dialog. Content that changes while it is open must be a component.
pub(crate) fn dialog(title: &str, content: Html) {
    show(Cover::Dialog(title.to_owned(), content));
}

pub(crate) fn close_dialog() {
    show(Cover::Nothing);
}

/// Prints a sheet alone, dark on white. The class `page` starts a new piece of paper.
pub(crate) fn print(sheet: Html) {
    show(Cover::Sheet(sheet));
}

fn show(cover: Cover) {
    SHOW.with_borrow(Callback::clone).emit(cover);
}

/// The one place where covers are drawn.
pub(crate) struct Overlay {
    cover: Cover,
    dialog: NodeRef,
    _after_print: EventListener,
}

impl Component for Overlay {
    type Message = Cover;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        SHOW.set(context.link().callback(|cover| cover));
        let after_print = EventListener::new(&window(), "afterprint", |_| show(Cover::Nothing));
        Self { cover: Cover::Nothing, dialog: NodeRef::default(), _after_print: after_print }
    }

    fn update(&mut self, _: &Context<Self>, cover: Cover) -> bool {
        // Closing it, and not just removing it, gives the focus back to the button that opened it.
        if let (Some(dialog), Cover::Nothing) = (self.dialog.cast::<HtmlDialogElement>(), &cover) {
            dialog.close();
        }
        self.cover = cover;
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        match &self.cover {
            Cover::Nothing => Html::default(),
            Cover::Sheet(sheet) => create_portal(group("sheet", [sheet.clone()]), body().into()),
            Cover::Dialog(title, content) => {
                let close = button("Close", close_dialog).icon_only("close").quiet().view();
                let heading = group("spread", [text("h2", "", title), close]);
                html! {
                    <dialog
                        ref={&self.dialog}
                        aria-label={title.clone()}
                        closedby="any"
                        onclose={|_| close_dialog()}
                    >
                        {group("stack", [heading, content.clone()])}
                        <div class="toast" aria-live="polite"></div>
                    </dialog>
                }
            }
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(dialog) = self.dialog.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
        }
        if let Cover::Sheet(_) = self.cover {
            // Printing blocks and fires events, so it must not start inside a render.
            gloo::timers::callback::Timeout::new(0, || drop(window().print())).forget();
        }
    }
}
