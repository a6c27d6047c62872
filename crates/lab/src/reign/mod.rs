//! Reigns of a scripted ruler, on the server's own Stronghold.

mod ruler;

use serde::Serialize;
use yvaldis_pack::{Id, Kingdom, Pack, RandomEvent, Ticks, goal::Ruler};
use yvaldis_stronghold::{Cheat, Ending, Event, News, Reign, Tally};

use self::ruler::Quarry;

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Regency {
    pub ruler: Ruler,
    pub kingdom: Id<Kingdom>,
    pub minutes: u32,
}

/// How one reign went.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Record {
    pub seed: u64,
    /// Whether the seat stood at the end. It does in a reign that was won.
    pub held: bool,
    pub won: bool,
    pub seconds: f32,
    /// The director's draws.
    pub events: Vec<Draw>,
    #[serde(flatten)]
    pub tally: Tally,
    /// These are as they stood at the end.
    pub buildings: usize,
    pub adventurers: usize,
    pub highest_level: u32,
    pub monsters: usize,
    pub lairs: usize,
    pub hash: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Draw {
    pub id: Id<RandomEvent>,
    /// In event ticks.
    pub tick: u32,
}

impl Regency {
    pub fn first_kingdom(pack: &Pack) -> Id<Kingdom> {
        pack.kingdoms.iter().min_by_key(|kingdom| kingdom.order).expect("a pack has a map").id
    }

    pub fn reign(&self, pack: &Pack, seed: u64) -> Record {
        let mut reign = Reign::new(pack, &pack.kingdoms[self.kingdom], seed);
        let events = rule(pack, &mut reign, ruler::quarry(self.ruler), self.minutes);
        Record {
            seed,
            held: reign.ending != Some(Ending::Lost),
            won: reign.ending == Some(Ending::Won),
            seconds: reign.now.seconds(),
            events,
            tally: reign.tally,
            buildings: reign.royal(pack).count(),
            adventurers: reign.adventurers.len(),
            highest_level: reign.adventurers.iter().map(|one| one.person.level).max().unwrap_or_default(),
            monsters: reign.monsters.len(),
            lairs: reign.holdings.iter().filter(|one| one.is_rooted()).count(),
            hash: format!("{:016x}", yvaldis_sim::hash(&(&reign, &reign.field))),
        }
    }

    /// Forces an event at the end of these minutes, and returns what is lost in `aftermath` more of them:
    /// by a ruler who puts a bounty on what it raises, and by one who differs only in that they do not.
    pub fn losses(&self, pack: &Pack, seed: u64, event: Id<RandomEvent>, aftermath: u32) -> [f32; 2] {
        let mut reign = Reign::new(pack, &pack.kingdoms[self.kingdom], seed);
        rule(pack, &mut reign, ruler::quarry(self.ruler), self.minutes);
        if reign.indulge(pack, Cheat::Event(event), &mut Vec::new()).is_err() {
            return [0.0; 2];
        }
        [Quarry::Upstarts, Quarry::Nothing].map(|quarry| {
            let mut fork = reign.clone();
            rule(pack, &mut fork, Some(quarry), aftermath);
            fork.tally.losses - reign.tally.losses
        })
    }

    pub fn command(&self, seed: u64) -> String {
        let Self { ruler, kingdom, minutes } = self;
        let ruler = format!("{ruler:?}").to_lowercase();
        format!(
            "yvaldis lab reign --ruler {ruler} --kingdom {kingdom} --minutes {minutes} --first-seed {seed} --seeds 1"
        )
    }
}

fn rule(pack: &Pack, reign: &mut Reign, quarry: Option<Quarry>, minutes: u32) -> Vec<Draw> {
    let (until, tick) =
        (reign.now + Ticks::from_seconds(minutes.saturating_mul(60)), pack.stronghold.director.span(1));
    let (mut events, mut draws) = (Vec::new(), Vec::new());
    while reign.now < until && reign.ending.is_none() {
        if reign.now.is_beat(ruler::DELIBERATION, 0)
            && let Some(request) = quarry.and_then(|quarry| ruler::decide(quarry, pack, reign))
        {
            // One that is refused for want of gold is asked again.
            _ = reign.obey(pack, request, &mut events);
        }
        reign.step(pack, &mut events);
        draws.extend(events.drain(..).filter_map(|event| match event {
            Event::News(News::Began(annal)) => Some(Draw { id: annal.event, tick: annal.started.0 / tick.0 }),
            _ => None,
        }));
    }
    draws
}
