//! All that formats 1 and 2 wrote otherwise than today's. Nothing else knows that they existed.

mod fields;
pub(in crate::profile) mod version_1;
pub(in crate::profile) mod version_2;

pub(super) use fields::OlderFields;
