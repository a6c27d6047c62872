//! Goals about how much threat a wave has to spend, and how much it does spend.

use yvaldis_account::Account;
use yvaldis_arena::{Attendance, Wave};
use yvaldis_pack::{
    Pack,
    goal::{Budget, Budgets, Goal},
};

use super::{Case, Evidence, Miss, percent, verdict::Findings};
use crate::{Contender, Estimate, Figure, Measure, Scale, Spread, Trials};

pub(super) fn findings(pack: &Pack, goal: &Goal, budgets: &Budgets, trials: Trials) -> Findings {
    let newcomer = Account::new(pack, &pack.classes[Contender::first_class(pack)]);
    let spend = |budget: &Budget, seed| {
        let mut account = newcomer.clone();
        (account.campaign.selected, account.campaign.seed) = (Some(budget.wave), seed);
        (seed, Wave::next(pack, &account, Attendance::Present).plan.spent)
    };
    Findings {
        seeds: Some(trials.seeds),
        measure: Measure::ShareOfSeeds,
        wanted: format!("{} or more", percent(goal.share)),
        classes_needed: None,
        cases: trials.run_each(&budgets.waves, spend, |meant, tries| case(pack, goal, meant, &tries)),
    }
}

fn case(pack: &Pack, goal: &Goal, meant: &Budget, tries: &[(u64, u32)]) -> Case {
    let (budget, [least, most]) = (pack.arena.waves.budget(meant.wave), meant.spends);
    let misses = || tries.iter().filter(|(_, spent)| !(least..=most).contains(spent));
    let measured = Estimate::of_share(tries.len() - misses().count(), tries.len());
    let spent = Spread::of(tries.iter().map(|&(_, spent)| spent as f32));
    let miss = |seed, cause| Miss { seed, cause, replay: None };
    let wrong_budget = (budget != meant.budget)
        .then(|| miss(None, format!("its budget is {budget}, where {} is meant", meant.budget)));
    let stray = misses()
        .next()
        .map(|&(seed, spent)| miss(Some(seed), format!("it spent {spent}, outside {least}–{most}")));
    Case {
        subject: "budget",
        variant: format!("wave {}", meant.wave),
        holds: wrong_budget.is_none() && measured.value >= goal.share,
        fails_goal: false,
        measured,
        usually: format!("spent {}–{} of {budget}", spent.least, spent.most),
        miss: wrong_budget.or(stray),
        class: None,
        evidence: evidence(goal, meant, budget, tries),
        strength: [measured.value, 0.0],
    }
}

fn evidence(goal: &Goal, meant: &Budget, budget: u32, tries: &[(u64, u32)]) -> Evidence {
    let (wanted, [least, most]) = (meant.budget as f32, meant.spends.map(|bound| bound as f32));
    let spent = Figure::new("spent", Scale::Plain, tries.iter().map(|&(_, spent)| spent as f32));
    let spent = spent.at_least(least).at_most(most);
    let room = |&one: &f32| match spent.excess(one) + (budget as f32 - wanted).abs() {
        0.0 => 1.0,
        miss => -miss / wanted.max(1.0),
    };
    let rooms: Vec<_> = spent.samples.iter().map(room).collect();
    let budget = Figure::exact("budget", Scale::Plain, budget as f32).near(wanted, 0.0);
    Evidence::by_seed(goal, rooms, [spent, budget])
}
