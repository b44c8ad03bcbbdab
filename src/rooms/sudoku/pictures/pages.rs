//! Pages to print. One unit is a millimetre, and each fits both A4 and US Letter.

use draw::shapes::{Anchor, Paint, Picture, Shape, Vec2, vec2};
use glam::Affine2;

use super::drawing::NetDrawing;
use super::net::net;
use crate::{Ending, FACES, Order, Puzzle, Solution, Wording};

const PAGE: Vec2 = vec2(180.0, 245.0);
/// The size of the print, in millimetres.
const HEADING: f32 = 6.0;
const PROSE: f32 = 3.4;
/// How much narrower a sticker is than its piece.
const STICKER_RIM: f32 = 2.0;

/// A page that is filled from the top.
struct Printout {
    title: String,
    shapes: Vec<Shape>,
    top: f32,
}

impl Printout {
    fn new(title: &str) -> Self {
        let mut page = Self { title: title.to_owned(), shapes: Vec::new(), top: 0.0 };
        page.write(title, HEADING);
        page
    }

    /// Adds a paragraph.
    fn write(&mut self, text: &str, size: f32) {
        let mut rest = text;
        while !rest.is_empty() {
            let mut width = 0.0;
            let is_over = |&(_, letter): &(usize, char)| {
                width += size * widest(letter);
                width > PAGE.x
            };
            let full = rest.char_indices().find(is_over).map(|(end, _)| end);
            let end =
                full.map_or(rest.len(), |end| rest[..end].rfind(' ').map_or(end, |at| at + 1));
            let line = Shape::text(vec2(0.0, self.top + 0.7 * size), size, &rest[..end]);
            let line = line.anchor(Anchor::Start);
            self.shapes.push(if size == HEADING { line.bold() } else { line });
            (self.top, rest) = (self.top + 1.4 * size, &rest[end..]);
        }
        self.top += 1.5;
    }

    /// Adds nets side by side in the space that is left.
    fn finish_with(mut self, nets: &[&NetDrawing]) -> Picture {
        let width = (PAGE.x + 4.0) / nets.len() as f32;
        let size = vec2(width - 4.0, (PAGE.y - self.top - 2.0).min(width * 4.0 / 3.0));
        for (index, drawing) in nets.iter().enumerate() {
            self.shapes
                .push(net(drawing, "").placed(vec2(width * index as f32, self.top + 2.0), size));
        }
        self.finish()
    }

    fn finish(self) -> Picture {
        Picture::new(Vec2::ZERO, PAGE, self.title, self.shapes)
    }
}

/// The most that a character is likely to take, in ems. The printer's font is not known.
fn widest(letter: char) -> f32 {
    match letter {
        'M' | 'W' | 'm' | 'w' | '@' | '%' => 1.1,
        ' ' | 'i' | 'l' | 't' | '.' | ',' => 0.4,
        'a'..='z' | '0'..='9' | '\u{a0}' => 0.68,
        ..'\u{1100}' => 0.9,
        ..'\u{1f000}' => 1.05,
        _ => 1.3,
    }
}

/// The puzzle, its rules and its key. `drawing` has its stickers, perhaps underlined.
pub fn puzzle_page(puzzle: &Puzzle, drawing: &NetDrawing) -> Picture {
    let mut page = Printout::new(puzzle.name());
    let start = match puzzle.cube.scrambled {
        true => "Unscramble this cube onto the empty net, so that every number is upright. ",
        false => "",
    };
    let rules = "Fill in the blanks so that each face, and each band of 16 cells round the cube, \
                 holds 1 to 16.";
    page.write(&[start, rules].concat(), PROSE);
    if puzzle.wording != Wording::NoMessage {
        page.write(&format!("{} {}", reading(puzzle.order), puzzle.alphabet.key()), PROSE);
    }
    if !puzzle.cube.scrambled {
        return page.finish_with(&[drawing]);
    }
    if puzzle.moved.is_some() {
        page.write("The pieces that are in place have been copied for you.", PROSE);
    }
    let mut working = drawing.on_sheet(&puzzle.first_sheet());
    working.each(crate::Cells::ALL, |drawn| drawn.background = super::Background::Plain);
    page.finish_with(&[drawing, &working])
}

fn reading(order: Order) -> &'static str {
    match order {
        Order::Rows => "Read the blanks line by line:",
        Order::Faces => "Read the blanks face by face, in the order U L F R D B:",
    }
}

/// The completed net in numbers and in letters, and the message.
pub fn answer_page(puzzle: &Puzzle, solution: &Solution) -> Picture {
    let mut page = Printout::new(&[puzzle.name(), ": the answer"].concat());
    page.write("The givens are shaded.", PROSE);
    let (Ending::Message(message) | Ending::Doubtful(message)) = puzzle.ending(solution) else {
        return page.finish_with(&[&NetDrawing::solved(solution, None)]);
    };
    page.write(reading(puzzle.order), PROSE);
    page.write(&message.replace('\n', " "), 4.2);
    let letters = NetDrawing::solved(solution, Some(&puzzle.alphabet));
    page.finish_with(&[&NetDrawing::solved(solution, None), &letters])
}

/// Stickers to cut out, for a cube that is `cube_size` millimetres across, up to 70.
pub fn sticker_page(drawing: &NetDrawing, cube_size: u8) -> Picture {
    let mut page = Printout::new("Stickers");
    let advice = "Print at 100%: the line below is 50 mm long. Stick each face on as it lies in \
                  the puzzle's net, where the top row of B touches D.";
    page.write(&format!("For a {cube_size} mm cube. {advice}"), PROSE);
    let ruler = [vec2(0.0, page.top), vec2(50.0, page.top)];
    page.shapes.push(Shape::line(&ruler).stroke(Paint::Ink, 0.3));
    let side = f32::from(cube_size) / 4.0 - STICKER_RIM;
    let pitch = side + 1.0;
    for (face, name) in FACES.into_iter().enumerate() {
        let place = vec2((face % 2) as f32, (face / 2) as f32);
        let corner = vec2(10.0, page.top + 4.0) + place * vec2(88.0, 4.0 * pitch + 4.0);
        page.shapes.push(Shape::text(corner + vec2(-5.0, 3.0), 5.0, name).bold());
        for (at, drawn) in drawing.0[16 * face..][..16].iter().enumerate() {
            let outline = Shape::rectangle(Vec2::splat(-50.0), Vec2::splat(100.0), 10.0);
            let mut shapes = vec![outline.fill(Paint::None).stroke(Paint::Muted, 1.2)];
            shapes.extend(drawn.shapes());
            let middle = corner + vec2((at % 4) as f32, (at / 4) as f32) * pitch + side / 2.0;
            let scale = side / 100.0;
            let placing = Affine2::from_cols(Vec2::X * scale, Vec2::Y * scale, middle);
            page.shapes.push(Shape::group(shapes).transform(placing));
        }
    }
    page.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stickers_are_true_to_size() {
        let puzzle = Puzzle::default();
        let file = sticker_page(&NetDrawing::of(&puzzle.cube), 62).to_svg_in_millimetres();
        assert!(file.contains(r#"width="180mm""#) && file.contains(r#"viewBox="0 0 180 245""#));
        // A quarter of 62 mm, less the rim, over the 100 units of a cell.
        assert_eq!(file.matches(".135 0 0 ").count(), 96);
    }

    #[test]
    fn a_title_stays_text_and_wraps() {
        let title = format!("<script>&{}", "é".repeat(150));
        let puzzle = Puzzle { title, ..Puzzle::default() };
        let file = puzzle_page(&puzzle, &NetDrawing::of(&puzzle.cube)).to_svg();
        assert!(!file.contains("<script") && file.contains("&lt;script"));
        assert_eq!(file.matches("font-weight").count(), 5);
    }
}
