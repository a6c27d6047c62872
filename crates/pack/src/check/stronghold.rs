//! A reign can be begun and won, and each event does something that fits its duration.

use crate::{Act, Circle, Objection, RandomEvent, StrongholdRules, Tables, load::STRONGHOLD};

pub(crate) fn check(rules: &StrongholdRules, tables: &Tables) -> Vec<Objection> {
    let mut objections = Vec::new();
    let mut require = |holds: bool, field: &str, message: &str, help: &str| {
        objections.extend((!holds).then(|| Objection::within(STRONGHOLD, field, message).suggesting(help)));
    };
    let royal = "name a building whose `purpose` is plain, guild, garrison or temple";
    let is_royal = |&id| tables.buildings.get(id).is_none_or(|building| building.is_royal());
    require(is_royal(&rules.seat), "seat", "this cannot be a ruler's building", royal);
    require(
        rules.opening.iter().all(is_royal),
        "opening",
        "one of these cannot be a ruler's building",
        royal,
    );
    require(
        rules.director.tick.0 > 0.0,
        "director.tick",
        "an event tick cannot take no time",
        "raise it above 0",
    );
    require(rules.taxes.every.0 > 0.0, "taxes.every", "taxes cannot come in no time", "raise it above 0");
    require(
        tables.kingdoms.iter().len() > 0,
        "seat",
        "there is no map in `kingdoms/` to stand on",
        "add one",
    );
    require(
        tables.temperaments.iter().len() > 0,
        "adventurers",
        "there is nothing in `temperaments/`",
        "add one",
    );
    let is_potion = tables.items.get(rules.adventurers.potion).is_none_or(|item| item.potion.is_some());
    require(is_potion, "adventurers.potion", "this cannot be drunk", "name an item that has `potion`");

    for building in tables.buildings.iter() {
        if building.order.is_some() && !building.is_royal() {
            objections.push(
                Objection::to(building.id, "order", "no ruler can build one of this purpose")
                    .suggesting("remove `order`"),
            );
        }
        if building.sells.is_some_and(|commodity| rules.commodity(commodity).is_none()) {
            let objection = Objection::to(building.id, "sells", "this has no price");
            objections.push(objection.suggesting("add it to `commodities` in stronghold.toml"));
        }
    }
    for kingdom in tables.kingdoms.iter() {
        for (index, site) in kingdom.lairs.iter().enumerate() {
            if tables.buildings.get(site.building).is_some_and(|building| !building.is_lair()) {
                let message = format!("`{}` is no lair", site.building);
                objections.push(
                    Objection::to(kingdom.id, format!("lairs.{index}.building"), message)
                        .suggesting("name a building whose `purpose` is lair"),
                );
            }
        }
    }
    let faults = tables.events.iter().filter_map(|event| Some((event.id, fault_in(tables, event)?)));
    objections.extend(
        faults.map(|(event, (field, message, help))| Objection::to(event, field, message).suggesting(help)),
    );
    objections
}

/// The field at fault, what is wrong and what to do.
fn fault_in(tables: &Tables, event: &RandomEvent) -> Option<(&'static str, &'static str, &'static str)> {
    let lasts = !(event.decrees.is_empty() && event.influences.is_empty() && event.repeats.is_empty());
    if lasts && event.duration == 0 {
        return Some((
            "duration",
            "an instant has no time for decrees, influences or repeats",
            "give it a `duration`",
        ));
    }
    if !lasts && event.every_act().next().is_none() {
        return Some(("acts", "this event does nothing", "give it `acts`, `decrees` or `influences`"));
    }
    let fault = event.every_act().find_map(|act| match *act {
        Act::Exalt { on: Circle::Guards | Circle::Buildings, .. } => {
            Some(("only an adventurer or a monster can be exalted", "set `on` to one of those"))
        }
        Act::Enrich { on: Circle::Guards | Circle::Monsters, .. } => {
            Some(("only buildings and adventurers keep gold", "set `on` to one of those"))
        }
        Act::Raise { building, .. } if tables.buildings.get(building)?.is_royal() => {
            Some(("an event cannot raise a ruler's building", "name a lair, a portal, ruins or a stall"))
        }
        _ => None,
    });
    fault.map(|(message, help)| ("acts", message, help))
}
