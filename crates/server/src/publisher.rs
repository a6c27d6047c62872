//! Puts a new pack on a running server.

use std::sync::Arc;

use yvaldis_pack::{Fault, Pack};
use yvaldis_realm::Change;

use crate::{http::Library, realm::Gate};

/// Its calls block, so use it from a thread of its own.
pub struct Publisher {
    pub(crate) library: Arc<Library>,
    pub(crate) gate: Gate,
}

impl Publisher {
    pub fn running(&self) -> Arc<Pack> {
        self.library.newest().pack.clone()
    }

    /// Returns once the realm runs on it, or `None` if the realm has closed.
    pub fn publish(&mut self, pack: Pack) -> Option<Change> {
        let (pack, running) = (Arc::new(pack), self.running());
        // Its files must be there before any client hears of it.
        let change = std::thread::scope(|scope| {
            scope.spawn(|| self.library.add(pack.clone()));
            Change::between(&running, &pack)
        });
        self.gate.revise(pack, change).then_some(change)
    }

    /// Shows every player why the files are not running, until the next call of either.
    pub fn show_faults(&self, faults: Vec<Fault>) {
        self.gate.show_faults(faults);
    }
}
