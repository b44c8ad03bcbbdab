//! The user's sticker colours: one saved setting, which every room follows.

use codec::palette::{Scheme, Schemes};
use draw::puzzle::Palette;
use draw::shapes::Colour;
use gloo::events::EventListener;
use gloo::utils::window;
use puzzles::StickerStyle;
use twisty::{Puzzle, PuzzleKind};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::storage;
use crate::store::Bind;
use crate::ui::{Button, Checkbox};

const SAVE_NAME: &str = "colours";
/// The event by which the editor tells every user of a palette.
const CHANGED: &str = "cubarium-colours";

fn saved() -> Schemes {
    storage::load(SAVE_NAME).unwrap_or_default()
}

fn save(kind: PuzzleKind, palette: &Palette) {
    let colours = palette.colours.iter().map(|colour| colour.0).collect();
    let mut schemes = saved();
    schemes.set(kind, Scheme { colours, symbols: palette.symbols });
    storage::save(SAVE_NAME, &schemes);
    let _ = Event::new(CHANGED).and_then(|event| window().dispatch_event(&event));
}

/// The colours of a puzzle. The component is redrawn when they are edited.
#[hook]
pub(crate) fn use_palette(kind: PuzzleKind) -> Palette {
    let schemes = use_state(saved);
    let setter = schemes.setter();
    use_memo((), |()| EventListener::new(&window(), CHANGED, move |_| setter.set(saved())));
    match schemes.get(kind) {
        Some(Scheme { colours, symbols }) => {
            Palette { colours: colours.iter().copied().map(Colour).collect(), symbols: *symbols }
        }
        None => Palette::standard(kind),
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ColourEditorProps {
    pub(crate) kind: PuzzleKind,
}

/// Presets, a well for each colour, and the switch for symbols.
#[component]
pub(crate) fn ColourEditor(&ColourEditorProps { kind }: &ColourEditorProps) -> Html {
    let palette = use_palette(kind);
    let has_plaids = kind.definition().stickers == StickerStyle::Plaids;
    let owner = |index: usize| match has_plaids {
        true => tartan::Hue::ALL[index].letter().to_string(),
        false => Puzzle::get(kind).faces[index].name.to_owned(),
    };
    let on_change =
        palette.bind(move |palette, symbols| save(kind, &Palette { symbols, ..palette.clone() }));
    html! {
        <div class="stack">
            <div class="row">
                for preset in Palette::presets(kind) {
                    <Button label={preset.name} pressed={preset.palette == palette}
                        on_click={preset.palette.bind(move |palette, ()| save(kind, palette))} />
                }
            </div>
            <div class="colour-wells">
                for index in 0..palette.colours.len() {
                    {well(kind, &palette, index, &owner(index))}
                }
            </div>
            <Checkbox checked={palette.symbols} {on_change}
                label={if has_plaids { "Letters on the squares" } else { "Symbols on the stickers" }} />
        </div>
    }
}

fn well(kind: PuzzleKind, palette: &Palette, index: usize, owner: &str) -> Html {
    let caption = format!("{owner}: {}", palette.name(index));
    let value = palette.colours[index].hex();
    let palette = palette.clone();
    let oninput = move |event: InputEvent| {
        let chosen = event.target_unchecked_into::<HtmlInputElement>().value();
        if let Some(colour) = Colour::from_hex(&chosen) {
            let mut palette = palette.clone();
            palette.colours[index] = colour;
            save(kind, &palette);
        }
    };
    html! { <label><input type="color" {value} {oninput} />{caption}</label> }
}
