//! Where a quest sends a player next.

use glam::Vec2;
use yvaldis_account::Account;
use yvaldis_pack::{
    Id, Npc, Pack, Period, Point, Quest, Task,
    land::{Island, Place},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Marker {
    pub island: Id<Island>,
    pub place: Id<Place>,
    pub at: Vec2,
    pub npc: Option<Id<Npc>>,
}

impl Marker {
    /// `at` is from the place's centre.
    pub(crate) fn at(pack: &Pack, place: Id<Place>, at: Point) -> Self {
        let island = pack.places[place].island;
        Self { island, place, at: pack.land(island).centre(place) + Vec2::from(at), npc: None }
    }

    /// Where a person's shift starts.
    pub fn of(pack: &Pack, npc: Id<Npc>, period: Period) -> Self {
        let (place, mut spots) = pack.npcs[npc].haunts(period);
        Self { npc: Some(npc), ..Self::at(pack, place, spots.next().unwrap_or_default()) }
    }
}

/// For an active quest. Some steps can be done anywhere, and have none.
pub fn marker(pack: &Pack, account: &Account, quest: &Quest, period: Period) -> Option<Marker> {
    let person = |npc| Some(Marker::of(pack, npc, period));
    let progress = account.journal.active.get(&quest.id)?;
    let Some(step) = quest.steps.get(progress.step) else { return quest.closer.and_then(person) };
    let given = step.place.map(|place| Marker::at(pack, place, step.at));
    match step.task {
        Task::Talk { npc } => person(npc),
        Task::Bring { item, npc } => given.filter(|_| account.bag.count(item) < step.count).or(person(npc)),
        Task::Escort { npc } if !progress.is_under_way => person(npc),
        Task::Learn { course } => person(pack.courses[course].trainer),
        Task::Fell { boss } => Some(Marker::at(pack, pack.bosses[boss].clearing, Point::default())),
        Task::Repel { incident } => {
            Some(Marker::at(pack, pack.incidents[incident].place, pack.incidents[incident].at))
        }
        task => given.or_else(|| {
            let habitat = pack.creatures[task.creature()?].habitats.first()?;
            Some(Marker::at(pack, habitat.place, habitat.at.unwrap_or_default()))
        }),
    }
}
