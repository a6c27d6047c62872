//! One try of one wave.

use serde::Serialize;
use yvaldis_arena::{Arena, Command, Control, Event, News, Phase};
use yvaldis_pack::{Defeat, Pack};
use yvaldis_protocol::Subject;
use yvaldis_realm::Reel;
use yvaldis_sim::{self as sim, Side};

use super::Party;
use crate::{
    Ledger, Source,
    camera::{Camera, Slate},
    duel::as_hex,
};

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Attempt {
    pub seed: u64,
    /// The threat of the whole wave, those who never came included.
    pub spent: u32,
    pub won: bool,
    pub defeat: Option<Defeat>,
    pub seconds: f32,
    pub monsters: usize,
    /// Alive or still to come, at the end.
    pub monsters_left: usize,
    /// The leader's, as a share.
    pub lowest_health: f32,
    /// Of the party.
    pub fallen: usize,
    pub potions_drunk: u32,
    /// Of the whole party and its visitors. It counts no time.
    #[serde(skip)]
    pub ledger: Ledger,
    /// Of the final state.
    #[serde(serialize_with = "as_hex")]
    pub hash: u64,
}

impl Party {
    pub fn attempt(&self, pack: &Pack, seed: u64) -> Attempt {
        self.play(pack, seed, &mut Camera::Off).0
    }

    pub fn film(&self, pack: &Pack, seed: u64) -> Reel {
        Camera::film(pack, |camera| {
            let (Attempt { won, .. }, arena) = self.play(pack, seed, camera);
            let (hero, battlefield) = ((arena.leader(), self.account(pack, seed)), Some(arena.battlefield()));
            Slate { subject: Subject::Wave(self.wave), seed, won, hero, battlefield }
        })
    }

    fn play(&self, pack: &Pack, seed: u64, camera: &mut Camera) -> (Attempt, Arena) {
        let (mut arena, mut events) = (Arena::new(pack, self.account(pack, seed), false), Vec::new());
        arena.step(pack, [Command::Control(Control::Play)], &mut events);
        let (plan, began) = (&arena.wave().plan, arena.wave().began);
        let mut attempt = Attempt {
            seed,
            spent: plan.spent,
            monsters: plan.foes.len(),
            lowest_health: 1.0,
            ..<_>::default()
        };
        loop {
            let happenings = events
                .iter()
                .filter_map(|event| if let Event::Field(one) = event { Some(one) } else { None });
            camera.see(pack, arena.field(), happenings);
            events.drain(..).for_each(|event| attempt.count(&arena, &event));
            if arena.phase() != Phase::Fighting {
                break;
            }
            arena.step(pack, [], &mut events);
        }
        let (field, wave) = (arena.field(), arena.wave());
        let attempt = Attempt {
            seconds: (field.now() - began).seconds(),
            monsters_left: if attempt.won { 0 } else { wave.afield.len() + wave.queue().len() },
            fallen: arena.party().iter().filter(|member| !field[member.unit].is_alive()).count(),
            hash: sim::hash(&arena),
            ..attempt
        };
        (attempt, arena)
    }

    /// The command that tries it again.
    pub fn attempt_command(&self, seed: u64) -> String {
        format!("yvaldis lab waves {}", self.flags(seed))
    }
}

impl Attempt {
    fn count(&mut self, arena: &Arena, event: &Event) {
        match *event {
            Event::News(News::Cleared { .. }) => self.won = true,
            Event::News(News::Lost { how, .. }) => self.defeat = Some(how),
            Event::Field(sim::Event::Drank { .. }) => self.potions_drunk += 1,
            Event::Field(sim::Event::Hit(hit)) => {
                let victim = &arena.field()[hit.unit];
                if hit.unit == arena.leader() {
                    self.lowest_health = self.lowest_health.min(victim.fighter.health_share());
                }
                let ledger = &mut self.ledger;
                let sources = if victim.side == Side::Beasts { &mut ledger.dealt } else { &mut ledger.taken };
                Source::of(&hit).add_to(sources);
            }
            _ => {}
        }
    }
}
