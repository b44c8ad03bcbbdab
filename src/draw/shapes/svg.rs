//! Pictures as standalone SVG files.

use super::{Form, Medium, Paint, Picture, Shape, decimal};

impl Picture {
    /// The attributes of the `svg` element, which every shape inherits.
    pub fn attributes(&self, medium: Medium, add: &mut dyn FnMut(&'static str, String)) {
        add("viewBox", self.view_box());
        add("fill", Paint::Ink.value(medium));
        for (name, value) in [
            ("font-family", "system-ui, sans-serif"),
            ("text-anchor", "middle"),
            ("stroke-linecap", "round"),
            ("stroke-linejoin", "round"),
        ] {
            add(name, value.to_owned());
        }
    }

    /// An SVG file on white, with one unit to a pixel.
    pub fn to_svg(&self) -> String {
        self.write("")
    }

    /// An SVG file on white, with one unit to a millimetre, for printing at true size.
    pub fn to_svg_in_millimetres(&self) -> String {
        self.write("mm")
    }

    fn write(&self, unit: &str) -> String {
        let mut file = r#"<svg xmlns="http://www.w3.org/2000/svg" role="img""#.to_owned();
        push_attribute(&mut file, "width", &(decimal(self.size.x, 2) + unit));
        push_attribute(&mut file, "height", &(decimal(self.size.y, 2) + unit));
        self.attributes(Medium::File, &mut |name, value| push_attribute(&mut file, name, &value));
        file.push_str(">\n<title>");
        push_escaped(&mut file, &self.title);
        file.push_str("</title>\n");
        push_shape(&mut file, &Shape::rectangle(self.origin, self.size, 0.0).fill(Paint::Paper));
        for shape in &self.shapes {
            push_shape(&mut file, shape);
        }
        file + "</svg>\n"
    }
}

fn push_shape(file: &mut String, shape: &Shape) {
    file.extend(["<", shape.tag()]);
    shape.attributes(Medium::File, &mut |name, value| push_attribute(file, name, &value));
    match &shape.form {
        Form::Path(_) => return file.push_str("/>\n"),
        Form::Text { text, .. } => {
            file.push('>');
            push_escaped(file, text);
        }
        Form::Group(members) => {
            file.push_str(">\n");
            for member in members {
                push_shape(file, member);
            }
        }
    }
    file.extend(["</", shape.tag(), ">\n"]);
}

fn push_attribute(file: &mut String, name: &str, value: &str) {
    file.extend([" ", name, "=\"", value, "\""]);
}

fn push_escaped(file: &mut String, text: &str) {
    for character in text.chars() {
        match character {
            '&' => file.push_str("&amp;"),
            '<' => file.push_str("&lt;"),
            '>' => file.push_str("&gt;"),
            '\t' | '\n' | '\r' => file.push(' '),
            // XML has no way to write these, and one of them would make the file unreadable.
            '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => file.push(char::REPLACEMENT_CHARACTER),
            _ => file.push(character),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Colour, Vec2, vec2};
    use super::*;

    fn file(title: &str, shape: Shape) -> String {
        Picture::new(Vec2::ZERO, vec2(20.0, 10.0), title, vec![shape]).to_svg()
    }

    #[test]
    fn users_text_stays_text() {
        let hostile = "</title><script>&\u{1}";
        let file = file(hostile, Shape::text(Vec2::ZERO, 10.0, hostile));
        assert_eq!(file.matches("&lt;/title&gt;&lt;script&gt;&amp;\u{fffd}").count(), 2);
        assert!(!file.contains("<script"));
    }

    #[test]
    fn a_file_needs_no_stylesheet() {
        let triangle = Shape::polygon(&[Vec2::ZERO, vec2(1.5, 0.0), vec2(0.0, -2.0)]);
        let shape = triangle.fill(Colour(0xff)).stroke(Paint::Ink, 0.5).class("lit").hit(3);
        let element =
            r##"<path d="M0 0L1.5 0L0 -2Z" fill="#0000ff" stroke="#16161a" stroke-width="0.5"/>"##;
        assert!(file("", shape).contains(element));
    }
}
