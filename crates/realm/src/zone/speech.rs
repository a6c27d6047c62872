//! Who hears a line that is said aloud in a zone.

use yvaldis_protocol::{Channel, Update};
use yvaldis_sim::UnitId;
use yvaldis_world::World;

use crate::{
    audience::{Audience, Viewer},
    link::{Carry, Speech},
    view,
};

/// About as far as a player sees a speech bubble.
const EARSHOT: f32 = 35.0;

pub(super) fn spread(
    world: &World,
    audience: &mut Audience,
    (speaker, name): (UnitId, &str),
    speech: Speech,
) {
    let (field, Speech { carry, text, deaf }) = (world.field(), speech);
    let line = |unit, channel| Update::Chat { name: name.into(), unit, text: text.clone(), channel };
    let (unit, at) = (Some(view::key(&field[speaker])), field[speaker].at());
    let deaf: Vec<_> =
        deaf.into_iter().filter_map(|account| Some(world.player(account.into())?.unit)).collect();
    let listens = |viewer: &Viewer| !deaf.contains(&viewer.hero);
    let sees = |viewer: &Viewer| viewer.seen.binary_search(&speaker).is_ok();
    match carry {
        Carry::Nearby => audience.tell_each(line(unit, Channel::Local), |viewer| {
            listens(viewer) && field[viewer.hero].at().distance(at) <= EARSHOT
        }),
        Carry::Everywhere => {
            audience.tell_each(line(unit, Channel::Island), |viewer| listens(viewer) && sees(viewer));
            audience.tell_each(line(None, Channel::Island), |viewer| listens(viewer) && !sees(viewer));
        }
    }
}
