//! What the hub has to send, to the zones and to the outside.

use crate::{
    AccountId, Output, ZoneId,
    link::{Dispatch, Matter},
};

#[derive(Debug, Default)]
pub(crate) struct Post {
    pub outputs: Vec<Output>,
    dispatches: Vec<(ZoneId, Dispatch)>,
}

impl Post {
    pub fn send(&mut self, zone: ZoneId, dispatch: Dispatch) {
        self.dispatches.push((zone, dispatch));
    }

    pub fn send_about(&mut self, zone: ZoneId, account: AccountId, matter: Matter) {
        self.send(zone, Dispatch::About(account, matter));
    }

    /// Takes what is addressed to a zone, in the order in which it was sent.
    pub fn collect(&mut self, zone: ZoneId) -> impl Iterator<Item = Dispatch> {
        self.dispatches.extract_if(.., move |(to, _)| *to == zone).map(|(_, dispatch)| dispatch)
    }
}
