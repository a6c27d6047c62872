//! Argon2id, on threads of its own and only so many at once.

use std::{ops::RangeInclusive, sync::Arc};

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use tokio::{sync::Semaphore, task::spawn_blocking};
use unicode_normalization::UnicodeNormalization;

use super::Refusal;

pub const CHARACTERS: RangeInclusive<usize> = 8..=128;
/// Each takes a core and 19 MiB, and a small machine must have a core left for the tick.
const HASHED_AT_ONCE: usize = 1;
const LONGEST_QUEUE: usize = 64;

pub fn check(password: &str) -> Result<(), Refusal> {
    if CHARACTERS.contains(&password.nfkc().count()) { Ok(()) } else { Err(Refusal::PasswordLength) }
}

pub struct Hasher {
    queue: Semaphore,
    turns: Arc<Semaphore>,
}

impl Default for Hasher {
    fn default() -> Self {
        Self { queue: Semaphore::new(LONGEST_QUEUE), turns: Arc::new(Semaphore::new(HASHED_AT_ONCE)) }
    }
}

impl Hasher {
    pub(crate) async fn hash(&self, password: String) -> Result<String, Refusal> {
        let hash = self.in_turn(move || Argon2::default().hash_password(&bytes(&password))).await?;
        hash.map(|hash| hash.to_string()).map_err(|_| Refusal::Unavailable)
    }

    pub(crate) async fn verify(&self, password: String, hash: String) -> Result<bool, Refusal> {
        let hash = PasswordHash::new(&hash).map_err(|_| Refusal::Unavailable)?;
        self.in_turn(move || Argon2::default().verify_password(&bytes(&password), &hash).is_ok()).await
    }

    async fn in_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let _place = self.queue.try_acquire().map_err(|_| Refusal::Busy)?;
        let turn = self.turns.clone().acquire_owned().await;
        // The thread holds the turn, because it works on even if the client hangs up.
        let working = spawn_blocking(move || {
            let _turn = turn;
            work()
        });
        working.await.map_err(|_| Refusal::Unavailable)
    }
}

/// Two keyboards may encode one accent differently.
fn bytes(password: &str) -> Vec<u8> {
    password.nfkc().collect::<String>().into_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_password_is_hashed_with_argon2id_and_matches_however_its_accents_are_encoded() {
        let hasher = Hasher::default();
        let hash = hasher.hash("poção de vida".into()).await.unwrap();
        assert!(hash.starts_with("$argon2id$"));
        assert_eq!(hasher.verify("poc\u{327}a\u{303}o de vida".into(), hash.clone()).await, Ok(true));
        assert_eq!(hasher.verify("pocao de vida".into(), hash).await, Ok(false));
    }

    #[tokio::test]
    async fn a_full_queue_refuses_at_once() {
        let hasher = Hasher::default();
        let _waiting = hasher.queue.try_acquire_many(LONGEST_QUEUE as u32).unwrap();
        assert_eq!(hasher.hash("poção de vida".into()).await, Err(Refusal::Busy));
    }
}
