//! Trouble that breaks out by itself, comes in waves, and pays whoever helps to end it.

use std::collections::BTreeSet;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Haunt, Id, Incident, Pack, Role, Ticks, Troop, land::Island};
use yvaldis_sim::{Field, Stream, Unit, UnitId};

use crate::{PlayerId, group};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Incidents {
    pending: Vec<(Id<Incident>, Ticks)>,
    outbreaks: Vec<Outbreak>,
    dice: Stream,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Outbreak {
    pub incident: Id<Incident>,
    pub helpers: BTreeSet<PlayerId>,
    /// How many have come.
    waves: usize,
    foes: Vec<UnitId>,
    bystanders: Vec<UnitId>,
    ends_at: Ticks,
}

pub(crate) fn site(pack: &Pack, incident: &Incident) -> Vec2 {
    pack.land(pack.places[incident.place].island).centre(incident.place) + Vec2::from(incident.at)
}

/// Puts creatures down round `centre`, with their company, whatever the hour.
pub(crate) fn raise(
    pack: &Pack,
    field: &mut Field,
    troops: &[Troop],
    (centre, level): (Vec2, u32),
    dice: &mut Stream,
) -> Vec<UnitId> {
    const APART: f32 = 3.0;
    let Some(ground) = field.island().map(|island| &pack.land(island).ground) else { return Vec::new() };
    let mut units = Vec::new();
    for troop in troops {
        let centre = group::open_ground(ground, centre + dice.within(APART));
        for (id, home) in group::muster(
            &pack.creatures[troop.creature],
            troop.count,
            (centre, Haunt::Anywhere),
            ground,
            dice,
        ) {
            let unit = Unit::creature(pack, &pack.creatures[id], level, home, dice.seed());
            units.push(field.add(unit.arriving(field.now())));
        }
    }
    units
}

impl Incidents {
    pub fn new(pack: &Pack, island: Id<Island>, seed: u64) -> Self {
        let mut incidents =
            Self { pending: Vec::new(), outbreaks: Vec::new(), dice: Stream::new(seed, "incidents") };
        let here = pack.incidents.iter().filter(|incident| pack.places[incident.place].island == island);
        here.for_each(|incident| incidents.schedule(incident, Ticks(0)));
        incidents
    }

    fn schedule(&mut self, incident: &Incident, now: Ticks) {
        self.pending.push((incident.id, now + (incident.every * self.dice.between(0.5, 1.5)).ticks()));
    }

    pub fn raging(&self) -> impl Iterator<Item = Id<Incident>> {
        self.outbreaks.iter().map(|outbreak| outbreak.incident)
    }

    /// Does nothing if it is raging already, or belongs to another island.
    pub fn provoke(&mut self, pack: &Pack, field: &mut Field, id: Id<Incident>) {
        let Some(index) = self.pending.iter().position(|&(pending, _)| pending == id) else { return };
        self.pending.remove(index);
        let incident = &pack.incidents[id];
        let bystanders =
            raise(pack, field, &incident.bystanders, (site(pack, incident), incident.level), &mut self.dice);
        let ends_at = field.now() + incident.lasts.ticks();
        self.outbreaks.push(Outbreak {
            incident: id,
            helpers: BTreeSet::new(),
            waves: 0,
            foes: Vec::new(),
            bystanders,
            ends_at,
        });
    }

    pub fn note_kill(&mut self, dead: UnitId, by: PlayerId) {
        let concerned = self.outbreaks.iter_mut().filter(|outbreak| outbreak.foes.contains(&dead));
        concerned.for_each(|outbreak| _ = outbreak.helpers.insert(by));
    }

    /// Called once a second. Returns those that have just been put down.
    pub fn tend(&mut self, pack: &Pack, field: &mut Field) -> Vec<Outbreak> {
        let now = field.now();
        let is_due = |&&(id, at): &&(Id<Incident>, Ticks)| {
            at <= now && pack.incidents[id].when.include(field.conditions)
        };
        if let Some(&(id, _)) = self.pending.iter().find(is_due) {
            self.provoke(pack, field, id);
        }
        let mut quelled = Vec::new();
        for mut outbreak in std::mem::take(&mut self.outbreaks) {
            let incident = &pack.incidents[outbreak.incident];
            outbreak.foes.retain(|&foe| field.unit(foe).is_some_and(Unit::is_alive));
            if let Some(wave) = incident.waves.get(outbreak.waves).filter(|_| outbreak.foes.is_empty()) {
                let come =
                    raise(pack, field, &wave.troops, (site(pack, incident), incident.level), &mut self.dice);
                // A captain's chest or a spider's rope cannot be killed.
                let (things, foes): (Vec<_>, _) =
                    come.into_iter().partition(|&id| field[id].role == Role::Fixture);
                outbreak.foes = foes;
                outbreak.bystanders.extend(things);
                outbreak.waves += 1;
            }
            let is_fought = outbreak.foes.iter().any(|&foe| field[foe].is_fighting(now));
            if !outbreak.foes.is_empty() && (now < outbreak.ends_at || is_fought) {
                self.outbreaks.push(outbreak);
                continue;
            }
            for &left in outbreak.foes.iter().chain(&outbreak.bystanders) {
                if field.unit(left).is_some() {
                    field[left].retire(now);
                }
            }
            self.schedule(incident, now);
            quelled.extend(outbreak.foes.is_empty().then_some(outbreak));
        }
        quelled
    }
}
