//! How a biped moves while it uses a skill.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Id;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Animation {
    pub id: Id<Animation>,
}
