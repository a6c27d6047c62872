//! What a player overhears. Each hears their own, so that a crowd makes no more noise than one.

use yvaldis_pack::{Mood, Npc, Occasion, Saying, Seconds, Stance, Station, TextKey, Ticks};
use yvaldis_sim::Side;

use super::Utterance;
use crate::{Event, scene::Scene};

pub(super) const AFTER_TALK: Ticks = Ticks::from_seconds(15);
const EARSHOT: f32 = 13.0;
const SILENCE: [f32; 2] = [8.0, 16.0];
const RUMOUR_ODDS: f32 = 0.7;
/// For news of the whole island, of which there is nearly always some.
const TIDINGS_ODDS: f32 = 0.2;
/// How much likelier a bark for this very hour or weather is than one for any.
const TIMELINESS: usize = 3;

/// Called once a second.
pub(crate) fn overhear(scene: &mut Scene, tidings: &[&TextKey]) {
    if scene.now() < scene.player.barks_at {
        return;
    }
    let near =
        scene.field.near(scene.hero().at(), EARSHOT).filter(|(_, unit)| unit.stance == Stance::Upright);
    let people = near.filter_map(|(id, _)| Some((id, scene.person(id).ok()?)));
    let people: Vec<_> = people.filter(|(_, npc)| npc.station != Station::Thing).collect();
    let Some(&(unit, npc)) = scene.player.fortune.pick(&people) else { return };
    let Some(said) =
        choose(scene, npc, tidings).filter(|said| scene.player.last_bark.as_ref() != Some(&said.line))
    else {
        return;
    };
    let silence = Seconds(scene.player.fortune.between(SILENCE[0], SILENCE[1]));
    (scene.player.barks_at, scene.player.last_bark) =
        (scene.now() + silence.ticks(), Some(said.line.clone()));
    scene.events.push(Event::Barked { player: scene.player.id, npc: unit, said });
}

fn choose(scene: &mut Scene, npc: &Npc, tidings: &[&TextKey]) -> Option<Utterance> {
    if scene.hero().side == Side::Outlaws && npc.has_feelings() {
        return Some(match npc.station {
            Station::Guard => Utterance::common("talk-halt", Mood::Cross),
            _ => Utterance::common("talk-afraid", Mood::Worried),
        });
    }
    if let Some(rumour) = rumour(scene, npc).filter(|_| scene.player.fortune.chance(RUMOUR_ODDS)) {
        return Some(rumour);
    }
    if !tidings.is_empty() && npc.has_feelings() && scene.player.fortune.chance(TIDINGS_ODDS) {
        return scene.player.fortune.pick(tidings).map(|&line| Utterance::of(line.clone(), Mood::Worried));
    }
    let fitting = npc.barks.iter().filter(|bark| bark.when.holds(scene.today.conditions));
    let odds = |bark: &Saying| if bark.when == Occasion::default() { 1 } else { TIMELINESS };
    let weighted: Vec<_> = fitting.flat_map(|bark| std::iter::repeat_n(bark, odds(bark))).collect();
    scene.player.fortune.pick(&weighted).map(|&bark| bark.into())
}

/// Of an incident that is raging near their town.
pub(super) fn rumour(scene: &mut Scene, npc: &Npc) -> Option<Utterance> {
    let mut raging = scene.raging.iter().map(|&incident| &scene.pack.incidents[incident]);
    let incident = raging.find(|incident| incident.town == npc.place && npc.has_feelings())?;
    scene.player.fortune.pick(&incident.rumours).map(|line| Utterance::of(line.clone(), Mood::Worried))
}
