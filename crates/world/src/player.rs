//! A player on the island: an account, and the unit that stands for it.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_account::{Account, Whereabouts};
use yvaldis_pack::{Pack, Role, Stance, TextKey, Ticks};
use yvaldis_sim::{Field, Kind, Stream, Unit, UnitId};

use crate::{
    Bout, Conversation, angling::Line, ferry::landfall, perils::Perils, quests::Ward, town::law::Record,
};

/// A creature this near is met.
const ACQUAINTANCE: f32 = 16.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PartyId(pub u64);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub unit: UnitId,
    pub account: Account,
    pub(crate) party: Option<PartyId>,
    pub leader: Option<PlayerId>,
    /// The player who struck the last blow on them, if it was a player.
    pub(crate) struck_by: Option<PlayerId>,
    pub(crate) loot: Stream,
    pub(crate) smithing: Stream,
    pub(crate) bout: Option<Bout>,
    /// The latest, which may be over.
    pub conversation: Option<Conversation>,
    /// Decides their thefts, catches and summons, and what they overhear.
    pub(crate) fortune: Stream,
    pub(crate) barks_at: Ticks,
    pub(crate) last_bark: Option<TextKey>,
    pub(crate) record: Record,
    pub(crate) line: Option<Line>,
    pub(crate) ward: Option<Ward>,
    /// The creatures that their quests have brought, and when more may come.
    pub(crate) summoned: Vec<UnitId>,
    pub(crate) summons_at: Ticks,
    pub(crate) perils: Perils,
    pub(crate) companion: Option<UnitId>,
    /// For how many seconds on end the tide has been driving the hero.
    pub(crate) surges: u32,
}

impl Player {
    pub(crate) fn new(id: PlayerId, unit: UnitId, account: Account, seed: u64, now: Ticks) -> Self {
        let (loot, smithing) = (Stream::new(seed, "loot"), Stream::new(seed, "smithing"));
        Self {
            id,
            unit,
            record: Record::resume(account.standing.pursuit, now),
            account,
            party: None,
            leader: None,
            struck_by: None,
            loot,
            smithing,
            bout: None,
            conversation: None,
            fortune: Stream::new(seed, "fortune"),
            barks_at: Ticks(0),
            last_bark: None,
            line: None,
            ward: None,
            summoned: Vec::new(),
            summons_at: Ticks(0),
            perils: Perils::default(),
            companion: None,
            surges: 0,
        }
    }

    /// Copies into the account where the team stands and how it fares.
    pub(crate) fn record(&mut self, field: &Field) {
        let unit = &field[self.unit];
        self.account.whereabouts = field.island().map(|island| Whereabouts { island, at: unit.at().into() });
        self.account.condition.record(unit, field.now());
        self.account.standing.pursuit = self.record.left(field.now());
    }

    /// Brings the unit in line with the account, keeping its health and cooldowns.
    pub(crate) fn refit(&mut self, pack: &Pack, field: &mut Field) {
        self.record(field);
        self.resume(pack, field);
    }

    /// Brings the unit in line with the account, stored health and cooldowns included.
    pub(crate) fn resume(&self, pack: &Pack, field: &mut Field) {
        let now = field.now();
        let unit = &mut field[self.unit];
        self.account.condition.refit(pack, unit, &self.account.lineup(pack), now);
        if let Some(team) = unit.team_mut() {
            team.supplies = self.account.supplies(pack);
        }
    }

    /// Puts on the field the companion that the account has at heel, at `from` or else by its owner.
    pub(crate) fn walk_companion(&mut self, pack: &Pack, field: &mut Field, from: Option<Vec2>) {
        self.companion.take().and_then(|companion| field.remove(companion));
        let at = from.unwrap_or(field[self.unit].at());
        let creature = self.account.companions.at_heel(pack);
        self.companion = creature.map(|creature| field.add(Unit::companion(pack, creature, self.unit, at)));
    }

    /// Notes the creatures in plain view, and returns whether any is new.
    pub(crate) fn look_about(&mut self, field: &Field) -> bool {
        let met = &mut self.account.deeds.met;
        let known = met.len();
        for (_, unit) in field.near(field[self.unit].at(), ACQUAINTANCE) {
            let is_plain =
                unit.role != Role::Fixture && matches!(unit.stance, Stance::Upright | Stance::Aloft);
            if is_plain && let Kind::Creature(creature) = unit.kind() {
                met.insert(creature);
            }
        }
        met.len() > known
    }

    /// Fills the health and mana of both heroes.
    pub(crate) fn restore(&self, field: &mut Field) {
        let unit = &mut field[self.unit];
        unit.fighter.fill();
        unit.team_mut().into_iter().flat_map(|team| &mut team.reserve).for_each(|reserve| reserve.fill());
    }
}

/// Where someone at `from` arrives in the nearest town.
pub(crate) fn nearest_town(pack: &Pack, field: &Field, from: Vec2) -> Option<Vec2> {
    let towns = pack.places.iter().filter(|place| place.safe && Some(place.island) == field.island());
    let arrivals = towns.map(|town| Vec2::from(landfall(pack, town).at));
    arrivals.min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))
}
