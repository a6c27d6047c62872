//! The director draws events, and keeps those that are running.
//!
//! What an event holds in force has its end from the start: rates are derived from the list of running
//! events, and each status, guest and stall knows the tick at which it goes.

mod acts;
mod fortunes;
mod subjects;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Circle, Id, Influence, RandomEvent, TextKey, Ticks};
use yvaldis_sim::{Kind, Side, Unit, UnitId};

use self::acts::Trace;
pub(crate) use self::subjects::has_subject;
use crate::{News, Rates, holding, scene::Scene};

/// How many events the chronicle keeps.
const MEMORY: usize = 300;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Running {
    pub event: Id<RandomEvent>,
    pub started: Ticks,
    pub ends_at: Ticks,
    /// As it was at the start.
    pub intensity: f32,
    pub at: Vec2,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Annal {
    pub event: Id<RandomEvent>,
    pub started: Ticks,
    pub intensity: f32,
    pub at: Vec2,
    pub twist: Option<TextKey>,
    /// The adventurers whom it singled out.
    pub names: Vec<String>,
}

pub(crate) fn direct(scene: &mut Scene) {
    let (rules, now) = (scene.rules().director, scene.now);
    if !now.is_beat(rules.span(1), 0) {
        return;
    }
    for index in 0..scene.running.len() {
        repeat(scene, scene.running[index]);
    }
    conclude(scene);
    let (grace, gap) = (rules.span(rules.grace), rules.span(rules.gap));
    let is_check = now >= grace && (now - grace).is_beat(rules.span(rules.beat), 0);
    if is_check
        && scene.drawn_at.is_none_or(|last| now - last >= gap)
        && scene.dice.director.chance(rules.chance)
        && let Some(event) = draw(scene)
    {
        scene.drawn_at = Some(now);
        begin(scene, event);
    }
}

/// By weight, among those that have someone to fall on.
fn draw<'a>(scene: &mut Scene<'a>) -> Option<&'a RandomEvent> {
    let pack = scene.pack;
    let events: Vec<_> = pack.events.iter().filter(|event| has_subject(scene, event)).collect();
    let last = events.iter().map(|event| event.weight).sum::<u32>().checked_sub(1)?;
    let roll = scene.dice.director.whole(0, last);
    events.into_iter().flat_map(|event| std::iter::repeat_n(event, event.weight as usize)).nth(roll as usize)
}

pub(crate) fn begin(scene: &mut Scene, event: &RandomEvent) {
    let (pack, rules) = (scene.pack, scene.rules().director);
    // One that is forced between two event ticks counts from the earlier.
    let started = Ticks(scene.now.0 - scene.now.0 % rules.span(1).0);
    let (ends_at, intensity) = (started + rules.span(event.duration), scene.intensity(pack));
    let mut running = Running { event: event.id, started, ends_at, intensity, at: Vec2::ZERO };
    let twists: Vec<_> = event
        .twists
        .iter()
        .filter(|twist| twist.acts.iter().all(|act| subjects::of_act(scene, act)))
        .collect();
    let twist = scene.dice.acts.pick(&twists).copied();
    let mut trace = Trace::default();
    for act in event.acts.iter().chain(twist.into_iter().flat_map(|twist| &twist.acts)) {
        acts::perform(scene, act, &running, &mut trace);
    }
    running.at = trace.spots.first().copied().unwrap_or_else(|| subjects::whereabouts(scene, event));
    if event.duration > 0 {
        scene.running.push(running);
        scene.rates = Rates::under(pack, &scene.running);
        let units: Vec<UnitId> = scene.field.units().map(|(id, _)| id).collect();
        units.into_iter().for_each(|unit| influence(scene, unit));
    }
    let (twist, names) = (twist.map(|twist| twist.text.clone()), trace.names);
    let annal = Annal { event: event.id, started, intensity, at: running.at, twist, names };
    if scene.chronicle.len() >= MEMORY {
        scene.chronicle.remove(0);
    }
    scene.chronicle.push(annal.clone());
    scene.tell(News::Began(annal));
    show(scene, event.id, trace.spots);
}

fn repeat(scene: &mut Scene, running: Running) {
    let (pack, now) = (scene.pack, scene.now);
    for repeat in &pack.events[running.event].repeats {
        if now < running.ends_at
            && (now - running.started).is_beat(pack.stronghold.director.span(repeat.every), 0)
        {
            let mut trace = Trace::default();
            acts::perform(scene, &repeat.act, &running, &mut trace);
            show(scene, running.event, trace.spots);
        }
    }
}

fn show(scene: &mut Scene, event: Id<RandomEvent>, spots: Vec<Vec2>) {
    if !spots.is_empty() {
        scene.tell(News::Touched { event, spots });
    }
}

fn conclude(scene: &mut Scene) {
    let now = scene.now;
    while let Some(index) = scene.running.iter().position(|one| one.ends_at <= now) {
        let event = scene.running.remove(index).event;
        scene.rates = Rates::under(scene.pack, &scene.running);
        scene.tell(News::Ended(event));
    }
    while let Some(index) = scene.holdings.iter().position(|one| one.goes_at.is_some_and(|at| at <= now)) {
        let body = holding::remove(scene, index).body;
        scene.dismiss(body.unit);
        scene.adventurers.iter_mut().for_each(|one| one.visited.retain(|&key| key != body.key));
    }
}

/// Gives a unit the statuses of the running events, each until its event ends.
pub(crate) fn influence(scene: &mut Scene, id: UnitId) {
    let (pack, reign) = (scene.pack, &mut *scene.reign);
    for running in &reign.running {
        for influence in &pack.events[running.event].influences {
            let unit = &mut reign.field[id];
            let outlasts = unit
                .fighter
                .statuses()
                .iter()
                .any(|one| one.status == influence.status && one.until >= running.ends_at);
            if reaches(influence, unit) && !outlasts {
                unit.fighter.bear(pack, influence.status, running.ends_at);
            }
        }
    }
}

fn reaches(influence: &Influence, unit: &Unit) -> bool {
    let circle = match (unit.side, unit.kind()) {
        (Side::Beasts, Kind::Building(_)) => return false,
        _ if unit.sheltered || !unit.is_alive() => return false,
        (Side::Beasts, _) => Circle::Monsters,
        (_, Kind::Building(_)) => Circle::Buildings,
        (_, Kind::Hero(class)) if influence.class.is_some_and(|only| only != class) => return false,
        (_, Kind::Hero(_)) => Circle::Adventurers,
        _ => Circle::Guards,
    };
    influence.on.contains(&circle)
}
