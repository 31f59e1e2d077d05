//! SHA-256 digests, in the two forms that a release uses.

use base64ct::{Base64, Encoding};
use sha2::{Digest, Sha256};

/// The form that a security policy and the `integrity` option of `fetch` expect: `sha256-ungW…`.
pub(super) fn integrity(bytes: impl AsRef<[u8]>) -> String {
    format!("sha256-{}", Base64::encode_string(&Sha256::digest(bytes)))
}

/// The first sixteen hexadecimal digits, to put in a file's name.
pub(super) fn short(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes).iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::{integrity, short};

    #[test]
    fn both_forms_give_the_digest_of_the_standards_example() {
        assert_eq!(integrity("abc"), "sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=");
        assert_eq!(short("abc"), "ba7816bf8f01cfea");
    }
}
