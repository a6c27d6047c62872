//! One hero against one field boss, at the boss's own site.

use glam::Vec2;
use serde::{Serialize, Serializer};
use yvaldis_account::Account;
use yvaldis_pack::{Boss, Class, Id, Pack, Ticks};
use yvaldis_pilot::Dodger;
use yvaldis_sim::{Cause, Event, Field, Order, Stream, Unit, UnitId};

/// A fight that lasts longer counts as lost.
const TIME_LIMIT: Ticks = Ticks::from_seconds(900);
const OPENING_DISTANCE: f32 = 12.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Profile {
    /// Auto-combat, with a hand that steps out of every telegraph.
    Dodge,
    /// Auto-combat alone.
    Stand,
}

/// The hero has the points, proficiency and gear that the ladder expects at `level`.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Duel {
    pub boss: Id<Boss>,
    pub class: Id<Class>,
    pub profile: Profile,
    pub level: u32,
    pub potions: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Fight {
    pub seed: u64,
    pub won: bool,
    pub seconds: f32,
    /// As a share of the hero's maximum.
    pub lowest_health: f32,
    pub potions_drunk: u32,
    pub telegraphs: u32,
    pub telegraphs_taken: u32,
    /// Of the field's final state.
    #[serde(serialize_with = "as_hex")]
    pub hash: u64,
}

/// JSON numbers lose the low bits of a 64-bit hash.
fn as_hex<S: Serializer>(hash: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{hash:016x}"))
}

impl Duel {
    pub fn fight(&self, pack: &Pack, seed: u64) -> Fight {
        let (field, hero, boss) = self.set_up(pack, seed);
        Fight { seed, ..self.profile.play(pack, field, hero, boss) }
    }

    fn set_up(&self, pack: &Pack, seed: u64) -> (Field, UnitId, UnitId) {
        let mut account = Account { level: self.level, ..Account::new(pack, &pack.classes[self.class]) };
        let potions = if self.potions { pack.ladder.heroes.expected_potions } else { 0 };
        yvaldis_account::outfit(pack, &mut account, self.level, potions);

        let boss = &pack.bosses[self.boss];
        let site = pack.land(boss.island).site(boss);
        let dice = &mut Stream::new(seed, "duel");
        let start = site + dice.within(1.0).normalize_or(Vec2::Y) * OPENING_DISTANCE;
        let mut hero = Unit::hero(pack, &account.lineup(pack), start, dice.seed());
        hero.team_mut().into_iter().for_each(|team| team.supplies = account.supplies(pack));

        let mut field = Field::on(pack, boss.island);
        let (hero, boss) = (field.add(hero), field.add(Unit::boss(pack, boss, site, dice.seed())));
        (field, hero, boss)
    }
}

impl Profile {
    /// Plays `hero` against `boss` from any state of a field, until one of them is dead.
    pub fn play(self, pack: &Pack, mut field: Field, hero: UnitId, boss: UnitId) -> Fight {
        let started = field.now();
        let mut dodger =
            (self == Self::Dodge).then(|| Dodger::new(&pack.ladder).keeping_near(field[boss].at()));
        let mut fight = Fight { lowest_health: 1.0, ..Fight::default() };
        let mut order = Some(Order::Auto(true));
        let mut events = Vec::new();
        while field[hero].is_alive() && field[boss].is_alive() && field.now() - started < TIME_LIMIT {
            field.step(pack, order.map(|order| (hero, order)), &mut events);
            for event in events.drain(..) {
                fight.count(pack, &field[hero], hero, &event);
                if let (Event::Warned(telegraph), Some(dodger)) = (event, &mut dodger)
                    && let Some(warning) = yvaldis_realm::warning(&field, &telegraph, &field[hero])
                {
                    dodger.warned(field.now(), warning);
                }
            }
            let action = dodger.as_mut().and_then(|dodger| dodger.decide(field.now(), field[hero].at()));
            order = action.and_then(|action| yvaldis_realm::order(pack, &|_| None, action).ok());
        }
        let won = field[hero].is_alive() && !field[boss].is_alive();
        Fight { won, seconds: (field.now() - started).seconds(), hash: yvaldis_sim::hash(&field), ..fight }
    }
}

impl Fight {
    fn count(&mut self, pack: &Pack, hero: &Unit, id: UnitId, event: &Event) {
        match *event {
            Event::Warned(_) => self.telegraphs += 1,
            Event::Drank { .. } => self.potions_drunk += 1,
            Event::Hit(hit) if hit.unit == id => {
                self.lowest_health = self.lowest_health.min(hero.fighter.health_share());
                let was_telegraphed =
                    matches!(hit.cause, Cause::Skill(skill) if pack.skills[skill].shape.is_some());
                self.telegraphs_taken += u32::from(was_telegraphed);
            }
            _ => {}
        }
    }
}
