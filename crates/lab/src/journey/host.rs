//! A real realm with one quester in it, and a store that keeps only the latest of everything.

use std::collections::BTreeMap;

use yvaldis_account::Account;
use yvaldis_pack::{Class, Id, Pack, TICKS_PER_SECOND, Ticks};
use yvaldis_pilot::Quester;
use yvaldis_protocol::{Format, Frame, Intent};
use yvaldis_realm::{
    AccountId, Claim, Clock, Epoch, Input, Opening, Output, Policy, Realm, SessionId, ZoneId,
};

use super::Line;

const SESSION: SessionId = SessionId(1);
const ACCOUNT: AccountId = AccountId(1);
/// How often the diary says where the hero is, whatever it is doing.
const STILL_AT_IT: Ticks = Ticks::from_seconds(60);

pub(super) struct Host<'a> {
    pack: &'a Pack,
    realm: Realm,
    pub quester: Quester<'a>,
    /// Since the hero was made.
    pub now: Ticks,
    /// With one, each new thing that the quester does is noted.
    pub diary: Option<Vec<Line>>,
    seed: u64,
    account: Claim,
    zones: BTreeMap<ZoneId, String>,
    inputs: Vec<Input>,
    // Kept between ticks only for their allocations.
    outputs: Vec<Output>,
    intents: Vec<Intent>,
}

impl<'a> Host<'a> {
    /// A new world on its first morning, and a new hero on the way in.
    pub fn open(pack: &'a Pack, quester: Quester<'a>, class: Id<Class>, seed: u64, is_sandbox: bool) -> Self {
        let clock = Clock::first_morning(&pack.calendar, seed);
        let document = Account::new(pack, &pack.classes[class]).to_document();
        Self {
            pack,
            realm: Realm::open(pack, Vec::new(), clock, Policy { is_sandbox, ..Policy::default() })
                .expect("there is no stored zone to read"),
            quester,
            now: Ticks(0),
            diary: None,
            seed,
            account: Claim { epoch: Epoch(0), name: "Quester".into(), document, reign: None },
            zones: BTreeMap::new(),
            inputs: vec![Input::Connected { session: SESSION, account: ACCOUNT, format: Format::Binary }],
            outputs: Vec::new(),
            intents: Vec::new(),
        }
    }

    /// Runs one tick, in which the quester plays. Returns the frame that it was sent.
    pub fn play(&mut self) -> Option<Frame> {
        let (frame, before) = (self.tick(), self.quester.doing());
        self.quester.decide(&mut self.intents);
        if let Some(diary) =
            self.diary.as_mut().filter(|_| self.quester.doing() != before || self.now.is_beat(STILL_AT_IT, 0))
        {
            diary.push(Line::of(self.now, &self.quester));
        }
        self.inputs.extend(self.intents.drain(..).map(|intent| Input::Received { session: SESSION, intent }));
        frame
    }

    pub fn command(&mut self, text: String) {
        self.send(Intent::Chat { text, channel: None });
    }

    /// Sends something on the quester's behalf, and leaves time for the answer.
    pub fn send(&mut self, intent: Intent) {
        self.inputs.push(Input::Received { session: SESSION, intent });
        self.look_on();
    }

    /// Lets a second pass in which the quester does nothing.
    pub fn look_on(&mut self) {
        (0..TICKS_PER_SECOND).for_each(|_| _ = self.tick());
    }

    fn tick(&mut self) -> Option<Frame> {
        let mut outputs = std::mem::take(&mut self.outputs);
        self.realm.step(self.pack, self.inputs.drain(..), &mut outputs);
        self.now = self.now + Ticks(1);
        let mut frame = None;
        for output in outputs.drain(..) {
            match output {
                Output::Frame { bytes, .. } => {
                    frame = Some(Format::Binary.decode_frame(&bytes).expect("the realm's frames decode"));
                }
                request => self.store(request),
            }
        }
        self.outputs = outputs;
        self.quester.see(frame.as_ref());
        frame
    }

    fn store(&mut self, request: Output) {
        let answer = match request {
            Output::Claim(account) => {
                self.account.epoch.0 += 1;
                Input::Claimed { account, claim: Some(self.account.clone()) }
            }
            Output::Open(zone) => {
                let (document, unix_seconds) =
                    (self.zones.get(&zone).cloned(), (self.now.0 / TICKS_PER_SECOND).into());
                let opening = Opening {
                    zone,
                    epoch: Epoch(self.now.0.into()),
                    document,
                    seed: self.seed,
                    unix_seconds,
                };
                Input::Opened { zone, opening: Some(opening) }
            }
            Output::Commit(transaction) => {
                transaction.accounts.into_iter().for_each(|write| self.account.document = write.document);
                self.zones.extend(transaction.zone.map(|document| (transaction.id.zone, document)));
                Input::Committed(transaction.id)
            }
            Output::Trouble(trouble) => panic!("{trouble}"),
            Output::Frame { .. }
            | Output::Dismiss { .. }
            | Output::Settle(_)
            | Output::Said { .. }
            | Output::Cluster(_) => return,
        };
        self.inputs.push(answer);
    }
}

#[cfg(test)]
mod tests {
    use yvaldis_pilot::{Aim, Charts};

    use super::*;

    #[test]
    fn looting_where_one_fight_leads_to_the_next_is_not_taken_for_a_stall() {
        let pack = yvaldis_pack::testing::pack();
        let (charts, class) = (Charts::new(pack), Id::new("warrior"));
        let mut host = Host::open(pack, Quester::new(&charts, class), class, 1, true);
        host.look_on();
        for command in ["/level 47", "/gear", "/quest a-matter-of-weight", "/goto golden-reach"] {
            host.command(command.into());
        }
        while host.now < Ticks::from_seconds(300) {
            host.play();
        }
        let setbacks = host.quester.setbacks();
        assert!(setbacks.iter().all(|(aim, _)| *aim != Aim::Loot), "{setbacks:?}");
    }
}
