//! Films a trial as it is played, so that it can be opened in the game.

use yvaldis_account::Account;
use yvaldis_pack::Pack;
use yvaldis_protocol::Subject;
use yvaldis_realm::{Part, Reel};
use yvaldis_sim::{Event, Field, Recorder, UnitId};

/// The battlefield of the Arena on which a fight in the open takes place.
pub(crate) const OPEN_GROUND: usize = 0;

pub(crate) enum Camera {
    Off,
    Ready,
    Rolling(Box<Recorder>),
}

/// What a film is of.
pub(crate) struct Slate {
    pub subject: Subject,
    pub seed: u64,
    pub won: bool,
    pub hero: (UnitId, Account),
    /// For a fight on an empty plane.
    pub battlefield: Option<usize>,
}

impl Camera {
    /// Call it before the first tick, and after each.
    pub fn see<'a>(&mut self, pack: &Pack, field: &Field, events: impl IntoIterator<Item = &'a Event>) {
        match self {
            Self::Off => {}
            Self::Ready => *self = Self::Rolling(Recorder::of_all(field).into()),
            Self::Rolling(recorder) => recorder.follow(pack, field, events),
        }
    }

    /// Films whatever `trial` shows the camera.
    pub fn film(pack: &Pack, trial: impl FnOnce(&mut Self) -> Slate) -> Reel {
        let mut camera = Self::Ready;
        let Slate { subject, seed, won, hero: (hero, account), battlefield } = trial(&mut camera);
        let Self::Rolling(recorder) = camera else { unreachable!("every trial shows its opening") };
        let tape = recorder.finish();
        Reel {
            pack: pack.hash.clone(),
            subject,
            won,
            seed: Some(seed),
            battlefield: battlefield.map(|index| index as u32),
            parts: vec![Part::new(pack, &account, "", hero, tape.first..=tape.last)],
            tape,
        }
    }
}
