//! Every quest can be started and finished, and the main line waits for nothing.

use std::collections::BTreeSet;

use super::{
    beasts,
    people::{SHORTEN, wordiness},
};
use crate::{
    Creature, Id, Item, Ladder, Needs, Npc, Objection, OffHours, Product, Quest, Role, Station, Step, Tables,
    Task, Text, Thread,
    cycles::{cycles, spell},
};

/// An error is why a quest cannot be finished, and what to do.
type Verdict = Result<(), [&'static str; 2]>;

const SUPPLY: &str = "have someone sell it, or a creature drop it";

fn require(holds: bool, otherwise: &'static str, help: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err([otherwise, help]) }
}

pub(super) fn check(ladder: Option<&Ladder>, tables: &Tables, text: &Text) -> Vec<Objection> {
    let mut objections: Vec<_> = in_cycles(tables).collect();
    let wildlife = wildlife(tables);
    let (items, reachable) =
        (obtainable(tables), reachable(ladder.map_or(u32::MAX, |it| it.max_level), tables));
    for quest in tables.quests.iter() {
        let mut judge = |field: String, verdict: Verdict| {
            let object = |[why, help]: [&str; 2]| {
                Objection::to(quest.id, field, format!("this quest cannot be finished: {why}"))
                    .suggesting(help)
            };
            objections.extend(verdict.err().map(object));
        };
        judge(
            "needs".into(),
            require(
                reachable.contains(&quest.id),
                "what it needs can never be met",
                "ask for less Mind, Luck or level, or mend the quests that it comes `after`",
            ),
        );
        judge("giver".into(), of_patrons(tables, quest));
        for (index, step) in quest.steps.iter().enumerate() {
            judge(format!("steps.{index}"), of_step(tables, &items, &wildlife, step));
        }
        objections.extend(of_waiting(tables, quest));
        objections.extend(of_text(text, quest));
    }
    for incident in tables.incidents.iter() {
        let wordy = incident.rumours.iter().filter_map(|rumour| wordiness(text, rumour));
        objections
            .extend(wordy.map(|message| Objection::to(incident.id, "rumours", message).suggesting(SHORTEN)));
    }
    objections
}

/// The quests that a player comes to by doing all that they can. One in a cycle is never reached.
fn reachable(max_level: u32, tables: &Tables) -> BTreeSet<Id<Quest>> {
    let (mut done, mut mind, mut luck) = (BTreeSet::new(), 0, 0);
    loop {
        let before = done.len();
        for quest in tables.quests.iter() {
            let needs = &quest.needs;
            // One that failed to load has a fault of its own.
            let is_behind =
                |&earlier: &Id<Quest>| done.contains(&earlier) || tables.quests.get(earlier).is_none();
            let is_open = needs.level <= max_level && needs.mind <= mind && needs.luck <= luck;
            if is_open && needs.after.iter().all(is_behind) && done.insert(quest.id) {
                (mind, luck) =
                    (quest.reward.mind.saturating_add(mind), quest.reward.luck.saturating_add(luck));
            }
        }
        if done.len() == before {
            return done;
        }
    }
}

fn in_cycles(tables: &Tables) -> impl Iterator<Item = Objection> {
    let after = tables.quests.iter().map(|quest| (quest.id, quest.needs.after.clone())).collect();
    cycles(&after).into_iter().map(|cycle| {
        let message = format!("these quests come after one another, in a cycle: {}", spell(&cycle));
        Objection::to(cycle[0], "needs.after", message).suggesting("let one of them come first")
    })
}

/// Those that have a habitat, and their company.
fn wildlife(tables: &Tables) -> BTreeSet<Id<Creature>> {
    let hosts = tables.creatures.iter().filter(|host| !host.habitats.is_empty());
    hosts.flat_map(|host| host.company.iter().map(|one| one.creature).chain([host.id])).collect()
}

/// Whatever is sold, dropped, made, caught or paid.
fn obtainable(tables: &Tables) -> BTreeSet<Id<Item>> {
    let harvests =
        tables.creatures.iter().filter_map(|creature| creature.harvest).map(|harvest| harvest.loot);
    let dropped = beasts(tables).flat_map(|(_, beast)| beast.loot.iter().copied()).chain(harvests);
    let finds = dropped.filter_map(|loot| tables.loot.get(loot)).flat_map(|loot| &loot.finds);
    let mut items: BTreeSet<_> = finds.flat_map(|find| find.items.iter().copied()).collect();
    items.extend(tables.npcs.iter().flat_map(Npc::wares));
    items.extend(tables.shoals.iter().map(|shoal| shoal.item));
    items.extend(tables.crafts.iter().map(|craft| craft.makes.item));
    items.extend(tables.brews.iter().flat_map(|brew| &brew.strengths).map(|strength| strength.makes));
    items.extend(tables.quests.iter().flat_map(|quest| &quest.reward.goods).map(|parcel| parcel.item));
    items.extend(tables.recipes.iter().filter_map(|recipe| match recipe.makes {
        Product::Material { item } => Some(item),
        Product::Gear { .. } => None,
    }));
    items
}

fn is_ward(tables: &Tables, npc: Id<Npc>) -> bool {
    tables.npcs.get(npc).is_some_and(|npc| npc.station == Station::Ward)
}

fn of_patrons(tables: &Tables, quest: &Quest) -> Verdict {
    let listeners = quest.steps.iter().filter_map(|step| step.task.listener());
    let mut people = listeners.chain(quest.giver).chain(quest.closer);
    require(
        !people.any(|npc| is_ward(tables, npc)),
        "a ward is not about to be spoken to",
        "name someone of another `station`",
    )?;
    let is_personal =
        quest.needs.affinity.or(quest.needs.reputation).is_some() || quest.thread == Thread::Nightly;
    require(quest.giver.is_some() || !is_personal, "it needs a giver", "add `giver`")
}

fn of_step(
    tables: &Tables,
    items: &BTreeSet<Id<Item>>,
    wildlife: &BTreeSet<Id<Creature>>,
    step: &Step,
) -> Verdict {
    require(
        step.summons.is_empty() || step.place.is_some(),
        "its summons have no `place` to come to",
        "add `place`",
    )?;
    if let Some(creature) = step.task.creature().and_then(|creature| tables.creatures.get(creature)) {
        return of_quarry(wildlife, step, creature);
    }
    let island = |place| tables.places.get(place).map(|place| place.island);
    match step.task {
        Task::Find => require(step.place.is_some(), "there is no `place` to find", "add `place`"),
        Task::Bring { item, .. } => {
            require(items.contains(&item), "that item cannot be had anywhere", SUPPLY)
        }
        Task::Escort { npc } => tables.npcs.get(npc).map_or(Ok(()), |ward| {
            require(
                ward.station == Station::Ward,
                "only a ward can be escorted",
                "name someone whose `station` is ward",
            )?;
            require(
                step.place.is_some_and(|to| island(to) == island(ward.place)),
                "it needs a `place` on the ward's island",
                "name one",
            )
        }),
        Task::Make { craft } => {
            let mut takes = tables.crafts.get(craft).into_iter().flat_map(|craft| &craft.takes);
            require(
                takes.all(|parcel| items.contains(&parcel.item)),
                "what that craft takes cannot be had anywhere",
                SUPPLY,
            )
        }
        Task::Catch { item } => require(
            tables.shoals.iter().any(|shoal| item.is_none_or(|item| item == shoal.item)),
            "that bites nowhere",
            "add a shoal of it",
        ),
        Task::Learn { course } => {
            let has_ranks =
                tables.courses.get(course).is_none_or(|course| step.count as usize <= course.ranks.len());
            require(has_ranks, "that course has fewer ranks", "lower `count`")
        }
        _ => Ok(()),
    }
}

fn of_quarry(wildlife: &BTreeSet<Id<Creature>>, step: &Step, creature: &Creature) -> Verdict {
    require(
        wildlife.contains(&creature.id) || is_summoned(step, creature),
        "that creature lives nowhere",
        "give it `habitats`, or put it in the step's `summons`",
    )?;
    match step.task {
        Task::Slay { .. } => require(
            creature.role != Role::Fixture && !creature.practice,
            "that cannot be killed",
            "name another creature",
        ),
        Task::Gather { .. } => {
            require(creature.harvest.is_some(), "nothing can be gathered from that", "give it a `harvest`")
        }
        Task::Tame { .. } => require(creature.tameable, "that cannot be tamed", "make it `tameable`"),
        Task::Lure { .. } => require(creature.beast.speed > 0.0, "that never moves", "give it a `speed`"),
        _ => Ok(()),
    }
}

fn is_summoned(step: &Step, creature: &Creature) -> bool {
    step.summons.iter().any(|troop| troop.creature == creature.id)
}

fn of_waiting(tables: &Tables, quest: &Quest) -> Option<Objection> {
    let is_always_about = |step: &Step, creature: &Creature| {
        let keeps_no_hours = creature.when.is_always() || creature.off_hours == OffHours::Weaker;
        is_summoned(step, creature)
            || keeps_no_hours && creature.habitats.iter().any(|one| one.when.is_always())
    };
    let waits = |step: &Step| {
        let quarry = step.task.creature().and_then(|creature| tables.creatures.get(creature));
        !step.when.is_always()
            || quarry.is_some_and(|creature| !is_always_about(step, creature))
            || step.place.and_then(|place| tables.places.get(place)).is_some_and(|place| place.floods)
    };
    let plain = Needs { level: quest.needs.level, after: quest.needs.after.clone(), ..Needs::default() };
    let step = quest.steps.iter().position(waits).map(|index| format!("steps.{index}"));
    let field =
        step.or((quest.needs != plain).then(|| "needs".into())).filter(|_| quest.thread == Thread::Main)?;
    let objection =
        Objection::to(quest.id, field, "a main quest may wait for nothing but a level and other quests");
    Some(objection.suggesting("put a creature that keeps hours in the step's `summons`"))
}

fn of_text(text: &Text, quest: &Quest) -> impl Iterator<Item = Objection> {
    let steps = (1..).zip(&quest.steps).flat_map(|(number, step)| {
        let said = step.task.listener().map(|_| quest.line(format!("{number}-said")));
        [quest.line(number)].into_iter().chain(said)
    });
    [quest.line("offer"), quest.line("thanks")].into_iter().chain(steps).filter_map(|key| {
        if text.wordings(&key.0).is_none() {
            let objection =
                Objection::to(quest.id, "", format!("the line `{}` is missing from the text", key.0));
            return Some(
                objection.suggesting(format!("add `{} = …` to a file of each language in text/", key.0)),
            );
        }
        wordiness(text, &key).map(|message| Objection::to(quest.id, "", message).suggesting(SHORTEN))
    })
}
