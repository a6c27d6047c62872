//! What a sandbox, a test or the lab can do to a reign, and no ruler can.

use yvaldis_pack::{Building, Id, RandomEvent};

use crate::{Ending, Refusal, adventurer, aftermath, director, holding, scene::Scene, terrain};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cheat {
    Event(Id<RandomEvent>),
    Treasury(u32),
    /// That many more.
    Adventurers(u32),
    /// Finished and free, near the seat.
    Build(Id<Building>),
    Reveal,
    /// Of every adventurer.
    Level(u32),
    End(Ending),
}

pub(crate) fn indulge(scene: &mut Scene, cheat: Cheat) -> Result<(), Refusal> {
    let (pack, rules) = (scene.pack, &scene.rules().adventurers);
    match cheat {
        Cheat::Event(event) if !director::has_subject(scene, &pack.events[event]) => {
            return Err(Refusal::NoSubject);
        }
        Cheat::Event(event) => director::begin(scene, &pack.events[event]),
        Cheat::Treasury(gold) => scene.treasury = gold,
        Cheat::Adventurers(count) => {
            for class in pack
                .classes
                .ids()
                .collect::<Vec<_>>()
                .into_iter()
                .cycle()
                .take(count.min(rules.most) as usize)
            {
                let at = terrain::spot(scene, [0.1, 0.3], 1.0);
                adventurer::recruit(scene, (class, 1), at, None);
            }
        }
        Cheat::Build(building) if !pack.buildings[building].is_royal() => return Err(Refusal::CannotBuild),
        Cheat::Build(building) => {
            holding::raise_near_seat(scene, &pack.buildings[building]).ok_or(Refusal::GroundTaken)?
        }
        Cheat::Reveal => scene.fog.is_lifted = true,
        Cheat::Level(level) => {
            (0..scene.adventurers.len()).for_each(|index| adventurer::set_level(scene, index, level))
        }
        Cheat::End(ending) => aftermath::end(scene, ending),
    }
    Ok(())
}
