//! A player who leaves the fighting to auto-combat, and steps out of every telegraph by hand.

use std::f32::consts::TAU;

use glam::Vec2;
use yvaldis_pack::{Ladder, Seconds, TICKS_PER_SECOND, Ticks, land::Ground};
use yvaldis_protocol::{Action, Update, Warning};

const HEADINGS: u32 = 16;
/// A way out that takes longer than this is no way out.
const LONGEST_ESCAPE: u32 = 80;
/// The room that it wants round it. A little less than a hero needs, so that brushing a wall counts as free.
const ELBOW_ROOM: f32 = 0.35;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stance {
    Fighting,
    Escaping,
    /// Out of harm's way, and not closing in until the blow has landed.
    Waiting,
}

#[derive(Debug, Clone)]
pub struct Dodger<'a> {
    reaction: Ticks,
    margin: f32,
    stride: f32,
    /// Each with the tick from which it acts on it.
    warnings: Vec<(Ticks, Warning)>,
    stance: Stance,
    post: Option<Vec2>,
    ground: Option<&'a Ground>,
}

impl<'a> Dodger<'a> {
    /// With the reaction time and margin that the ladder promises are enough.
    pub fn new(ladder: &Ladder) -> Self {
        Self {
            reaction: ladder.dodging.reaction.ticks(),
            margin: ladder.dodging.margin,
            stride: ladder.heroes.walking_speed / TICKS_PER_SECOND as f32,
            warnings: Vec::new(),
            stance: Stance::Fighting,
            post: None,
            ground: None,
        }
    }

    /// Of two ways out that are equally short, it will take the one towards `post`. Otherwise a
    /// long fight drifts, until the boss is too far from its site and goes home.
    pub fn keeping_near(self, post: Vec2) -> Self {
        Self { post: Some(post), ..self }
    }

    pub fn keep_near(&mut self, post: Vec2) {
        self.post = Some(post);
    }

    /// With the island's map, which every client has, it takes no way out that a tree or a lake blocks.
    pub fn walking_on(self, ground: Option<&'a Ground>) -> Self {
        Self { ground, ..self }
    }

    pub fn reacting_in(self, reaction: Seconds) -> Self {
        Self { reaction: reaction.ticks(), ..self }
    }

    /// Takes in one update of the frame for `now`.
    pub fn see(&mut self, now: Ticks, update: &Update) {
        match *update {
            Update::Warning(warning) => self.warnings.push((now + self.reaction, warning)),
            Update::WarningEnded { warning: cancelled, impact: false } => {
                self.warnings.retain(|(_, warning)| warning.warning != cancelled);
            }
            _ => {}
        }
    }

    /// Whether it is walking out of a telegraph, or waiting for one to land.
    pub fn is_dodging(&self) -> bool {
        self.stance != Stance::Fighting
    }

    /// Call once a tick with where the hero stands. The action is for the next tick.
    pub fn decide(&mut self, now: Ticks, at: Vec2) -> Option<Action> {
        self.warnings.retain(|(_, warning)| now < warning.started + warning.charge + warning.grace);
        let stance = match self.noticed(now).next() {
            // An order to attack does not stop the feet, so a blow that lands mid-flight needs a halt first.
            None if self.stance == Stance::Escaping => Stance::Waiting,
            None => Stance::Fighting,
            Some(_) if self.is_safe(now, at) => Stance::Waiting,
            Some(_) => Stance::Escaping,
        };
        (std::mem::replace(&mut self.stance, stance) != stance).then(|| match stance {
            Stance::Fighting => Action::Attack { unit: None },
            Stance::Escaping => Action::Steer { direction: self.shortest_way_out(now, at).into() },
            Stance::Waiting => Action::Steer { direction: [0.0, 0.0] },
        })
    }

    fn noticed(&self, now: Ticks) -> impl Iterator<Item = &Warning> {
        self.warnings.iter().filter(move |(noticed_at, _)| *noticed_at <= now).map(|(_, warning)| warning)
    }

    fn is_safe(&self, now: Ticks, at: Vec2) -> bool {
        self.clearance(now, at) >= self.margin
    }

    /// How far `at` lies outside the nearest telegraph: negative within one.
    fn clearance(&self, now: Ticks, at: Vec2) -> f32 {
        let outside = |one: &Warning| one.shape.distance(at - Vec2::from(one.centre), one.direction.into());
        self.noticed(now).map(outside).fold(f32::MAX, f32::min)
    }

    fn shortest_way_out(&self, now: Ticks, at: Vec2) -> Vec2 {
        let homeward = self.post.map_or(Vec2::ZERO, |post| post - at);
        let mut best = (LONGEST_ESCAPE, Vec2::X);
        for heading in (0..HEADINGS).map(|index| Vec2::from_angle(TAU * index as f32 / HEADINGS as f32)) {
            let mut steps = 0;
            while steps <= best.0 {
                let short_by = self.margin - self.clearance(now, at + heading * self.stride * steps as f32);
                if short_by <= 0.0 {
                    let is_better = steps < best.0 || heading.dot(homeward) > best.1.dot(homeward);
                    if is_better && self.is_open(at, heading, steps) {
                        best = (steps, heading);
                    }
                    break;
                }
                // No step gains more clearance than its own length, so those in between need no look.
                steps += ((short_by / self.stride) as u32).max(1);
            }
        }
        best.1
    }

    fn is_open(&self, from: Vec2, heading: Vec2, steps: u32) -> bool {
        let mut way = (1..=steps).map(|step| from + heading * self.stride * step as f32);
        self.ground.is_none_or(|ground| way.all(|point| ground.is_free(point, ELBOW_ROOM)))
    }
}

#[cfg(test)]
mod tests {
    use yvaldis_pack::{Id, Shape, testing};
    use yvaldis_protocol::UnitKey;

    use super::*;

    fn warned_of_a_line_along_x() -> Dodger<'static> {
        let mut dodger = Dodger::new(&testing::pack().ladder);
        let warning = Warning {
            warning: 1,
            unit: UnitKey(1),
            skill: Id::new("any"),
            shape: Shape::Line { length: 12.0, width: 3.0 },
            centre: [0.0, 0.0],
            direction: [1.0, 0.0],
            started: Ticks(0),
            charge: Ticks(20),
            grace: Ticks(0),
        };
        dodger.see(Ticks(0), &Update::Warning(warning));
        dodger
    }

    #[test]
    fn it_reacts_late_leaves_by_the_near_side_waits_and_goes_back_in_after_the_blow() {
        let mut dodger = warned_of_a_line_along_x();
        let mut decide = |tick, z| dodger.decide(Ticks(tick), Vec2::new(6.0, z));
        assert_eq!(decide(6, -0.5), None);
        assert!(matches!(decide(7, -0.5), Some(Action::Steer { direction }) if direction[1] < -0.9));
        assert_eq!(decide(11, -1.7), None, "it is out, but without the margin");
        assert_eq!(decide(12, -1.9), Some(Action::Steer { direction: [0.0, 0.0] }));
        assert_eq!(decide(19, -1.9), None);
        assert_eq!(decide(20, -1.9), Some(Action::Attack { unit: None }));
    }

    #[test]
    fn it_halts_and_goes_back_in_at_once_when_the_move_is_cancelled() {
        let mut dodger = warned_of_a_line_along_x();
        dodger.decide(Ticks(7), Vec2::new(6.0, 0.0));
        dodger.see(Ticks(8), &Update::WarningEnded { warning: 1, impact: false });
        let answers = [8, 9].map(|tick| dodger.decide(Ticks(tick), Vec2::new(6.0, 0.2)));
        assert_eq!(
            answers,
            [Some(Action::Steer { direction: [0.0, 0.0] }), Some(Action::Attack { unit: None })]
        );
    }

    #[test]
    fn it_stops_running_even_when_it_has_not_got_clear_in_time() {
        let mut dodger = warned_of_a_line_along_x();
        let mut decide = |tick| dodger.decide(Ticks(tick), Vec2::new(6.0, -0.5));
        assert!(decide(7).is_some());
        assert_eq!(decide(20), Some(Action::Steer { direction: [0.0, 0.0] }));
        assert_eq!(decide(21), Some(Action::Attack { unit: None }));
    }

    #[test]
    fn it_takes_the_far_side_when_water_blocks_the_near_one() {
        let shore = (0..41 * 41).map(|index| if index / 41 < 20 { i16::MIN } else { 0 }).collect();
        let ground = Ground::new(40.0, 41, shore);
        let action =
            warned_of_a_line_along_x().walking_on(Some(&ground)).decide(Ticks(7), Vec2::new(6.0, -0.1));
        assert!(matches!(action, Some(Action::Steer { direction }) if direction[1] > 0.9), "{action:?}");
    }

    #[test]
    fn it_stops_closing_in_even_when_it_is_outside() {
        let action = warned_of_a_line_along_x().decide(Ticks(7), Vec2::new(20.0, 0.0));
        assert_eq!(action, Some(Action::Steer { direction: [0.0, 0.0] }));
    }
}
