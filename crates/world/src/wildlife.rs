//! An island's beasts: its groups, its bosses' lairs, and the dead and departed who are yet to be cleared away.

use std::collections::VecDeque;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Boss, Id, Pack, Ticks, land::Island};
use yvaldis_sim::{Field, UnitId};

use crate::{Event, Lair, group::Group, homes, theft::Swag, throng::Throng};

/// Long enough for a boss's slow fall.
const CORPSE_LINGERS: Ticks = Ticks::from_seconds(5);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Wildlife {
    pub lairs: Vec<Lair>,
    pub swag: Swag,
    groups: Vec<Group>,
    throng: Option<Throng>,
    /// Each with the tick at which it goes, the soonest first.
    corpses: VecDeque<(Ticks, UnitId)>,
    /// Those who left alive in this step. They stay until the next, so that its events can name them.
    departed: Vec<UnitId>,
}

impl Wildlife {
    pub fn new(
        pack: &Pack,
        field: &Field,
        island: Id<Island>,
        seed: u64,
        absence: impl Fn(Id<Boss>) -> Ticks,
    ) -> Self {
        let bosses = pack.bosses.iter().filter(|boss| boss.island == island && !boss.is_in_a_dungeon());
        Self {
            lairs: bosses.map(|boss| Lair::new(pack, boss, absence(boss.id), seed)).collect(),
            swag: Swag::default(),
            groups: homes::settle(pack, field, island, seed),
            throng: None,
            corpses: VecDeque::new(),
            departed: Vec::new(),
        }
    }

    /// Answers a turn in the field's conditions.
    pub fn attune(&mut self, pack: &Pack, field: &mut Field) {
        self.groups.iter_mut().for_each(|group| group.attune(pack, field));
    }

    pub fn replenish(&mut self, pack: &Pack, field: &mut Field, events: &mut Vec<Event>) {
        self.groups.iter_mut().for_each(|group| group.replenish(pack, field));
        for lair in &mut self.lairs {
            events.extend(lair.replenish(pack, field).then_some(Event::BossReturned { boss: lair.boss }));
        }
        self.swag.write_off(field);
    }

    /// Puts a throng in place of the groups, unless that one is there already. Returns a spot in its midst.
    pub fn crowd(&mut self, pack: &Pack, field: &mut Field, size: u32, radius: Option<f32>) -> Option<Vec2> {
        let island = field.island()?;
        self.groups.drain(..).for_each(|group| group.disband(field));
        self.throng.take_if(|throng| !throng.is(size, radius)).into_iter().for_each(|old| old.disband(field));
        let fresh = || Throng::new(pack, field, island, size, radius);
        Some(self.throng.get_or_insert_with(fresh).spot(&pack.land(island).ground))
    }

    pub fn drive_throng(&mut self, pack: &Pack, field: &mut Field) {
        if let Some((throng, island)) = self.throng.as_mut().zip(field.island()) {
            throng.tend(pack, field, &pack.land(island).ground);
        }
    }

    pub fn mourn(&mut self, pack: &Pack, dead: UnitId, now: Ticks, events: &mut Vec<Event>) {
        self.groups.iter_mut().for_each(|group| group.miss(dead, now));
        for lair in &mut self.lairs {
            events.extend(lair.mourn(pack, dead, now).then_some(Event::BossFell { boss: lair.boss }));
        }
        self.corpses.push_back((now + CORPSE_LINGERS, dead));
    }

    /// For one that has left by itself.
    pub fn note_leaving(&mut self, gone: UnitId, now: Ticks, events: &mut Vec<Event>) {
        for lair in &mut self.lairs {
            events.extend(lair.see_off(gone, now).then_some(Event::BossLeft { boss: lair.boss }));
        }
        self.see_off(gone, now);
    }

    pub fn see_off(&mut self, gone: UnitId, now: Ticks) {
        self.groups.iter_mut().for_each(|group| group.miss(gone, now));
        self.departed.push(gone);
    }

    pub fn clear_away(&mut self, field: &mut Field) {
        self.departed.drain(..).for_each(|gone| _ = field.remove(gone));
        while let Some((_, corpse)) = self.corpses.pop_front_if(|(goes_at, _)| *goes_at <= field.now()) {
            field.remove(corpse);
        }
    }
}
