//! At high tide the sea drives heroes out of the places that it floods.

use glam::Vec2;
use yvaldis_pack::{Pack, TICKS_PER_SECOND, Ticks, Tide, land::Place};
use yvaldis_sim::{self as sim, Field, Shove};

use crate::{Event, Player, ferry::landfall};

/// In units a second, which is more than any hero can walk against.
const CURRENT: f32 = 7.0;
const SURGE: Ticks = Ticks::from_seconds(1);
/// How long after the turn the water is only a warning, while it is seen to come in.
const RISING: Ticks = Ticks::from_seconds(10);
/// After so many surges, a hero who is caught behind something is washed up all the same.
const LONGEST: u32 = 8;

/// Called once a second for each player. `turned_at` is when the tide last turned.
pub(crate) fn wash(
    pack: &Pack,
    field: &mut Field,
    player: &mut Player,
    turned_at: Ticks,
    happenings: &mut Vec<sim::Event>,
) -> Option<Event> {
    let at = field[player.unit].at();
    let covers = |place: &&Place| {
        place.floods
            && Some(place.island) == field.island()
            && pack.land(place.island).centre(place.id).distance(at) < place.radius
    };
    let is_high = field.conditions.tide == Tide::High;
    let flooded = pack.places.iter().take_while(|_| is_high).find(covers);
    let (is_news, is_rising) = (player.surges == 0, field.now() < turned_at + RISING);
    player.surges = flooded.map_or(0, |_| if is_rising { 1 } else { player.surges + 1 });
    let (place, shore) = flooded.map(|place| (place.id, Vec2::from(landfall(pack, place).at)))?;
    if player.surges > LONGEST {
        field.teleport(pack, player.unit, shore, happenings);
    } else if !is_rising {
        let step = (shore - at).clamp_length_max(CURRENT) / TICKS_PER_SECOND as f32;
        field[player.unit].footing.shove = Some(Shove { step, ticks: SURGE });
    }
    is_news.then_some(Event::Flooded { player: player.id, place })
}
