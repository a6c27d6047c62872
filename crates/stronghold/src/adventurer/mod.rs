//! Adventurers: how they come, grow and go.

mod choice;
mod errand;
mod person;
mod prospect;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Class, Id, Pack, Purpose, Rate, Ticks};
use yvaldis_sim::{March, Side};

pub use self::{
    choice::Plan,
    person::{GIFTS, Person},
};
pub(crate) use self::{choice::deliberate, errand::go_about};
use crate::{Body, Breed, Key, News, Refusal, Reign, scene::Scene};

/// Those who are this near a death have had a part in it.
pub(crate) const FRAY: f32 = 22.0;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Adventurer {
    pub body: Body,
    pub person: Person,
    pub gold: u32,
    /// Towards the next level.
    pub experience: f32,
    pub kills: u32,
    /// Their guild.
    pub home: Option<Key>,
    /// For one who has come with an event.
    pub leaves_at: Option<Ticks>,
    pub plan: Plan,
    /// The best of what they have passed over.
    #[serde(skip)]
    pub rivals: Vec<Plan>,
    /// Seconds spent where their plan has taken them.
    pub(crate) lingered: f32,
    /// The ruins that they have searched, and the portals that they know.
    pub(crate) visited: Vec<Key>,
}

impl Adventurer {
    /// Puts them on the field, or brings their unit in line with what they have become.
    pub(crate) fn stand(&mut self, scene: &mut Scene) {
        let mut unit = self.person.unit(scene.pack, Side::Heroes, self.body.at, scene.dice.luck.seed());
        unit.march(March { goal: self.body.at, ..March::default() });
        self.body.inhabit(scene, unit);
        self.person.provision(scene.pack, &mut scene.field[self.body.unit]);
    }

    pub fn is_veteran(&self, pack: &Pack) -> bool {
        self.leaves_at.is_none() && self.person.level >= pack.stronghold.adventurers.veteran_level
    }
}

impl Reign {
    pub fn adventurer(&self, key: Key) -> Option<&Adventurer> {
        self.adventurers.iter().find(|one| one.body.key == key)
    }

    /// That of an adventurer, a spy or a turncoat. No one else has one.
    pub fn name_of(&self, key: Key) -> &str {
        let turncoats = self.monsters.iter().filter_map(|one| match &one.breed {
            Breed::Turncoat(person) => Some((&one.body, person)),
            Breed::Creature { .. } => None,
        });
        let own = self.adventurers.iter().map(|one| (&one.body, &one.person));
        let mut all = own.chain(self.spies.iter().map(|spy| (&spy.body, &spy.guise))).chain(turncoats);
        all.find(|(body, _)| body.key == key).map_or("", |(_, person)| &person.name)
    }

    /// One who could be released.
    pub fn veteran(&self, pack: &Pack, key: Key) -> Result<&Person, Refusal> {
        self.is_ruled()?;
        let veteran = self.adventurer(key).filter(|one| one.is_veteran(pack));
        veteran.map(|one| &one.person).ok_or(Refusal::NoVeteran(pack.stronghold.adventurers.veteran_level))
    }

    pub(crate) fn mean_level(&self) -> u32 {
        let levels: u32 = self.adventurers.iter().map(|one| one.person.level).sum();
        (levels / self.adventurers.len().max(1) as u32).max(1)
    }
}

pub(crate) fn any_class(scene: &mut Scene) -> Id<Class> {
    let classes: Vec<_> = scene.pack.classes.ids().collect();
    *scene.dice.births.pick(&classes).expect("a pack has a class")
}

/// Returns their place among the adventurers, unless the kingdom is full.
pub(crate) fn recruit(
    scene: &mut Scene,
    (class, level): (Id<Class>, u32),
    at: Vec2,
    home: Option<Key>,
) -> Option<usize> {
    let person = Person::born(scene, class, level);
    welcome(scene, person, at, home)
}

pub(crate) fn welcome(scene: &mut Scene, person: Person, at: Vec2, home: Option<Key>) -> Option<usize> {
    let rules = &scene.rules().adventurers;
    if scene.adventurers.len() >= rules.most as usize {
        return None;
    }
    scene.tell(News::Recruited { name: person.name.clone(), class: person.class, at });
    let mut adventurer = Adventurer {
        body: Body::new(scene, at),
        person,
        gold: rules.purse,
        experience: 0.0,
        kills: 0,
        home,
        leaves_at: None,
        plan: Plan::idling(at),
        rivals: Vec::new(),
        lingered: 0.0,
        visited: Vec::new(),
    };
    adventurer.stand(scene);
    scene.adventurers.push(adventurer);
    scene.tally.recruited += 1;
    Some(scene.adventurers.len() - 1)
}

/// Makes a change that shows in their stats.
pub(crate) fn alter(scene: &mut Scene, index: usize, change: impl FnOnce(&mut Adventurer)) {
    let mut all = std::mem::take(&mut scene.adventurers);
    change(&mut all[index]);
    all[index].stand(scene);
    scene.adventurers = all;
}

pub(crate) fn set_level(scene: &mut Scene, index: usize, level: u32) {
    let (pack, top) = (scene.pack, scene.rules().adventurers.top_level);
    let was_veteran = scene.adventurers[index].is_veteran(pack);
    alter(scene, index, |one| (one.person.level, one.experience) = (level.clamp(1, top), 0.0));
    let one = &scene.adventurers[index];
    if one.is_veteran(pack) && !was_veteran {
        scene.tell(News::Seasoned { name: one.person.name.clone(), at: scene.field[one.body.unit].at() });
    }
}

/// Takes them out of the kingdom alive, and returns them and where they stood.
pub(crate) fn depart(scene: &mut Scene, index: usize) -> (Adventurer, Vec2) {
    let adventurer = scene.adventurers.remove(index);
    let at = scene.dismiss(adventurer.body.unit);
    (adventurer, at)
}

pub(crate) fn release(scene: &mut Scene, key: Key) -> Result<(), Refusal> {
    let name = scene.veteran(scene.pack, key)?.name.clone();
    let index = scene.adventurers.iter().position(|one| one.body.key == key).ok_or(Refusal::Gone)?;
    depart(scene, index);
    scene.tell(News::Released { name });
    Ok(())
}

pub(crate) fn fall(scene: &mut Scene, index: usize, at: Vec2) {
    let Person { name, class, .. } = scene.adventurers.remove(index).person;
    let is_theirs =
        |purpose: &Purpose| matches!(*purpose, Purpose::Guild { class: taught, .. } if taught == class);
    let guild = scene.pack.buildings.iter().find(|one| is_theirs(&one.purpose)).map(|guild| guild.rank(1));
    scene.tally.fallen += 1;
    scene.tally.losses += guild.map_or(0.0, |guild| guild.cost as f32 / guild.beds.max(1) as f32);
    scene.tell(News::Fell { name, class, at });
}

fn near(scene: &Scene, at: Vec2, radius: f32) -> Vec<usize> {
    let is_near = |index: &usize| {
        let unit = &scene.field[scene.adventurers[*index].body.unit];
        unit.is_alive() && unit.at().distance(at) <= radius
    };
    (0..scene.adventurers.len()).filter(is_near).collect()
}

/// Splits gold between those near a spot. Returns whether anyone is.
pub(crate) fn share_out(scene: &mut Scene, at: Vec2, radius: f32, gold: u32) -> bool {
    let present = near(scene, at, radius);
    let count = present.len() as u32;
    for (place, &index) in (0..).zip(&present) {
        let purse = &mut scene.adventurers[index].gold;
        *purse = purse.saturating_add(gold / count + u32::from(place < gold % count));
    }
    count > 0
}

/// For a kill. A band learns more in all than one alone, so that no one is the worse for company.
pub(crate) fn reward(scene: &mut Scene, at: Vec2, gold: u32, experience: f32) {
    let present = near(scene, at, FRAY);
    if !present.is_empty() {
        let kept = gold - scene.tax(gold);
        share_out(scene, at, FRAY, kept);
    }
    for &index in &present {
        scene.adventurers[index].kills += 1;
        teach(scene, index, experience / (present.len() as f32).sqrt());
    }
}

fn teach(scene: &mut Scene, pupil: usize, experience: f32) {
    let (gained, sharing) = (experience * scene.rates[Rate::Experience], scene.rates[Rate::Sharing]);
    for index in (0..scene.adventurers.len()).filter(|&index| index == pupil || sharing > 0.0) {
        let mut experience =
            scene.adventurers[index].experience + gained * if index == pupil { 1.0 } else { sharing };
        while let needed @ 1.. = scene.adventurers[index].person.experience_needed(scene.pack)
            && experience >= needed as f32
        {
            experience -= needed as f32;
            set_level(scene, index, scene.adventurers[index].person.level + 1);
        }
        scene.adventurers[index].experience = experience;
    }
}
