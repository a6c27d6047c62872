//! All that a ruler can do. No adventurer takes orders.

use glam::Vec2;
use yvaldis_pack::{Building, Id};

use crate::{Key, Task, adventurer, bounty, scene::Scene, works};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Request {
    Build(Id<Building>, Vec2),
    Upgrade(Key),
    Repair(Key),
    Demolish(Key),
    Offer(Task, u32),
    Raise(Key, u32),
    Withdraw(Key),
    /// Lets a veteran go.
    Release(Key),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    ReignOver,
    Gone,
    OffMap,
    Unexplored,
    GroundTaken,
    /// It would leave no lane beside this one.
    BlocksTheWay(Id<Building>),
    NearLair,
    TreasuryShort(u32),
    TooManyBuildings(u32),
    CannotBuild,
    NotYours,
    WorksUnderWay,
    TopRank,
    NeedsSeat,
    Undamaged,
    KeepTheSeat,
    BountyTooSmall(u32),
    TooManyBounties(u32),
    NoEnemy,
    /// With the level that it takes.
    NoVeteran(u32),
    NoSubject,
}

pub(crate) fn grant(scene: &mut Scene, request: Request) -> Result<(), Refusal> {
    match request {
        Request::Build(building, at) => works::build(scene, building, at),
        Request::Upgrade(key) => works::upgrade(scene, key),
        Request::Repair(key) => works::repair(scene, key),
        Request::Demolish(key) => works::demolish(scene, key),
        Request::Offer(task, gold) => bounty::offer(scene, task, gold),
        Request::Raise(key, gold) => bounty::raise(scene, key, gold),
        Request::Withdraw(key) => bounty::withdraw(scene, key),
        Request::Release(key) => adventurer::release(scene, key),
    }
}
