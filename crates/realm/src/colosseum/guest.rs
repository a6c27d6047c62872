//! One account in its Arena, from its claim until its last write is safe.

use yvaldis_account::{Account, Denial};
use yvaldis_arena::{Arena, Attendance, Cheat, Command, Event, News, Phase, Settlement};
use yvaldis_pack::{Pack, Ticks};
use yvaldis_protocol::{self as protocol, Notice, Settling, Update};
use yvaldis_world::{Clock, Mode};

use super::{House, Office, ledger, request, screen::Screen};
use crate::{
    AccountId, AccountWrite, Claim, ZoneId, grants,
    link::{Matter, Report},
    lodge::Lodger,
    notice,
    sandbox::{self, Wish},
    saves::{Deal, LINGER, Pending, Reveal, Tenancy},
    view,
};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Stay {
    /// Its absence is in the office's hands, and nothing may change the account.
    Settling(Settling),
    /// That has been paid, and the store has yet to confirm it.
    Paid,
    Playing,
    /// It is kept until it is stored, so that no one can load an older copy.
    Over,
}

#[derive(Debug)]
pub(crate) struct Guest {
    id: AccountId,
    tenancy: Tenancy,
    arena: Arena,
    stay: Stay,
    screen: Option<Screen>,
    commands: Vec<Command>,
    events: Vec<Event>,
}

impl Guest {
    fn new(pack: &Pack, house: &House, id: AccountId, claim: Claim, account: Account) -> Self {
        let is_premium = house.policy.is_premium(&account, house.unix_seconds);
        let mut arena = Arena::new(pack, account, is_premium);
        arena.attendance = Attendance::Gone(Ticks(0));
        let tenancy = Tenancy::new(claim, view::belongings_in(pack, &arena, &house.clock));
        Self {
            id,
            tenancy,
            arena,
            stay: Stay::Playing,
            screen: None,
            commands: Vec::new(),
            events: Vec::new(),
        }
    }

    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    fn ask(&mut self, pack: &Pack, house: &House, asked: protocol::Request) -> Result<(), Notice> {
        self.is_playing()?;
        let command = request::command(pack, asked, house.unix_seconds).map_err(notice::of_denial)?;
        if house.saves.is_failing() && !matches!(command, Command::Control(_)) {
            return Err(Notice::new("refusal-cannot-save"));
        }
        self.commands.push(command);
        Ok(())
    }

    fn indulge(&mut self, pack: &Pack, house: &mut House, wish: Wish) -> Result<(), Notice> {
        self.is_playing()?;
        let arena = &mut self.arena;
        match wish {
            Wish::Boon(boon) => self.commands.push(Command::Cheat(Cheat::Boon(boon))),
            Wish::InArena(cheat) => self.commands.push(Command::Cheat(cheat)),
            Wish::Grant(grant) => house
                .saves
                .note_dealing(self.id, grant.apply(&mut arena.account.patronage, house.unix_seconds)),
            Wish::Away(_) if arena.phase() == Phase::Fighting => {
                return Err(notice::of_denial(Denial::WaveLive));
            }
            Wish::Away(absence) => {
                // The commands of this tick come first, as they would before a real absence.
                arena.step(pack, self.commands.drain(..), &mut self.events);
                let owed = Settlement::new(pack, arena.account.clone(), absence, arena.is_premium);
                self.await_settlement(house, owed);
            }
            Wish::Withdraw(Mode::Arena) => {}
            Wish::InStronghold(_) => return Err(Notice::new("refusal-only-in-stronghold")),
            Wish::OnIsland(_) | Wish::Withdraw(_) => {
                return Err(notice::of_denial(Denial::OnlyInWorld));
            }
        }
        Ok(())
    }

    fn is_playing(&self) -> Result<(), Notice> {
        (self.stay == Stay::Playing).then_some(()).ok_or_else(|| notice::of_denial(Denial::Settling))
    }

    fn await_settlement(&mut self, house: &mut House, owed: Settlement) {
        house.staff.enqueue((self.id, self.tenancy.epoch), owed);
        self.stay = Stay::Settling(Settling { ahead: 0, done: 0.0 });
    }

    pub fn note_progress(&mut self, settling: Settling) {
        self.stay = Stay::Settling(settling);
    }

    pub(super) fn collect(&mut self, pack: &Pack, house: &mut House, settlement: Settlement) {
        let (account, summary) = settlement.pay(pack);
        self.arena.resume(pack, account, &mut self.events);
        house.saves.note_dealing(self.id, ledger::of_absence(&summary));
        self.stay = Stay::Paid;
    }

    fn play(&mut self, pack: &Pack, house: &mut House) {
        let arena = &mut self.arena;
        arena.account.campaign.reckon(house.unix_seconds);
        let is_premium = house.policy.is_premium(&arena.account, house.unix_seconds);
        if std::mem::replace(&mut arena.is_premium, is_premium) != is_premium {
            house.saves.note_dealing(self.id, Deal::default());
        }
        self.screen.iter_mut().for_each(|screen| screen.release_actions(pack, arena, &mut self.commands));
        arena.step(pack, self.commands.drain(..), &mut self.events);
        if house.saves.is_autosave(house.now, self.id) {
            house.saves.note_progress(self.id);
        }
    }

    /// Passes the tick's events on to the store and the player.
    fn report(&mut self, pack: &Pack, house: &mut House, reports: &mut Vec<Report>) {
        for event in &self.events {
            match *event {
                Event::Changed(ref dealing) => house.saves.note_dealing(self.id, ledger::of(dealing)),
                Event::News(News::Cleared { wave, .. }) => {
                    house.saves.note_clear(self.id, wave, self.arena.account.campaign.streak)
                }
                _ => {}
            }
        }
        let has_left = self.events.contains(&Event::Left);
        if let Some(screen) = &mut self.screen {
            let settling = match self.stay {
                Stay::Settling(settling) => Some(settling),
                Stay::Paid => Some(Settling { ahead: 0, done: 1.0 }),
                Stay::Playing | Stay::Over => None,
            };
            screen.show(pack, &self.arena, (&self.tenancy, &house.clock), settling, &self.events);
            if has_left {
                screen.tell(Update::Sailing {
                    island: ZoneId::home(pack, &self.arena.account),
                    arena: false,
                    stronghold: false,
                });
            }
            screen.flush(&self.arena, reports);
        }
        self.events.clear();
        if has_left {
            (self.screen, self.stay) = (None, Stay::Over);
            house.saves.note_progress(self.id);
            reports.push(Report::Sailing(self.id));
        }
    }

    /// A live wave is fought to its end, so that closing the tab is no way out of a defeat.
    fn has_gone(&self) -> bool {
        let Attendance::Gone(since) = self.arena.attendance else { return false };
        self.stay == Stay::Playing
            && self.arena.phase() != Phase::Fighting
            && self.arena.field().now() - since >= LINGER
    }
}

impl Lodger for Guest {
    type Staff = Office;

    fn admit(pack: &Pack, house: &mut House, id: AccountId, claim: Claim, mut account: Account) -> Self {
        if account.campaign.tries == 0 {
            account.campaign.seed = house.seeds.seed();
        }
        let was_premium = house.policy.is_premium(&account, account.campaign.reckoned);
        let owed = Settlement::due(pack, &account, house.unix_seconds, was_premium);
        let mut guest = Self::new(pack, house, id, claim, account);
        owed.into_iter().for_each(|owed| guest.await_settlement(house, owed));
        guest
    }

    fn evict(office: &mut Office, id: AccountId) {
        office.cancel(id);
    }

    fn name(&self) -> &str {
        &self.tenancy.name
    }

    fn tell(&mut self, update: Update) {
        if let Some(screen) = &mut self.screen {
            screen.tell(update);
        }
    }

    fn show_sky(&mut self, pack: &Pack, clock: &Clock) {
        self.screen.iter_mut().for_each(|screen| screen.show_sky(pack, &self.arena, clock));
    }

    fn retune(&mut self, old: &Pack, new: &Pack) {
        self.arena.retune(old, new);
        self.events.push(Event::Experience { gained: 0 });
    }

    fn take(&mut self, pack: &Pack, house: &mut House, matter: Matter) -> Result<(), Notice> {
        let now = self.arena.field().now();
        match matter {
            Matter::Seat(session, format) if self.arena.account.campaign.is_inside => {
                self.screen = Some(Screen::new(self.id, session, format));
                self.arena.attendance = Attendance::Present;
                self.stay = if self.stay == Stay::Over { Stay::Playing } else { self.stay };
            }
            Matter::Unseat => (self.screen, self.arena.attendance) = (None, Attendance::Gone(now)),
            Matter::Sync { stamp } => self.tell(Update::Synced { stamp }),
            Matter::Tell(update) => self.tell(update),
            Matter::Act { serial, tick, action } => {
                if let Some(screen) = &mut self.screen {
                    screen.date(now, tick, serial, action);
                }
            }
            Matter::Replay(_) => return Err(notice::of_denial(Denial::OnlyInWorld)),
            Matter::Ask(asked) => self.ask(pack, house, asked)?,
            Matter::Command(line) => self.indulge(pack, house, sandbox::parse(pack, &line)?)?,
            // It is delivered again, so it can wait for a settlement.
            Matter::Inbox(inbox) if self.stay == Stay::Playing => {
                grants::read((self.id, &mut self.arena.account), inbox, house.unix_seconds, &mut house.saves)
            }
            _ => {}
        }
        Ok(())
    }

    fn step(&mut self, pack: &Pack, house: &mut House, is_closing: bool, reports: &mut Vec<Report>) -> bool {
        match self.stay {
            Stay::Playing => self.play(pack, house),
            Stay::Paid if !house.saves.involves(self.id) => {
                self.stay = Stay::Playing;
                self.events.push(Event::Experience { gained: 0 });
                self.arena.idle();
            }
            _ => self.arena.idle(),
        }
        self.report(pack, house, reports);
        if self.stay != Stay::Over && (is_closing || self.has_gone()) {
            // A settlement that is cut short has changed nothing, and is made again at the next visit.
            house.staff.cancel(self.id);
            house.saves.note_progress(self.id);
            self.stay = Stay::Over;
        }
        let is_released = self.stay == Stay::Over && !house.saves.involves(self.id);
        reports.extend(is_released.then_some(Report::Released(self.id)));
        !is_released
    }

    fn prepare(
        &mut self,
        pack: &Pack,
        clock: &Clock,
        pending: Pending,
    ) -> Option<(AccountWrite, Option<Reveal>)> {
        let show = || view::belongings_in(pack, &self.arena, clock);
        self.tenancy.prepare(pack, (self.id, &self.arena.account), pending, None, show)
    }

    fn reveal(&mut self, pack: &Pack, reveal: Reveal) {
        let screen = &mut self.screen;
        self.tenancy.reveal(pack, reveal, |update| screen.as_mut().map_or((), |screen| screen.tell(update)));
    }
}
