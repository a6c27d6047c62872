//! Numbered batches to and from each other node, so that a loss is always noticed.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use serde::{Serialize, de::DeserializeOwned};
use yvaldis_realm::NodeId;

/// A node with nothing to say says so this often.
const KEEP_ALIVE: Duration = Duration::from_millis(250);
const LONGEST_SILENCE: Duration = Duration::from_secs(3);
/// A batch is sent once it is this large. NATS takes a megabyte.
const BATCH_BYTES: usize = 256 << 10;

#[derive(Default)]
struct Link {
    /// The serials of the last batches.
    sent: u64,
    received: u64,
    sent_at: Option<Instant>,
    /// There is none while it is silent.
    heard_at: Option<Instant>,
    /// The batch that is being filled.
    filling: Vec<u8>,
}

pub(super) struct Batch<Note> {
    pub from: NodeId,
    /// Whether one before it is missing.
    pub follows_a_loss: bool,
    pub notes: Vec<Note>,
}

pub(super) struct Links {
    own: NodeId,
    links: BTreeMap<NodeId, Link>,
    ready: Vec<(NodeId, Vec<u8>)>,
}

impl Links {
    pub fn new(own: NodeId) -> Self {
        Self { own, links: BTreeMap::new(), ready: Vec::new() }
    }

    /// Those that hold a lease. Any other is kept for as long as it is heard.
    pub fn note_peers(&mut self, peers: &[NodeId]) {
        self.links.retain(|node, link| peers.contains(node) || link.heard_at.is_some());
        peers.iter().for_each(|&node| _ = self.links.entry(node).or_default());
    }

    pub fn is_heard(&self, node: NodeId) -> bool {
        self.links.get(&node).is_some_and(|link| link.heard_at.is_some())
    }

    pub fn peers(&self) -> Vec<NodeId> {
        self.links.keys().copied().collect()
    }

    pub fn send(&mut self, to: NodeId, note: &impl Serialize) {
        let Some(link) = self.links.get_mut(&to) else { return };
        link.begin(self.own);
        postcard::to_io(note, &mut link.filling).expect("a note can be encoded");
        if link.filling.len() >= BATCH_BYTES {
            self.ready.push((to, std::mem::take(&mut link.filling)));
        }
    }

    /// All that is to be published now.
    pub fn flush(&mut self, now: Instant) -> impl Iterator<Item = (NodeId, Vec<u8>)> {
        for (&node, link) in &mut self.links {
            if !link.filling.is_empty() || link.sent_at.is_none_or(|at| now - at >= KEEP_ALIVE) {
                link.begin(self.own);
                link.sent_at = Some(now);
                self.ready.push((node, std::mem::take(&mut link.filling)));
            }
        }
        self.ready.drain(..)
    }

    /// One that cannot be read counts as lost.
    pub fn receive<Note: DeserializeOwned>(&mut self, bytes: &[u8], now: Instant) -> Option<Batch<Note>> {
        let ((from, serial), mut rest) = postcard::take_from_bytes::<(NodeId, u64)>(bytes).ok()?;
        let mut notes = Vec::new();
        while !rest.is_empty() {
            let (note, after) = postcard::take_from_bytes(rest).ok()?;
            notes.push(note);
            rest = after;
        }
        let link = self.links.entry(from).or_default();
        let follows_a_loss = std::mem::replace(&mut link.received, serial) + 1 != serial;
        link.heard_at = Some(now);
        Some(Batch { from, follows_a_loss, notes })
    }

    /// Those that have just fallen silent.
    pub fn note_silence(&mut self, now: Instant) -> Vec<NodeId> {
        let silent = |(&node, link): (_, &mut Link)| {
            link.heard_at.take_if(|at| now - *at > LONGEST_SILENCE).map(|_| node)
        };
        self.links.iter_mut().filter_map(silent).collect()
    }
}

impl Link {
    fn begin(&mut self, own: NodeId) {
        if self.filling.is_empty() {
            self.sent += 1;
            postcard::to_io(&(own, self.sent), &mut self.filling).expect("numbers can be encoded");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ONE: NodeId = NodeId(1);
    const TWO: NodeId = NodeId(2);

    #[test]
    fn a_large_tick_is_split_and_whole_and_a_missing_part_or_a_silence_is_noticed() {
        let (mut one, mut two, now) = (Links::new(ONE), Links::new(TWO), Instant::now());
        one.note_peers(&[TWO]);
        let note = "x".repeat(100 << 10);
        (0..20).for_each(|_| one.send(TWO, &note));
        let batches: Vec<_> = one.flush(now).map(|(_, bytes)| bytes).collect();
        assert!(batches.iter().all(|bytes| bytes.len() < 1 << 20));

        let mut read = |bytes: &Vec<u8>| two.receive::<String>(bytes, now).unwrap();
        let whole: Vec<_> = batches.iter().map(&mut read).collect();
        assert!(whole.iter().all(|batch| !batch.follows_a_loss));
        assert_eq!(whole.into_iter().flat_map(|batch| batch.notes).collect::<Vec<_>>(), vec![note; 20]);
        assert_eq!(one.flush(now + KEEP_ALIVE).count(), 1);
        assert!(read(&one.flush(now + 2 * KEEP_ALIVE).next().unwrap().1).follows_a_loss);

        assert_eq!(two.note_silence(now + LONGEST_SILENCE), []);
        assert_eq!(two.note_silence(now + 2 * LONGEST_SILENCE), [ONE]);
        assert!(!two.is_heard(ONE));
    }
}
