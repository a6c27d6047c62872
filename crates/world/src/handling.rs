//! Gathering, taming and cutting: whether a creature allows it, and what comes of it.

use yvaldis_account::{self as account, Denial, Pile};
use yvaldis_pack::{Harvest, Pack};
use yvaldis_sim::{Field, Kind, Order, Unit, UnitId};

use crate::{Dealing, Event, Player};

/// How far a hero walks by itself to handle something.
const FURTHEST: f32 = 14.0;
/// The gap within which a creature is at its lure.
const FEEDING: f32 = 2.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Handling {
    Gather,
    Tame,
    Cut,
}

/// The order that carries a handling out, if the creature allows it.
pub(crate) fn begin(
    pack: &Pack,
    field: &Field,
    player: &Player,
    how: Handling,
    id: UnitId,
) -> Result<Order, Denial> {
    let unit = field.unit(id).filter(|unit| unit.is_at_hand()).ok_or(Denial::Gone)?;
    let creature = unit.kind().creature(pack).ok_or(Denial::CannotHandle)?;
    if unit.at().distance(field[player.unit].at()) > FURTHEST {
        return Err(Denial::TooFar);
    }
    let (account, verbs) = (&player.account, &pack.ladder.verbs);
    let skill = match (how, creature.harvest) {
        (Handling::Gather, Some(Harvest { tool: Some(tool), .. })) if account.bag.count(tool) == 0 => {
            Err(Denial::Lacking(tool))
        }
        (Handling::Gather, Some(_)) => Ok(verbs.gather),
        (Handling::Cut, _) if creature.cuttable => Ok(verbs.cut),
        (Handling::Tame, _) if account.companions.tamed.contains(&creature.id) => Err(Denial::AlreadyTamed),
        (Handling::Tame, _) if creature.tameable => {
            is_docile(pack, field, unit).then_some(verbs.tame).ok_or(Denial::TooWild)
        }
        _ => Err(Denial::CannotHandle),
    };
    Ok(Order::Handle(skill?, id))
}

fn is_docile(pack: &Pack, field: &Field, unit: &Unit) -> bool {
    let rules = &pack.ladder.companions;
    let mut near = field.near(unit.at(), FURTHEST).map(|(_, other)| other);
    unit.fighter.health_share() <= rules.worn_down
        || near.any(|other| other.kind() == Kind::Creature(rules.lure) && unit.gap_to(other) <= FEEDING)
}

pub(crate) fn tame(pack: &Pack, field: &mut Field, player: &mut Player, id: UnitId, events: &mut Vec<Event>) {
    let Kind::Creature(creature) = field[id].kind() else { return };
    player.account.companions.adopt(creature);
    player.account.deeds.met.insert(creature);
    player.walk_companion(pack, field, Some(field[id].at()));
    events.extend([Event::Tamed { player: player.id, creature }, Event::upkeep(player.id)]);
}

/// What does not fit in the bag is left on the ground.
pub(crate) fn gather(
    pack: &Pack,
    field: &mut Field,
    player: &mut Player,
    id: UnitId,
) -> Result<Event, Denial> {
    let creature = field[id].kind().creature(pack).ok_or(Denial::CannotHandle)?;
    let (harvest, island) = creature.harvest.zip(field.island()).ok_or(Denial::CannotHandle)?;
    let account = &mut player.account;
    if let Some(tool) = harvest.tool {
        account.bag.use_one(pack, tool).map_err(|_| Denial::Lacking(tool))?;
    }
    let haul =
        account::roll(pack, &[harvest.loot], field[id].fighter.level, &account.classes(), &mut player.loot);
    account.deeds.note_finds(&haul);
    account.deeds.note_gathering(creature.id);
    let pile =
        Pile::leave(account, island, field[id].at().into(), false, haul.marked(pack, field.conditions));
    let dealing =
        Pile::pick_up(pack, account, |one| one.key == pile).map_or(Dealing::Upkeep, Dealing::PickedUp);
    player.refit(pack, field);
    Ok(Event::Changed { player: player.id, dealing })
}
