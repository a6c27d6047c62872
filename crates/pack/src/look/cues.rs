//! What is seen and heard at moments that belong to no skill.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Sound, Tune, Visual};
use crate::Id;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Cues {
    pub visuals: VisualCues,
    pub creatures: Option<CreatureCues>,
    pub people: Option<PeopleCues>,
    pub arena: Option<ArenaCues>,
    pub stronghold: Option<StrongholdCues>,
    pub groups: Option<GroupCues>,
    pub sounds: SoundCues,
    pub music: MusicCues,
}

/// Those called lasting show their visual's `lasting` beat, and the others its `release`.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct VisualCues {
    pub level_up: Id<Visual>,
    pub revive: Id<Visual>,
    /// One hero takes another's place.
    pub swap: Id<Visual>,
    pub footstep: Id<Visual>,
    /// Where the player clicked to walk.
    pub move_marker: Id<Visual>,
    /// Lasting, while a shield absorbs damage.
    pub shield: Id<Visual>,
    /// Lasting, on a creature that must attack its taunter.
    pub taunted: Id<Visual>,
    /// Lasting, under the selected enemy. A radius of 1 is just clear of the body.
    pub hostile_target: Id<Visual>,
    /// Lasting, under any other selected unit. A radius of 1 is just clear of the body.
    pub friendly_target: Id<Visual>,
    pub creature_death: Id<Visual>,
    pub boss_death: Id<Visual>,
    /// A boss enters its second phase.
    pub boss_phase: Id<Visual>,
    /// Lasting, tinted by the boss's element. Sized for a body of radius 1.
    pub boss_presence: Id<Visual>,
    /// At points inside a telegraph when it strikes, tinted by the attacker's element.
    pub telegraph_burst: Id<Visual>,
    /// Lasting, tinted by the tier of the best thing in the pile.
    pub loot: Id<Visual>,
    pub loot_pickup: Id<Visual>,
}

/// The first five show as a creature arrives or leaves by the entrance of that name.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct CreatureCues {
    pub den: Id<Visual>,
    pub light: Id<Visual>,
    pub ground: Id<Visual>,
    pub water: Id<Visual>,
    pub sky: Id<Visual>,
    /// Over a buried creature, at each stride.
    pub burrowing: Id<Visual>,
    /// On a hero who has turned a blow aside.
    pub parried: Id<Visual>,
    pub tamed: Id<Visual>,
    /// Lasting, while one is open.
    pub weak_point: Id<Visual>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct PeopleCues {
    pub knock: Option<Id<Sound>>,
    /// Someone goes in or comes out.
    pub door: Option<Id<Sound>>,
    pub alarm: Option<Id<Sound>>,
    /// On someone whose affinity has risen, or fallen.
    pub pleased: Option<Id<Visual>>,
    pub offended: Option<Id<Visual>>,
    pub quest_taken: Option<Id<Sound>>,
    pub step_done: Option<Id<Sound>>,
    pub quest_done: Option<Id<Visual>>,
    /// Lasting, at the marker of the quest that is followed.
    pub marker: Option<Id<Visual>>,
    pub traded: Option<Id<Sound>>,
    pub learnt: Option<Id<Visual>>,
    pub crafted: Option<Id<Visual>>,
    /// On the water. The first has a lasting beat too.
    pub float: Option<Id<Visual>>,
    pub bite: Option<Id<Visual>>,
    pub landed: Option<Id<Visual>>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct ArenaCues {
    pub wave: Id<Sound>,
    pub cleared: Id<Sound>,
    pub defeat: Id<Sound>,
    pub visitor: Id<Sound>,
    pub star: Id<Sound>,
    pub unlock: Id<Sound>,
    pub stamina: Id<Sound>,
    pub boss_music: Id<Tune>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct StrongholdCues {
    /// An event of that kind starts.
    pub threat: Option<Id<Sound>>,
    pub boon: Option<Id<Sound>>,
    pub instant: Option<Id<Sound>>,
    pub structure: Option<Id<Sound>>,
    /// A building comes under attack.
    pub alarm: Option<Id<Sound>>,
    pub taxes: Option<Id<Sound>>,
    pub bounty: Option<Id<Sound>>,
    pub victory: Option<Id<Sound>>,
    pub defeat: Option<Id<Sound>>,
    /// These are sized for a building of radius 3.
    pub founded: Option<Id<Visual>>,
    pub built: Option<Id<Visual>>,
    pub razed: Option<Id<Visual>>,
    /// Lasting, as the next is.
    pub burning: Option<Id<Visual>>,
    pub working: Option<Id<Visual>>,
    pub recruited: Option<Id<Visual>>,
    pub bought: Option<Id<Visual>>,
    pub chest: Option<Id<Visual>>,
    pub claimed: Option<Id<Visual>>,
    pub unmasked: Option<Id<Visual>>,
    /// It has a lasting beat too.
    pub portal: Option<Id<Visual>>,
    pub peace_music: Option<Id<Tune>>,
    pub siege_music: Option<Id<Tune>>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct GroupCues {
    /// An ordeal is set, answered or failed.
    pub ordeal: Option<Id<Sound>>,
    pub answered: Option<Id<Sound>>,
    pub failed: Option<Id<Sound>>,
    pub room_cleared: Option<Id<Sound>>,
    pub dungeon_cleared: Option<Id<Sound>>,
    pub contest: Option<Id<Sound>>,
    /// Lasting, at a dungeon's gate.
    pub gate: Option<Id<Visual>>,
    pub ping: Option<Id<Visual>>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct SoundCues {
    pub click: Id<Sound>,
    /// An action is refused.
    pub refuse: Id<Sound>,
    /// A window opens.
    pub open: Id<Sound>,
    /// A window closes.
    pub close: Id<Sound>,
    pub coins: Id<Sound>,
    pub equip: Id<Sound>,
    /// A smith has finished a commission.
    pub forge: Id<Sound>,
    /// One drops into the cauldron.
    pub ingredient: Id<Sound>,
    pub brew: Id<Sound>,
    /// A new recipe is found.
    pub discovery: Id<Sound>,
    pub chat: Id<Sound>,
    /// Something needs the player's attention.
    pub warning: Id<Sound>,
    /// A telegraph appears.
    pub telegraph: Id<Sound>,
    pub telegraph_strike: Id<Sound>,
}

/// What replaces a place's music during a fight.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct MusicCues {
    pub combat: Id<Tune>,
    pub boss: Id<Tune>,
}
