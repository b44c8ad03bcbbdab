//! A box for a written solve, which marks the present move and counts each line.

use std::ops::Range;
use std::rc::Rc;

use crate::wording::analyse as say;
use analyse::Script;
use solvers::find::Counting;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

/// A longer text is played and counted, but not marked: it would be slow to redraw.
const MOST_LINES: usize = 500;
const MOST_BYTES: usize = 10_000;

#[derive(PartialEq, Properties)]
pub(super) struct EditorProps {
    pub(super) text: AttrValue,
    pub(super) script: Rc<Script>,
    pub(super) step: usize,
    pub(super) counting: Counting,
    /// Hears the text and the caret's byte in it, when either has changed.
    pub(super) on_change: Callback<(String, usize)>,
}

/// A text box cannot hold marks, so it lies over an invisible copy of its text that does.
#[component]
pub(super) fn Editor(
    EditorProps { text, script, step, counting, on_change }: &EditorProps,
) -> Html {
    let mistake = script.error.as_ref().and_then(|error| Some(error.place.as_ref()?.span.clone()));
    let marked = mistake.or_else(|| Some(script.turns.get(step.checked_sub(1)?)?.span.clone()));
    let line = |(line, length): (&Range<usize>, usize)| {
        let inside = marked.clone().filter(|span| line.start <= span.start && span.end <= line.end);
        let span = inside.unwrap_or(line.end..line.end);
        html! {
            <div data-length={(length > 0).then(|| length.to_string())}>
                {&text[line.start..span.start]}
                if !span.is_empty() { <mark>{&text[span.clone()]}</mark> }
                {&text[span.end..line.end]}
            </div>
        }
    };
    let is_long = script.lines.len() > MOST_LINES || text.len() > MOST_BYTES;
    let lines = script.lines.iter().zip(script.line_lengths(*counting)).filter(|_| !is_long);
    let report = on_change.reform(|event: Event| read(&event.target_unchecked_into()));
    html! {
        <div class={classes!("editor", "code", is_long.then_some("long"))}>
            <div aria-hidden="true">{for lines.map(line)}</div>
            <textarea aria-label={say::YOUR_MOVES} placeholder={say::TYPE_MOVES_PASTE} value={text} rows="3"
                aria-invalid={script.error.as_ref().map(|_| "true")}
                autocapitalize="off" autocomplete="off" autocorrect="off" spellcheck="false"
                oninput={report.reform(Event::from)} onclick={report.reform(Event::from)}
                onkeyup={move |event: KeyboardEvent| if event.key() != "Tab" { report.emit(event.into()) }} />
        </div>
    }
}

fn read(area: &HtmlTextAreaElement) -> (String, usize) {
    let (text, units) = (area.value(), area.selection_end().ok().flatten().unwrap_or(0));
    let before: Vec<u16> = text.encode_utf16().take(units as usize).collect();
    let caret = String::from_utf16_lossy(&before).len();
    (text, caret)
}
