//! From what a client asks to what its ruler does.

use glam::Vec2;
use yvaldis_account::Denial;
use yvaldis_pack::{Building, Kingdom, Pack};
use yvaldis_protocol::{self as protocol, Notice, StrongholdRequest, Task};
use yvaldis_stronghold::{self as stronghold, Key, Refusal, Request};

use crate::notice;

const PACES: [u32; 4] = [0, 1, 2, 4];

pub(super) enum Order<'a> {
    Leave,
    Begin(&'a Kingdom),
    Pace(u32),
    Survey(&'a Building, Vec2),
    Inspect(Option<Key>),
    Guide(u32),
    Release(Key),
    Rule(Request),
}

pub(super) fn order(pack: &Pack, asked: protocol::Request) -> Result<Order<'_>, Notice> {
    use StrongholdRequest as Asked;
    let building =
        |name: String| pack.buildings.find(&name).ok_or_else(|| notice::of_reign(Refusal::CannotBuild));
    let protocol::Request::Stronghold(asked) = asked else {
        return Err(notice::of_denial(Denial::OnlyInWorld));
    };
    Ok(match asked {
        Asked::Enter => return Err(notice::of_denial(Denial::OnlyInWorld)),
        Asked::Leave => Order::Leave,
        Asked::Begin { kingdom } => {
            Order::Begin(pack.kingdoms.find(&kingdom).ok_or_else(|| notice::of_reign(Refusal::Gone))?)
        }
        Asked::Pace { pace } if PACES.contains(&pace) => Order::Pace(pace),
        Asked::Pace { .. } => return Err(Notice::new("refusal-no-such-pace")),
        Asked::Survey { building: name, at } => Order::Survey(building(name)?, at.into()),
        Asked::Inspect { unit } => Order::Inspect(unit.map(|unit| unit.0)),
        Asked::Guide { step } => Order::Guide(step),
        Asked::Release { unit } => Order::Release(unit.0),
        Asked::Build { building: name, at } => Order::Rule(Request::Build(building(name)?.id, at.into())),
        Asked::Upgrade { unit } => Order::Rule(Request::Upgrade(unit.0)),
        Asked::Repair { unit } => Order::Rule(Request::Repair(unit.0)),
        Asked::Demolish { unit } => Order::Rule(Request::Demolish(unit.0)),
        Asked::Offer { task: asked, gold } => Order::Rule(Request::Offer(task(asked), gold)),
        Asked::Raise { bounty, gold } => Order::Rule(Request::Raise(bounty.0, gold)),
        Asked::Withdraw { bounty } => Order::Rule(Request::Withdraw(bounty.0)),
    })
}

fn task(asked: Task) -> stronghold::Task {
    match asked {
        Task::Attack { unit } => stronghold::Task::Attack(unit.0),
        Task::Explore { at } => stronghold::Task::Explore(at.into()),
        Task::Defend { at } => stronghold::Task::Defend(at.into()),
    }
}
