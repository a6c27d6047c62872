//! Gives up a fight that it cannot finish, goes home and heals.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{GoesHome, Ticks};

use super::{Outcome, brain};
use crate::{Gait, UnitId, route, turn::Turn};

/// How long it tries to get at a target that it can find no way to.
const PATIENCE: Ticks = Ticks::from_seconds(2);
/// After this, it is put home however it got stuck.
const LONGEST_WALK: Ticks = Ticks::from_seconds(15);
const HURRY: f32 = 1.5;
const DOORSTEP: f32 = 1.0;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    returning_since: Option<Ticks>,
}

impl Memory {
    pub fn is_returning(&self) -> bool {
        self.returning_since.is_some()
    }
}

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &GoesHome) -> Outcome {
    let (pack, now) = (turn.pack, turn.now);
    let (home, is_alert) = (brain(turn, id).home, brain(turn, id).alert);
    let me = &mut turn[id];
    let from_home = me.at().distance(home);
    let is_thwarted = me.route.blocked_since.is_some_and(|since| now - since >= PATIENCE);
    if is_alert && (me.target.is_none() || from_home > settings.leash || is_thwarted) {
        me.halt();
        me.target = None;
        me.fighter.refresh(pack);
        brain(turn, id).forget_fight();
        brain(turn, id).memory.goes_home.returning_since = Some(now);
    }
    let Some(since) = brain(turn, id).memory.goes_home.returning_since else { return Outcome::Passed };
    if from_home <= DOORSTEP {
        brain(turn, id).memory.goes_home.returning_since = None;
    } else if now - since >= LONGEST_WALK {
        route::teleport(turn, id, home);
    } else if turn[id].footing.gait == Gait::Still {
        route::go(turn, id, home, HURRY);
    }
    Outcome::Acted
}

#[cfg(test)]
mod tests {
    use crate::{Order, scenario::Scenario};

    #[test]
    fn a_boss_drawn_past_its_leash_goes_home_healed_and_cannot_be_hurt_on_the_way() {
        let mut field = Scenario::new();
        let boss = field.boss("alpha-wolf", [0.0, 0.0]);
        let mage = field.sturdy_hero("mage", [10.0, 0.0]);
        field.order(mage, Order::Attack(Some(boss))).wait(4.0);
        field.steer(mage, [1.0, 0.0]).until(|field| field[boss].brain().unwrap().is_returning());
        let hurt = field.damage_taken(boss);
        assert!(hurt > 0.0);

        field.steer(mage, [-1.0, 0.0]).cast(mage, "frost-nova").order(mage, Order::Attack(Some(boss)));
        field.until(|field| !field[boss].brain().unwrap().is_returning());
        assert_eq!(field.damage_taken(boss), hurt);
        assert_eq!(field[boss].fighter.health_share(), 1.0);
        assert!(field[boss].at().length() <= 1.0);
    }

    #[test]
    fn a_fire_left_on_a_boss_goes_out_as_it_turns_for_home() {
        let mut field = Scenario::new();
        let boss = field.boss("alpha-wolf", [0.0, 0.0]);
        let mage = field.sturdy_hero("mage", [13.0, 0.0]);
        field.cast(mage, "fireball").until(|field| !field[boss].fighter.statuses().is_empty());
        field.remove(mage).wait(5.0);
        assert_eq!(field[boss].fighter.health_share(), 1.0);
    }

    #[test]
    fn one_partners_death_does_not_send_a_boss_home() {
        let mut field = Scenario::new();
        let boss = field.boss("alpha-wolf", [0.0, 0.0]);
        let (doomed, partner) = (field.hero("warrior", [3.0, 0.0]), field.sturdy_hero("mage", [-13.0, 0.0]));
        field.order(partner, Order::Attack(Some(boss))).until(|field| !field[doomed].is_alive()).wait(2.0);
        assert_eq!(field[boss].target, Some(partner));
        assert!(field[boss].fighter.health_share() < 1.0);
    }
}
