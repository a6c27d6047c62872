//! What a random event looks and sounds like.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Drift, Gusts, Sound, Tune, Visual};
use crate::{Circle, Colour, Id, Period, Weather};

/// What belongs to the whole map holds while the event lasts, or for a few seconds if it is an instant.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct EventLook {
    /// At its start. Without one, that of its kind.
    pub sound: Option<Id<Sound>>,
    /// Heard meanwhile.
    pub ambience: Option<Id<Tune>>,
    /// The hour that the sky shows.
    pub period: Option<Period>,
    /// The weather that the sky shows.
    pub weather: Option<Weather>,
    /// Of all light, and of the rain.
    pub tint: Option<Colour>,
    /// How far the tint goes.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub depth: f32,
    /// A moon of this colour hangs over the map.
    pub moon: Option<Colour>,
    pub drift: Option<Drift>,
    pub gusts: Option<Gusts>,
    /// How hard the ground shakes at its start.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub quake: f32,
    /// Its `release` is shown at each spot that one of the event's acts touches.
    pub touch: Option<Id<Visual>>,
    /// Its `lasting` is shown on these while the event lasts.
    pub aura: Option<Id<Visual>>,
    /// Who shows the aura.
    pub aura_on: Vec<Circle>,
    /// Its `release` is shown here and there over the map.
    pub strewn: Option<Id<Visual>>,
}
