//! Goals about how fights with bosses end, and why one did not end as it should.

use yvaldis_pack::{
    Pack,
    goal::{Duels, Ending, Goal},
};

use super::{Case, Evidence, Miss, evidence::Finish, pair, percent, verdict::Findings};
use crate::{Contender, Duel, Estimate, Fight, Measure, Player, Reflexes, Spread, Summary, Trials};

pub(super) fn findings(
    pack: &Pack,
    goal: &Goal,
    duels: &Duels,
    reflexes: Reflexes,
    trials: Trials,
) -> Findings {
    let player = Player { profile: duels.profile, reflexes };
    let pairs = pair(pack, &duels.pairings, duels.levels_below).into_iter();
    let all: Vec<_> = pairs
        .map(|(boss, hero)| Duel {
            boss: boss.id,
            hero: Contender { potions: duels.potions, ..hero },
            player,
        })
        .collect();
    let weigh = |duel: &Duel, fights: Vec<Fight>| case(goal, &duels.endings, duel, &fights);
    Findings {
        seeds: Some(trials.seeds),
        measure: Measure::ShareOfSeeds,
        wanted: format!("{} or more", percent(goal.share)),
        classes_needed: duels.classes_needed,
        cases: trials.run_each(&all, |duel, seed| duel.fight(pack, seed), weigh),
    }
}

fn case(goal: &Goal, endings: &[Ending], duel: &Duel, fights: &[Fight]) -> Case {
    let finishes: Vec<_> = fights.iter().map(finish).collect();
    let best_room = |fight| finish(fight).best_room(endings);
    let misses = || fights.iter().filter(|fight| best_room(fight) < 0.0);
    let measured = Estimate::of_share(fights.len() - misses().count(), fights.len());
    let Summary { won, seconds, lowest_health: health, .. } = Summary::of(fights);
    Case {
        subject: duel.boss.as_str(),
        variant: duel.hero.to_string(),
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
        miss: misses().next().map(|fight| Miss {
            seed: Some(fight.seed),
            cause: cause(endings, fight),
            replay: Some(duel.command(fight.seed)),
        }),
        class: Some(duel.hero.class),
        evidence: Evidence { duel: Some(*duel), ..Evidence::of_fights(goal, endings, &finishes) },
        strength: [measured.value, Spread::of(fights.iter().map(best_room)).least],
    }
}

fn finish(&Fight { won, seconds, lowest_health, boss_health, .. }: &Fight) -> Finish {
    Finish { won, seconds, lowest_health, foe_left: boss_health }
}

/// Tells the fight from the side on which it missed the ending that it came nearest to.
fn cause(endings: &[Ending], fight: &Fight) -> String {
    let nearest = endings.iter().max_by(|a, b| finish(fight).room(a).total_cmp(&finish(fight).room(b)));
    let Ending { seconds, lowest_health, .. } = *nearest.expect("a goal has at least one ending");
    let (took, lowest) = (format!("{:.0} s", fight.seconds), percent(fight.lowest_health));
    let (left, complaint) = (percent(fight.boss_health), fight.ledger.time.complaint());
    if let Some(killer) = fight.killed_by {
        format!("killed by {killer} after {took}, with the boss at {left}; {}", harm(fight))
    } else if fight.boss_went_home {
        format!("after {took} the fight had drifted past its leash, and the boss went home to heal")
    } else if !fight.won {
        format!("the boss was still at {left} after {took}; {complaint}")
    } else if seconds.at_most.is_some_and(|most| fight.seconds > most) {
        format!("too slow, at {took}; {complaint}")
    } else if seconds.at_least.is_some_and(|least| fight.seconds < least) {
        let best = fight.ledger.dealt.first().map(|best| (best.id, best.share_of(&fight.ledger.dealt)));
        let best = best.map(|(id, share)| format!("; {id} dealt {} of the damage", percent(share)));
        format!("too quick, at {took}{}", best.unwrap_or_default())
    } else if lowest_health.at_least.is_some_and(|least| fight.lowest_health < least) {
        format!("health fell to {lowest}; {}", harm(fight))
    } else {
        format!("won in {took}, never below {lowest} health; {}", harm(fight))
    }
}

fn harm(fight: &Fight) -> String {
    let taken = &fight.ledger.taken;
    let landed = format!("{} of {} telegraphs landed", fight.telegraphs_taken, fight.telegraphs);
    match taken.first() {
        Some(worst) => {
            format!("{landed}, and {} did {} of the harm", worst.id, percent(worst.share_of(taken)))
        }
        None => landed,
    }
}
