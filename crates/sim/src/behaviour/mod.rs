//! The small behaviours that beasts are made of. Each has a file, and a line in [`act`].

mod avenges;
mod brave_in_numbers;
mod circles;
mod crowd;
mod devours;
mod drags;
mod drawn_to;
mod falls_back;
mod fights;
mod flanks;
mod flees;
mod follows;
mod footwork;
mod goes_home;
mod hits_and_runs;
mod hops;
mod howls;
mod hunts;
mod keeps_away;
mod lures;
mod lurks;
mod reacts;
mod roams;
mod scavenges;
mod seeks_light;
mod shuns_light;
mod siege;
mod stalks;
mod strafes;
mod takes_run_up;
mod telegraphs;
mod tethered;
mod turns_slowly;
mod wanders;

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Behaviour, Ticks};

use self::footwork::{dash, own_bearing, water_near};
pub(crate) use self::siege::Siege;
use crate::{Brain, Stream, Unit, UnitId, ordeal, presence, threat, turn::Turn};

const THINKING_IN_A_FIGHT: Ticks = Ticks(2);
const THINKING_AT_EASE: Ticks = Ticks(8);

/// Whether a behaviour took the beast's turn.
#[derive(PartialEq, Eq)]
enum Outcome {
    Acted,
    Passed,
}

impl Outcome {
    fn of(has_acted: bool) -> Self {
        if has_acted { Self::Acted } else { Self::Passed }
    }
}

/// What each behaviour remembers between thoughts.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    fight: FightMemory,
    flees: flees::Memory,
    goes_home: goes_home::Memory,
    lures: lures::Memory,
    reacts: reacts::Memory,
    scavenges: scavenges::Memory,
    wanders: wanders::Memory,
    footwork: Stream,
}

/// The part that is forgotten when a fight ends.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct FightMemory {
    brave_in_numbers: brave_in_numbers::Memory,
    circles: circles::Memory,
    devours: devours::Memory,
    falls_back: falls_back::Memory,
    flanks: flanks::Memory,
    hops: hops::Memory,
    howls: howls::Memory,
    keeps_away: keeps_away::Memory,
    lurks: lurks::Memory,
    strafes: strafes::Memory,
    takes_run_up: takes_run_up::Memory,
    telegraphs: telegraphs::Memory,
}

impl Memory {
    pub fn new(seed: u64) -> Self {
        Self {
            fight: FightMemory::default(),
            flees: flees::Memory::default(),
            goes_home: goes_home::Memory::default(),
            lures: lures::Memory::default(),
            reacts: reacts::Memory::default(),
            scavenges: scavenges::Memory::default(),
            wanders: wanders::Memory::new(seed),
            footwork: Stream::new(seed, "footwork"),
        }
    }

    pub fn is_returning(&self) -> bool {
        self.goes_home.is_returning()
    }

    pub fn is_startled(&self, now: Ticks) -> bool {
        self.flees.is_startled(now)
    }

    pub fn forget_fight(&mut self) {
        self.fight = FightMemory::default();
    }
}

pub(crate) fn think(turn: &mut Turn, id: UnitId) {
    let now = turn.now;
    if now < brain(turn, id).thinks_at || turn[id].is_passing() {
        return;
    }
    let is_busy = turn[id].is_busy(now);
    // A taunt must be seen to end with its hero's leaving, even in the middle of a long move.
    if !is_busy || brain(turn, id).is_taunted() {
        threat::retarget(turn, id);
    }
    if is_busy {
        return;
    }
    let behaviours = turn[id].kind().beast(turn.pack).map_or(&[][..], |beast| &beast.behaviours);
    let siege = brain(turn, id).siege;
    match siege {
        _ if presence::withdraw(turn, id) => {}
        _ if ordeal::act(turn, id) => {}
        Some(siege) => siege::act(turn, id, behaviours, siege),
        None => _ = behaviours.iter().any(|behaviour| act(turn, id, behaviour) == Outcome::Acted),
    }
    let brain = brain(turn, id);
    brain.thinks_at = now + if brain.is_at_ease() { THINKING_AT_EASE } else { THINKING_IN_A_FIGHT };
}

/// Has a beast that is under orders fight its target, as a besieger does.
pub(crate) fn assail(turn: &mut Turn, id: UnitId) {
    let behaviours = turn[id].kind().beast(turn.pack).map_or(&[][..], |beast| &beast.behaviours);
    if let Some(siege) = brain(turn, id).siege {
        siege::act(turn, id, behaviours, siege);
    }
}

fn act(turn: &mut Turn, id: UnitId, behaviour: &Behaviour) -> Outcome {
    match behaviour {
        Behaviour::Avenges(settings) => avenges::act(turn, id, settings),
        Behaviour::BraveInNumbers(settings) => brave_in_numbers::act(turn, id, settings),
        Behaviour::Circles(settings) => circles::act(turn, id, settings),
        Behaviour::Devours(settings) => devours::act(turn, id, settings),
        Behaviour::Drags(settings) => drags::act(turn, id, settings),
        Behaviour::DrawnTo(settings) => drawn_to::act(turn, id, settings),
        Behaviour::FallsBack(settings) => falls_back::act(turn, id, settings),
        Behaviour::Fights => fights::act(turn, id),
        Behaviour::Flanks(settings) => flanks::act(turn, id, settings),
        Behaviour::Flees(settings) => flees::act(turn, id, settings),
        Behaviour::Follows(settings) => follows::act(turn, id, settings),
        Behaviour::GoesHome(settings) => goes_home::act(turn, id, settings),
        Behaviour::HitsAndRuns(settings) => hits_and_runs::act(turn, id, settings),
        Behaviour::Hops(settings) => hops::act(turn, id, settings),
        Behaviour::Howls(settings) => howls::act(turn, id, settings),
        Behaviour::Hunts(settings) => hunts::act(turn, id, settings),
        Behaviour::KeepsAway(settings) => keeps_away::act(turn, id, settings),
        Behaviour::Lures(settings) => lures::act(turn, id, settings),
        Behaviour::Lurks(settings) => lurks::act(turn, id, settings),
        Behaviour::Reacts(settings) => reacts::act(turn, id, settings),
        Behaviour::Roams(settings) => roams::act(turn, id, settings),
        Behaviour::Scavenges(settings) => scavenges::act(turn, id, settings),
        Behaviour::SeeksLight(settings) => seeks_light::act(turn, id, settings),
        Behaviour::ShunsLight => shuns_light::act(turn, id),
        Behaviour::Stalks(settings) => stalks::act(turn, id, settings),
        Behaviour::Strafes(settings) => strafes::act(turn, id, settings),
        Behaviour::TakesRunUp(settings) => takes_run_up::act(turn, id, settings),
        Behaviour::Telegraphs(settings) => telegraphs::act(turn, id, settings),
        Behaviour::Tethered(settings) => tethered::act(turn, id, settings),
        Behaviour::TurnsSlowly(settings) => turns_slowly::act(turn, id, settings),
        Behaviour::Wanders(settings) => wanders::act(turn, id, settings),
    }
}

fn brain<'a>(turn: &'a mut Turn, id: UnitId) -> &'a mut Brain {
    turn[id].brain_mut().expect("only a beast has behaviours")
}

fn fight_memory<'a>(turn: &'a mut Turn, id: UnitId) -> &'a mut FightMemory {
    &mut brain(turn, id).memory.fight
}

/// The living beasts of the same kind within `radius`, this one included.
fn kin<'a>(turn: &'a Turn, id: UnitId, radius: f32) -> impl Iterator<Item = (UnitId, &'a Unit)> {
    let me = &turn[id];
    turn.field.near(me.at(), radius).filter(move |(_, unit)| unit.kind() == me.kind() && unit.is_alive())
}
