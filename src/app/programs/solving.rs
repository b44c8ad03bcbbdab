//! The program of the home page, Solve and Analyse.

fn main() {
    app::start_solving();
}
