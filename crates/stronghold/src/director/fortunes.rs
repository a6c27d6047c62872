//! What an event's acts do to adventurers.

use yvaldis_pack::{Act, Bond, Commodity};

use super::{Running, acts::Trace};
use crate::{
    Body, Breed, Monster, Person,
    adventurer::{self, alter, set_level},
    monster::{self, Duty},
    scene::Scene,
    terrain,
};

impl Trace {
    fn touch(&mut self, scene: &Scene, index: usize) {
        self.spots.push(scene.field[scene.adventurers[index].body.unit].at());
    }

    fn single_out(&mut self, scene: &Scene, index: usize) {
        self.touch(scene, index);
        self.names.push(scene.adventurers[index].person.name.clone());
    }
}

pub(super) fn perform(scene: &mut Scene, act: &Act, running: &Running, trace: &mut Trace) {
    // Guests are spared what would outlast their stay. The rest are taken in a random order.
    let mut own: Vec<usize> =
        (0..scene.adventurers.len()).filter(|&index| scene.adventurers[index].leaves_at.is_none()).collect();
    scene.dice.acts.shuffle(&mut own);
    match (act, own.first().copied()) {
        (&Act::Join { count, levels_above }, _) => join(scene, count, levels_above, running, trace),
        (Act::Betray, Some(index)) => {
            trace.single_out(scene, index);
            let (traitor, at) = adventurer::depart(scene, index);
            let body = Body { marks: traitor.body.marks, ..Body::new(scene, at) };
            monster::add(
                scene,
                Monster { body, breed: Breed::Turncoat(traitor.person), swag: 0, duty: Duty::Raid },
            );
        }
        (Act::Duplicate, Some(index)) => {
            trace.single_out(scene, index);
            let original = scene.adventurers[index].clone();
            let at = terrain::beside(scene, scene.field[original.body.unit].at(), 3.0);
            if let Some(double) = adventurer::welcome(scene, original.person, at, None) {
                alter(scene, double, |one| one.body.marks = original.body.marks);
                trace.touch(scene, double);
            }
        }
        (&Act::Exalt { levels, status, .. }, Some(index)) => {
            trace.single_out(scene, index);
            alter(scene, index, |one| one.body.marks.push(status));
            set_level(scene, index, scene.adventurers[index].person.level + levels);
            let unit = scene.adventurers[index].body.unit;
            scene.field[unit].fighter.fill();
        }
        (&Act::Desert { count }, Some(_)) => {
            own.truncate((running.scaled(count) as usize).min(own.len() - 1));
            own.sort_unstable();
            for index in own.into_iter().rev() {
                trace.single_out(scene, index);
                adventurer::depart(scene, index);
            }
        }
        (Act::ShuffleLevels, Some(_)) => {
            // Each takes the next one's, so that unequal levels cannot all stay where they were.
            let levels: Vec<u32> = own.iter().map(|&index| scene.adventurers[index].person.level).collect();
            for (&index, &level) in own.iter().zip(levels.iter().cycle().skip(1)) {
                set_level(scene, index, level);
                trace.touch(scene, index);
            }
        }
        (&Act::Entwine { bond }, _) => {
            for &pair in own.as_chunks().0 {
                entwine(scene, bond, pair);
                pair.into_iter().for_each(|index| trace.touch(scene, index));
            }
        }
        _ => {
            for index in 0..scene.adventurers.len() {
                befall(scene, act, running, index);
                trace.touch(scene, index);
            }
        }
    }
}

fn join(scene: &mut Scene, count: Option<f32>, levels_above: u32, running: &Running, trace: &mut Trace) {
    let (level, gate) = (scene.mean_level() + levels_above, terrain::spot(scene, [0.2, 0.3], 3.0));
    for _ in 0..count.map_or(1, |count| running.scaled(count)) {
        let (class, at) = (adventurer::any_class(scene), terrain::beside(scene, gate, 3.0));
        if let Some(index) = adventurer::recruit(scene, (class, level), at, None) {
            scene.adventurers[index].leaves_at = running.lease();
            trace.single_out(scene, index);
        }
    }
}

/// For the acts that fall on everyone alike.
fn befall(scene: &mut Scene, act: &Act, running: &Running, index: usize) {
    let unit = scene.adventurers[index].body.unit;
    match *act {
        Act::Heal => scene.field[unit].fighter.fill(),
        Act::Endow { commodity, ranks } => alter(scene, index, |one| {
            one.person.ranks.insert(commodity, one.person.rank(commodity).saturating_add_signed(ranks));
        }),
        Act::Enrich { gold, .. } => {
            let purse = &mut scene.adventurers[index].gold;
            *purse = purse.saturating_add(running.scaled(gold as f32));
        }
        Act::Scatter => {
            let to = terrain::anywhere(scene);
            scene.teleport(unit, to);
        }
        Act::ShuffleGifts => {
            let points = scene.adventurers[index].person.gifts.values().sum();
            let gifts = Person::deal_gifts(points, &mut scene.dice.acts);
            alter(scene, index, |one| one.person.gifts = gifts);
        }
        _ => {}
    }
}

fn entwine(scene: &mut Scene, bond: Bond, pair: [usize; 2]) {
    let both = pair.map(|index| scene.adventurers[index].clone());
    let places = both.each_ref().map(|one| scene.field[one.body.unit].at());
    for (mine, theirs) in [(0, 1), (1, 0)] {
        let (index, me, partner) = (pair[mine], &both[mine], &both[theirs]);
        match bond {
            Bond::Exchange => {
                scene.adventurers[index].person.temperament = partner.person.temperament;
                scene.teleport(me.body.unit, places[theirs]);
            }
            Bond::Tutelage if me.person.level < partner.person.level => {
                set_level(scene, index, (me.person.level + partner.person.level).div_ceil(2));
            }
            Bond::Tutelage => {}
            Bond::Fellowship => alter(scene, index, |one| {
                let (gear, gold) =
                    (partner.person.rank(Commodity::Gear), me.gold.saturating_add(partner.gold));
                one.person.ranks.insert(Commodity::Gear, gear.max(me.person.rank(Commodity::Gear)));
                one.gold = gold / 2 + gold % 2 * mine as u32;
            }),
        }
    }
}
