//! The checksum of a link.

/// OpenPGP's CRC-24, which notices any change within three neighbouring values.
pub(crate) fn crc24(values: &[u8]) -> u32 {
    values.iter().fold(0xB7_04CE, |crc, &value| {
        (0..8).fold(crc ^ u32::from(value) << 16, |crc, _| {
            if crc & 0x80_0000 == 0 { crc << 1 } else { crc << 1 ^ 0x186_4CFB }
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_checksum_has_its_standard_check_value() {
        assert_eq!(crc24(b"123456789"), 0x21_CF02);
    }
}
