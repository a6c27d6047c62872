//! How an adventurer chooses. Each option has an appeal, by temperament, which distance and danger cut down.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Activity, Commodity, Motive, Purpose, Rate, Temperament};

use super::{
    Adventurer, errand,
    prospect::{self, Forces, Prospect},
};
use crate::{Holding, Key, News, body::might, reign::ROUND, scene::Scene, terrain};

/// How many of the options that were passed over are remembered.
const RIVALS: usize = 3;
/// What they are doing already is worth this much more, so that they do not dither.
const RESOLVE: f32 = 1.25;
/// Going this far halves an option's worth.
const LONG_WALK: f32 = 70.0;
/// The odds against them, as the foes' might over their side's: those that are no concern, those that they
/// will not face, and those from which they run.
const SAFE: f32 = 0.5;
const HOPELESS: f32 = 1.3;
const ROUT: f32 = 2.2;
/// Below this share of health they think of a cure, and they keep at it until this one.
const WOUNDED: f32 = 0.7;
const HALE: f32 = 0.95;

/// The appeal of each activity to an ordinary temperament.
mod appeal {
    pub const IDLING: f32 = 4.0;
    pub const RAIDING: f32 = 12.0;
    pub const EXPLORING: f32 = 13.0;
    pub const HUNTING: f32 = 26.0;
    pub const SHOPPING: f32 = 26.0;
    pub const LOOTING: f32 = 30.0;
    pub const DELVING: f32 = 36.0;
    pub const DEFENDING: f32 = 44.0;
    /// That of a boundless bounty.
    pub const QUESTING: f32 = 110.0;
    /// For one who is at death's door.
    pub const HEALING: f32 = 130.0;
    pub const FLEEING: f32 = 200.0;
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub activity: Activity,
    pub motive: Motive,
    pub worth: f32,
    pub at: Vec2,
    /// A monster, a building, a chest or a bounty.
    pub about: Option<Key>,
    /// What they would gain, or pay.
    pub gold: u32,
    pub commodity: Option<Commodity>,
}

impl Plan {
    pub fn idling(at: Vec2) -> Self {
        Self::new(Activity::Idling, Motive::NothingBetter, appeal::IDLING, at)
    }

    fn new(activity: Activity, motive: Motive, worth: f32, at: Vec2) -> Self {
        Self { activity, motive, worth, at, about: None, gold: 0, commodity: None }
    }

    fn is_like(&self, other: &Self) -> bool {
        (self.activity, self.about) == (other.activity, other.about)
    }
}

/// One adventurer, as they feel at this moment.
struct Mind<'a> {
    scene: &'a Scene<'a>,
    me: &'a Adventurer,
    temperament: &'a Temperament,
    courage: f32,
    here: Vec2,
    health: f32,
    might: f32,
}

/// Half of the adventurers think again in each round, and so does anyone in a fight or at a loss.
pub(crate) fn deliberate(scene: &mut Scene) {
    if scene.adventurers.is_empty() {
        return;
    }
    let monsters = Forces::of(scene, scene.monsters.iter().map(|one| &one.body));
    let guards = Forces::of(scene, scene.guards.iter().map(|one| &one.body));
    let comrades = Forces::of(scene, scene.adventurers.iter().map(|one| &one.body));
    let (mut prospects, mut options) = (prospect::draw_up(scene, &monsters, &guards), Vec::new());
    for index in 0..scene.adventurers.len() {
        let Adventurer { body, plan: old, .. } = &scene.adventurers[index];
        let (old, unit) = (*old, &scene.field[body.unit]);
        let (here, is_fighting) = (unit.at(), unit.is_fighting(scene.now));
        let is_due = (scene.now.0 / ROUND.0 + body.key).is_multiple_of(2) || old.activity == Activity::Idling;
        if !is_due && !is_fighting {
            continue;
        }
        let (frontier, haunt) = (frontier(scene, here, old), haunt(scene, index, old));
        let mind = Mind::of(scene, index);
        options.clear();
        options.push(Plan::idling(haunt));
        options.extend(frontier.map(|at| mind.exploring(at)));
        options.extend(prospects.iter().filter_map(|prospect| mind.weigh(prospect)));
        options.extend(scene.holdings.iter().filter_map(|shop| mind.shopping(shop)));
        let odds =
            is_fighting.then(|| monsters.near(here) / (comrades.near(here) + guards.near(here)).max(1.0));
        options.extend(mind.retreat(odds));
        options.iter_mut().filter(|option| option.is_like(&old)).for_each(|option| option.worth *= RESOLVE);
        let strength = mind.might;
        let plan = adopt(scene, index, &mut options);
        // The next to choose knows who has just set out.
        let joined =
            prospects.iter_mut().filter(|one| Some(one.about) == plan.about && plan.about != old.about);
        joined.for_each(|prospect| prospect.company += strength);
    }
}

fn adopt(scene: &mut Scene, index: usize, options: &mut [Plan]) -> Plan {
    options.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    let me = &mut scene.adventurers[index];
    let plan = Plan { motive: motive_for(&options[0]), ..options[0] };
    me.rivals.clear();
    for &option in &options[1..] {
        // Every bounty that is passed over tells the ruler something, and one of each other kind is enough.
        let is_new = option.activity == Activity::Questing
            || me.rivals.iter().all(|rival| rival.activity != option.activity);
        if is_new && option.activity != Activity::Idling && me.rivals.len() < RIVALS {
            me.rivals.push(option);
        }
    }
    let is_new = !std::mem::replace(&mut me.plan, plan).is_like(&plan);
    if is_new {
        me.lingered = 0.0;
    }
    if let (true, Activity::Questing, Some(bounty)) = (is_new, plan.activity, plan.about) {
        let name = me.person.name.clone();
        scene.tell(News::Took { name, bounty, at: plan.at });
    }
    errand::set_out(scene, index);
    plan
}

/// What speaks for an option, whatever speaks against it.
fn motive_for(plan: &Plan) -> Motive {
    match (plan.motive, plan.activity) {
        (Motive::TooFar | Motive::TooDangerous, Activity::Questing | Activity::Looting) => Motive::Gold,
        (Motive::TooFar | Motive::TooDangerous, Activity::Defending) => Motive::Duty,
        (Motive::TooFar | Motive::TooDangerous, Activity::Delving | Activity::Exploring) => Motive::Curiosity,
        (Motive::TooFar | Motive::TooDangerous, _) => Motive::Glory,
        (motive, _) => motive,
    }
}

/// Somewhere in the fog: where they were bound, or the nearest of a few spots at random.
fn frontier(scene: &mut Scene, here: Vec2, old: Plan) -> Option<Vec2> {
    const GUESSES: usize = 4;
    if old.activity == Activity::Exploring && old.about.is_none() && !scene.fog.is_known(old.at) {
        return Some(old.at);
    }
    let radius = scene.map().radius;
    let guesses =
        [(); GUESSES].map(|()| scene.dice.whims.within(radius)).map(|at| scene.field.pillars.clear_of(at));
    let hidden = guesses.into_iter().filter(|&at| !scene.fog.is_known(at));
    hidden.min_by(|a, b| a.distance_squared(here).total_cmp(&b.distance_squared(here)))
}

/// Where they would pass the time, near home.
fn haunt(scene: &mut Scene, index: usize, old: Plan) -> Vec2 {
    const STROLL: f32 = 14.0;
    const RESTLESSNESS: f32 = 0.1;
    if old.activity == Activity::Idling && !scene.dice.whims.chance(RESTLESSNESS) {
        return old.at;
    }
    let home =
        scene.adventurers[index].home.and_then(|home| scene.holding(home)).map_or(Vec2::ZERO, Holding::at);
    terrain::beside(scene, home, STROLL)
}

impl<'a> Mind<'a> {
    fn of(scene: &'a Scene<'a>, index: usize) -> Self {
        let me = &scene.adventurers[index];
        let (unit, temperament) =
            (&scene.field[me.body.unit], &scene.pack.temperaments[me.person.temperament]);
        let courage = temperament.courage * scene.rates[Rate::Courage];
        Self {
            scene,
            me,
            temperament,
            courage,
            here: unit.at(),
            health: unit.fighter.health_share(),
            might: might(unit),
        }
    }

    fn nearness(&self, at: Vec2) -> f32 {
        LONG_WALK / (LONG_WALK + self.here.distance(at))
    }

    fn exploring(&self, at: Vec2) -> Plan {
        let worth = appeal::EXPLORING * self.temperament.curiosity * self.nearness(at);
        Plan::new(Activity::Exploring, Motive::Curiosity, worth, at)
    }

    fn weigh(&self, prospect: &Prospect) -> Option<Plan> {
        let &Prospect { activity, about, at, gold, danger, .. } = prospect;
        let (temperament, is_mine) = (self.temperament, self.me.plan.about == Some(about));
        let company = (prospect.company - if is_mine { self.might } else { 0.0 }).max(0.0);
        // How much the gold means to them, from 0 to 1. A defence pays as well in its last second as in its first.
        let fair = (120.0 + 30.0 * self.me.person.level as f32) * prospect.share_left;
        // It is shared with all who go, but no one storms a lair alone.
        let share = gold as f32 / if prospect.is_lair { 1.0 } else { 1.0 + company / self.might.max(1.0) };
        let lure = share / (share + fair);
        let (appeal, motive, nerve) = match activity {
            Activity::Looting if !is_mine && self.scene.takers(about).next().is_some() => return None,
            Activity::Delving | Activity::Exploring if self.me.visited.contains(&about) => return None,
            Activity::Looting => (appeal::LOOTING * temperament.greed, Motive::Gold, 1.0),
            Activity::Delving => (appeal::DELVING * temperament.curiosity, Motive::Curiosity, 1.0),
            Activity::Exploring => (2.0 * appeal::EXPLORING * temperament.curiosity, Motive::Curiosity, 1.0),
            Activity::Questing => (
                appeal::QUESTING * temperament.greed * lure,
                Motive::Gold,
                1.0 + 1.5 * lure * temperament.greed,
            ),
            Activity::Defending if prospect.is_at_seat => {
                (1.5 * appeal::DEFENDING * temperament.duty, Motive::Duty, 3.0)
            }
            Activity::Defending => {
                (appeal::DEFENDING * temperament.duty, Motive::Duty, 1.0 + temperament.duty / 2.0)
            }
            // No one storms a lair unpaid, but one who has far outgrown it.
            Activity::Raiding => (appeal::RAIDING * self.courage, Motive::Glory, 0.3),
            _ if danger < self.might * SAFE => (appeal::HUNTING * self.courage, Motive::EasyPrey, 1.0),
            _ => (appeal::HUNTING * self.courage, Motive::Glory, 1.0),
        };
        // Even an empty lair may breed at any moment.
        let danger = if prospect.is_lair { danger.max(self.might) } else { danger };
        let odds = danger / ((self.might + company + prospect.guards) * self.courage * nerve).max(1.0);
        let safety = ((HOPELESS - odds) / (HOPELESS - SAFE)).clamp(0.0, 1.0);
        // Nor does a small matter need everyone.
        let others = company + if activity == Activity::Hunting { prospect.guards } else { 0.0 };
        let is_crowded =
            !prospect.is_lair && activity != Activity::Delving && others > 3.0 * danger.max(self.might / 2.0);
        let nearness = self.nearness(at);
        let motive = match motive {
            _ if safety < nearness.min(0.7) => Motive::TooDangerous,
            _ if nearness < 0.55 => Motive::TooFar,
            motive => motive,
        };
        let worth = appeal * nearness * safety * if is_crowded { 0.3 } else { 1.0 };
        Some(Plan { about: Some(about), gold, ..Plan::new(activity, motive, worth, at) })
    }

    fn shopping(&self, shop: &Holding) -> Option<Plan> {
        let (commodity, price) = errand::bargain(self.scene, self.me, shop)?;
        let rarity = if matches!(shop.entry(self.scene.pack).purpose, Purpose::Stall) { 2.0 } else { 1.0 };
        let worth = appeal::SHOPPING * rarity * self.temperament.ambition * self.nearness(shop.at());
        let plan = Plan::new(Activity::Shopping, Motive::Ambition, worth, shop.at());
        Some(Plan { about: Some(shop.body.key), gold: price, commodity: Some(commodity), ..plan })
    }

    /// To the best place of healing. `odds` are those of the fight that they are in.
    fn retreat(&self, odds: Option<f32>) -> Option<Plan> {
        let (pack, doing) = (self.scene.pack, self.me.plan);
        let is_mending = matches!(doing.activity, Activity::Healing | Activity::Fleeing);
        let is_outmatched = odds.is_some_and(|odds| odds > ROUT * self.courage);
        let is_bleeding = self.health < self.temperament.flees_below / self.scene.rates[Rate::Courage].sqrt();
        if !is_outmatched && !is_bleeding && self.health >= if is_mending { HALE } else { WOUNDED } {
            return None;
        }
        let cure = |one: &Holding| errand::cure(pack, self.me, one) * self.nearness(one.at()).powi(2);
        let refuge = self.scene.holdings.iter().max_by(|a, b| cure(a).total_cmp(&cure(b)))?;
        let is_there = errand::is_at(self.scene, self.here, refuge);
        let (activity, motive, worth) = match odds {
            // At the door there is nowhere left to run.
            Some(_) if is_bleeding && !is_there => (Activity::Fleeing, Motive::Wounds, appeal::FLEEING),
            Some(_) if is_outmatched && !is_there => (Activity::Fleeing, Motive::Outmatched, appeal::FLEEING),
            Some(_) if !is_mending => {
                (Activity::Healing, Motive::Wounds, appeal::HUNTING * (1.0 - self.health))
            }
            _ => (
                Activity::Healing,
                Motive::Wounds,
                appeal::HEALING * (1.0 - self.health).max(if is_there { 0.3 } else { 0.0 }),
            ),
        };
        Some(Plan { about: Some(refuge.body.key), ..Plan::new(activity, motive, worth, refuge.at()) })
    }
}
