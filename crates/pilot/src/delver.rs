//! A comrade who goes through a dungeon on a client's frames alone.

use yvaldis_pack::{Dungeon, Pack, Stance};
use yvaldis_protocol::{Frame, Intent, UnitKind, UnitView, Update};

use crate::{Comrade, Outlook, Role, Seen, View};

#[derive(Debug)]
pub struct Delver<'a> {
    pack: &'a Pack,
    dungeon: &'a Dungeon,
    /// The name of the party's tank.
    tank: String,
    comrade: Comrade<'a>,
    pub cleared: usize,
    serial: u32,
}

impl<'a> Delver<'a> {
    pub fn new(pack: &'a Pack, dungeon: &'a Dungeon, role: Role, tank: &str) -> Self {
        let comrade = Comrade::new(&pack.ladder, Some(&pack.land(dungeon.island).ground), role, false);
        Self { pack, dungeon, tank: tank.into(), comrade, cleared: 0, serial: 0 }
    }

    /// `view` has taken the frame in.
    pub fn answer(&mut self, view: &View, frame: &Frame) -> Vec<Intent> {
        for update in &frame.updates {
            self.comrade.see(frame.tick, update);
            if let Update::Delve(delve) = update {
                self.cleared = delve.cleared as usize;
            }
        }
        let Some((me, room)) = view.hero().zip(self.dungeon.rooms.get(self.cleared)) else {
            return Vec::new();
        };
        let standing = || {
            view.units.values().filter(|one| one.vitals.health > 0 && one.bearing.stance == Stance::Upright)
        };
        let mut party: Vec<&UnitView> =
            standing().filter(|one| matches!(one.kind, UnitKind::Hero { .. })).collect();
        party.sort_by_key(|one| !matches!(&one.kind, UnitKind::Hero { name, .. } if *name == self.tank));
        let is_foe = |one: &&UnitView| match one.kind {
            UnitKind::Creature { id } => self.pack.creatures[id].role.fights(),
            _ => matches!(one.kind, UnitKind::Boss { .. }),
        };
        let (party, foes): (Vec<_>, Vec<_>) =
            (party.into_iter().map(seen).collect(), standing().filter(is_foe).map(seen).collect());
        let goal = self.pack.land(self.dungeon.island).centre(room.place);
        let actions =
            self.comrade.decide(&Outlook { now: frame.tick, me: seen(me), party: &party, foes: &foes, goal });
        let date = |action| {
            self.serial += 1;
            Intent::Act { serial: self.serial, tick: frame.tick, action }
        };
        actions.into_iter().map(date).collect()
    }
}

fn seen(view: &UnitView) -> Seen {
    let (health, max_health) = (view.vitals.health as f32, view.vitals.max_health as f32);
    Seen {
        unit: view.unit,
        at: view.motion.at.into(),
        health,
        max_health,
        is_fighting: view.bearing.fighting,
    }
}
