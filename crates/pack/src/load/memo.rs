//! Results that a loader keeps for its next load.

use std::{any::Any, collections::BTreeMap};

/// Under each name, the latest result and a digest of all that it was worked out from.
#[derive(Default)]
pub(super) struct Memo(BTreeMap<String, (u64, Box<dyn Any + Send + Sync>)>);

impl Memo {
    pub fn recall<T: Any + Clone>(&self, name: &str, digest: u64) -> Option<T> {
        self.0.get(name).filter(|(kept, _)| *kept == digest)?.1.downcast_ref().cloned()
    }

    pub fn keep<T: Any + Send + Sync>(&mut self, name: &str, digest: u64, result: T) {
        self.0.insert(name.into(), (digest, Box::new(result)));
    }

    pub fn recall_or<T: Any + Clone + Send + Sync>(
        &mut self,
        name: &str,
        digest: u64,
        work: impl FnOnce() -> T,
    ) -> T {
        self.recall(name, digest).unwrap_or_else(|| {
            let result = work();
            self.keep(name, digest, result.clone());
            result
        })
    }
}
