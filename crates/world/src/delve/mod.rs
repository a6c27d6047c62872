//! One copy of a dungeon: its rooms fill in turn, with foes as tough as the party is large.

mod hirelings;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_account::{Denial, Whereabouts};
use yvaldis_pack::{Dungeon, Id, Pack, Stat, Ticks};
use yvaldis_sim::{Field, Stream, Unit, UnitId};

use self::hirelings::Hirelings;
use crate::{Event, ferry::landfall, group::open_ground, incident, players::Players, scene::Scene};

/// The most who fight in one copy.
pub const FIGHTERS: usize = 4;
/// How near its gate a dungeon is entered.
const THRESHOLD: f32 = 8.0;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Delve {
    pub dungeon: Id<Dungeon>,
    /// How many rooms are.
    pub cleared: u32,
    /// Once a room is cleared.
    pub resets_at: Option<Ticks>,
    pub fighters: u32,
    /// Those left in the room that is filled, each with its health for one fighter.
    foes: Vec<(UnitId, f32)>,
    hirelings: Hirelings,
    dice: Stream,
}

impl Delve {
    pub fn new(dungeon: Id<Dungeon>, cleared: u32, resets_at: Option<Ticks>, seed: u64) -> Self {
        let (foes, hirelings) = Default::default();
        Self { dungeon, cleared, resets_at, fighters: 1, foes, hirelings, dice: Stream::new(seed, "delve") }
    }

    pub fn foes(&self) -> usize {
        self.foes.len()
    }

    pub fn mercenaries(&self) -> impl Iterator<Item = UnitId> {
        self.hirelings.units()
    }

    /// The share of the usual rewards that is given.
    pub fn reward(&self, pack: &Pack) -> f32 {
        if self.hirelings.have_fought { pack.ladder.groups.hired_reward } else { 1.0 }
    }

    /// Once a second.
    pub(crate) fn tend(&mut self, pack: &Pack, field: &mut Field, players: &Players) {
        self.hirelings.muster(pack, field, players, self.dice.seed());
        self.hirelings.command(field, players);
        let is_fought = self.foes.iter().any(|&(foe, _)| field[foe].is_fighting(field.now()));
        let (hired, present) =
            (self.mercenaries().count(), (players.iter().count() + self.mercenaries().count()).max(1) as u32);
        // Leaving in the middle of a fight makes it no easier, and sending mercenaries off no richer.
        self.fighters = if is_fought { present.max(self.fighters) } else { present };
        self.hirelings.have_fought = hired > 0 || is_fought && self.hirelings.have_fought;
        if self.foes.is_empty() {
            self.fill(pack, field);
        }
        let bulk = self.bulk(pack);
        for &(foe, health) in &self.foes {
            let mut base = field[foe].fighter.base();
            if std::mem::replace(&mut base[Stat::Health], health * bulk) != health * bulk {
                field[foe].fighter.rebase(pack, base);
            }
        }
    }

    /// How many times its health for one fighter each foe has.
    fn bulk(&self, pack: &Pack) -> f32 {
        1.0 + pack.ladder.groups.health_per_fighter * (self.fighters - 1) as f32
    }

    /// The field has given its foes new figures, which still hold the bulk that the `old` pack gave them.
    pub(crate) fn note_retuning(&mut self, old: &Pack, field: &Field) {
        let bulk = self.bulk(old);
        self.foes
            .iter_mut()
            .for_each(|(foe, health)| *health = field[*foe].fighter.base()[Stat::Health] / bulk);
    }

    fn fill(&mut self, pack: &Pack, field: &mut Field) {
        let dungeon = &pack.dungeons[self.dungeon];
        let Some(room) = dungeon.rooms.get(self.cleared as usize) else { return };
        let (land, now) = (pack.land(dungeon.island), field.now());
        let mut units = incident::raise(
            pack,
            field,
            &room.troops,
            (land.centre(room.place), dungeon.level),
            &mut self.dice,
        );
        if let Some(boss) = room.boss.map(|boss| &pack.bosses[boss]) {
            units.push(field.add(Unit::boss(pack, boss, land.site(boss), self.dice.seed()).arriving(now)));
        }
        let foes = units.into_iter().filter(|&id| field[id].role.fights());
        self.foes = foes.map(|id| (id, field[id].fighter.base()[Stat::Health])).collect();
    }

    /// A room is cleared in the very tick of its boss's death, so that the two are stored together.
    pub(crate) fn miss(&mut self, pack: &Pack, field: &mut Field, gone: UnitId, events: &mut Vec<Event>) {
        let Some(index) = self.foes.iter().position(|&(foe, _)| foe == gone) else { return };
        self.foes.remove(index);
        if self.foes.is_empty() || field[gone].kind().is_boss() {
            self.send_foes_away(field);
            self.resets_at.get_or_insert(field.now() + pack.ladder.groups.lockout.ticks());
            events.push(Event::RoomCleared { room: self.cleared });
            self.cleared += 1;
        }
    }

    fn send_foes_away(&mut self, field: &mut Field) {
        let now = field.now();
        self.foes.drain(..).for_each(|(foe, _)| field[foe].retire(now));
    }

    /// For a sandbox. Returns the way in to that room.
    pub(crate) fn restart(&mut self, pack: &Pack, field: &mut Field, cleared: u32) -> Vec2 {
        const DOORWAY: f32 = 17.0;
        let (dungeon, land) = (&pack.dungeons[self.dungeon], pack.land(pack.dungeons[self.dungeon].island));
        for (foe, _) in self.foes.drain(..) {
            field.dismiss(pack, foe, &mut Vec::new());
        }
        self.cleared = cleared.min(dungeon.rooms.len() as u32 - 1);
        let centre = |index: u32| land.centre(dungeon.rooms[index as usize].place);
        let before = self.cleared.checked_sub(1).map_or(mouth(pack, dungeon).at.into(), centre);
        open_ground(&land.ground, centre(self.cleared).move_towards(before, DOORWAY))
    }

    /// No one gets up while a boss is being fought, so that a party cannot wear it down by running back.
    pub(crate) fn has_boss_fight(&self, field: &Field) -> bool {
        self.foes.iter().any(|&(foe, _)| field[foe].kind().is_boss() && field[foe].is_fighting(field.now()))
    }
}

pub fn mouth(pack: &Pack, dungeon: &Dungeon) -> Whereabouts {
    let haven = pack.places.iter().find(|place| place.island == dungeon.island && place.safe);
    landfall(pack, haven.expect("a pack's dungeons each have a safe place"))
}

pub fn gate(pack: &Pack, dungeon: &Dungeon) -> Whereabouts {
    let island = pack.places[dungeon.gate].island;
    Whereabouts { island, at: (pack.land(island).centre(dungeon.gate) + Vec2::from(dungeon.gate_at)).into() }
}

pub(crate) fn enter(scene: &mut Scene, dungeon: &Dungeon, hires: bool) -> Result<(), Denial> {
    scene.at_peace()?;
    let (pack, gate) = (scene.pack, gate(scene.pack, dungeon));
    if scene.field.island() != Some(gate.island) || scene.hero().at().distance(gate.at.into()) > THRESHOLD {
        return Err(Denial::TooFar);
    }
    let needed = dungeon.level.saturating_sub(pack.ladder.groups.levels_below);
    if scene.player.account.level < needed {
        return Err(Denial::LevelTooLow { needed });
    }
    scene.player.account.delving.hires = hires;
    scene.events.push(Event::Sailed { player: scene.player.id, to: mouth(pack, dungeon) });
    Ok(())
}

pub(crate) fn surface(scene: &mut Scene) -> Result<(), Denial> {
    let pack = scene.pack;
    let dungeon =
        scene.field.island().and_then(|island| pack.dungeon_on(island)).ok_or(Denial::NotInADungeon)?;
    // A hero counts as fighting for a while after the last blow, even when there is no one left to flee from.
    if scene.field.units().any(|(_, unit)| unit.is_alive() && unit.side.opposes(scene.hero().side)) {
        scene.at_peace()?;
    }
    let Whereabouts { island, at } = gate(pack, dungeon);
    let at = open_ground(&pack.land(island).ground, Vec2::from(at) + Vec2::Y * THRESHOLD / 2.0).into();
    scene.events.push(Event::Sailed { player: scene.player.id, to: Whereabouts { island, at } });
    Ok(())
}
