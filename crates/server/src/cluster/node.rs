//! The realm as one node: each step goes through the exchange, and the realm stops if its lease lapses.

use std::{sync::Arc, time::Instant, vec::Drain};

use yvaldis_pack::Pack;
use yvaldis_realm::{Attendee, Census, Input, Message, NodeId, Output, Tidings};

use super::{
    beacon::{Beacon, Signal},
    bus::Line,
    exchange::Exchange,
};
use crate::{
    Rules,
    realm::{Pulse, Standing},
};

/// The most that are read in a tick, so that no flood can hold it up.
const BATCHES_A_TICK: usize = 4_096;

pub(super) struct Node {
    realm: Box<dyn Rules>,
    exchange: Exchange,
    line: Line,
    beacon: Beacon,
    pulse: Arc<Pulse>,
    standing: Standing,
    /// Whether the realm has been told to hand its zones on.
    has_drained: bool,
    has_lapsed: bool,
    said: Vec<Output>,
}

impl Node {
    pub fn new(realm: Box<dyn Rules>, id: NodeId, line: Line, beacon: Beacon, pulse: Arc<Pulse>) -> Self {
        let (exchange, standing, said) = (Exchange::new(id), Standing::default(), Vec::new());
        Self { realm, exchange, line, beacon, pulse, standing, has_drained: false, has_lapsed: false, said }
    }

    fn read_signals(&mut self) {
        let mut tell = |tidings| self.exchange.inputs.push(Input::Cluster(tidings));
        while let Ok(signal) = self.beacon.signals.try_recv() {
            let Signal::Renewed(renewal, steward) = signal else {
                tracing::error!("this node's lease has lapsed, and all that it held may have new owners");
                self.has_lapsed = true;
                return;
            };
            self.exchange.links.note_peers(&renewal.peers);
            steward.map(Tidings::Steward).into_iter().for_each(&mut tell);
            (self.standing.is_draining, self.standing.has_heir) = (renewal.is_draining, renewal.has_heir);
            if renewal.is_draining && renewal.has_heir && !std::mem::replace(&mut self.has_drained, true) {
                tracing::info!("draining: the zones move to other nodes");
                tell(Tidings::Drain);
            }
        }
        let is_up = self.line.is_up();
        if std::mem::replace(&mut self.standing.is_cut_off, !is_up) == is_up {
            tell(Tidings::Linked(is_up));
        }
    }
}

impl Rules for Node {
    fn step(&mut self, pack: &Pack, inputs: Drain<'_, Input>, outputs: &mut Vec<Output>) {
        let now = Instant::now();
        self.read_signals();
        inputs.for_each(|input| self.exchange.take(input));
        for batch in std::iter::from_fn(|| self.line.receive()).take(BATCHES_A_TICK) {
            self.exchange.receive(&batch, now);
        }
        self.exchange.tend(now);
        self.realm.step(pack, self.exchange.inputs.drain(..), &mut self.said);
        for output in self.said.drain(..) {
            match output {
                Output::Cluster(Message::Muster(muster)) => _ = self.beacon.musters.send_replace(muster),
                output => self.exchange.pass_on(output, now),
            }
        }
        self.exchange.links.flush(now).for_each(|(to, batch)| self.line.send(to, batch));
        outputs.append(&mut self.exchange.outputs);
        self.pulse.note_standing(Standing { guests: self.exchange.guests(), ..self.standing });
    }

    fn is_closed(&self) -> bool {
        self.has_lapsed || self.realm.is_closed()
    }

    fn is_deposed(&self) -> bool {
        self.has_lapsed
    }

    fn census(&self) -> Census {
        self.realm.census()
    }

    fn roll(&self) -> Vec<Attendee> {
        self.realm.roll()
    }

    fn speed(&self) -> u32 {
        self.realm.speed()
    }
}
