//! What players are told of a pack whose files are being edited.

use yvaldis_pack::{Fault, Pack};
use yvaldis_protocol::{Edition, PackFault};

/// One slip can bring hundreds, and the terminal has them all.
const LISTED: usize = 20;

pub(super) fn of(running: &Pack, faults: Vec<Fault>) -> Edition {
    let unlisted = faults.len().saturating_sub(LISTED) as u32;
    let listed = faults.into_iter().take(LISTED).map(|fault| PackFault {
        file: fault.file,
        line: fault.line as u32,
        message: fault.message,
        suggestion: fault.suggestion,
    });
    Edition { pack: running.hash.clone(), faults: listed.collect(), unlisted }
}
