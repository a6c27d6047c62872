//! The party that the ladder expects, and a short way to play an Arena. The lab and the tests use both.

use yvaldis_account::{self as account, Account, Gold};
use yvaldis_pack::{Class, Pack, Seconds, Ticks};

use crate::{Arena, Command, Control, Event, News, Phase, Request, contracts};

/// Enough for days of wages.
const PURSE: Gold = Gold(1_000_000);

/// The expected hero of a class and a level, who has come as far as `wave`. It has the first job of its class
/// if it is old enough, and as many mercenaries of its level as it may, in the pack's order, up to a party of `size`.
pub fn expected(pack: &Pack, class: &Class, level: u32, size: u32, wave: u32, seed: u64) -> Account {
    let mut account = Account { level, gold: PURSE, ..Account::new(pack, class) };
    account::outfit(pack, &mut account, level, pack.ladder.heroes.expected_potions);
    account.field.job = pack.jobs.iter().find(|job| job.class == class.id).map(|job| job.id);
    let hired = contracts::slots(pack, level).min(size.saturating_sub(1) as usize);
    pack.arena
        .party
        .mercenaries
        .iter()
        .take(hired)
        .for_each(|terms| _ = contracts::sign(pack, &mut account, terms));
    let campaign = &mut account.campaign;
    (campaign.is_inside, campaign.seed) = (true, seed);
    (campaign.selected, campaign.cleared) = (Some(wave), wave.saturating_sub(1));
    account
}

/// An Arena, and all that has happened in it.
pub struct Trial<'a> {
    pub pack: &'a Pack,
    pub arena: Arena,
    pub events: Vec<Event>,
}

impl<'a> Trial<'a> {
    pub fn new(pack: &'a Pack, account: Account) -> Self {
        Self { pack, arena: Arena::new(pack, account, false), events: Vec::new() }
    }

    /// Takes one tick.
    pub fn command(&mut self, command: Command) -> &mut Self {
        self.arena.step(self.pack, [command], &mut self.events);
        self
    }

    pub fn control(&mut self, control: Control) -> &mut Self {
        self.command(Command::Control(control))
    }

    pub fn ask(&mut self, request: Request) -> &mut Self {
        self.command(Command::Request(request))
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        (0..Seconds(seconds).ticks().0).for_each(|_| self.arena.step(self.pack, [], &mut self.events));
        self
    }

    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline =
            self.arena.field().now() + self.pack.arena.waves.longest.ticks() + Ticks::from_seconds(60);
        while !is_done(self) {
            assert!(self.arena.field().now() < deadline, "what was waited for never happened");
            self.arena.step(self.pack, [], &mut self.events);
        }
        self
    }

    /// Plays the selected wave to its end, and returns whether it was cleared.
    pub fn fight(&mut self) -> bool {
        self.control(Control::Play).until(|trial| trial.arena.phase() != Phase::Fighting);
        self.arena.phase() != Phase::Defeated
    }

    pub fn news(&self) -> impl DoubleEndedIterator<Item = News> {
        self.events.iter().filter_map(|event| match event {
            Event::News(news) => Some(*news),
            _ => None,
        })
    }
}
