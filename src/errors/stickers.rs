//! Sticker strings.

use crate::english::is_or_are;

crate::causes! {
    /// Why a text is not a sticker string.
    #[derive(Eq)]
    pub enum StickerError in "stickers" {
        #[error("The text is longer than the limit of {0} bytes.")]
        TextTooLong(usize),
        #[error(
            "There {} here, and the {puzzle} has {wanted}.{}{}",
            is_or_are(*.found, "sticker"),
            .fitting_puzzle.map_or(String::new(), |other| format!(" Is this a {other}?")),
            .odd_face.map_or(String::new(), |face| face.to_string())
        )]
        WrongLength {
            found: usize,
            wanted: usize,
            puzzle: &'static str,
            fitting_puzzle: Option<&'static str>,
            odd_face: Option<OddFace>,
        },
        #[error(
            "These faces seem to be in the order U L F R B D. Give them in the order U R F D L B."
        )]
        OtherFaceOrder,
        #[error(
            "\"{}\" is one symbol too many: a supercube's stickers are written U R F D L B.",
            .symbol.escape_debug()
        )]
        NotAFaceLetter { symbol: char },
        #[error(
            "\"{}\" is one symbol too many: the {puzzle} has only {colours} colours.",
            .symbol.escape_debug()
        )]
        TooManyColours { symbol: char, puzzle: &'static str, colours: usize },
        #[error("The {puzzle} has {colours} colours, and these stickers show {found}.")]
        TooFewColours { found: usize, puzzle: &'static str, colours: usize },
        #[error(
            "On a supercube each centre, and nothing else, is followed by its number from 1 to 4."
        )]
        MisplacedNumber,
        #[error(
            "This looks like a sticker string, not like moves. If it is moves, put it in \
             brackets: ( ... )."
        )]
        NotMoves,
    }
}

/// The one face that is written with a wrong number of stickers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(" The {face} face has {found} in place of {wanted}.")]
pub struct OddFace {
    pub face: &'static str,
    pub found: usize,
    pub wanted: usize,
}

crate::causes! {
    #[derive(Eq)]
    pub enum StickerNote in "stickers" {
        #[error(
            "The stickers were read line by line across a net, with U above L F R B and D below, \
             since face by face they are impossible."
        )]
        NetOnOneLine,
    }
}
