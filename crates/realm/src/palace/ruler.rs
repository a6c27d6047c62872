//! One account in its Stronghold. Its reign runs only while its socket is there.

use serde_json::json;
use yvaldis_account::{Account, Denial, Haul, Stamina};
use yvaldis_arena::contracts;
use yvaldis_pack::{Kingdom, Pack, Ticks};
use yvaldis_protocol::{Format, Notice, Plot, Update};
use yvaldis_stronghold::{DocumentError, Ending, Event, Key, Reign, Request, Shelf};
use yvaldis_world::{Clock, Mode};

use super::{
    House,
    request::{self, Order},
    screen::Screen,
};
use crate::{
    AccountId, AccountWrite, Claim, SessionId, ZoneId, grants,
    link::{Matter, Report},
    lodge::Lodger,
    notice,
    sandbox::{self, Wish},
    saves::{Deal, LINGER, Pending, Reveal, Tenancy},
    view,
};

#[derive(Debug)]
pub(crate) struct Ruler {
    id: AccountId,
    tenancy: Tenancy,
    account: Account,
    is_sandbox: bool,
    reign: Reign,
    /// Why the stored reign could not be read. It is then left alone, and its ruler is sent home.
    trouble: Option<String>,
    /// Whether the reign has changed since it was last written.
    is_unsaved: bool,
    pace: u32,
    screen: Option<Screen>,
    /// By the house's clock.
    last_seen: Ticks,
    events: Vec<Event>,
}

impl Ruler {
    pub fn reign(&self) -> Option<&Reign> {
        self.trouble.is_none().then_some(&self.reign)
    }

    fn seat(&mut self, pack: &Pack, socket: (SessionId, Format)) {
        (self.screen, self.pace) = (Some(Screen::welcome(pack, &self.reign, self.id, socket)), 0);
        self.tell(view::experience(pack, &self.account, 0));
        self.tell(Update::Belongings(self.tenancy.confirmed.clone().into()));
        if let Some(news) = view::dormancy::news_of("news-dormant-reign", &self.reign.dormant_names(pack)) {
            self.tell(news);
        }
        if self.trouble.is_some() {
            self.tell(Update::Refused(Notice::new("news-reign-unreadable")));
            self.account.crown.is_inside = false;
        }
    }

    fn obey(&mut self, pack: &Pack, house: &mut House, order: Order) -> Result<(), Notice> {
        match order {
            Order::Pace(pace) => self.pace = pace,
            Order::Inspect(key) => self.screen.iter_mut().for_each(|screen| screen.inspected = key),
            Order::Survey(building, at) => {
                let refusal = self.reign.survey(pack, building, at).err().map(notice::of_reign);
                self.tell(Update::Plot(Plot { building: building.id, at: at.into(), refusal }));
                return Ok(());
            }
            Order::Guide(step) => {
                self.account.crown.guide = step;
                house.saves.note_dealing(self.id, Deal::default());
            }
            Order::Rule(request) => self.rule(pack, request)?,
            _ if house.saves.is_failing() => return Err(Notice::new("refusal-cannot-save")),
            Order::Leave => self.account.crown.is_inside = false,
            Order::Begin(kingdom) => self.begin(pack, house, kingdom)?,
            Order::Release(key) => self.release(pack, house, key)?,
        }
        self.screen.iter_mut().for_each(|screen| screen.is_eager = true);
        Ok(())
    }

    fn rule(&mut self, pack: &Pack, request: Request) -> Result<(), Notice> {
        self.is_unsaved = true;
        self.reign.obey(pack, request, &mut self.events).map_err(notice::of_reign)
    }

    fn begin(&mut self, pack: &Pack, house: &mut House, kingdom: &Kingdom) -> Result<(), Notice> {
        if !self.is_sandbox && !self.account.crown.open(pack).contains(&kingdom.id) {
            return Err(Notice::new("refusal-kingdom-shut"));
        }
        self.reckon(pack, house);
        self.events.clear();
        self.reign.abdicate(pack, kingdom, house.seeds.seed());
        self.is_unsaved = true;
        if let Some(screen) = &mut self.screen {
            screen.sail_to(kingdom.island);
        }
        Ok(())
    }

    /// The veteran leaves the reign and enters the account in one write.
    fn release(&mut self, pack: &Pack, house: &mut House, key: Key) -> Result<(), Notice> {
        let one = self.reign.veteran(pack, key).map_err(notice::of_reign)?;
        contracts::enlist(pack, &mut self.account, &one.name, one.class, one.level)
            .map_err(notice::of_denial)?;
        let detail =
            json!({ "name": one.name, "class": one.class, "level": one.level.min(self.account.level) });
        house.saves.note_dealing(self.id, Deal::recorded("veteran", detail));
        self.rule(pack, Request::Release(key))
    }

    fn indulge(&mut self, pack: &Pack, house: &mut House, wish: Wish) -> Result<(), Notice> {
        match wish {
            Wish::InStronghold(cheat) => {
                self.reign.indulge(pack, cheat, &mut self.events).map_err(notice::of_reign)?;
                self.is_unsaved = true;
                self.screen.iter_mut().for_each(|screen| screen.is_eager = true);
            }
            Wish::Boon(boon) => {
                let home = ZoneId::home(pack, &self.account);
                boon.apply(pack, &mut self.account, house.clock.conditions(&pack.calendar, home));
                self.tell(view::experience(pack, &self.account, 0));
                house.saves.note_dealing(self.id, Deal::default());
            }
            Wish::Grant(grant) => {
                house
                    .saves
                    .note_dealing(self.id, grant.apply(&mut self.account.patronage, house.unix_seconds));
            }
            Wish::Withdraw(Mode::Stronghold) => {}
            Wish::InArena(_) | Wish::Away(_) => return Err(notice::of_denial(Denial::OnlyInArena)),
            Wish::OnIsland(_) | Wish::Withdraw(_) => {
                return Err(notice::of_denial(Denial::OnlyInWorld));
            }
        }
        Ok(())
    }

    /// Gives the account what the tick's events owe it, in the same write as the reign that earned it.
    fn reckon(&mut self, pack: &Pack, house: &mut House) {
        if self.account.crown.note_time(house.unix_seconds) {
            house.saves.note_dealing(self.id, Deal::default());
        }
        for event in &self.events {
            match *event {
                Event::Tithe(due) => {
                    let gold = self.account.take_tithe(pack, due);
                    if gold.0 > 0 {
                        let deal = Deal::recorded("tithe", json!({ "gold": gold }));
                        house.saves.note_dealing(self.id, deal.gaining(Haul { gold, ..Haul::default() }));
                    }
                }
                Event::Ended(Ending::Won) => {
                    self.account.crown.won.insert(self.reign.kingdom);
                    house.saves.note_dealing(self.id, Deal::default());
                }
                _ => {}
            }
        }
    }

    fn report(&mut self, pack: &Pack, house: &House, reports: &mut Vec<Report>) {
        if let Some(socket) = self.screen.as_mut().and_then(|screen| screen.cast_off(&self.reign, reports)) {
            self.seat(pack, socket);
        }
        let Some(screen) = &mut self.screen else { return };
        screen.show(pack, &self.reign, (house.now, &house.clock, self.pace), &self.events);
        if !self.account.crown.is_inside {
            screen.tell(Update::Sailing {
                island: ZoneId::home(pack, &self.account),
                arena: false,
                stronghold: false,
            });
        }
        screen.flush(&self.reign, reports);
    }
}

impl Lodger for Ruler {
    type Staff = ();

    fn admit(pack: &Pack, house: &mut House, id: AccountId, mut claim: Claim, account: Account) -> Self {
        let stored = claim.reign.take().map(|document| Reign::from_document(pack, &document));
        let (reign, trouble) = match stored {
            Some(Ok(reign)) => (Ok(reign), None),
            None => (Err(Shelf::default()), None),
            Some(Err(DocumentError::Homeless(shelf))) => (Err(shelf), None),
            Some(Err(error)) => {
                let trouble = format!("the reign of account {} cannot be loaded: {error}", id.0);
                (Err(Shelf::default()), Some(trouble))
            }
        };
        let (is_unsaved, is_sandbox) = (reign.is_err(), house.policy.is_sandbox);
        let first = &pack.kingdoms[account.crown.open(pack)[0]];
        let reign = reign.unwrap_or_else(|shelf| {
            let mut fresh = Reign::new(pack, first, house.seeds.seed());
            fresh.shelf = shelf;
            fresh
        });
        Self {
            id,
            tenancy: Tenancy::new(claim, view::reign::belongings(pack, &account, &house.clock, is_sandbox)),
            account,
            is_sandbox,
            reign,
            trouble,
            is_unsaved,
            pace: 0,
            screen: None,
            last_seen: house.now,
            events: Vec::new(),
        }
    }

    fn name(&self) -> &str {
        &self.tenancy.name
    }

    fn tell(&mut self, update: Update) {
        if let Some(screen) = &mut self.screen {
            screen.tell(update);
        }
    }

    fn show_sky(&mut self, _: &Pack, _: &Clock) {
        self.screen.iter_mut().for_each(Screen::forget_sky);
    }

    fn retune(&mut self, old: &Pack, new: &Pack) {
        self.reign.retune(old, new);
        self.screen.iter_mut().for_each(|screen| screen.is_eager = true);
    }

    fn take(&mut self, pack: &Pack, house: &mut House, matter: Matter) -> Result<(), Notice> {
        match matter {
            _ if !self.account.crown.is_inside => {}
            Matter::Seat(session, format) => self.seat(pack, (session, format)),
            Matter::Unseat => {
                self.screen = None;
                house.saves.note_progress(self.id);
            }
            Matter::Sync { stamp } => self.tell(Update::Synced { stamp }),
            Matter::Tell(update) => self.tell(update),
            Matter::Replay(_) => return Err(notice::of_denial(Denial::OnlyInWorld)),
            Matter::Ask(asked) => self.obey(pack, house, request::order(pack, asked)?)?,
            Matter::Command(line) => self.indulge(pack, house, sandbox::parse(pack, &line)?)?,
            Matter::Inbox(inbox) => {
                grants::read((self.id, &mut self.account), inbox, house.unix_seconds, &mut house.saves)
            }
            _ => {}
        }
        Ok(())
    }

    fn step(&mut self, pack: &Pack, house: &mut House, is_closing: bool, reports: &mut Vec<Report>) -> bool {
        let is_present = self.screen.is_some();
        if is_present {
            // An open client earns stamina for the Arena wherever its player is.
            if let Some(amount) = Stamina::trickle(pack, house.now, false) {
                let is_premium = house.policy.is_premium(&self.account, house.unix_seconds);
                self.account.stamina.earn(pack, amount, is_premium);
            }
            (0..self.pace).for_each(|_| self.reign.step(pack, &mut self.events));
            (self.last_seen, self.is_unsaved) = (house.now, self.is_unsaved || self.pace > 0);
        }
        self.pace = if self.reign.ending.is_some() { 0 } else { self.pace };
        self.reckon(pack, house);
        self.report(pack, house, reports);
        self.events.clear();

        let has_left = !self.account.crown.is_inside;
        if has_left && self.screen.take().is_some() {
            reports.extend(self.trouble.clone().map(Report::Trouble));
            reports.push(Report::Sailing(self.id));
        }
        if is_present && (has_left || house.saves.is_autosave(house.now, self.id)) {
            house.saves.note_progress(self.id);
        }
        let is_over =
            self.screen.is_none() && (has_left || is_closing || house.now - self.last_seen >= LINGER);
        let is_released = is_over && !house.saves.involves(self.id);
        reports.extend(is_released.then_some(Report::Released(self.id)));
        !is_released
    }

    fn prepare(
        &mut self,
        pack: &Pack,
        clock: &Clock,
        pending: Pending,
    ) -> Option<(AccountWrite, Option<Reveal>)> {
        let is_due = std::mem::take(&mut self.is_unsaved) && self.trouble.is_none();
        let reign = is_due.then(|| self.reign.write_document());
        let show = || view::reign::belongings(pack, &self.account, clock, self.is_sandbox);
        self.tenancy.prepare(pack, (self.id, &self.account), pending, reign, show)
    }

    fn reveal(&mut self, pack: &Pack, reveal: Reveal) {
        let screen = &mut self.screen;
        self.tenancy.reveal(pack, reveal, |update| screen.as_mut().map_or((), |screen| screen.tell(update)));
    }
}
