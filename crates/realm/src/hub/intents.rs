//! What the hub makes of each thing that a player sends: it answers what spans zones, and passes the rest on.

use yvaldis_pack::Pack;
use yvaldis_protocol::{Channel, Intent, Notice, PartyRequest, ReplayRequest, Request, TradeRequest, Update};

use super::{Hub, clockwork};
use crate::{
    AccountId, Output, ZoneId,
    cluster::Topic,
    link::{Carry, Matter, Speech},
    party::{Call, Greeting},
    theatre::SEATS,
};

impl Hub {
    pub(super) fn receive(&mut self, pack: &Pack, account: AccountId, intent: Intent) -> Result<(), Notice> {
        let matter = match intent {
            Intent::Sync { stamp } => Matter::Sync { stamp },
            Intent::Act { serial, tick, action } => Matter::Act { serial, tick, action },
            Intent::Ask(Request::Trade(TradeRequest::Propose { unit })) => {
                Matter::Solicit(unit, self.directory.deaf_to(account))
            }
            Intent::Ask(request) => Matter::Ask(request),
            Intent::Replay(request) => {
                if request == ReplayRequest::Open {
                    self.check_ticket(pack, account)?;
                }
                Matter::Replay(request)
            }
            Intent::Party(request) => return self.arrange_party(pack, account, request),
            Intent::Chat { text, channel } => match text.strip_prefix('/') {
                Some(line) if self.policy.is_sandbox => return self.command(pack, account, line),
                Some(_) => return Err(Notice::new("refusal-sandbox-only")),
                None => return self.chat(account, channel.unwrap_or(Channel::Island), &text),
            },
        };
        self.forward(account, matter);
        Ok(())
    }

    fn check_ticket(&self, pack: &Pack, account: AccountId) -> Result<(), Notice> {
        let taken = self.directory.owned_by(ZoneId::Theatre).count() + self.archive.bookings.len();
        Err(Notice::new(match self.archive.last_of(account) {
            None => "refusal-no-replay",
            Some(ticket) if ticket.reel.pack != pack.hash => "refusal-replay-of-another-pack",
            Some(_) if taken >= SEATS => "refusal-theatre-full",
            Some(_) => return Ok(()),
        }))
    }

    fn command(&mut self, pack: &Pack, account: AccountId, line: &str) -> Result<(), Notice> {
        if clockwork::obey(pack, &mut self.clock, line)? {
            self.spread_clock();
            self.tell_peers(Topic::SetClock(self.clock));
        } else {
            self.forward(account, Matter::Command(line.into()));
        }
        Ok(())
    }

    fn chat(&mut self, account: AccountId, channel: Channel, text: &str) -> Result<(), Notice> {
        let Some(voice) = self.directory.voice(account) else { return Ok(()) };
        let Some(text) = voice.say(self.now, self.unix_seconds, text)? else { return Ok(()) };
        let (line, deaf) = (text.clone(), self.directory.deaf_to(account));
        match channel {
            Channel::Local => self.forward(account, Matter::Say(Speech { carry: Carry::Nearby, text, deaf })),
            Channel::Island => {
                if let Some(Greeting { name, zone, .. }) =
                    self.directory.greeting(account).filter(|one| one.zone.is_lodge())
                {
                    let line = Update::Chat { name, unit: None, text: text.clone(), channel };
                    self.tell_peers(Topic::Chatter { lodge: zone, speaker: account, line });
                }
                self.forward(account, Matter::Say(Speech { carry: Carry::Everywhere, text, deaf }))
            }
            Channel::Party => self.call_parties(account, Call::Say(text)),
        }
        self.post.outputs.push(Output::Said { account, text: line });
        Ok(())
    }

    fn arrange_party(
        &mut self,
        pack: &Pack,
        account: AccountId,
        request: PartyRequest,
    ) -> Result<(), Notice> {
        let Some(voice) = self.directory.voice(account) else { return Ok(()) };
        match request {
            PartyRequest::Invite { .. } => voice.invite(self.now)?,
            PartyRequest::Seek { aim: Some(ref aim) }
                if pack.dungeons.find(aim).is_none() && pack.bosses.find(aim).is_none() =>
            {
                return Err(Notice::new("refusal-no-such-aim"));
            }
            _ => voice.change_party(self.now)?,
        }
        self.call_parties(account, Call::Arrange(request));
        Ok(())
    }
}
