//! What covers a room: a dialog on screen, or a sheet in print.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{body, document, window};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::buttons::IconButton;
use crate::wording::shared as say;

enum Cover {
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
#[component]
pub(crate) fn Overlay() -> Html {
    // The count tells a second printing from the first, which may still be in place.
    let (cover, count) = (use_state(|| (0, Cover::Nothing)), use_mut_ref(|| 0u32));
    let dialog = use_node_ref();
    SHOW.set(Callback::from(cloned!([cover, dialog], move |next| {
        // Closing it, and not just removing it, gives the focus back to the button that opened it.
        if let (Some(dialog), Cover::Nothing) = (dialog.cast::<HtmlDialogElement>(), &next) {
            dialog.close();
        }
        *count.borrow_mut() += 1;
        cover.set((*count.borrow(), next));
    })));
    use_effect(cloned!([dialog], move || {
        dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
    }));
    match &*cover {
        (_, Cover::Nothing) => Html::default(),
        (count, Cover::Sheet(sheet)) => html! { <Sheet key={*count}>{sheet}</Sheet> },
        (_, Cover::Dialog(title, content)) => html! {
            <dialog ref={dialog} aria-label={title.clone()} closedby="any"
                onclose={|_| close_dialog()}>
                <div class="stack">
                    <div class="spread">
                        <h2>{title}</h2>
                        <IconButton label={say::CLOSE} icon="close" class="quiet"
                            on_click={|()| close_dialog()} />
                    </div>
                    {content.clone()}
                </div>
                <div class="toast" aria-live="polite"></div>
            </dialog>
        },
    }
}

#[derive(PartialEq, Properties)]
struct SheetProps {
    children: Html,
}

/// Prints itself, and stays until the user next acts. On Android, `print()` returns and
/// `afterprint` fires before the sheet is laid out, and a change of paper lays it out again.
#[component]
fn Sheet(SheetProps { children }: &SheetProps) -> Html {
    use_effect_with((), |()| {
        // Printing blocks and fires events, so it must not start inside a render.
        let printing = Timeout::new(0, || drop(window().print()));
        let options = EventListenerOptions::run_in_capture_phase();
        let acts = ["pointerdown", "keydown"].map(|act| {
            EventListener::new_with_options(&document(), act, options, |event| {
                // Enter, held down on the Print button, is not another act.
                if !event.dyn_ref::<KeyboardEvent>().is_some_and(KeyboardEvent::repeat) {
                    show(Cover::Nothing);
                }
            })
        });
        || drop((printing, acts))
    });
    create_portal(html! { <div class="sheet">{children}</div> }, body().into())
}
