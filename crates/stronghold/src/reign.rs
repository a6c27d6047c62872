//! The whole of a reign, and the step that moves it on by one tick.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Id, Kingdom, Pack, Ticks};
use yvaldis_sim::{self as sim, Field, Stream, UnitId};

use crate::{
    Adventurer, Annal, Bounty, Cheat, Chest, Event, Fog, Guard, Holding, Key, Monster, Rates, Refusal,
    Request, Running, Shelf, Spy, adventurer, aftermath, bounty, cheat, chest, director, dormancy::Dormant,
    fog, guard, holding, lair, monster, request, scene::Scene, spy, terrain, treasury, works,
};

/// Each part of a kingdom is looked after this often, in a tick of its own.
pub(crate) const ROUND: Ticks = Ticks::from_seconds(1);

/// What is stored of it is all but the field, which is stood up again from the rest.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Reign {
    pub kingdom: Id<Kingdom>,
    pub now: Ticks,
    pub ending: Option<Ending>,
    pub treasury: u32,
    /// What the last collection of taxes brought in.
    pub income: u32,
    pub tally: Tally,
    /// The seat is the first, for as long as it stands.
    pub holdings: Vec<Holding>,
    pub adventurers: Vec<Adventurer>,
    pub guards: Vec<Guard>,
    pub monsters: Vec<Monster>,
    pub spies: Vec<Spy>,
    pub bounties: Vec<Bounty>,
    pub chests: Vec<Chest>,
    pub fog: Fog,
    pub running: Vec<Running>,
    pub chronicle: Vec<Annal>,
    /// When the director last drew an event.
    pub(crate) drawn_at: Option<Ticks>,
    /// What has yet to be paid.
    pub(crate) tithe: f32,
    pub(crate) keys: Key,
    pub(crate) dice: Dice,
    #[serde(default, skip_serializing_if = "Dormant::is_empty")]
    pub(crate) dormant: Dormant,
    #[serde(default, skip_serializing_if = "Shelf::is_empty")]
    pub shelf: Shelf,
    #[serde(skip)]
    pub field: Field,
    #[serde(skip)]
    pub rates: Rates,
    /// The dead, and when each is taken away.
    #[serde(skip)]
    pub(crate) corpses: Vec<(UnitId, Ticks)>,
    /// What the field has told of and the reign has yet to answer.
    #[serde(skip)]
    pub(crate) happenings: Vec<sim::Event>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    Lost,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub slain: u32,
    pub razed: u32,
    pub recruited: u32,
    pub fallen: u32,
    pub taxes: u32,
    /// In gold: the harm to buildings at their cost, and each of the fallen at that of a bed in their guild.
    pub losses: f32,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Dice {
    pub director: Stream,
    pub acts: Stream,
    pub births: Stream,
    pub whims: Stream,
    pub finds: Stream,
    pub luck: Stream,
}

impl Reign {
    pub fn new(pack: &Pack, kingdom: &Kingdom, seed: u64) -> Self {
        let [director, acts, births, whims, finds, luck] =
            ["director", "acts", "births", "whims", "finds", "luck"]
                .map(|purpose| Stream::new(seed, purpose));
        let mut reign = Self {
            kingdom: kingdom.id,
            now: Ticks(0),
            ending: None,
            treasury: pack.stronghold.treasury,
            income: 0,
            tally: Tally::default(),
            holdings: Vec::new(),
            adventurers: Vec::new(),
            guards: Vec::new(),
            monsters: Vec::new(),
            spies: Vec::new(),
            bounties: Vec::new(),
            chests: Vec::new(),
            fog: Fog::default(),
            running: Vec::new(),
            chronicle: Vec::new(),
            drawn_at: None,
            tithe: 0.0,
            keys: 0,
            dice: Dice { director, acts, births, whims, finds, luck },
            dormant: Dormant::default(),
            shelf: Shelf::default(),
            field: terrain::field(pack, kingdom, Ticks(0)),
            rates: Rates::under(pack, &[]),
            corpses: Vec::new(),
            happenings: Vec::new(),
        };
        reign.within(pack, &mut Vec::new(), |scene| {
            holding::settle(scene);
            lair::spread(scene);
            chest::bury(scene);
        });
        reign
    }

    /// Does nothing once the reign has ended.
    pub fn step(&mut self, pack: &Pack, events: &mut Vec<Event>) {
        if self.ending.is_some() {
            return;
        }
        self.field.step(pack, [], &mut self.happenings);
        self.now = self.field.now();
        let scene = &mut Scene { reign: self, pack, events };
        aftermath::answer(scene);
        director::direct(scene);
        treasury::collect(scene);
        match scene.now.0 % ROUND.0 {
            0 | 10 => fog::survey(scene),
            1 => adventurer::deliberate(scene),
            2 | 12 => adventurer::go_about(scene),
            3 | 13 => terrain::warp(scene),
            4 => works::advance(scene),
            5 => holding::fill_beds(scene),
            6 => lair::breed(scene),
            7 => monster::command(scene),
            8 => guard::command(scene),
            9 => spy::prowl(scene),
            11 => bounty::tend(scene),
            14 => aftermath::clear_the_dead(scene),
            _ => {}
        }
        aftermath::answer(scene);
    }

    /// Applies at once, so a ruler can rule in a pause. What is refused changes nothing.
    pub fn obey(&mut self, pack: &Pack, request: Request, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.is_ruled()?;
        self.within(pack, events, |scene| request::grant(scene, request))
    }

    pub fn indulge(&mut self, pack: &Pack, cheat: Cheat, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.is_ruled()?;
        self.within(pack, events, |scene| cheat::indulge(scene, cheat))
    }

    /// That of those whom lairs and events send now.
    pub fn monster_level(&self, pack: &Pack) -> u32 {
        let kingdom = &pack.kingdoms[self.kingdom];
        kingdom.level + self.now.0 / kingdom.hardens_in.ticks().0.max(1)
    }

    pub fn intensity(&self, pack: &Pack) -> f32 {
        1.0 + pack.stronghold.director.intensity * self.adventurers.len() as f32
    }

    pub(crate) fn is_ruled(&self) -> Result<(), Refusal> {
        self.ending.map_or(Ok(()), |_| Err(Refusal::ReignOver))
    }

    /// Makes a change between two ticks.
    pub(crate) fn within<T>(
        &mut self,
        pack: &Pack,
        events: &mut Vec<Event>,
        change: impl FnOnce(&mut Scene) -> T,
    ) -> T {
        let scene = &mut Scene { reign: self, pack, events };
        let outcome = change(scene);
        aftermath::answer(scene);
        fog::survey(scene);
        outcome
    }
}
