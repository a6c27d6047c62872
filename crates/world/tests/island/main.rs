//! A whole island, with the repository's pack.

mod calendar;
mod dodging;
mod handling;
mod hours;
mod legends;
mod odds;
mod routines;
mod services;

use yvaldis_account::{Account, Boon, Denial};
use yvaldis_pack::{Id, Ticks, testing::pack};
use yvaldis_sim::{Kind, Order, Unit, UnitId};
use yvaldis_world::{Bout, Cheat, Clock, Command, Event, PlayerId, Request, Spot, World};

struct Island {
    world: World,
    events: Vec<Event>,
    players: i64,
}

impl Island {
    fn new() -> Self {
        Self { world: open("bosque", 1), events: Vec::new(), players: 0 }
    }

    /// A player with the expected points and gear.
    fn join(&mut self, class: &str, level: u32, at: Spot) -> PlayerId {
        self.players += 1;
        let player = PlayerId(self.players);
        self.world.enter(pack(), player, Account::new(pack(), &pack().classes[Id::new(class)]));
        for cheat in [Cheat::Boon(Boon::Level(level)), Cheat::Boon(Boon::Gear(None)), Cheat::GoTo(at)] {
            self.command(player, Command::Cheat(cheat));
        }
        player
    }

    /// Returns what came of it in its tick.
    fn command(&mut self, player: PlayerId, command: Command) -> &[Event] {
        let before = self.events.len();
        self.world.step(pack(), &[(player, command)], &mut self.events);
        &self.events[before..]
    }

    fn denial(&mut self, player: PlayerId, request: Request) -> Option<Denial> {
        self.command(player, Command::Request(request)).iter().find_map(|event| match event {
            Event::Denied { why, .. } => Some(*why),
            _ => None,
        })
    }

    fn wait(&mut self, seconds: u32) {
        (0..Ticks::from_seconds(seconds).0).for_each(|_| self.world.step(pack(), &[], &mut self.events));
    }

    fn find(&self, kind: Kind) -> UnitId {
        self.world.field().units().filter(|(_, unit)| unit.kind() == kind).last().expect("it is about").0
    }

    fn account(&self, player: PlayerId) -> &Account {
        &self.world.player(player).unwrap().account
    }

    fn hero(&self, player: PlayerId) -> &Unit {
        &self.world.field()[self.world.player(player).unwrap().unit]
    }

    fn count(&self, player: PlayerId, item: &str) -> u32 {
        self.account(player).bag.count(Id::new(item))
    }

    fn set_clock(&mut self, change: impl FnOnce(&mut Clock)) {
        let mut clock = *self.world.clock();
        change(&mut clock);
        self.world.set_clock(pack(), clock, &mut self.events);
    }

    /// Puts a creature before a player, and waits for it to arrive.
    fn spawn(&mut self, player: PlayerId, creature: &str) -> UnitId {
        self.command(player, Command::Cheat(Cheat::SpawnCreature(Id::new(creature), 1)));
        self.wait(3);
        let ones =
            self.world.field().units().filter(|(_, unit)| unit.kind() == Kind::Creature(Id::new(creature)));
        ones.max_by_key(|(_, unit)| unit.serial).expect("it is about").0
    }

    #[track_caller]
    fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let deadline = self.world.field().now() + Ticks::from_seconds(300);
        while !is_done(self) {
            assert!(self.world.field().now() < deadline, "what the test waited for never happened");
            self.world.step(pack(), &[], &mut self.events);
        }
    }

    fn bouts(&self) -> impl Iterator<Item = &Bout> {
        self.events.iter().filter_map(|event| match event {
            Event::Practised { bout, .. } => Some(bout),
            _ => None,
        })
    }
}

fn place(id: &str) -> Spot {
    Spot::Place(Id::new(id))
}

fn open(island: &str, seed: u64) -> World {
    World::new(pack(), Id::new(island), seed, Clock::first_morning(&pack().calendar, seed), |_| Ticks(0))
}
