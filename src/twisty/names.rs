//! What to call faces and slots.

use crate::{PieceKind, Puzzle};

impl Puzzle {
    /// A face in a sentence: "up", "back-left".
    pub fn face_word(&self, face: usize) -> &'static str {
        self.definition.solid.faces[face].word
    }

    /// The faces in a name such as `UFR`, or `U-F-R` on the Megaminx, that a definition gives.
    pub fn faces_named(&self, name: &str) -> Vec<usize> {
        let separator = if self.has_long_face_names() { "-" } else { "" };
        let names = name.split(separator).filter(|name| !name.is_empty());
        names.map(|name| self.face_named(name).expect("a face of the puzzle")).collect()
    }

    /// The slots in a list such as `DF DFR U*`. Each name is of every slot but a tip that has just
    /// those faces; with a star, that has those among others; and a star alone is of all.
    pub fn slots_named(&self, names: &str) -> Vec<usize> {
        let of_name = |name: &str| {
            let (faces, is_open) =
                (self.faces_named(name.trim_end_matches('*')), name.ends_with('*'));
            (0..self.pieces.len()).filter(move |&slot| {
                let piece = &self.pieces[slot];
                faces.iter().all(|&face| self.touches(slot, face))
                    && (is_open || piece.stickers.len() == faces.len())
                    && (faces.is_empty() || piece.kind != PieceKind::Tip)
            })
        };
        names.split_whitespace().flat_map(of_name).collect()
    }

    /// A slot as cubers write it: `UFR`, `U-F-R` on the Megaminx, `UFr` for the right wing of `UF`.
    pub fn slot_name(&self, slot: usize) -> String {
        let names: Vec<&str> = self
            .in_spoken_order(|face| self.touches(slot, face))
            .map(|face| self.faces[face].name)
            .collect();
        let mut name = names.join(if self.has_long_face_names() { "-" } else { "" });
        for (face, layer) in self.leanings(slot) {
            name.extend((layer > 2).then(|| layer.to_string()));
            name += &self.faces[face].name.to_ascii_lowercase();
        }
        name
    }

    /// A slot in a sentence: "up-front-right corner".
    pub fn slot_words(&self, slot: usize) -> String {
        let kind = self.pieces[slot].kind.name();
        if self.has_long_face_names() {
            return format!("{} {kind}", self.slot_name(slot));
        }
        let faces = self.in_spoken_order(|face| self.touches(slot, face));
        let faces = faces.map(|face| self.face_word(face)).collect::<Vec<_>>().join("-");
        let leaning = |(face, layer)| match layer {
            2 => self.face_word(face).to_owned(),
            _ => format!("{} layer {layer}", self.face_word(face)),
        };
        match self.leanings(slot).map(leaning).collect::<Vec<_>>().join("-") {
            towards if towards.is_empty() => format!("{faces} {kind}"),
            towards => format!("{faces} {kind} ({towards} one)"),
        }
    }

    /// A sticker in a sentence: "front sticker of the up-front edge".
    pub fn sticker_words(&self, sticker: usize) -> String {
        let crate::Sticker { face, piece, .. } = self.stickers[sticker];
        match self.pieces[piece].kind {
            PieceKind::Centre => self.slot_words(piece),
            _ => format!("{} sticker of the {}", self.face_word(face), self.slot_words(piece)),
        }
    }

    fn touches(&self, slot: usize, face: usize) -> bool {
        self.faces_of(slot).any(|touched| touched == face)
    }

    /// The faces of a big cube that a slot is nearer to than to their opposites, but does not
    /// touch, each with the slot's layer from that face. They tell apart slots on the same faces.
    fn leanings(&self, slot: usize) -> impl Iterator<Item = (usize, u8)> {
        let inner_layers = 2..=self.definition.cube_size.unwrap_or(0) / 2;
        let layer = move |face: usize| 1 + self.grips[face].layer_at(self.pieces[slot].centre);
        self.in_spoken_order(move |face| inner_layers.contains(&layer(face)))
            .map(move |face| (face, layer(face)))
    }

    pub(crate) fn has_long_face_names(&self) -> bool {
        self.faces.iter().any(|face| face.name.len() > 1)
    }

    fn in_spoken_order(&self, wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = usize> {
        let order = self.definition.solid.spoken_order.iter();
        order.filter_map(|name| self.face_named(name)).filter(move |&face| wanted(face))
    }
}
