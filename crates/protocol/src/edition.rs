//! News of the pack, from a server that watches its files.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Edition {
    /// The hash of the pack that is running, to which the whole of this frame belongs.
    pub pack: String,
    /// Why the files as last saved are not running: the first few of their faults.
    pub faults: Vec<PackFault>,
    /// How many more there are.
    pub unlisted: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct PackFault {
    /// Empty if the folder could not be read at all.
    pub file: String,
    pub line: u32,
    pub message: String,
    pub suggestion: Option<String>,
}
