//! The program of the four mathematical rooms.

fn main() {
    app::start_mathematics();
}
