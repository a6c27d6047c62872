//! One connected player: what they have been told, and what they are about to be.

use glam::Vec2;
use yvaldis_pack::{Pack, Ticks};
use yvaldis_protocol::{Bulletin, Format, Line, Readiness, Update};
use yvaldis_sim::{Field, Footing, Gait, Stats, Telegraph, UnitId};

use super::timeline::Timeline;
use crate::{SessionId, view};

/// While a hero walks, its client's arithmetic is checked against ours this often.
const RECKONING: Ticks = Ticks::from_seconds(2);

/// News of units further off than this can wait a tick. A write to a socket costs more than the game does.
const NEAR: f32 = 30.0;

#[derive(Debug)]
pub(crate) struct Viewer {
    pub session: SessionId,
    pub format: Format,
    pub hero: UnitId,
    pub timeline: Timeline,
    /// The units in sight, sorted.
    pub seen: Vec<UnitId>,
    /// Whether its sight must be worked out in this very tick.
    pub is_displaced: bool,
    /// The telegraphs that it has been shown, and that have not ended.
    pub warnings: Vec<u32>,
    /// This tick's frame.
    pub lines: Vec<Line>,
    /// How many of those lines are of units that are not near.
    pub distant_lines: usize,
    /// Where its hero last was. To one who looks down on a whole map, all is near.
    pub eye: Option<Vec2>,
    /// The footing, speed and action serial from which its client is predicting.
    predicted: Option<(Footing, f32, u32)>,
    readiness: Readiness,
    stats: Option<(Stats, u32)>,
}

impl Viewer {
    pub fn new(session: SessionId, format: Format, hero: UnitId) -> Self {
        Self {
            session,
            format,
            hero,
            timeline: Timeline::default(),
            seen: Vec::new(),
            is_displaced: true,
            warnings: Vec::new(),
            lines: Vec::new(),
            distant_lines: 0,
            eye: None,
            predicted: None,
            readiness: Readiness::default(),
            stats: None,
        }
    }

    /// Adds a line about a unit that is `at` a place.
    pub fn note(&mut self, line: Line, at: Option<Vec2>) {
        self.lines.push(line);
        let is_distant = self.eye.zip(at).is_some_and(|(eye, at)| eye.distance_squared(at) > NEAR * NEAR);
        self.distant_lines += usize::from(is_distant);
    }

    /// Tells the player of each change to their own hero. `scratch` is any readiness.
    pub fn report_hero(
        &mut self,
        pack: &Pack,
        field: &Field,
        bulletin: &mut Bulletin,
        scratch: &mut Readiness,
    ) {
        let hero = &field[self.hero];
        let actual = (hero.footing, hero.speed(), self.timeline.applied);
        if let Some((footing, speed, _)) = &mut self.predicted {
            footing.step(*speed, field.island().map(|island| &pack.land(island).ground));
        }
        let is_reckoning = hero.footing.gait != Gait::Still && field.now().is_beat(RECKONING, hero.serial);
        if self.predicted.replace(actual) != Some(actual) || is_reckoning {
            let mut footing = view::footing(hero.footing, hero.speed(), self.timeline.applied);
            footing.corners.extend(hero.corners().map(|corner| corner.to_array()));
            self.lines.push(bulletin.post(Update::Footing(footing)));
        }

        view::readiness(field, hero, scratch);
        if *scratch != self.readiness {
            self.readiness.clone_from(scratch);
            self.lines.push(bulletin.post(Update::Readiness(scratch.clone())));
        }

        let stats = (hero.fighter.stats(), hero.fighter.level);
        if self.stats.replace(stats) != Some(stats) {
            self.lines.push(bulletin.post(Update::Stats(view::stats(pack, &hero.fighter))));
        }
    }

    /// Shows each telegraph that concerns the player and that they have not seen, however late.
    pub fn report_warnings(
        &mut self,
        field: &Field,
        bulletin: &mut Bulletin,
        concerns: impl Fn(&Telegraph) -> bool,
    ) {
        let hero = &field[self.hero];
        for telegraph in field.warnings().filter(|telegraph| concerns(telegraph)) {
            if !self.warnings.contains(&telegraph.id)
                && let Some(warning) = view::warning(field, telegraph, hero)
            {
                self.warnings.push(telegraph.id);
                self.lines.push(bulletin.post(Update::Warning(warning)));
            }
        }
    }
}
