//! Films each boss fight on an island, for those who are in it.

use std::sync::Arc;

use yvaldis_pack::{Boss, Id, Pack, Ticks};
use yvaldis_protocol::Subject;
use yvaldis_sim::{self as sim, Brain, Kind, Recorder, UnitId};
use yvaldis_world::{Event, World};

use super::roster::Roster;
use crate::{AccountId, Part, Reel, link::Report, theatre::Ticket};

/// A fight that goes past either is filmed afresh from there.
const LONGEST: Ticks = Ticks::from_seconds(900);
const LARGEST: usize = 2 << 20;
/// Past this many at once, which only a sandbox can have, a fight goes unfilmed.
const CAMERAS: usize = 16;

#[derive(Debug, Default)]
pub(super) struct Cameras(Vec<Camera>);

#[derive(Debug)]
struct Camera {
    boss: (UnitId, Id<Boss>),
    recorder: Recorder,
    parts: Vec<(AccountId, Part)>,
}

impl Cameras {
    /// Call it after each step of the world.
    pub fn roll(
        &mut self,
        pack: &Pack,
        world: &World,
        roster: &Roster,
        events: &[Event],
        reports: &mut Vec<Report>,
    ) {
        let happenings = events.iter().filter_map(Event::on_the_field);
        for camera in &mut self.0 {
            camera.recorder.follow(pack, world.field(), happenings.clone());
            camera.cast(pack, world, roster);
        }
        for camera in self.0.extract_if(.., |camera| camera.is_done(world)) {
            camera.deliver(pack, world, reports);
        }
        for unit in happenings.filter_map(combatant) {
            if let Some(boss) = world.field().unit(unit).filter(|boss| boss.is_fighting(world.field().now()))
                && let Kind::Boss(id) = boss.kind()
                && self.0.len() < CAMERAS
                && self.0.iter().all(|camera| camera.boss.0 != unit)
            {
                let recorder = Recorder::around(world.field(), unit);
                let mut camera = Camera { boss: (unit, id), recorder, parts: Vec::new() };
                camera.cast(pack, world, roster);
                self.0.push(camera);
            }
        }
    }
}

fn combatant(happening: &sim::Event) -> Option<UnitId> {
    match *happening {
        sim::Event::WindUp { unit, .. } | sim::Event::Hit(sim::Hit { unit, .. }) => Some(unit),
        _ => None,
    }
}

impl Camera {
    /// Gives a part to each player who has joined in, and carries on those who are still on stage.
    fn cast(&mut self, pack: &Pack, world: &World, roster: &Roster) {
        let now = world.field().now();
        for (_, part) in &mut self.parts {
            if part.last + Ticks(1) == now && self.recorder.has(part.unit) {
                part.last = now;
            }
        }
        let fighters =
            world.field().unit(self.boss.0).and_then(|boss| boss.brain()).map_or(&[][..], Brain::tally);
        for &(unit, _) in fighters.iter().filter(|(unit, _)| self.recorder.has(*unit)) {
            if !self.parts.iter().any(|(_, part)| (part.unit, part.last) == (unit, now))
                && let Some(player) = world.owner(unit).and_then(|owner| world.player(owner))
                && let Some(resident) = roster.get(player.id.into())
            {
                let (account, ticks) = (player.id.into(), self.recorder.entrance(unit)..=now);
                self.parts.retain(|(other, _)| *other != account);
                self.parts.push((account, Part::new(pack, &player.account, &resident.name, unit, ticks)));
            }
        }
    }

    fn is_done(&self, world: &World) -> bool {
        let field = world.field();
        let goes_on = field.unit(self.boss.0).is_some_and(|boss| boss.is_fighting(field.now()));
        !goes_on || self.recorder.length() >= LONGEST || self.recorder.size() >= LARGEST
    }

    fn deliver(self, pack: &Pack, world: &World, reports: &mut Vec<Report>) {
        let (accounts, parts): (Vec<_>, Vec<_>) = self.parts.into_iter().unzip();
        let reel = Arc::new(Reel {
            pack: pack.hash.clone(),
            subject: Subject::Boss(self.boss.1),
            won: world.field().unit(self.boss.0).is_some_and(|boss| !boss.is_alive()),
            seed: None,
            battlefield: None,
            parts,
            tape: self.recorder.finish(),
        });
        let ticket = |(part, account)| Report::Filmed(account, Ticket { reel: reel.clone(), part });
        reports.extend(accounts.into_iter().enumerate().map(ticket));
    }
}
