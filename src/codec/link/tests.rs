use super::*;

#[derive(Debug, PartialEq)]
struct Sample<const VERSION: u8> {
    colour: usize,
    number: u64,
    title: String,
}

impl<const VERSION: u8> Pack for Sample<VERSION> {
    const VERSION: u8 = VERSION;

    fn pack(&self, bits: &mut BitWriter) {
        bits.choice(self.colour, 6);
        bits.number(self.number);
        bits.text(&self.title);
    }

    fn unpack(_: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        Ok(Self { colour: bits.choice(6)?, number: bits.number()?, title: bits.text()? })
    }
}

fn sample<const VERSION: u8>(number: u64) -> Sample<VERSION> {
    Sample { colour: 5, number, title: "é<b>".to_owned() }
}

const FROZEN: &str = "#p/BAG1gEC4dSeMR8CXTGIX";

fn open(link: &str) -> Result<Sample<1>, LinkError> {
    unpack(link)
}

#[test]
fn the_envelope_is_frozen() {
    assert_eq!(pack(Screen::Sudoku, &sample::<1>(300)), FROZEN);
    assert_eq!(open(FROZEN), Ok(sample(300)));
    assert_eq!(Route::parse(FROZEN).unwrap().screen, Screen::Sudoku);
}

#[test]
fn links_of_every_length_come_back_and_end_in_a_letter_or_digit() {
    for number in (0..64).flat_map(|shift| (0..40).map(move |less| (u64::MAX - less) >> shift)) {
        let link = pack(Screen::Magic, &sample::<1>(number));
        assert!(link.ends_with(|c: char| c.is_ascii_alphanumeric()), "{link}");
        assert_eq!(open(&link), Ok(sample(number)));
    }
}

#[test]
fn a_cut_or_changed_link_is_damaged() {
    for place in 2..FROZEN.len() {
        assert_eq!(Route::parse(&FROZEN[..place]), Err(LinkError::Damaged));
    }
    for place in 3..FROZEN.len() {
        let mut changed = FROZEN.to_owned();
        changed.replace_range(place..=place, if &FROZEN[place..=place] == "x" { "y" } else { "x" });
        assert_eq!(Route::parse(&changed), Err(LinkError::Damaged));
    }
}

#[test]
fn a_link_survives_the_text_around_it() {
    for ending in [".", ").", ",", "%22", "%3E", "\r\n", "%E2%80%9D", "!?", "_", "=="] {
        assert_eq!(open(&format!("https://example.org/a/{FROZEN}{ending}")), Ok(sample(300)));
    }
    assert_eq!(open(&format!("{}%20\n{}", &FROZEN[..9], &FROZEN[9..])), Ok(sample(300)));
}

#[test]
fn a_newer_version_or_kind_is_told_from_damage() {
    assert_eq!(open(&pack(Screen::Solve, &sample::<2>(1))), Err(LinkError::Newer));
    assert_eq!(open(&Packed::new(7, &sample::<1>(1)).fragment()), Err(LinkError::Newer));
    assert_eq!(unpack(FROZEN), Ok(sample::<2>(300)));
}

#[test]
fn a_huge_link_is_refused() {
    assert_eq!(open(&format!("#p/{}", "A".repeat(LONGEST_FRAGMENT))), Err(LinkError::TooLong));
}

#[test]
fn fields_out_of_range_are_damage() {
    assert_eq!(BitReader::new(&[0b1100_0000]).choice(6), Err(LinkError::Damaged));
    assert_eq!(BitReader::new(&[255; 12]).number(), Err(LinkError::Damaged));
    assert_eq!(BitReader::new(&[9, 0]).count(), Err(LinkError::Damaged));
    assert_eq!(BitReader::new(&[1, 255]).text(), Err(LinkError::Damaged));
    assert_eq!(BitReader::new(&[0]).finish(), Err(LinkError::Damaged));
}

#[test]
fn plain_routes_are_frozen() {
    let link = Screen::Solve.route("3x3x3", &[("moves", "R U'"), ("metric", "qtm")]);
    assert_eq!(link, "#/solve/3x3x3?moves=R+U%27&metric=qtm");
    for link in [&link, "#/Solve/3X3X3/?moves=R%20U'", "#solve/3x3x3?x&moves=R U'"] {
        let route = Route::parse(link).unwrap();
        assert_eq!((route.screen, &*route.path), (Screen::Solve, "3x3x3"));
        assert_eq!(route.value("moves").as_deref(), Some("R U'"));
        assert_eq!(route.value("stickers"), None);
    }
    let page = |link| Route::parse(link).map(|route| route.screen);
    assert_eq!(["", "#", "#/"].map(page), [Ok(Screen::Home); 3]);
    assert_eq!(
        ["#/solve", "#/analyse", "#/numbers/skewb", "#/tartan", "#/sudoku", "#/magic"].map(page),
        Screen::ROOMS.map(Ok)
    );
    assert_eq!(page("#/sudok"), Err(LinkError::NoSuchPage));
}

#[test]
fn a_file_in_place_of_a_link_is_frozen() {
    let heading = "Cubarium link. To open this file, choose Open a file in Settings.\n";
    let file = format!("{heading}https://example.org/{FROZEN}\n");
    assert_eq!(to_file(&format!("https://example.org/{FROZEN}")), file);
    assert_eq!(from_file(&file), Some(Route::parse(FROZEN)));
    for end in heading.len()..file.len() - 1 {
        assert_eq!(from_file(&file[..end]), Some(Err(LinkError::Damaged)));
    }
    assert_eq!(from_file("1 2 3"), None);
}

#[test]
fn released_puzzles_keep_their_four_bits_and_later_ones_are_escaped() {
    let bytes = |puzzle| {
        let mut bits = BitWriter::default();
        bits.puzzle(puzzle);
        bits.into_bytes()
    };
    let released =
        ["2x2x2", "3x3x3", "4x4x4", "pyraminx", "skewb", "megaminx", "tartan", "4x4x4-super"];
    for (code, name) in (0..).zip(released) {
        assert_eq!(bytes(name.parse().unwrap()), [code << 4], "{name}");
    }
    let seventeen = bytes(twisty::PuzzleKind::cube(17).unwrap());
    assert_eq!(seventeen, [0xf2, 0x10]);
    assert_eq!(BitReader::new(&[0xf4, 0x30]).puzzle(), Err(LinkError::Newer));
    for puzzle in twisty::PuzzleKind::defined() {
        assert_eq!(BitReader::new(&bytes(puzzle)).puzzle(), Ok(puzzle));
    }
}
