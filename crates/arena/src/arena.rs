//! One player's Arena, and the step that moves it on by one tick.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_account::{Account, Denial};
use yvaldis_pack::{Ally, Id, Pack, Ticks};
use yvaldis_sim::{self as sim, Field, Order, UnitId};

use crate::{
    Cheat, Control, Event, Member, Phase, Request, Shot, Wave, aftermath, board, cheat, litter, manager,
    party, request,
    scene::Scene,
    stamina::{self, Allowance},
    visit, wave,
};

#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    /// For the leader, who takes only those that keep it on its tile.
    Order(Order),
    Control(Control),
    Request(Request),
    Cheat(Cheat),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attendance {
    Present,
    /// The player has been gone since this tick. The live wave is fought out, and no other starts.
    Gone(Ticks),
    /// The selected wave repeats, and nothing earns stamina.
    Offline,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Arena {
    /// Whoever changes it from outside leaves the hero, the bag and the campaign alone.
    pub account: Account,
    pub is_premium: bool,
    pub attendance: Attendance,
    pub(crate) field: Field,
    pub(crate) phase: Phase,
    pub(crate) is_paused: bool,
    /// The live one, or the one that has just been lost, or else the next.
    pub(crate) wave: Wave,
    /// An index into the pack's.
    pub(crate) battlefield: usize,
    /// The leader first.
    pub(crate) party: Vec<Member>,
    /// Whether the account has changed in a way that the party on the field has yet to follow.
    pub(crate) is_stale: bool,
    pub(crate) shot: Option<Shot>,
    /// The dead and the departing, and when each is taken off.
    pub(crate) leavers: Vec<(UnitId, Ticks)>,
    pub(crate) allowance: Allowance,
    /// Whom a sandbox has asked to visit.
    pub(crate) invited: Option<Id<Ally>>,
    /// Kept between ticks only for its allocation.
    #[serde(skip)]
    happenings: Vec<sim::Event>,
}

impl Arena {
    pub fn new(pack: &Pack, account: Account, is_premium: bool) -> Self {
        let mut arena = Self {
            wave: Wave::next(pack, &account, Attendance::Present),
            account,
            is_premium,
            attendance: Attendance::Present,
            field: Field::enclosed(),
            phase: Phase::Preparing,
            is_paused: false,
            battlefield: 0,
            party: Vec::new(),
            is_stale: false,
            shot: None,
            leavers: Vec::new(),
            allowance: Allowance::default(),
            invited: None,
            happenings: Vec::new(),
        };
        manager::prepare(&mut Scene { pack, arena: &mut arena, events: &mut Vec::new() });
        arena
    }

    /// Takes up the account that an offline run has made of its own.
    pub fn resume(&mut self, pack: &Pack, account: Account, events: &mut Vec<Event>) {
        self.account = account;
        manager::prepare(&mut Scene { pack, arena: self, events });
    }

    /// Goes on under a pack that differs only in its looks and the numbers of a fight. The party's own figures
    /// follow once no wave is live.
    pub fn retune(&mut self, old: &Pack, new: &Pack) {
        self.field.retune(old, new);
        self.is_stale = true;
    }

    /// Lets a tick go by in which nothing happens.
    pub fn idle(&mut self) {
        self.field.pass();
    }

    pub fn step(
        &mut self,
        pack: &Pack,
        commands: impl IntoIterator<Item = Command>,
        events: &mut Vec<Event>,
    ) {
        let mut happenings = std::mem::take(&mut self.happenings);
        let scene = &mut Scene { pack, arena: self, events };
        // Units come and go before the field moves, so that none of its events names one that is gone.
        wave::clear_away(scene);
        let orders: Vec<_> = commands.into_iter().filter_map(|command| obey(scene, command)).collect();
        manager::tend(scene);
        if scene.is_fighting() {
            wave::reinforce(scene);
            visit::steer(scene);
        }
        match scene.phase {
            Phase::Defeated => scene.field.pass(),
            _ => scene.field.step(pack, orders, &mut happenings),
        }
        happenings.drain(..).for_each(|happening| aftermath::follow(scene, happening));
        if scene.is_fighting() {
            visit::judge(scene);
            manager::judge(scene);
        }
        litter::tend(scene);
        stamina::trickle(scene);
        self.happenings = happenings;
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn wave(&self) -> &Wave {
        &self.wave
    }

    pub fn battlefield(&self) -> usize {
        self.battlefield
    }

    /// Of the board.
    pub fn centre(&self, pack: &Pack) -> Vec2 {
        board::centre(pack, self.battlefield)
    }

    pub fn party(&self) -> &[Member] {
        &self.party
    }

    pub fn leader(&self) -> UnitId {
        self.party[0].unit
    }

    pub fn is_stale(&self) -> bool {
        self.is_stale
    }

    /// If the leader's weapon takes ammunition.
    pub fn shot(&self) -> Option<Shot> {
        self.shot
    }
}

/// Carries a command out, or returns the order that will.
fn obey(scene: &mut Scene, command: Command) -> Option<(UnitId, Order)> {
    let outcome = match command {
        Command::Order(Order::Target(_) | Order::Attack(_) | Order::Cast(_) | Order::Drink(_))
            if !scene.is_fighting() =>
        {
            Err(Denial::NoWaveLive)
        }
        Command::Order(order @ (Order::Target(_) | Order::Attack(_) | Order::Cast(_) | Order::Drink(_))) => {
            return Some((scene.leader(), order));
        }
        // A key that was still down on the way in is no mistake.
        Command::Order(Order::Steer(_) | Order::Latency(_)) => Ok(()),
        Command::Order(_) => Err(Denial::OnlyInWorld),
        Command::Control(control) => manager::obey(scene, control),
        Command::Request(asked) => request::answer(scene, asked).map(|()| party::provision(scene)),
        Command::Cheat(cheat) => {
            cheat::apply(scene, cheat);
            Ok(())
        }
    };
    scene.events.push(outcome.map_or_else(Event::Denied, |()| Event::Turned));
    None
}
