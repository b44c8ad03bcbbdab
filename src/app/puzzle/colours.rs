//! The user's sticker colours: one saved setting, which every room follows.

use codec::palette::{Scheme, Schemes};
use codec::saves::encode;
use draw::puzzle::{Palette, Preset, Skin};
use draw::shapes::Colour;
use puzzles::StickerStyle;
use twisty::{Painting, Position, Puzzle, PuzzleKind};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::storage::{settings, use_setting};
use crate::store::Bind;
use crate::ui::{self, Button, Checkbox};
use crate::wording::shared as say;

const SAVE_NAME: &str = "colours";

fn with(kind: PuzzleKind, palette: &Palette) -> Schemes {
    let colours = palette.colours.iter().map(|colour| colour.0).collect();
    let mut schemes: Schemes = settings::load(SAVE_NAME).unwrap_or_default();
    schemes.set(kind, Scheme { colours, symbols: palette.symbols });
    schemes
}

fn save(kind: PuzzleKind, palette: &Palette) {
    settings::save(SAVE_NAME, &with(kind, palette));
}

/// Colours that the user mixed are kept aside when a preset takes their place.
fn choose(kind: PuzzleKind, old: &Palette, preset: &Palette) {
    if Palette::presets(kind).iter().any(|preset| preset.palette.colours == old.colours) {
        return save(kind, preset);
    }
    settings::replace(SAVE_NAME, &encode(&with(kind, preset)));
    ui::toast_with_undo(say::OWN_COLOURS_WERE, old.bind(move |old, ()| save(kind, old)));
}

/// A puzzle in plain colours, with a supercube's marks on its centres.
pub(crate) fn solved_skin(kind: PuzzleKind, palette: &Palette) -> Skin {
    let scheme = twisty::painting::Scheme::standard(kind);
    Skin::painted(&Painting::of(&Position::solved(kind), &scheme), palette)
}

/// The colours of a puzzle. The component is redrawn when they are edited.
#[hook]
pub(crate) fn use_palette(kind: PuzzleKind) -> Palette {
    match use_setting::<Schemes>(SAVE_NAME).value.get(kind) {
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
    let preset = |Preset { name, palette: preset }| {
        let pressed = preset == palette;
        let on_click = palette.bind(move |old, ()| choose(kind, old, &preset));
        html! { <Button label={name} {pressed} {on_click} /> }
    };
    html! {
        <div class="stack">
            <div class="row">
                {for Palette::presets(kind).into_iter().map(preset)}
            </div>
            <div class="colour-wells">
                for index in 0..palette.colours.len() {
                    {well(kind, &palette, index, &owner(index))}
                }
            </div>
            <Checkbox checked={palette.symbols} {on_change}
                label={if has_plaids { say::LETTERS_ON_THE_SQUARES } else { say::SYMBOLS_ON_THE_STICKERS }} />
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
