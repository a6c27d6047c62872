//! The sandbox commands that set the scene for a quest, and spare its player the waiting.

use serde::Serialize;
use yvaldis_pack::{Band, Id, Needs, Occasion, Pack, Quest, Thread, Times};
use yvaldis_pilot::Hitch;
use yvaldis_protocol::{Intent, Request};

use super::host::Host;

/// Gold for each of the quest's levels.
const PURSE: u32 = 100;

/// Gives the hero what the quest needs, and no more. Unless it is of the main line, they must still ask for it.
pub(super) fn set_scene(pack: &Pack, host: &mut Host, quest: &Quest) {
    let Needs { level, affinity, reputation, mind, luck, .. } = quest.needs;
    let (level, rules) = (level.max(quest.level), &pack.ladder.society);
    let mut commands =
        vec![format!("/level {level}"), "/gear".into(), format!("/give gold {}", PURSE * level)];
    let start = quest.giver.or(quest.closer).map(Id::as_str).or(quest.steps[0].place.map(Id::as_str));
    commands.extend(start.map(|start| format!("/goto {start}")));
    commands.extend([format!("/wits {}", mind.max(luck)), format!("/quest {}", quest.id)]);
    if let Some(giver) = quest.giver.map(|giver| &pack.npcs[giver]) {
        let floor = |band: Option<Band>, floors: [i32; 4]| Some(floors[(band? as usize).checked_sub(1)?]);
        commands.extend(
            floor(affinity, rules.affinity_bands).map(|points| format!("/affinity {} {points}", giver.id)),
        );
        commands.extend(
            floor(reputation, rules.reputation_bands)
                .map(|points| format!("/reputation {} {points}", giver.place)),
        );
    }
    commands.into_iter().for_each(|line| host.command(line));
    if quest.thread != Thread::Main && quest.giver.is_some() {
        host.send(Intent::Ask(Request::Abandon { quest: quest.id.to_string() }));
    }
}

/// The sandbox commands that stand for waiting. `tries` picks among the times that would do.
pub(super) fn remedy(hitch: &Hitch, tries: usize) -> Option<Vec<String>> {
    match hitch {
        Hitch::Hour(times) => Some(calendar_commands(times.0.iter().cycle().nth(tries)?, tries)),
        Hitch::Level(level) => Some(vec![format!("/level {level}"), "/gear".into()]),
        Hitch::Gold => Some(vec!["/give gold 1000".into()]),
        Hitch::Affinity(_) => Some(another_day(&Times::default(), tries)),
        _ => None,
    }
}

/// Skips to the next day, and to one of those times in it.
pub(super) fn another_day(times: &Times, tries: usize) -> Vec<String> {
    let then = times.0.iter().cycle().nth(tries).map(|occasion| calendar_commands(occasion, tries));
    ["/time small_hours".into(), "/time day".into()].into_iter().chain(then.into_iter().flatten()).collect()
}

fn calendar_commands(occasion: &Occasion, tries: usize) -> Vec<String> {
    fn set<T: Serialize>(command: &str, values: &[T], tries: usize) -> Option<String> {
        let value = serde_json::to_value(values.iter().cycle().nth(tries)?).ok()?;
        Some(format!("/{command} {}", value.as_str()?))
    }
    let Occasion { periods, weathers, moons, tides, seasons } = occasion;
    let commands = [
        set("time", periods, tries),
        set("weather", weathers, tries),
        set("moon", moons, tries),
        set("tide", tides, tries),
        set("season", seasons, tries),
    ];
    commands.into_iter().flatten().collect()
}
