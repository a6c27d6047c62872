//! Fights the waves of absences on a thread of its own, so that the tick never waits for them.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, mpsc},
    thread,
};

use yvaldis_pack::Pack;
use yvaldis_realm::{Input, Reckoning};

/// The realm bounds what is in its queues. The thread ends once this is dropped.
pub(super) struct Reckoner {
    work: mpsc::Sender<(Arc<Pack>, Reckoning)>,
    done: mpsc::Receiver<Reckoning>,
}

impl Reckoner {
    pub fn hire() -> Self {
        let ((work, waiting), (answer, done)) = (mpsc::channel::<(Arc<Pack>, Reckoning)>(), mpsc::channel());
        let reckon = move || {
            waiting.into_iter().try_for_each(|(pack, mut reckoning)| {
                // One that panics goes back as failed, and costs no one else their turn.
                _ = catch_unwind(AssertUnwindSafe(|| reckoning.work(&pack)));
                answer.send(reckoning).ok()
            })
        };
        thread::Builder::new().name("reckoner".into()).spawn(reckon).expect("the system can start a thread");
        Self { work, done }
    }

    pub fn send(&self, pack: Arc<Pack>, reckoning: Reckoning) {
        self.work.send((pack, reckoning)).expect("the thread outlives its reckoner");
    }

    pub fn collect(&self, inputs: &mut Vec<Input>) {
        inputs.extend(self.done.try_iter().map(Input::Settled));
    }
}
