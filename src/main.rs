//! The site's entry point.

fn main() {
    devinettes::run();
}
