//! The bits of the Tartan's links and saves. `docs/formats.md` specifies them.

use crate::symmetry::CLASSES;
use crate::{Cubies, Hue, orders, plaid, rotation_showing};
use twisty::Rotation;

use super::model::{Playback, SEAM_FILTERS, STICKER_WIDTHS, Search, Tab, TartanState};
use codec::link::{BitReader, BitWriter, LinkError, Pack};

/// Far more turns than any solution has.
const MOST_TURNS: usize = 255;

impl Pack for TartanState {
    const VERSION: u8 = 2;

    fn version(&self) -> u8 {
        1 + u8::from(self.page > 0 || self.seed.is_some())
    }

    fn pack(&self, bits: &mut BitWriter) {
        bits.choice(self.tab as usize, Tab::ALL.len());
        bits.choice(self.look, 3);
        bits.flag(self.marks_seams);
        bits.choice(self.point, 6);
        self.rotations.iter().for_each(|&rotation| pack_rotation(rotation, bits));
        bits.choice(self.search as usize, Search::ALL.len());
        bits.choice(self.seam_filter, SEAM_FILTERS.len());
        bits.choice(self.class, CLASSES.len());
        bits.choice(self.sticker_width - STICKER_WIDTHS.start(), STICKER_WIDTHS.count());
        pack_playback(&self.play, bits);
        pack_playback(&self.pattern, bits);
        pack_sparse(&self.entry.0, &pack_rotation, bits);
        pack_sparse(&self.drawing, &|hue, bits| bits.choice(hue as usize, 4), bits);
        bits.text(&self.pasted);
        if self.version() > 1 {
            bits.number(self.page.into());
            bits.optional(self.seed, |bits, seed| bits.bits(seed, 32));
        }
    }

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let mut state = Self {
            tab: Tab::ALL[bits.choice(Tab::ALL.len())?],
            look: bits.choice(3)?,
            marks_seams: bits.flag()?,
            point: bits.choice(6)?,
            rotations: [unpack_rotation(bits)?, unpack_rotation(bits)?],
            search: Search::ALL[bits.choice(Search::ALL.len())?],
            seam_filter: bits.choice(SEAM_FILTERS.len())?,
            class: bits.choice(CLASSES.len())?,
            sticker_width: STICKER_WIDTHS.start() + bits.choice(STICKER_WIDTHS.count())?,
            play: unpack_playback(bits)?,
            pattern: unpack_playback(bits)?,
            ..Self::empty()
        };
        unpack_sparse(&mut state.entry.0, &unpack_rotation, bits)?;
        unpack_sparse(&mut state.drawing, &|bits| Ok(Hue::ALL[bits.choice(4)?]), bits)?;
        state.pasted = bits.text()?;
        if version > 1 {
            (state.page, state.seed) = (bits.index()? as u32, bits.optional(|bits| bits.bits(32))?);
        }
        let Playback { start, turns, .. } = &state.play;
        if turns.is_empty() || start.after(turns).is_solved() {
            Ok(state)
        } else {
            Err(LinkError::Damaged)
        }
    }
}

/// A rotation is the plaid that it shows on U, by its rank among the 24 in alphabetical order.
fn pack_rotation(rotation: Rotation, bits: &mut BitWriter) {
    let shown = plaid(rotation, 0);
    bits.choice(orders().iter().take_while(|&&order| order != shown).count(), 24);
}

fn unpack_rotation(bits: &mut BitReader<'_>) -> Result<Rotation, LinkError> {
    rotation_showing(orders()[bits.choice(24)?], 0).ok_or(LinkError::Damaged)
}

/// A flag for whether there are any items, and if so a flag before each possible one.
fn pack_sparse<T: Copy>(
    items: &[Option<T>],
    pack: &dyn Fn(T, &mut BitWriter),
    bits: &mut BitWriter,
) {
    let has_any = items.iter().any(Option::is_some);
    bits.flag(has_any);
    for item in items.iter().filter(|_| has_any) {
        bits.flag(item.is_some());
        item.iter().for_each(|&item| pack(item, bits));
    }
}

fn unpack_sparse<T>(
    items: &mut [Option<T>],
    unpack: &dyn Fn(&mut BitReader<'_>) -> Result<T, LinkError>,
    bits: &mut BitReader<'_>,
) -> Result<(), LinkError> {
    let has_any = bits.flag()?;
    for item in items.iter_mut().filter(|_| has_any) {
        *item = bits.flag()?.then(|| unpack(bits)).transpose()?;
    }
    Ok(())
}

fn pack_playback(playback: &Playback, bits: &mut BitWriter) {
    let moved = Cubies::of(&playback.start)
        .0
        .map(|cubie| cubie.filter(|&rotation| rotation != Rotation::IDENTITY));
    pack_sparse(&moved, &pack_rotation, bits);
    bits.choice(playback.turns.len(), MOST_TURNS + 1);
    playback.turns.iter().for_each(|&turn| bits.face_turn(turn));
    bits.choice(playback.step, playback.turns.len() + 1);
}

fn unpack_playback(bits: &mut BitReader<'_>) -> Result<Playback, LinkError> {
    let mut moved = Cubies::default();
    unpack_sparse(&mut moved.0, &unpack_rotation, bits)?;
    let cubies = Cubies(moved.0.map(|cubie| cubie.or(Some(Rotation::IDENTITY))));
    let mut playback = Playback::at_rest(cubies.position().map_err(|_| LinkError::Damaged)?);
    for _ in 0..bits.choice(MOST_TURNS + 1)? {
        playback.turns.push(bits.face_turn()?);
    }
    playback.step = bits.choice(playback.turns.len() + 1)?;
    Ok(playback)
}
