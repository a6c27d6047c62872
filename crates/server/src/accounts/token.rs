//! The secret that keeps a browser signed in.

use sha2::{Digest, Sha256};
use yvaldis_store::TokenHash;

const RANDOM_BYTES: usize = 32;

/// Random bytes in hexadecimal. It has no `Debug`, so that it cannot stray into a log.
pub struct Token(String);

impl Token {
    pub fn draw() -> Self {
        let mut bytes = [0_u8; RANDOM_BYTES];
        getrandom::fill(&mut bytes).expect("the system has a source of randomness");
        Self(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
    }

    pub fn parse(text: &str) -> Option<Self> {
        let well_formed = text.len() == 2 * RANDOM_BYTES && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        well_formed.then(|| Self(text.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A fast hash is enough, since no one can guess a token.
    pub fn hash(&self) -> TokenHash {
        TokenHash(Sha256::digest(&self.0).into())
    }
}
