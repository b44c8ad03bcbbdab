//! What a link takes from the room, and what it brings.

use codec::link::{self, Route, Screen};
use codec::saves::Work;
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
        let is_listing = self.tab == Tab::Patterns && self.search == Search::Symmetry;
        let is_drawing = self.tab == Tab::Patterns && self.search == Search::Drawing;
        let (entry, pasted) =
            if self.tab == Tab::Enter { (entry, pasted) } else { Default::default() };
        let shared = Self {
            play: if self.tab == Tab::Play { play } else { empty.play },
            pattern: if self.tab == Tab::Patterns { pattern } else { empty.pattern },
            drawing: if is_drawing { drawing } else { empty.drawing },
            entry,
            pasted,
            page: if is_listing { self.page } else { 0 },
            seed: self.seed.filter(|_| is_listing),
            ..*self
        };
        link::pack(Screen::Tartan, &shared)
    }

    /// The tab that a link is to, with this state's own work in the others.
    fn showing(&self, linked: Self) -> Self {
        let mut state = Self { tab: linked.tab, ..self.clone() };
        (state.look, state.marks_seams) = (linked.look, linked.marks_seams);
        match linked.tab {
            Tab::Play => state.play = linked.play,
            Tab::Enter => (state.entry, state.pasted) = (linked.entry, linked.pasted),
            Tab::Theorems => (state.point, state.rotations) = (linked.point, linked.rotations),
            Tab::Print => state.sticker_width = linked.sticker_width,
            Tab::Patterns => {
                let Self { pattern, search, seam_filter, class, page, seed, drawing, .. } = linked;
                let drawing = if search == Search::Drawing { drawing } else { state.drawing };
                return Self { pattern, search, seam_filter, class, page, seed, drawing, ..state };
            }
        }
        state
    }

    /// The state after following a route, if the route holds anything. A plain one changes only
    /// the tab and the cube in play.
    pub fn after_route(&self, route: &Route) -> Result<Option<Self>, Report> {
        if let Some(packed) = &route.packed {
            return Ok(Some(self.showing(packed.open()?)));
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

impl Work for TartanState {
    const KIND: &'static str = "tartan";

    fn title(&self) -> String {
        let cube = if self.play.position().is_solved() { "solved" } else { "scrambled" };
        match self.entry.0.iter().flatten().count() {
            0 => format!("Tartan: {cube}"),
            known => format!("Tartan: {cube}, with {known} of 26 cubies entered"),
        }
    }

    fn address(&self) -> String {
        Screen::Tartan.route(&Tab::NAMES[self.tab as usize].to_ascii_lowercase(), &[])
    }

    fn linked(route: &Route, own: &Self) -> Result<Option<Self>, Report> {
        Ok(own.after_route(route)?.filter(|_| !route.is_bare()))
    }

    fn turn_to(&mut self, route: &Route) {
        let named = Tab::NAMES.iter().position(|name| name.eq_ignore_ascii_case(&route.path));
        self.tab = named.map_or(self.tab, |tab| Tab::ALL[tab]);
    }

    fn hides(&self, own: &Self) -> bool {
        let work = |state: &Self| {
            let Self { play, entry, pasted, drawing, .. } = state.clone();
            (play, entry, pasted, drawing)
        };
        work(self) != work(own)
    }
}
