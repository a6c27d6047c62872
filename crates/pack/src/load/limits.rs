//! How large and how deep a pack may be. Each is tested before the work that it bounds.

pub const FILE_BYTES: usize = 1 << 20;
pub const PACK_BYTES: u64 = 128 << 20;
/// Files and folders of any sort, but for hidden ones.
pub const FILES: usize = 100_000;
/// Tables and lists within one another in TOML, and elements in SVG.
pub const NESTING: usize = 32;
/// Opening braces and parentheses in one Fluent message, which bounds their nesting too.
pub const BRACKETS_IN_A_MESSAGE: usize = 100;
/// How many of one file's fields are reported.
pub const FAULTS_IN_A_FILE: usize = 100;
