//! What a player sees of the time and the weather.

use yvaldis_pack::Pack;
use yvaldis_protocol::{Almanac, Turns, Update};
use yvaldis_world::{Forecast, World};

pub(crate) fn almanac(pack: &Pack, world: &World) -> Update {
    let (clock, field) = (world.clock(), world.field());
    let Forecast { next, waits } = clock.forecast(&pack.calendar, world.island());
    let [period, weather, moon, tide, season] = waits.map(|wait| wait.map(|wait| field.now() + wait));
    Update::Almanac(Almanac {
        day: clock.days() as u32 + 1,
        time: clock.days().fract() as f32,
        day_length: clock.day_length(),
        now: clock.conditions(&pack.calendar, world.island()),
        next,
        speed: clock.speed,
        turns_at: Turns { period, weather, moon, tide, season },
    })
}
