//! What is seen and heard at moments that belong to no skill.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Sound, Tune, Visual};
use crate::Id;

/// The visuals, sounds and music that belong to no one entry.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Cues {
    /// For every fight.
    pub visuals: VisualCues,
    /// For creatures' comings and goings.
    pub creatures: Option<CreatureCues>,
    /// For townspeople, quests and trades.
    pub people: Option<PeopleCues>,
    /// For the Arena.
    pub arena: Option<ArenaCues>,
    /// For the Stronghold.
    pub stronghold: Option<StrongholdCues>,
    /// For dungeons and ordeals.
    pub groups: Option<GroupCues>,
    /// For the interface.
    pub sounds: SoundCues,
    pub music: MusicCues,
}

/// Those called lasting show their visual's `lasting` beat, and the others its `release`.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct VisualCues {
    /// A hero gains a level.
    pub level_up: Id<Visual>,
    /// A hero returns to life.
    pub revive: Id<Visual>,
    /// One hero takes another's place.
    pub swap: Id<Visual>,
    /// At each stride.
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
    /// A creature dies.
    pub creature_death: Id<Visual>,
    /// A boss dies.
    pub boss_death: Id<Visual>,
    /// A boss enters its second phase.
    pub boss_phase: Id<Visual>,
    /// Lasting, tinted by the boss's element. Sized for a body of radius 1.
    pub boss_presence: Id<Visual>,
    /// At points inside a telegraph when it strikes, tinted by the attacker's element.
    pub telegraph_burst: Id<Visual>,
    /// Lasting, tinted by the tier of the best thing in the pile.
    pub loot: Id<Visual>,
    /// Loot is picked up.
    pub loot_pickup: Id<Visual>,
}

/// The first five show as a creature arrives or leaves by the entrance of that name.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct CreatureCues {
    /// It enters or leaves its den.
    pub den: Id<Visual>,
    /// It comes or goes as light.
    pub light: Id<Visual>,
    /// It comes out of the ground, or sinks.
    pub ground: Id<Visual>,
    /// It comes out of the water, or dives.
    pub water: Id<Visual>,
    /// It comes down, or flies off.
    pub sky: Id<Visual>,
    /// Over a buried creature, at each stride.
    pub burrowing: Id<Visual>,
    /// On a hero who has turned a blow aside.
    pub parried: Id<Visual>,
    /// It is tamed.
    pub tamed: Id<Visual>,
    /// Lasting, while one is open.
    pub weak_point: Id<Visual>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct PeopleCues {
    /// A hero knocks at a door.
    pub knock: Option<Id<Sound>>,
    /// Someone goes in or comes out.
    pub door: Option<Id<Sound>>,
    /// A crime is seen.
    pub alarm: Option<Id<Sound>>,
    /// On someone whose affinity has risen.
    pub pleased: Option<Id<Visual>>,
    /// On someone whose affinity has fallen.
    pub offended: Option<Id<Visual>>,
    /// A quest is taken.
    pub quest_taken: Option<Id<Sound>>,
    /// One of its steps is done.
    pub step_done: Option<Id<Sound>>,
    /// It is finished.
    pub quest_done: Option<Id<Visual>>,
    /// Lasting, at the marker of the quest that is followed.
    pub marker: Option<Id<Visual>>,
    /// A trade is made.
    pub traded: Option<Id<Sound>>,
    /// A rank is learnt.
    pub learnt: Option<Id<Visual>>,
    /// Something is made by hand.
    pub crafted: Option<Id<Visual>>,
    /// An angler's float, on the water. It has a lasting beat too.
    pub float: Option<Id<Visual>>,
    /// A fish bites.
    pub bite: Option<Id<Visual>>,
    /// It is landed.
    pub landed: Option<Id<Visual>>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct ArenaCues {
    /// A wave begins.
    pub wave: Id<Sound>,
    /// It is cleared.
    pub cleared: Id<Sound>,
    /// It is lost.
    pub defeat: Id<Sound>,
    /// A visitor comes.
    pub visitor: Id<Sound>,
    /// A star is gained.
    pub star: Id<Sound>,
    /// A part of the Arena opens.
    pub unlock: Id<Sound>,
    /// Stamina is earned.
    pub stamina: Id<Sound>,
    /// Plays in a boss's wave.
    pub boss_music: Id<Tune>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct StrongholdCues {
    /// A threat starts.
    pub threat: Option<Id<Sound>>,
    /// A boon starts.
    pub boon: Option<Id<Sound>>,
    /// An instant event happens.
    pub instant: Option<Id<Sound>>,
    /// An event raises a structure.
    pub structure: Option<Id<Sound>>,
    /// A building comes under attack.
    pub alarm: Option<Id<Sound>>,
    /// The tills are emptied.
    pub taxes: Option<Id<Sound>>,
    /// A bounty is offered.
    pub bounty: Option<Id<Sound>>,
    /// The reign is won.
    pub victory: Option<Id<Sound>>,
    /// It is lost.
    pub defeat: Option<Id<Sound>>,
    /// A building is begun. Like the next four, it is sized for a radius of 3.
    pub founded: Option<Id<Visual>>,
    /// It is finished.
    pub built: Option<Id<Visual>>,
    /// It falls.
    pub razed: Option<Id<Visual>>,
    /// Lasting, on a building that is badly harmed.
    pub burning: Option<Id<Visual>>,
    /// Lasting, on one that is being worked on.
    pub working: Option<Id<Visual>>,
    /// An adventurer arrives.
    pub recruited: Option<Id<Visual>>,
    /// An adventurer buys something.
    pub bought: Option<Id<Visual>>,
    /// A chest is opened.
    pub chest: Option<Id<Visual>>,
    /// A bounty is claimed.
    pub claimed: Option<Id<Visual>>,
    /// A spy is found out.
    pub unmasked: Option<Id<Visual>>,
    /// It has a lasting beat too.
    pub portal: Option<Id<Visual>>,
    /// Plays in peace.
    pub peace_music: Option<Id<Tune>>,
    /// Plays under attack.
    pub siege_music: Option<Id<Tune>>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct GroupCues {
    /// An ordeal is set.
    pub ordeal: Option<Id<Sound>>,
    /// It is answered.
    pub answered: Option<Id<Sound>>,
    /// It is failed.
    pub failed: Option<Id<Sound>>,
    /// A room is cleared.
    pub room_cleared: Option<Id<Sound>>,
    /// The last one is.
    pub dungeon_cleared: Option<Id<Sound>>,
    /// The contest begins.
    pub contest: Option<Id<Sound>>,
    /// Lasting, at a dungeon's gate.
    pub gate: Option<Id<Visual>>,
    /// Where a party's member points.
    pub ping: Option<Id<Visual>>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct SoundCues {
    /// A button is pressed.
    pub click: Id<Sound>,
    /// An action is refused.
    pub refuse: Id<Sound>,
    /// A window opens.
    pub open: Id<Sound>,
    /// A window closes.
    pub close: Id<Sound>,
    /// Gold changes hands.
    pub coins: Id<Sound>,
    /// Gear is put on.
    pub equip: Id<Sound>,
    /// A smith has finished a commission.
    pub forge: Id<Sound>,
    /// One drops into the cauldron.
    pub ingredient: Id<Sound>,
    /// A potion is brewed.
    pub brew: Id<Sound>,
    /// A new recipe is found.
    pub discovery: Id<Sound>,
    /// A message arrives.
    pub chat: Id<Sound>,
    /// Something needs the player's attention.
    pub warning: Id<Sound>,
    /// A telegraph appears.
    pub telegraph: Id<Sound>,
    /// A telegraph strikes.
    pub telegraph_strike: Id<Sound>,
}

/// What replaces a place's music during a fight.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct MusicCues {
    /// Against creatures.
    pub combat: Id<Tune>,
    /// Against a boss.
    pub boss: Id<Tune>,
}
