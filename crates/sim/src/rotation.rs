//! Auto-combat: it picks targets, casts its rotation and drinks. It never dodges.

use yvaldis_pack::{Pack, PotionGroup, RotationStep, Skill, Ticks};

use crate::{Fighter, Gait, Kind, Unit, UnitId, aid, hero, turn::Turn};

/// How often it looks about when there is nothing to fight.
const SCAN: Ticks = Ticks(5);

pub(crate) fn play(turn: &mut Turn, id: UnitId) {
    let (pack, now) = (turn.pack, turn.now);
    if turn.foe_of(id).is_none() {
        let sought = now.is_beat(SCAN, 0).then(|| {
            hero::nearest_foe(turn, id, |foe| {
                foe.role.fights() && !foe.kind().is_practice(pack) && !foe.is_best_left_alone(pack)
            })
        });
        let Some(target) = sought.flatten() else { return };
        turn[id].target = Some(target);
    }
    let is_still = turn[id].footing.gait == Gait::Still;
    let team = hero::team(turn, id);
    team.attacking = true;
    team.pursuing |= is_still && now >= team.holds_until;
    let is_free = team.queued.is_none() && !turn[id].is_busy(now);
    drink_if_low(turn, id);
    if is_free && let Some(skill) = first_due(turn, id, turn[id].fighter.rotation(pack)) {
        hero::team(turn, id).queued = Some((skill.id, now));
    }
}

pub(crate) fn drink_if_low(turn: &mut Turn, id: UnitId) {
    if turn[id].is_fighting(turn.now) {
        [PotionGroup::Health, PotionGroup::Mana].into_iter().for_each(|group| top_up(turn, id, group));
    }
}

/// Drinks the cheapest potion of the group, if it is needed.
fn top_up(turn: &mut Turn, id: UnitId, group: PotionGroup) {
    let (pack, now) = (turn.pack, turn.now);
    let is_low = hero::fullness(&turn[id], group) < pack.ladder.heroes.drinks_below;
    let team = hero::team(turn, id);
    if is_low && team.potions_ready_at[group as usize] <= now {
        let held = team.supplies.iter().filter(|(_, count)| *count > 0).map(|&(item, _)| &pack.items[item]);
        let suitable = held.filter(|item| item.potion.as_ref().is_some_and(|potion| potion.group == group));
        if let Some(item) = suitable.min_by_key(|item| item.price) {
            hero::drink(turn, id, item.id).expect("the potion is at hand, ready and needed");
        }
    }
}

/// The skill of the first step that could start this very tick.
pub(crate) fn first_due<'a, 'pack>(
    turn: &Turn<'pack>,
    id: UnitId,
    steps: impl Iterator<Item = &'a RotationStep>,
) -> Option<&'pack Skill> {
    let (me, pack) = (&turn[id], turn.pack);
    let (_, foe) = turn.foe_of(id)?;
    let ready = steps.filter(|step| me.fighter.ready_at(step.skill).is_some_and(|at| at <= turn.now));
    let mut skills = ready.map(|step| (step, &pack.skills[step.skill]));
    let chosen =
        skills.find(|(step, skill)| can_start(me, foe, skill, turn.now) && is_due(turn, id, step, skill));
    chosen.map(|(_, skill)| skill)
}

impl Fighter {
    /// A hero's job's steps, and then its class's. An ally has its own.
    pub fn rotation<'a>(&self, pack: &'a Pack) -> impl Iterator<Item = &'a RotationStep> + use<'a> {
        let of_job = self.job.into_iter().flat_map(|job| &pack.jobs[job].rotation);
        of_job.chain(match self.kind {
            Kind::Hero(class) => pack.classes[class].rotation.as_slice(),
            Kind::Ally(ally) => &pack.allies[ally].rotation,
            _ => &[],
        })
    }

    /// Whether its rotation has a harmful skill that only mana holds back.
    pub fn is_starved(&self, pack: &Pack, now: Ticks) -> bool {
        let mut ready =
            self.rotation(pack).filter(|step| self.ready_at(step.skill).is_some_and(|at| at <= now));
        ready.any(|step| {
            let skill = &pack.skills[step.skill];
            (self.mana < skill.mana || self.mana_share() < step.mana_above)
                && skill.strength() > 0.0
                && skill.spends.is_none_or(|status| self.stacks(status) >= step.stacks.max(1))
                && self.health_share() <= step.health_below
        })
    }
}

fn is_due(turn: &Turn, id: UnitId, step: &RotationStep, skill: &Skill) -> bool {
    let fighter = &turn[id].fighter;
    let neediest = || skill.on_allies.as_ref().and_then(|aid| aid::neediest(turn, id, aid));
    fighter.mana_share() >= step.mana_above
        && skill.spends.is_none_or(|status| fighter.stacks(status) >= step.stacks)
        && neediest().map_or(fighter.health_share(), |(_, share)| share) <= step.health_below
}

fn can_start(me: &Unit, foe: &Unit, skill: &Skill, now: Ticks) -> bool {
    let would_tell = match (skill.reach, skill.shape) {
        (Some(reach), _) => me.gap_to(foe) <= reach,
        (None, Some(shape)) => me.gap_to(foe) + me.radius <= shape.extent(),
        (None, None) => me.is_fighting(now) || skill.on_allies.is_some(),
    };
    // A hero whom its player has just moved is not thrown back into the fray.
    let stays_put =
        !skill.moves_caster() || me.team().is_some_and(|team| team.pursuing || team.post.is_some());
    let is_steady = skill.mobile || me.footing.gait == Gait::Still;
    would_tell && stays_put && is_steady && hero::can_pay(me, skill).is_ok()
}
