//! Bounties: the ruler's only hold on adventurers.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Pack, Ticks};
use yvaldis_sim::{Side, Unit};

use crate::{Adventurer, Body, Key, News, Refusal, Reign, adventurer, reign::ROUND, scene::Scene, spy};

/// Whoever comes this near has explored a spot.
const ARRIVAL: f32 = 4.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Attack(Key),
    Explore(Vec2),
    Defend(Vec2),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Bounty {
    pub key: Key,
    pub task: Task,
    /// Where its flag stands.
    pub at: Vec2,
    /// What is left to be earned.
    pub gold: u32,
    /// For a defence.
    pub served: Ticks,
}

impl Bounty {
    /// From 0 to 1.
    pub fn share_served(&self, pack: &Pack) -> f32 {
        self.served.seconds() / pack.stronghold.bounties.watch.0.max(ROUND.seconds())
    }
}

impl Reign {
    pub fn takers(&self, bounty: Key) -> impl Iterator<Item = &Adventurer> {
        self.adventurers.iter().filter(move |one| one.plan.about == Some(bounty))
    }

    /// A monster or a building that is still standing.
    pub fn unit_of(&self, key: Key) -> Option<&Unit> {
        self.body_of(key).map(|body| &self.field[body.unit])
    }

    pub(crate) fn body_of(&self, key: Key) -> Option<&Body> {
        let holdings = self.holdings.iter().map(|one| &one.body);
        holdings.chain(self.monsters.iter().map(|one| &one.body)).find(|body| body.key == key)
    }
}

pub(crate) fn offer(scene: &mut Scene, task: Task, gold: u32) -> Result<(), Refusal> {
    let rules = scene.rules().bounties;
    if let Some(standing) =
        scene.bounties.iter().find(|one| one.task == task && matches!(task, Task::Attack(_)))
    {
        return raise(scene, standing.key, gold);
    }
    if gold < rules.least {
        return Err(Refusal::BountyTooSmall(rules.least));
    }
    if scene.bounties.len() >= rules.most as usize {
        return Err(Refusal::TooManyBounties(rules.most));
    }
    scene.can_pay(gold)?;
    let (task, at) = aim(scene, task)?;
    scene.pay(gold)?;
    let bounty = Bounty { key: scene.next_key(), task, at, gold, served: Ticks(0) };
    scene.bounties.push(bounty);
    Ok(())
}

/// A bounty on a spy unmasks them.
fn aim(scene: &mut Scene, task: Task) -> Result<(Task, Vec2), Refusal> {
    let mut key = match task {
        Task::Explore(at) | Task::Defend(at) if at.length() > scene.map().radius => {
            return Err(Refusal::OffMap);
        }
        Task::Explore(at) | Task::Defend(at) => return Ok((task, scene.field.pillars.clear_of(at))),
        Task::Attack(key) => key,
    };
    if let Some(index) = scene.spies.iter().position(|one| one.body.key == key) {
        spy::unmask(scene, index);
        key = scene.keys;
    } else if !scene.unit_of(key).is_some_and(|unit| unit.side == Side::Beasts && scene.shows(unit)) {
        return Err(Refusal::NoEnemy);
    }
    Ok((Task::Attack(key), scene.unit_of(key).ok_or(Refusal::Gone)?.at()))
}

pub(crate) fn raise(scene: &mut Scene, key: Key, gold: u32) -> Result<(), Refusal> {
    let (index, least) = (find(scene, key)?, scene.rules().bounties.least);
    if gold < least {
        return Err(Refusal::BountyTooSmall(least));
    }
    scene.pay(gold)?;
    scene.bounties[index].gold = scene.bounties[index].gold.saturating_add(gold);
    Ok(())
}

pub(crate) fn withdraw(scene: &mut Scene, key: Key) -> Result<(), Refusal> {
    let index = find(scene, key)?;
    let forfeit = if scene.takers(key).next().is_some() { scene.rules().bounties.forfeit } else { 0.0 };
    let gold = scene.bounties.remove(index).gold;
    scene.receive(gold - ((gold as f32 * forfeit) as u32).min(gold));
    Ok(())
}

fn find(scene: &Scene, key: Key) -> Result<usize, Refusal> {
    scene.bounties.iter().position(|bounty| bounty.key == key).ok_or(Refusal::Gone)
}

/// Pays for the death of `key` at `at`. If no adventurer was near, the gold goes back to the treasury.
pub(crate) fn honour(scene: &mut Scene, key: Key, at: Vec2) {
    if let Some(index) = scene.bounties.iter().position(|bounty| bounty.task == Task::Attack(key)) {
        let gold = scene.bounties.remove(index).gold;
        match adventurer::share_out(scene, at, adventurer::FRAY, gold) {
            true => scene.tell(News::Claimed { gold, at }),
            false => scene.receive(gold),
        }
    }
}

pub(crate) fn tend(scene: &mut Scene) {
    let rules = scene.rules().bounties;
    for index in (0..scene.bounties.len()).rev() {
        let mut bounty = scene.bounties[index];
        bounty.at = scene.field.pillars.clear_of(bounty.at);
        let Bounty { at, gold, served, .. } = bounty;
        let is_done = match bounty.task {
            Task::Attack(key) => {
                let mark = scene.unit_of(key).map(Unit::at);
                bounty.at = mark.unwrap_or(at);
                scene.receive(if mark.is_none() { gold } else { 0 });
                mark.is_none()
            }
            Task::Explore(_) => adventurer::share_out(scene, at, ARRIVAL, gold),
            // It pays by the second, for each in which someone who has taken it is there.
            Task::Defend(_) => {
                let is_there =
                    |one: &Adventurer| scene.field[one.body.unit].at().distance(at) <= rules.radius;
                let wage = gold / ((rules.watch.ticks() - served).0 / ROUND.0).max(1);
                if scene.takers(bounty.key).any(is_there)
                    && adventurer::share_out(scene, at, rules.radius, wage)
                {
                    (bounty.gold, bounty.served) = (gold - wage, served + ROUND);
                }
                bounty.served >= rules.watch.ticks()
            }
        };
        scene.bounties[index] = bounty;
        if is_done {
            scene.bounties.remove(index);
            if !matches!(bounty.task, Task::Attack(_)) {
                scene.tell(News::Claimed { gold, at });
            }
        }
    }
}
