//! One hero against one field boss, at the boss's own site.

use serde::{Serialize, Serializer};
use yvaldis_pack::{Boss, Id, Pack, goal::Profile};
use yvaldis_protocol::Subject;
use yvaldis_realm::Reel;
use yvaldis_sim::{Cause, Event, Field, UnitId};

use crate::{
    Contender, Ledger, Limit, Player, Source,
    camera::{Camera, Slate},
    stage::{Setting, Stage},
};

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Duel {
    pub boss: Id<Boss>,
    #[serde(flatten)]
    pub hero: Contender,
    #[serde(flatten)]
    pub player: Player,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Fight {
    pub seed: u64,
    pub won: bool,
    pub seconds: f32,
    /// As a share of the hero's maximum.
    pub lowest_health: f32,
    /// At the end, as a share of its maximum.
    pub boss_health: f32,
    pub potions_drunk: u32,
    pub telegraphs: u32,
    pub telegraphs_taken: u32,
    /// The skill or status that ended the hero.
    pub killed_by: Option<&'static str>,
    /// It was drawn too far, or could not get at the hero. That ends the fight, as a loss.
    pub boss_went_home: bool,
    pub limit: Limit,
    #[serde(flatten)]
    pub ledger: Ledger,
    /// Of the field's final state.
    #[serde(serialize_with = "as_hex")]
    pub hash: u64,
}

/// JSON numbers lose the low bits of a 64-bit hash.
pub(crate) fn as_hex<S: Serializer>(hash: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{hash:016x}"))
}

impl Duel {
    pub fn fight(&self, pack: &Pack, seed: u64) -> Fight {
        let Setting { field, hero, foe } = Setting::at_site(pack, &self.hero, &pack.bosses[self.boss], seed);
        Fight { seed, ..Fight::from_state(pack, field, hero, foe, self.player) }
    }

    pub fn film(&self, pack: &Pack, seed: u64) -> Reel {
        Camera::film(pack, |camera| {
            let setting = Setting::at_site(pack, &self.hero, &pack.bosses[self.boss], seed);
            let mut stage = Stage::new(pack, setting, self.player);
            stage.show(camera);
            while !stage.is_over() {
                stage.tick();
                stage.show(camera);
            }
            let hero = (stage.hero, self.hero.account(pack));
            Slate { subject: Subject::Boss(self.boss), seed, won: stage.is_won(), hero, battlefield: None }
        })
    }

    /// The command that runs this duel for one seed.
    pub fn command(&self, seed: u64) -> String {
        let Self { boss, hero, player: Player { profile, reflexes } } = self;
        let flags = [
            hero.job.map(|job| format!(" --job {job}")),
            Some(format!(" --level {}", hero.level)),
            (*profile == Profile::Stand).then(|| " --profile stand".into()),
            (!hero.potions).then(|| " --no-potions".into()),
            reflexes.reaction.map(|reaction| format!(" --reaction {}", reaction.0)),
            (reflexes.latency_ms > 0).then(|| format!(" --latency {}", reflexes.latency_ms)),
        ];
        let flags: String = flags.into_iter().flatten().collect();
        format!("yvaldis lab duel --boss {boss} --class {}{flags} --first-seed {seed} --seeds 1", hero.class)
    }
}

impl Fight {
    /// Plays `hero` against `boss` from any state of a field, until one is dead or the boss goes home.
    pub fn from_state(pack: &Pack, field: Field, hero: UnitId, boss: UnitId, player: Player) -> Self {
        let mut stage = Stage::new(pack, Setting { field, hero, foe: boss }, player);
        let mut score = Score::default();
        while !stage.is_over() {
            stage.tick();
            stage.events.iter().for_each(|event| score.count(pack, &stage, event));
        }
        let (field, seconds) = (&stage.field, stage.elapsed().seconds());
        let won = stage.is_won();
        let (boss_health, hash) = (field[boss].fighter.health_share(), yvaldis_sim::hash(field));
        let boss_went_home = stage.is_abandoned();
        let ledger = stage.into_ledger();
        Self {
            seed: 0,
            won,
            seconds,
            lowest_health: score.lowest_health.unwrap_or(1.0),
            boss_health,
            potions_drunk: score.potions_drunk,
            telegraphs: score.telegraphs,
            telegraphs_taken: score.telegraphs_taken,
            killed_by: score.killed_by.map(Source::name),
            boss_went_home,
            limit: ledger.time.limit(),
            ledger,
            hash,
        }
    }
}

#[derive(Default)]
struct Score {
    lowest_health: Option<f32>,
    potions_drunk: u32,
    telegraphs: u32,
    telegraphs_taken: u32,
    killed_by: Option<Cause>,
}

impl Score {
    fn count(&mut self, pack: &Pack, stage: &Stage, event: &Event) {
        match *event {
            Event::Warned(_) => self.telegraphs += 1,
            Event::Drank { .. } => self.potions_drunk += 1,
            Event::Died { unit, cause, .. } if unit == stage.hero => self.killed_by = Some(cause),
            Event::Hit(hit) if hit.unit == stage.hero => {
                let health = stage.field[hit.unit].fighter.health_share();
                self.lowest_health = Some(self.lowest_health.map_or(health, |lowest| lowest.min(health)));
                let was_telegraphed =
                    matches!(hit.cause, Cause::Skill(skill) if pack.skills[skill].shape.is_some());
                self.telegraphs_taken += u32::from(was_telegraphed);
            }
            _ => {}
        }
    }
}
