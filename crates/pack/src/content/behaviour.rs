//! The one list of the small behaviours that creatures are made of.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{habits::*, tactics::*};

/// A creature tries its behaviours in order, and the first that has something to do acts.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Behaviour {
    Avenges(Avenges),
    BraveInNumbers(BraveInNumbers),
    Circles(Circles),
    Devours(Devours),
    Drags(Drags),
    DrawnTo(DrawnTo),
    FallsBack(FallsBack),
    /// Closes in on its target and uses its plain attack.
    Fights,
    Flanks(Flanks),
    Flees(Flees),
    Follows(Follows),
    GoesHome(GoesHome),
    HitsAndRuns(HitsAndRuns),
    Hops(Hops),
    Howls(Howls),
    Hunts(Hunts),
    KeepsAway(KeepsAway),
    Lures(Lures),
    Lurks(Lurks),
    Reacts(Reacts),
    Roams(Roams),
    Scavenges(Scavenges),
    SeeksLight(SeeksLight),
    /// Keeps out of every lantern's light.
    ShunsLight,
    Stalks(Stalks),
    Strafes(Strafes),
    TakesRunUp(TakesRunUp),
    Telegraphs(Telegraphs),
    Tethered(Tethered),
    TurnsSlowly(TurnsSlowly),
    Wanders(Wanders),
}
