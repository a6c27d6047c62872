//! Goals about how far a party gets in the Arena, and how long a wave takes it.

use yvaldis_pack::{
    Pack,
    goal::{Ending, Goal, Waves},
};

use super::{Case, Evidence, Miss, classes, evidence::Finish, percent, verdict::Findings};
use crate::{Attempt, Estimate, Measure, Party, Spread, Trials};

pub(super) fn findings(pack: &Pack, goal: &Goal, waves: &Waves, trials: Trials) -> Findings {
    let parties: Vec<_> = classes(pack, waves.classes.as_deref())
        .flat_map(|class| waves.stands.iter().map(move |&stand| Party::new(pack, class, stand)))
        .collect();
    let weigh = |party: &Party, attempts: Vec<Attempt>| case(goal, &waves.endings, party, &attempts);
    Findings {
        seeds: Some(trials.seeds),
        measure: Measure::ShareOfSeeds,
        wanted: format!("{} or more", percent(goal.share)),
        classes_needed: None,
        cases: trials.run_each(&parties, |party, seed| party.attempt(pack, seed), weigh),
    }
}

fn case(goal: &Goal, endings: &[Ending], party: &Party, attempts: &[Attempt]) -> Case {
    let misses = || attempts.iter().filter(|one| finish(one).best_room(endings) < 0.0);
    let measured = Estimate::of_share(attempts.len() - misses().count(), attempts.len());
    let won = attempts.iter().filter(|one| one.won).count();
    let seconds = Spread::of(attempts.iter().map(|one| one.seconds));
    let health = Spread::of(attempts.iter().map(|one| one.lowest_health));
    Case {
        subject: party.class.as_str(),
        variant: format!("level {} on wave {}", party.level, party.wave),
        holds: measured.value >= goal.share,
        fails_goal: false,
        measured,
        usually: format!(
            "won {won}, in {:.0}–{:.0} s, lowest health {:.0}–{}",
            seconds.least,
            seconds.most,
            health.least * 100.0,
            percent(health.most)
        ),
        miss: misses().next().map(|attempt| Miss {
            seed: Some(attempt.seed),
            cause: cause(attempt),
            replay: Some(party.attempt_command(attempt.seed)),
        }),
        class: Some(party.class),
        evidence: Evidence::of_fights(goal, endings, &Vec::from_iter(attempts.iter().map(finish))),
        strength: [measured.value, 0.0],
    }
}

fn finish(&Attempt { won, seconds, lowest_health, monsters, monsters_left, .. }: &Attempt) -> Finish {
    Finish { won, seconds, lowest_health, foe_left: monsters_left as f32 / monsters.max(1) as f32 }
}

fn cause(attempt: &Attempt) -> String {
    let Attempt { seconds, monsters, monsters_left, ref ledger, .. } = *attempt;
    let worst = ledger.taken.iter().max_by(|a, b| a.damage.total_cmp(&b.damage));
    let harm = worst.map_or("no one was hurt".into(), |worst| {
        format!("{} did {} of the harm", worst.id, percent(worst.share_of(&ledger.taken)))
    });
    if attempt.won {
        format!("cleared in {seconds:.0} s, never below {} health; {harm}", percent(attempt.lowest_health))
    } else {
        format!("lost after {seconds:.0} s, with {monsters_left} of {monsters} monsters left; {harm}")
    }
}
