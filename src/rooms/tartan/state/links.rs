//! What a link takes from the room, and what it brings.

use codec::link::{self, Route, Screen};
use errors::Report;
use errors::tartan::TartanError;
use twisty::PuzzleKind;
use twisty::notation::Dialect;
use twisty::stickers::read_moves;

use super::model::{Playback, Search, Tab, TartanState};

impl TartanState {
    /// The packed link to the open tab. It leaves out the work in the others.
    pub fn link(&self) -> String {
        let Self { play, entry, pasted, drawing, pattern, .. } = self.clone();
        let empty = Self::empty();
        let is_drawing = self.tab == Tab::Patterns && self.search == Search::Drawing;
        let (entry, pasted) =
            if self.tab == Tab::Enter { (entry, pasted) } else { Default::default() };
        let shared = Self {
            play: if self.tab == Tab::Play { play } else { empty.play },
            pattern: if self.tab == Tab::Patterns { pattern } else { empty.pattern },
            drawing: if is_drawing { drawing } else { empty.drawing },
            entry,
            pasted,
            ..*self
        };
        link::pack(Screen::Tartan, &shared)
    }

    /// The state after following a route, if the route holds anything. A plain one changes only
    /// the tab and the cube in play.
    pub fn after_route(&self, route: &Route) -> Result<Option<Self>, Report> {
        if let Some(packed) = &route.packed {
            return Ok(Some(packed.open()?));
        }
        let position = match (route.value("moves"), route.value("stickers")) {
            (None, None) if route.path.is_empty() => return Ok(None),
            (None, None) => None,
            (Some(moves), None) => {
                Some(read_moves(PuzzleKind::Tartan, &moves, Dialect::Sign)?.position())
            }
            (None, Some(letters)) => Some(plaid::read(&letters)?),
            (Some(_), Some(_)) => return Err(TartanError::MovesAndStickers.into()),
        };
        let is_named =
            |name: &&str| route.path.is_empty() || name.eq_ignore_ascii_case(&route.path);
        let tab = Tab::ALL[Tab::NAMES.iter().position(is_named).ok_or(TartanError::NoSuchTab)?];
        let play = position.map_or_else(|| self.play.clone(), Playback::at_rest);
        Ok(Some(Self { tab, play, ..self.clone() }))
    }
}
