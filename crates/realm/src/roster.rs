//! The accounts that a zone owns, from their claim until their last write is safe.

use std::collections::BTreeMap;

use yvaldis_account::Account;
use yvaldis_pack::{Pack, Ticks};
use yvaldis_protocol::Belongings;
use yvaldis_world::World;

use crate::{
    AccountId, AccountWrite, Claim, Epoch,
    chat::Voice,
    saves::{Pending, Reveal, Saves},
    view,
};

/// How long a hero stays on the field when its player leaves in a fight: leaving is no escape.
const LINGER: Ticks = Ticks::from_seconds(10);
/// With the time that a commit takes, this keeps stored progress at most two seconds behind.
const AUTOSAVE: Ticks = Ticks(25);

#[derive(Debug)]
pub(crate) struct Resident {
    pub name: String,
    pub voice: Voice,
    /// The belongings that the store has confirmed, which are all that the player is shown.
    pub confirmed: Belongings,
    epoch: Epoch,
    written: String,
    presence: Presence,
}

#[derive(Debug)]
enum Presence {
    Playing,
    /// Its player has gone, and its hero follows at this tick.
    Leaving(Ticks),
    /// Out of the world. It is kept until it is stored, so that no one can load an older copy.
    Away(Box<Account>),
}

#[derive(Debug, Default)]
pub(crate) struct Roster(BTreeMap<AccountId, Resident>);

impl Roster {
    pub fn get(&self, account: AccountId) -> Option<&Resident> {
        self.0.get(&account)
    }

    pub fn get_mut(&mut self, account: AccountId) -> Option<&mut Resident> {
        self.0.get_mut(&account)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn enrol(&mut self, pack: &Pack, world: &World, id: AccountId, claim: Claim, mut account: Account) {
        account.bench_dormant_heroes(pack);
        let resident = Resident {
            name: claim.name,
            voice: Voice::default(),
            confirmed: view::belongings(pack, &account, world.island()),
            epoch: claim.epoch,
            written: claim.document,
            presence: Presence::Away(Box::new(account)),
        };
        self.0.insert(id, resident);
    }

    /// Puts an account's hero in the world, unless it is still there.
    pub fn bring_in(&mut self, pack: &Pack, world: &mut World, id: AccountId) {
        let presence =
            self.0.get_mut(&id).map(|resident| std::mem::replace(&mut resident.presence, Presence::Playing));
        if let Some(Presence::Away(account)) = presence {
            world.enter(pack, id.into(), *account);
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

    /// Takes out the heroes who are due to leave, asks for routine saves, and forgets whoever has
    /// gone and is stored. When `is_closing`, no one lingers.
    pub fn tend(&mut self, world: &mut World, saves: &mut Saves, is_closing: bool) {
        let now = world.field().now();
        self.0.retain(|&id, resident| {
            match resident.presence {
                Presence::Away(_) => return saves.involves(id),
                Presence::Leaving(at) if at <= now || is_closing => {
                    let account = world.leave(id.into()).expect("whoever is not away is in the world");
                    resident.presence = Presence::Away(Box::new(account));
                    saves.note_progress(id);
                }
                _ if now.is_beat(AUTOSAVE, id.0 as u32) => saves.note_progress(id),
                _ => {}
            }
            true
        });
    }

    /// An account's write, and what to show its player afterwards. `None` if nothing has changed.
    pub fn prepare(
        &mut self,
        pack: &Pack,
        world: &mut World,
        id: AccountId,
        Pending { has_dealt, gains }: Pending,
    ) -> Option<(AccountWrite, Option<Reveal>)> {
        let (resident, island) = (self.0.get_mut(&id)?, world.island());
        let account = match &resident.presence {
            Presence::Away(account) => account,
            _ => world.record(id.into())?,
        };
        let document = account.to_document();
        if !has_dealt && document == resident.written {
            return None;
        }
        resident.written.clone_from(&document);
        let reveal = has_dealt.then(|| Reveal {
            account: id,
            belongings: view::belongings(pack, account, island),
            gains,
        });
        Some((AccountWrite { account: id, epoch: resident.epoch, document }, reveal))
    }
}
