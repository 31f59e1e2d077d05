//! The QR code of a link, as the outline of its dark squares.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

/// The light squares that a reader needs on each side.
const MARGIN: i32 = 4;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Qr(QrCode);

impl Qr {
    /// Up to this version, any phone reads the code from another phone's screen.
    pub(crate) const EASY_VERSION: u8 = 10;
    /// Past this version, the squares are too small on a phone's screen.
    pub(crate) const PHONE_VERSION: u8 = 15;
    pub(crate) const PROJECTOR_VERSION: u8 = 40;

    /// The smallest code of `link`, unless it needs more than `max_version`.
    pub(crate) fn new(link: &str, max_version: u8) -> Option<Self> {
        // Capitals and digits take 5.5 bits each in a segment of their own, and 8 otherwise.
        let head = link.trim_end_matches(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit());
        let mut segments = vec![QrSegment::make_bytes(head.as_bytes())];
        segments.extend(QrSegment::make_segments(&link[head.len()..]));
        let max = Version::new(max_version);
        QrCode::encode_segments_advanced(&segments, QrCodeEcc::Low, Version::MIN, max, None, true)
            .ok()
            .map(Self)
    }

    /// The width and height in squares, margins included.
    pub(crate) fn side(&self) -> i32 {
        self.0.size() + 2 * MARGIN
    }

    /// The dark squares, as the data of an SVG path.
    pub(crate) fn path(&self) -> String {
        let mut path = String::new();
        for y in 0..self.0.size() {
            for x in (0..self.0.size()).filter(|&x| self.0.get_module(x, y)) {
                // Writing to a string cannot fail.
                let _ = write!(path, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
            }
        }
        path
    }
}
