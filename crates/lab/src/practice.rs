//! A hero on auto-combat against a practice creature, measured as the town's dummy measures it.

use serde::Serialize;
use yvaldis_pack::{Creature, Id, Pack, Ticks, goal::Profile};
use yvaldis_protocol::Subject;
use yvaldis_realm::Reel;
use yvaldis_sim::{Event, UnitId};
use yvaldis_world::Bout;

use crate::{
    Contender, Estimate, Ledger, Limit, Spread,
    camera::{Camera, OPEN_GROUND, Slate},
    stage::{Setting, Stage},
};

/// Within every class's reach, so that no one loses time to walking.
const DISTANCE: f32 = 2.0;

#[derive(Debug, Clone, Copy)]
pub struct Practice {
    pub creature: Id<Creature>,
    pub hero: Contender,
}

/// One bout.
#[derive(Debug, Clone, PartialEq)]
pub struct Session {
    pub seed: u64,
    pub dps: f32,
    pub ledger: Ledger,
}

/// One hero's bouts in a few figures.
#[derive(Debug, Clone, Serialize)]
pub struct Output {
    /// Its job, or else its class.
    pub id: &'static str,
    #[serde(flatten)]
    pub hero: Contender,
    /// The mean.
    pub dps: f32,
    pub estimate: Estimate,
    pub spread: Spread,
    pub limit: Limit,
    /// Of the mean bout.
    #[serde(flatten)]
    pub ledger: Ledger,
}

impl Practice {
    pub fn run(&self, pack: &Pack, seed: u64) -> Session {
        Self::bout(pack, self.setting(pack, seed), seed)
    }

    /// A bout that is cut short `length` after its first hit.
    pub fn run_for(&self, pack: &Pack, seed: u64, length: Ticks) -> Session {
        Self::play(pack, self.setting(pack, seed), seed, length, &mut Camera::Off).0
    }

    pub fn film(&self, pack: &Pack, seed: u64) -> Reel {
        Camera::film(pack, |camera| {
            let (_, unit) = Self::play(pack, self.setting(pack, seed), seed, Bout::LENGTH, camera);
            let hero = (unit, self.hero.account(pack));
            let subject = Subject::Creature(self.creature);
            Slate { subject, seed, won: true, hero, battlefield: Some(OPEN_GROUND) }
        })
    }

    pub(crate) fn setting(&self, pack: &Pack, seed: u64) -> Setting {
        Setting::in_the_open(pack, &self.hero, &pack.creatures[self.creature], DISTANCE, seed)
    }

    pub(crate) fn bout(pack: &Pack, setting: Setting, seed: u64) -> Session {
        Self::play(pack, setting, seed, Bout::LENGTH, &mut Camera::Off).0
    }

    fn play(
        pack: &Pack,
        setting: Setting,
        seed: u64,
        length: Ticks,
        camera: &mut Camera,
    ) -> (Session, UnitId) {
        let mut stage = Stage::new(pack, setting, Profile::Stand.into());
        stage.show(camera);
        let mut bout: Option<Bout> = None;
        let goes_on = |bout: &Bout, next| !bout.is_over(next) && bout.length(next) < length;
        // It stops a tick before the bout is over, so that the ledger holds only the bout's hits.
        while bout.as_ref().map_or(stage.elapsed() < length, |bout| goes_on(bout, stage.next_tick())) {
            stage.tick();
            stage.show(camera);
            let now = stage.field.now();
            for event in &stage.events {
                if let Event::Hit(hit) = event
                    && hit.unit == stage.foe
                {
                    bout.get_or_insert_with(|| Bout::new(now)).count(now, hit);
                }
            }
        }
        let dps = bout.map_or(0.0, |bout| bout.damage_per_second(stage.next_tick()));
        let hero = stage.hero;
        (Session { seed, dps, ledger: stage.into_ledger() }, hero)
    }

    /// The command that runs this bout for one seed.
    pub fn command(&self, seed: u64) -> String {
        let Contender { class, level, gear_level, .. } = self.hero;
        let hero = format!("--class {class} --level {level} --gear-level {gear_level}");
        format!("yvaldis lab dps {hero} --first-seed {seed} --seeds 1")
    }
}

impl Output {
    pub fn of(hero: Contender, sessions: &[Session]) -> Self {
        let figures: Vec<f32> = sessions.iter().map(|session| session.dps).collect();
        let estimate = Estimate::of_mean(&figures);
        let ledger = Ledger::mean(sessions.iter().map(|session| &session.ledger));
        Self {
            id: hero.job.map_or(hero.class.as_str(), Id::as_str),
            hero,
            dps: estimate.value,
            estimate,
            spread: Spread::of(figures),
            limit: ledger.time.limit(),
            ledger,
        }
    }
}
