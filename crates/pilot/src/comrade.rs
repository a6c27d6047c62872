//! One member of a party. It keeps to its role, dodges, and answers ordeals by their signs.

use std::f32::consts::TAU;

use glam::Vec2;
use yvaldis_pack::{Demand, Ladder, Ticks, land::Ground};
use yvaldis_protocol::{Action, OrdealView, Sign, UnitKey, Update};

use crate::Dodger;

/// Reading a call takes longer than seeing a warning.
const READING: Ticks = Ticks(16);
const RETHINK: Ticks = Ticks(4);
/// A foe further off than this is not yet in view of the one who leads.
const SIGHTING: f32 = 20.0;
/// The party does not go on while anyone is further behind than this, or has less health than that.
const TOGETHER: f32 = 12.0;
const RESTED: f32 = 0.9;
/// How far a healer lets the tank get.
const TENDING: f32 = 11.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Leads the way, opens each fight and stays on the strongest foe.
    Tank,
    /// Stays near the tank.
    Healer,
    /// Kills the weakest first.
    Damage,
}

/// A unit, as a player's screen shows it.
#[derive(Debug, Clone, Copy)]
pub struct Seen {
    pub unit: UnitKey,
    pub at: Vec2,
    pub health: f32,
    pub max_health: f32,
    pub is_fighting: bool,
}

/// All that it goes by in one tick.
#[derive(Debug, Clone, Copy)]
pub struct Outlook<'a> {
    pub now: Ticks,
    pub me: Seen,
    /// The party's living members in sight, the tank first.
    pub party: &'a [Seen],
    /// Those that can be struck.
    pub foes: &'a [Seen],
    /// Where the party is bound.
    pub goal: Vec2,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Doing {
    Waiting,
    Fighting(UnitKey),
    Walking(Vec2),
    Running(Vec2),
}

#[derive(Debug, Clone)]
pub struct Comrade<'a> {
    role: Role,
    /// Whether it carries on through ordeals as if there were none.
    is_heedless: bool,
    dodger: Dodger<'a>,
    ground: Option<&'a Ground>,
    ordeal: Option<OrdealView>,
    doing: Option<Doing>,
    thinks_at: Ticks,
}

impl<'a> Comrade<'a> {
    pub fn new(ladder: &Ladder, ground: Option<&'a Ground>, role: Role, is_heedless: bool) -> Self {
        Self {
            role,
            is_heedless,
            dodger: Dodger::new(ladder).walking_on(ground),
            ground,
            ordeal: None,
            doing: None,
            thinks_at: Ticks(0),
        }
    }

    /// Takes in one update of the frame for `now`.
    pub fn see(&mut self, now: Ticks, update: &Update) {
        self.dodger.see(now, update);
        match update {
            Update::Ordeal(ordeal) => self.ordeal = Some(ordeal.clone()),
            Update::OrdealEnded { .. } => (self.ordeal, self.doing) = (None, None),
            _ => {}
        }
    }

    /// Call once a tick. The actions are for the next.
    pub fn decide(&mut self, outlook: &Outlook) -> Vec<Action> {
        self.dodger.keep_near(outlook.goal);
        let dodge = self.dodger.decide(outlook.now, outlook.me.at);
        if self.dodger.is_dodging() {
            self.doing = None;
            return dodge.into_iter().collect();
        }
        if self.doing.is_some() && outlook.now < self.thinks_at {
            return Vec::new();
        }
        self.thinks_at = outlook.now + RETHINK;
        let doing = self.answer(outlook).unwrap_or_else(|| self.play_role(outlook));
        let stand_down = [Action::Auto { on: false }, Action::Target { unit: None }];
        let footwork = match doing {
            _ if self.doing.replace(doing) == Some(doing) => return Vec::new(),
            Doing::Fighting(foe) => {
                return vec![
                    Action::Steer { direction: [0.0; 2] },
                    Action::Attack { unit: Some(foe) },
                    Action::Auto { on: true },
                ];
            }
            Doing::Waiting => Action::Steer { direction: [0.0; 2] },
            Doing::Walking(to) => Action::WalkTo { at: to.into() },
            Doing::Running(direction) => Action::Steer { direction: direction.into() },
        };
        stand_down.into_iter().chain([footwork]).collect()
    }

    fn play_role(&self, &Outlook { me, party, foes, goal, .. }: &Outlook) -> Doing {
        let is_brood = |foe: &Seen| {
            self.ordeal
                .iter()
                .flat_map(|ordeal| &ordeal.signs)
                .any(|sign| sign.demand == Demand::Strike && sign.unit == Some(foe.unit))
        };
        let (tank, engaged) =
            (party.first().unwrap_or(&me), foes.iter().filter(|foe| foe.is_fighting && !is_brood(foe)));
        let by_strength =
            |a: &&Seen, b: &&Seen| a.max_health.total_cmp(&b.max_health).then(a.unit.cmp(&b.unit));
        let foe =
            if self.role == Role::Tank { engaged.max_by(by_strength) } else { engaged.min_by(by_strength) };
        let is_ready = party
            .iter()
            .all(|one| one.at.distance(me.at) <= TOGETHER && one.health >= RESTED * one.max_health);
        // A goal on a whole unit is not asked for again with each step of whoever is followed.
        let to_heel = || Doing::Walking(tank.at.round());
        match foe {
            Some(_) if self.role == Role::Healer && me.at.distance(tank.at) > TENDING => to_heel(),
            Some(foe) => Doing::Fighting(foe.unit),
            None if tank.unit != me.unit => {
                if me.at.distance(tank.at) > TOGETHER / 2.0 {
                    to_heel()
                } else {
                    Doing::Waiting
                }
            }
            None if !is_ready => Doing::Waiting,
            None => {
                let nearest =
                    foes.iter().min_by(|a, b| a.at.distance(me.at).total_cmp(&b.at.distance(me.at)));
                match nearest {
                    Some(foe) if foe.at.distance(me.at) <= SIGHTING => Doing::Fighting(foe.unit),
                    _ => Doing::Walking(goal),
                }
            }
        }
    }

    /// What the signs ask of it, if anything.
    fn answer(&self, outlook: &Outlook) -> Option<Doing> {
        let &Outlook { now, me, party, foes, .. } = outlook;
        let ordeal =
            self.ordeal.as_ref().filter(|ordeal| !self.is_heedless && now >= ordeal.started + READING)?;
        let place = |sign: &Sign| {
            party
                .iter()
                .chain(foes)
                .find(|one| Some(one.unit) == sign.unit)
                .map_or(sign.at.into(), |one| one.at)
        };
        let mine = ordeal
            .signs
            .iter()
            .filter(|sign| sign.hero.is_none_or(|hero| hero == me.unit) && sign.unit != Some(me.unit));
        let nearest = |signs: &mut dyn Iterator<Item = &Sign>| {
            signs.min_by(|a, b| place(a).distance(me.at).total_cmp(&place(b).distance(me.at))).copied()
        };
        Some(match mine.clone().next()?.demand {
            Demand::Freeze => Doing::Waiting,
            Demand::Enter => Doing::Walking(place(&nearest(&mut mine.clone())?)),
            // With others to do it, the tank keeps the boss off them.
            Demand::Strike if self.role == Role::Tank && party.len() > 2 => return None,
            Demand::Strike => Doing::Fighting(
                nearest(
                    &mut mine.filter(|sign| !sign.met && foes.iter().any(|foe| Some(foe.unit) == sign.unit)),
                )?
                .unit?,
            ),
            Demand::Leave => {
                // One that is meant for it alone is coming after it.
                let circles: Vec<_> = mine
                    .map(|sign| (place(sign), sign.radius + if sign.hero.is_some() { 6.0 } else { 1.0 }))
                    .collect();
                self.way_out(outlook, &circles).map_or(Doing::Waiting, Doing::Running)
            }
        })
    }

    /// The open heading that leads out of the circles best, and strays least from the party's goal.
    fn way_out(&self, &Outlook { me, goal, .. }: &Outlook, circles: &[(Vec2, f32)]) -> Option<Vec2> {
        const HEADINGS: u32 = 16;
        const AHEAD: f32 = 3.0;
        const ROAMING: f32 = 13.0;
        let intrusion = |at: Vec2| {
            circles
                .iter()
                .map(|&(centre, radius)| (radius - at.distance(centre)).max(0.0).powi(2))
                .sum::<f32>()
        };
        let cost = |heading: &Vec2| {
            intrusion(me.at + heading * AHEAD)
                + 0.5 * ((me.at + heading * AHEAD).distance(goal) - ROAMING).max(0.0).powi(2)
        };
        let is_open = |heading: &Vec2| {
            self.ground.is_none_or(|ground| {
                (1..=6_u8).all(|step| ground.is_free(me.at + heading * f32::from(step) / 2.0, 0.35))
            })
        };
        // Each counts its headings from a bearing of its own, so that two on one spot part ways.
        let headings = (0..HEADINGS)
            .map(|index| Vec2::from_angle(me.unit.0 as f32 * 2.4 + TAU * index as f32 / HEADINGS as f32));
        headings.filter(is_open).min_by(|a, b| cost(a).total_cmp(&cost(b))).filter(|_| intrusion(me.at) > 0.0)
    }
}
