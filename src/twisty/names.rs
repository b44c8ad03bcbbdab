//! What to call faces and slots.

use crate::{PieceKind, Puzzle, PuzzleKind};

impl Puzzle {
    /// A face in a sentence: "up", "back-left".
    pub fn face_word(&self, face: usize) -> &'static str {
        match self.faces[face].name {
            "U" => "up",
            "D" => "down",
            "F" => "front",
            "B" => "back",
            "L" => "left",
            "R" => "right",
            "BR" => "back-right",
            "BL" => "back-left",
            "FR" => "lower front-right",
            "FL" => "lower front-left",
            "DR" => "lower back-right",
            _ => "lower back-left",
        }
    }

    /// A slot as cubers write it: `UFR`, `U-F-R` on the Megaminx, `UFr` for the right wing of `UF`.
    pub fn slot_name(&self, slot: usize) -> String {
        let names: Vec<&str> = self
            .in_spoken_order(|face| self.touches(slot, face))
            .map(|face| self.faces[face].name)
            .collect();
        let mut name = names.join(if self.kind == PuzzleKind::Megaminx { "-" } else { "" });
        for face in self.in_spoken_order(|face| self.lies_towards(slot, face)) {
            name += &self.faces[face].name.to_ascii_lowercase();
        }
        name
    }

    /// A slot in a sentence: "up-front-right corner".
    pub fn slot_words(&self, slot: usize) -> String {
        let kind = self.pieces[slot].kind.name();
        if self.kind == PuzzleKind::Megaminx {
            return format!("{} {kind}", self.slot_name(slot));
        }
        let words = |wanted: &dyn Fn(usize) -> bool| {
            self.in_spoken_order(wanted)
                .map(|face| self.face_word(face))
                .collect::<Vec<_>>()
                .join("-")
        };
        match (
            words(&|face| self.touches(slot, face)),
            words(&|face| self.lies_towards(slot, face)),
        ) {
            (faces, towards) if towards.is_empty() => format!("{faces} {kind}"),
            (faces, towards) => format!("{faces} {kind} ({towards} one)"),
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

    /// Tells apart the 4x4x4's slots that touch the same faces.
    fn lies_towards(&self, slot: usize, face: usize) -> bool {
        self.kind.cube_size() == Some(4) && self.grips[face].layer_at(self.pieces[slot].centre) == 1
    }

    fn in_spoken_order(&self, wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = usize> {
        let order = ["U", "D", "F", "B", "R", "L", "BR", "BL", "FR", "FL", "DR", "DL"];
        order.into_iter().filter_map(|name| self.face_named(name)).filter(move |&face| wanted(face))
    }
}
