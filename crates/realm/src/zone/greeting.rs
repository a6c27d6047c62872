//! What a socket is told when it is seated: all that does not come with its hero's sight.

use yvaldis_pack::Pack;
use yvaldis_protocol::{Belongings, Update, Welcome};
use yvaldis_world::{Player, REACH, World};

use super::news;
use crate::view;

pub(super) fn greeting(
    pack: &Pack,
    world: &World,
    player: &Player,
    confirmed: &Belongings,
) -> impl Iterator<Item = Update> {
    let hero = &world.field()[player.unit];
    let always = [
        Update::Welcome(Welcome {
            you: view::key(hero),
            island: world.island(),
            reach: REACH,
            arena: false,
            stronghold: false,
            replay: false,
        }),
        view::experience(pack, &player.account, 0),
        Update::Belongings(confirmed.clone().into()),
        news::lairs(world),
        view::almanac_of(pack, world),
    ];
    always
        .into_iter()
        .chain(view::delve(pack, world).map(Update::Delve))
        .chain(view::ordeals_near(pack, world.field(), hero))
        .chain((!hero.is_alive()).then_some(Update::Fell { killer: None, cause: None }))
}
