//! Makes units from the pack's entries, with the figures that the ladder gives them.

use glam::Vec2;
use yvaldis_pack::{
    Ally, Beast, Boss, BossFigures, Building, Creature, Npc, Pack, Role, Stance, Stat, Station, Ticks,
};

use crate::{
    Brain, Fighter, Footing, Kind, Lineup, Mien, Post, RUNNING, Side, Stats, Stream, Team, Unit, UnitId,
    companion::Bond, route::Route, unit::Mind,
};

pub const PERSON_RADIUS: f32 = 0.5;
const NORTH: Vec2 = Vec2::NEG_Y;

impl Unit {
    pub fn hero(pack: &Pack, lineup: &Lineup, at: Vec2, seed: u64) -> Self {
        let team = Team::new(lineup.reserve.as_ref().map(|build| Fighter::hero(pack, build)));
        let fighter = Fighter::hero(pack, &lineup.field);
        Self::new(fighter, Side::Heroes, Mind::Orders(Box::new(team)), at, seed)
    }

    pub fn creature(pack: &Pack, creature: &Creature, level: u32, home: Vec2, seed: u64) -> Self {
        let ladder = &pack.ladder;
        let stats = [
            (Stat::Health, creature.hits * ladder.expected_hit(level, ladder.creature_defence)),
            (Stat::Attack, creature.might * ladder.expected_defence(level)),
            (Stat::Defence, ladder.creature_defence * ladder.attack.at(level)),
        ];
        let beast =
            Self::beast(pack, Kind::Creature(creature.id), &creature.beast, level, &stats, (home, seed));
        Self { role: creature.role, ..beast }
    }

    pub fn companion(pack: &Pack, creature: &Creature, owner: UnitId, at: Vec2) -> Self {
        const KEENNESS: f32 = 1.25;
        let stats = [(Stat::Speed, pack.ladder.heroes.walking_speed * KEENNESS)].into_iter().collect();
        let fighter = Fighter::new(pack, Kind::Companion(creature.id), 1, stats, None, []);
        let mind = Mind::Follows(Bond { owner, strikes_at: Ticks(0) });
        Self { radius: creature.beast.radius, ..Self::new(fighter, Side::Companions, mind, at, 0) }
    }

    /// `stats` are those of its class at that level.
    pub fn ally(pack: &Pack, ally: &Ally, (level, stats): (u32, Stats), at: Vec2, seed: u64) -> Self {
        let skills = ally.rotation.iter().map(|step| step.skill);
        let fighter =
            Fighter::new(pack, Kind::Ally(ally.id), level, stats.with(&ally.modifiers), ally.attack, skills);
        let post = Post::new(at, ally.rotation.clone(), pack.arena.waves.bosses.cushion);
        let team = Team { post: Some(post), ..Team::default() };
        Self::new(fighter, Side::Heroes, Mind::Orders(Box::new(team)), at, seed)
    }

    pub fn building(
        pack: &Pack,
        building: &Building,
        side: Side,
        (level, stats): (u32, Stats),
        at: Vec2,
        seed: u64,
    ) -> Self {
        let fighter = Fighter::new(pack, Kind::Building(building.id), level, stats, building.attack, []);
        Self {
            radius: building.radius,
            facing: -NORTH,
            ..Self::new(fighter, side, Mind::Orders(Box::default()), at, seed)
        }
    }

    pub fn boss(pack: &Pack, boss: &Boss, home: Vec2, seed: u64) -> Self {
        Self::boss_of(pack, boss, (boss.level, pack.boss_figures[&boss.id]), home, seed)
    }

    /// A boss of any level and figures.
    pub fn boss_of(
        pack: &Pack,
        boss: &Boss,
        (level, figures): (u32, BossFigures),
        home: Vec2,
        seed: u64,
    ) -> Self {
        let stats = [
            (Stat::Health, figures.health),
            (Stat::Attack, figures.attack),
            (Stat::Defence, figures.defence),
            (Stat::Lifesteal, pack.ladder.bosses.lifesteal),
        ];
        Self::beast(pack, Kind::Boss(boss.id), &boss.beast, level, &stats, (home, seed))
    }

    pub fn npc(pack: &Pack, npc: &Npc, at: Vec2) -> Self {
        const HITS: f32 = 14.0;
        let (ladder, island) = (&pack.ladder, &pack.islands[pack.places[npc.place].island]);
        let level = island.levels.map_or(1, |[lowest, highest]| lowest.midpoint(highest));
        let stats = [(Stat::Health, HITS * ladder.expected_hit(level, 0.0)), (Stat::Speed, RUNNING)];
        let blow = (npc.station == Station::Guard).then_some(ladder.society.law.blow);
        let fighter = Fighter::new(pack, Kind::Npc(npc.id), level, stats.into_iter().collect(), blow, []);
        Self {
            role: Role::Passive,
            sheltered: true,
            facing: Vec2::from(libm::sincosf(npc.facing.to_radians())),
            ..Self::new(fighter, Side::Townsfolk, Mind::Errands { leader: None }, at, 0)
        }
    }

    fn beast(
        pack: &Pack,
        kind: Kind,
        beast: &Beast,
        level: u32,
        stats: &[(Stat, f32)],
        (home, seed): (Vec2, u64),
    ) -> Self {
        let stats = stats.iter().copied().chain([(Stat::Speed, beast.speed)]).collect();
        let fighter =
            Fighter::new(pack, kind, level, stats, beast.attack, beast.moves.iter().map(|one| one.id));
        let brain = Brain::new(&beast.behaviours, home, seed);
        let (stance, mind) = (brain.resting, Mind::Behaviours(Box::new(brain)));
        Self {
            radius: beast.radius,
            facing: -NORTH,
            stance,
            ..Self::new(fighter, Side::Beasts, mind, home, seed)
        }
    }

    fn new(fighter: Fighter, side: Side, mind: Mind, at: Vec2, seed: u64) -> Self {
        Self {
            serial: 0,
            side,
            role: Role::default(),
            stance: Stance::Upright,
            sheltered: false,
            mien: Mien::default(),
            radius: PERSON_RADIUS,
            footing: Footing { at, ..Footing::default() },
            moved: Vec2::ZERO,
            facing: NORTH,
            fighter,
            target: None,
            cast: None,
            pace: 1.0,
            turning: None,
            route: Route::default(),
            marching: None,
            passes_at: Ticks::NEVER,
            recovers_at: Ticks(0),
            fights_until: Ticks(0),
            next_pulse: Ticks(0),
            luck: Stream::new(seed, "luck"),
            mind,
        }
    }
}
