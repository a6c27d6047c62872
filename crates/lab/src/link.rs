//! The connection between a field and its pilot: what a player would be sent goes one way, a
//! player's actions come back, and both take time.

use std::collections::VecDeque;

use glam::Vec2;
use serde::Serialize;
use yvaldis_pack::{Pack, Seconds, Ticks, goal::Profile, land::Ground};
use yvaldis_pilot::Dodger;
use yvaldis_protocol::{Action, Update};
use yvaldis_sim::{Event, Field, Footing, Gait, Order, Unit, round_trip};

/// How quick a player is.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Reflexes {
    /// From seeing a warning to acting on it. Without one, the ladder's.
    pub reaction: Option<Seconds>,
    /// The round trip to the server.
    pub latency_ms: u32,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Player {
    pub profile: Profile,
    #[serde(flatten)]
    pub reflexes: Reflexes,
}

impl From<Profile> for Player {
    fn from(profile: Profile) -> Self {
        Self { profile, reflexes: Reflexes::default() }
    }
}

/// What the server tells a player in one tick, as far as dodging needs it.
struct Sight {
    tick: Ticks,
    footing: Footing,
    speed: f32,
    updates: Vec<Update>,
}

/// Takes one thing a tick, and gives it back so many ticks later.
struct Delay<T> {
    ticks: usize,
    on_the_way: VecDeque<T>,
}

impl<T> Delay<T> {
    fn new(ticks: u32) -> Self {
        Self { ticks: ticks as usize, on_the_way: VecDeque::new() }
    }

    fn pass(&mut self, thing: T) -> Option<T> {
        self.on_the_way.push_back(thing);
        if self.on_the_way.len() > self.ticks { self.on_the_way.pop_front() } else { None }
    }
}

pub(crate) struct Link<'a> {
    pack: &'a Pack,
    ground: Option<&'a Ground>,
    dodger: Dodger<'a>,
    to_pilot: Delay<Sight>,
    to_server: Delay<Option<Action>>,
    /// The pilot's steering in each tick of the last round trip, which its sight does not show yet.
    unconfirmed: Delay<Option<Vec2>>,
}

impl<'a> Link<'a> {
    /// `lair` is the crown on the player's map.
    pub fn new(pack: &'a Pack, field: &Field, reflexes: Reflexes, lair: Vec2) -> Self {
        let Ticks(both_ways) = round_trip(reflexes.latency_ms);
        let reaction = reflexes.reaction.unwrap_or(pack.ladder.dodging.reaction);
        let ground = field.island().map(|island| &pack.land(island).ground);
        Self {
            pack,
            ground,
            dodger: Dodger::new(&pack.ladder).reacting_in(reaction).keeping_near(lair).walking_on(ground),
            to_pilot: Delay::new(both_ways.div_ceil(2)),
            to_server: Delay::new(both_ways / 2),
            unconfirmed: Delay::new(both_ways),
        }
    }

    pub fn is_dodging(&self) -> bool {
        self.dodger.is_dodging()
    }

    /// Sends one tick's news, and returns the order that reaches the server for the next tick.
    pub fn exchange(&mut self, field: &Field, hero: &Unit, events: &[Event]) -> Option<Order> {
        let updates = events.iter().filter_map(|event| told(field, hero, event)).collect();
        let sight = Sight { tick: field.now(), footing: hero.footing, speed: hero.speed(), updates };
        let action = self.to_pilot.pass(sight).and_then(|sight| self.answer(&sight));
        yvaldis_realm::order(self.pack, &|_| None, self.to_server.pass(action)??).ok()
    }

    fn answer(&mut self, sight: &Sight) -> Option<Action> {
        sight.updates.iter().for_each(|update| self.dodger.see(sight.tick, update));
        let action = self.dodger.decide(sight.tick, self.predict(sight));
        let steering = if let Some(Action::Steer { direction }) = action { Some(direction) } else { None };
        self.unconfirmed.pass(steering.map(Vec2::from));
        action
    }

    /// Where the player's screen shows the hero: like the client, it runs ahead of the server.
    fn predict(&self, sight: &Sight) -> Vec2 {
        let mut footing = sight.footing;
        for steering in &self.unconfirmed.on_the_way {
            if let Some(direction) = steering {
                footing.gait = direction.try_normalize().map_or(Gait::Still, Gait::Heading);
            }
            footing.step(sight.speed, self.ground);
        }
        footing.at
    }
}

pub(crate) fn told(field: &Field, hero: &Unit, event: &Event) -> Option<Update> {
    match *event {
        Event::Warned(ref telegraph) if telegraph.concerns(hero.at()) => {
            yvaldis_realm::warning(field, telegraph, hero).map(Update::Warning)
        }
        Event::WarningEnded { warning, impact } => Some(Update::WarningEnded { warning, impact }),
        _ => None,
    }
}
