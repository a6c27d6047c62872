//! Ranks bought from trainers, and the techniques that a hero keeps ready.

use std::collections::BTreeMap;

use yvaldis_pack::{Course, Id, Pack, Rank, Skill};

use crate::{Account, Denial, Gold, Goods, Haul};

/// How many are held in each course.
pub type Ranks = BTreeMap<Id<Course>, u32>;

impl Account {
    pub fn rank_in(&self, course: Id<Course>) -> u32 {
        self.ranks.get(&course).copied().unwrap_or_default()
    }
}

/// The rank that the player may buy now.
pub fn next_rank<'a>(pack: &Pack, account: &Account, course: &'a Course) -> Result<&'a Rank, Denial> {
    let rank = course.ranks.get(account.rank_in(course.id) as usize).ok_or(Denial::NothingToTeach)?;
    if !course.suits(account.field.class) {
        Err(Denial::WrongClass)
    } else if account.level < rank.level {
        Err(Denial::LevelTooLow { needed: rank.level })
    } else if account.field.proficiency(pack, account.level) < rank.mastery {
        Err(Denial::MasteryTooLow { needed: rank.mastery })
    } else if account.standing.affinity(pack, course.trainer) < rank.affinity {
        Err(Denial::AffinityTooLow { needed: rank.affinity })
    } else if account.gold.0 < rank.gold.into() {
        Err(Denial::NotEnoughGold)
    } else {
        Ok(rank)
    }
}

/// Returns the fee, and what came with the lesson.
pub fn learn(pack: &Pack, account: &mut Account, course: &Course) -> Result<(Gold, Haul), Denial> {
    let rank = next_rank(pack, account, course)?;
    let goods: Vec<Goods> = rank.goods.iter().map(|&parcel| Goods::of(pack, parcel, account.level)).collect();
    account.bag = account.bag.with(pack, &goods)?;
    account.gold.0 -= u64::from(rank.gold);
    *account.ranks.entry(course.id).or_default() += 1;
    rank.brews.iter().for_each(|&brew| _ = account.brews.entry(brew).or_default());
    let has_room = account.field.techniques.len() < pack.ladder.society.techniques as usize;
    account.field.techniques.extend(rank.technique.filter(|_| has_room));
    Ok((Gold(rank.gold.into()), Haul { goods, ..Haul::default() }))
}

/// Puts a technique on the field hero's hotbar, in place of the oldest if need be, or takes it off.
pub fn ready(pack: &Pack, account: &mut Account, technique: Id<Skill>, on: bool) -> Result<(), Denial> {
    let teaches = |course: &&Course| {
        course
            .ranks
            .iter()
            .take(account.rank_in(course.id) as usize)
            .any(|rank| rank.technique == Some(technique))
    };
    let course = pack.courses.iter().find(teaches).ok_or(Denial::NotLearnt)?;
    if !course.suits(account.field.class) {
        return Err(Denial::WrongClass);
    }
    let readied = &mut account.field.techniques;
    readied.retain(|&other| other != technique);
    readied.extend(on.then_some(technique));
    readied.drain(..readied.len().saturating_sub(pack.ladder.society.techniques as usize));
    Ok(())
}
