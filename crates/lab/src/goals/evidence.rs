//! What lies behind a case's verdict: the figures that are compared and plotted, and the room that is tuned.

use yvaldis_pack::goal::{Bounds, Ending, Goal};

use super::room_in;
use crate::{Duel, Figure, Scale};

#[derive(Debug, Clone, Default)]
pub struct Evidence {
    /// How far the case is from failing, as a share of the nearest bound. Below zero it says how far
    /// it is from holding, so that a search can tell a near miss from a rout.
    pub room: f32,
    pub figures: Vec<Figure>,
    /// The fight that was tried, if it was one.
    pub duel: Option<Duel>,
}

impl Evidence {
    pub(super) fn new(room: f32, figure: Figure) -> Self {
        Self { room, figures: vec![figure], duel: None }
    }

    /// For a case that must hold in the goal's share of seeds, given the room of each. It has the room of
    /// the worst seed that it cannot spare. A part of a seed is spared whole, or few seeds would
    /// make much of one unlucky fight.
    pub(super) fn by_seed(
        goal: &Goal,
        rooms: impl IntoIterator<Item = f32>,
        figures: impl IntoIterator<Item = Figure>,
    ) -> Self {
        let mut rooms = Vec::from_iter(rooms);
        let held = Figure::odds("held", rooms.iter().map(|&room| room >= 0.0)).at_least(goal.share);
        rooms.sort_by(f32::total_cmp);
        let seeds = rooms.len() as f32;
        let spared = (((1.0 - goal.share) * seeds - 0.01).ceil() as usize).min(rooms.len() - 1);
        let mean_miss = rooms.iter().map(|room| room.min(0.0)).sum::<f32>() / seeds;
        Self {
            room: if rooms[spared] < 0.0 { mean_miss } else { rooms[spared] },
            figures: figures.into_iter().chain([held]).collect(),
            duel: None,
        }
    }

    /// For a case that is judged by the share of seeds in which something was so. No share can pass
    /// 100%, so room above a bound is a part of what is left.
    pub(super) fn by_odds(odds: Figure, beside: Figure) -> Self {
        let (share, Bounds { at_least, at_most }) = (odds.mean().value, odds.wanted);
        let room = |gap: f32, left: f32| match gap {
            ..0.0 => gap,
            _ if left > 0.0 => gap / left,
            _ => 1.0,
        };
        let above = at_least.map_or(1.0, |least| room(share - least, 1.0 - least));
        let below = at_most.map_or(1.0, |most| room(most - share, most));
        Self { room: above.min(below), figures: vec![odds, beside], duel: None }
    }

    /// The figure that says most: the first of which the goal wants something.
    pub fn lead(&self) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.is_bounded())
    }

    pub fn figure(&self, name: &str) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.name == name)
    }

    /// For fights, each of which must end in one of these ways.
    pub(super) fn of_fights(goal: &Goal, endings: &[Ending], finishes: &[Finish]) -> Self {
        let (seconds, health) = match endings {
            [only] => (only.seconds, only.lowest_health),
            _ => <_>::default(),
        };
        let each = || finishes.iter();
        let figures = [
            Figure::new("seconds", Scale::Seconds, each().map(|one| one.seconds)).within(seconds),
            Figure::new("lowest_health", Scale::Share, each().map(|one| one.lowest_health)).within(health),
            Figure::odds("won", each().map(|one| one.won)),
        ];
        Self::by_seed(goal, each().map(|one| one.best_room(endings)), figures)
    }
}

/// How a duel or a wave ended.
#[derive(Clone, Copy)]
pub(super) struct Finish {
    pub won: bool,
    pub seconds: f32,
    pub lowest_health: f32,
    /// The share of the boss, or of the monsters.
    pub foe_left: f32,
}

impl Finish {
    pub fn best_room(self, endings: &[Ending]) -> f32 {
        endings.iter().map(|ending| self.room(ending)).fold(f32::MIN, f32::max)
    }

    /// By how much it ended in this way: its least room, or else the sum of all that it missed by.
    pub fn room(self, ending: &Ending) -> f32 {
        // A win is narrow if it left the hero little health, and a loss if it left little of the foe.
        let lead = if self.won { self.lowest_health } else { self.foe_left }.max(f32::EPSILON);
        let outcome = ending.won.map(|won| if won == self.won { lead } else { -lead });
        let bounded =
            [room_in(ending.seconds, self.seconds), room_in(ending.lowest_health, self.lowest_health)];
        let rooms = || bounded.into_iter().chain([outcome]).flatten();
        let least = rooms().fold(1.0, f32::min);
        if least < 0.0 { rooms().map(|room| room.min(0.0)).sum() } else { least }
    }
}

/// How far a value is within a share of what is meant, as a part of that share.
pub(super) fn room_near(meant: f32, within: f32, value: f32) -> f32 {
    (within - (value / meant - 1.0).abs()) / within.max(f32::EPSILON)
}
