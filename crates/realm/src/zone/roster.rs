//! The accounts that a zone owns, from their claim until their last write is safe.

use std::collections::BTreeMap;

use yvaldis_account::Account;
use yvaldis_pack::{Pack, Ticks};
use yvaldis_world::World;

use crate::{
    AccountId, AccountWrite, Claim,
    link::Report,
    saves::{LINGER, Pending, Reveal, Saves, Tenancy},
    view,
};

#[derive(Debug)]
struct Resident {
    tenancy: Tenancy,
    presence: Presence,
}

#[derive(Debug)]
enum Presence {
    Playing,
    /// Its player has gone, and its hero follows at this tick.
    Leaving(Ticks),
    /// Out of the world. It is kept until it is stored, so that no one can load an older copy.
    Away(Box<Account>),
    /// Likewise, but bound for another zone, so it cannot come back in.
    Aboard(Box<Account>),
}

#[derive(Debug, Default)]
pub(super) struct Roster(BTreeMap<AccountId, Resident>);

impl Roster {
    pub fn get(&self, account: AccountId) -> Option<&Tenancy> {
        self.0.get(&account).map(|resident| &resident.tenancy)
    }

    pub fn get_mut(&mut self, account: AccountId) -> Option<&mut Tenancy> {
        self.0.get_mut(&account).map(|resident| &mut resident.tenancy)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn enrol(&mut self, pack: &Pack, world: &World, id: AccountId, claim: Claim, account: Box<Account>) {
        let tenancy = Tenancy::new(claim, view::belongings_on(pack, &account, world));
        let resident = Resident { tenancy, presence: Presence::Away(account) };
        self.0.insert(id, resident);
    }

    /// Puts an account's hero in the world, unless it is still there or has sailed.
    pub fn bring_in(&mut self, pack: &Pack, world: &mut World, id: AccountId) {
        let Some(Resident { presence, .. }) = self.0.get_mut(&id) else { return };
        match std::mem::replace(presence, Presence::Playing) {
            Presence::Away(account) => _ = world.enter(pack, id.into(), *account),
            aboard @ Presence::Aboard(_) => *presence = aboard,
            Presence::Playing | Presence::Leaving(_) => {}
        }
    }

    /// Takes a hero out of the world. Its next write says that it is already where `send` sends it.
    pub fn embark(&mut self, world: &mut World, id: AccountId, send: impl FnOnce(&mut Account)) {
        if let Some(resident) = self.0.get_mut(&id)
            && let Some(mut account) = world.leave(id.into())
        {
            send(&mut account);
            resident.presence = Presence::Aboard(Box::new(account));
        }
    }

    pub fn let_go(&mut self, world: &World, id: AccountId) {
        let now = world.field().now();
        if let (Some(resident), Some(player)) = (self.0.get_mut(&id), world.player(id.into())) {
            let is_fighting = world.field()[player.unit].is_fighting(now);
            resident.presence = Presence::Leaving(if is_fighting { now + LINGER } else { now });
        }
    }

    /// Forgets an account without saving it, because it has a newer owner.
    pub fn evict(&mut self, world: &mut World, id: AccountId) {
        self.0.remove(&id);
        world.leave(id.into());
    }

    /// Takes out the heroes who are due to leave, asks for routine saves, and releases whoever has
    /// gone and is stored. When `is_closing`, no one lingers.
    pub fn tend(
        &mut self,
        world: &mut World,
        saves: &mut Saves,
        is_closing: bool,
        reports: &mut Vec<Report>,
    ) {
        let now = world.field().now();
        self.0.retain(|&id, resident| {
            match resident.presence {
                Presence::Away(_) | Presence::Aboard(_) if saves.involves(id) => {}
                Presence::Away(_) | Presence::Aboard(_) => {
                    reports.push(Report::Released(id));
                    return false;
                }
                Presence::Leaving(at) if at <= now || is_closing => {
                    let account = world.leave(id.into()).expect("whoever is not away is in the world");
                    resident.presence = Presence::Away(Box::new(account));
                    saves.note_progress(id);
                }
                _ if saves.is_autosave(now, id) => saves.note_progress(id),
                _ => {}
            }
            true
        });
    }

    pub fn prepare(
        &mut self,
        pack: &Pack,
        world: &mut World,
        id: AccountId,
        pending: Pending,
    ) -> Option<(AccountWrite, Option<Reveal>)> {
        let resident = self.0.get_mut(&id)?;
        world.record(id.into());
        let account = match &resident.presence {
            Presence::Away(account) | Presence::Aboard(account) => account,
            _ => &world.player(id.into())?.account,
        };
        resident
            .tenancy
            .prepare(pack, (id, account), pending, None, || view::belongings_on(pack, account, world))
    }
}
