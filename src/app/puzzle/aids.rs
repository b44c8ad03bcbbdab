//! Help for someone whose eyes are on the puzzle in their hands: a move spoken, or shown slowly.

use gloo::utils::window;
use web_sys::SpeechSynthesisUtterance;
use yew::prelude::*;

use crate::storage::use_view;
use crate::ui::Button;
use crate::wording::shared as say;

#[derive(PartialEq, Properties)]
pub(super) struct AidsProps {
    /// Two moves running may have the same words, and both are spoken.
    pub(super) step: usize,
    pub(super) words: String,
    pub(super) on_slowly: Option<Callback<()>>,
}

#[component]
pub(super) fn Aids(AidsProps { step, words, on_slowly }: &AidsProps) -> Html {
    let speaks = use_view("speaks", || false);
    let voice = window().speech_synthesis().ok().filter(|voice| !voice.is_undefined());
    let (has_voice, pressed) = (voice.is_some(), *speaks.get());
    use_effect_with((pressed, *step, words.clone()), move |(speaks, _, words)| {
        let voice = voice.filter(|_| *speaks);
        if let Some((voice, utterance)) = voice
            .as_ref()
            .and_then(|it| Some((it, SpeechSynthesisUtterance::new_with_text(words).ok()?)))
        {
            utterance.set_lang("en");
            voice.speak(&utterance);
        }
        move || drop(voice.inspect(|voice| voice.cancel()))
    });
    html! {
        <div class="player-aids">
            <Button label={say::SLOWLY} icon="eye" class="quiet" disabled={on_slowly.is_none()}
                on_click={on_slowly.clone().unwrap_or_default()} />
            if has_voice {
                <Button label={say::SPEAK} icon="speak" class="quiet" {pressed}
                    on_click={speaks.on(|speaks, ()| *speaks = !*speaks)} />
            }
        </div>
    }
}
