//! Tries a goal: each kind of experiment makes cases, and the cases make the verdict.

mod blows;
mod budgets;
mod damage;
mod duels;
mod earnings;
mod evidence;
mod inquiry;
mod journeys;
mod moves;
mod parties;
mod plain_attacks;
mod profits;
mod quests;
mod reigns;
mod verdict;
mod visits;
mod waves;

pub use evidence::Evidence;
pub use inquiry::Inquiry;
use verdict::Findings;
pub use verdict::{Case, Miss, Verdict};
use yvaldis_pack::{
    Boss, Class, Id, Pack,
    goal::{Bounds, Experiment, Goal, Pairings},
};

use crate::{Contender, Reflexes, Trials, percent};

pub fn judge(pack: &Pack, goal: &Goal, reflexes: Reflexes, trials: Trials) -> Verdict {
    Verdict::new(goal, findings(pack, goal, reflexes, trials))
}

fn findings(pack: &Pack, goal: &Goal, reflexes: Reflexes, trials: Trials) -> Findings {
    let trials = Trials { seeds: trials.seeds.min(goal.most_seeds.unwrap_or(u32::MAX)), ..trials };
    match &goal.experiment {
        Experiment::Duels(duels) => duels::findings(pack, goal, duels, reflexes, trials),
        Experiment::Damage(damage) => damage::findings(pack, goal, damage, trials),
        Experiment::PlainAttacks(attacks) => plain_attacks::findings(pack, goal, attacks, trials),
        Experiment::WaysOut(ways_out) => moves::ways_out(pack, ways_out, reflexes),
        Experiment::Coverage(coverage) => moves::coverage(pack, coverage),
        Experiment::Journeys(journeys) => journeys::findings(pack, goal, journeys, trials),
        Experiment::Quests(quests) => quests::findings(pack, goal, quests, trials),
        Experiment::Profits => profits::findings(pack),
        Experiment::Waves(waves) => waves::findings(pack, goal, waves, trials),
        Experiment::Budgets(budgets) => budgets::findings(pack, goal, budgets, trials),
        Experiment::Earnings(earnings) => earnings::findings(pack, earnings, trials),
        Experiment::Visits(visits) => visits::findings(pack, visits, trials),
        Experiment::Reigns(reigns) => reigns::held(pack, reigns, trials),
        Experiment::Bounties(bounties) => reigns::losses(pack, bounties, trials),
        Experiment::Parties(parties) => parties::findings(pack, parties, trials),
        Experiment::Blows(wanted) => blows::to_fell_a_hero(pack, goal, wanted, trials),
        Experiment::Toughness(wanted) => blows::to_fell_a_creature(pack, goal, wanted, trials),
    }
}

/// In the order that a player meets them.
fn bosses(pack: &Pack) -> Vec<&Boss> {
    let mut bosses: Vec<_> = pack.bosses.iter().collect();
    bosses.sort_by_key(|boss| boss.level);
    bosses
}

/// Each boss with each class, in each job that the class could have.
fn pair<'a>(pack: &'a Pack, pairings: &Pairings, levels_below: u32) -> Vec<(&'a Boss, Contender)> {
    let mut pairs = Vec::new();
    for boss in bosses(pack).into_iter().filter(|boss| is_paired(boss, pairings)) {
        let mut heroes = Contender::of_each_class(pack, boss.level.saturating_sub(levels_below).max(1));
        heroes.retain(|hero| is_among(hero.class, pairings.classes.as_deref()));
        pairs.extend(heroes.into_iter().flat_map(|hero| hero.in_each_job(pack)).map(|hero| (boss, hero)));
    }
    pairs
}

fn is_paired(boss: &Boss, pairings: &Pairings) -> bool {
    pairings.bosses.as_ref().map_or(boss.is_of_the_field(), |named| named.contains(&boss.id))
}

/// Those that are wanted, or all of them, in the order that a new player is offered them.
fn classes(pack: &Pack, wanted: Option<&[Id<Class>]>) -> impl Iterator<Item = Id<Class>> {
    let all = Contender::of_each_class(pack, 1).into_iter().map(|hero| hero.class);
    all.filter(move |&class| is_among(class, wanted))
}

/// How far a value is within its nearest bound, as a share of that bound: negative if it is outside.
fn room_in(bounds: Bounds, value: f32) -> Option<f32> {
    let above = bounds.at_least.map(|least| (value - least) / least.max(f32::EPSILON));
    let below = bounds.at_most.map(|most| (most - value) / most.max(f32::EPSILON));
    above.into_iter().chain(below).reduce(f32::min)
}

fn in_words(bounds: Bounds, figure: impl Fn(f32) -> String) -> String {
    let least = bounds.at_least.map(|least| format!("{} or more", figure(least)));
    let most = bounds.at_most.map(|most| format!("{} or less", figure(most)));
    least.into_iter().chain(most).collect::<Vec<_>>().join(", ")
}

fn is_among<T>(id: Id<T>, wanted: Option<&[Id<T>]>) -> bool {
    wanted.is_none_or(|wanted| wanted.contains(&id))
}
