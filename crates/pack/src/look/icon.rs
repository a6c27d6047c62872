//! Icons: one SVG file each.

use serde::Serialize;
use ts_rs::TS;

use crate::{Entry, Id};

#[derive(Debug, Clone, Serialize, TS)]
pub struct Icon {
    pub id: Id<Icon>,
    /// Only its outline counts: the client uses it as a mask.
    pub svg: String,
}

impl Entry for Icon {
    const FOLDER: &'static str = "icons";
    const NOUN: &'static str = "icon";

    fn id(&self) -> Id<Self> {
        self.id
    }
}
