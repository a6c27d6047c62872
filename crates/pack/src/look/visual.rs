//! Visual.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Id;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Visual {
    pub id: Id<Visual>,
}
