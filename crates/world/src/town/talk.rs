//! A conversation: the greeting, the choices at each node, and what comes of picking one.

use serde::{Deserialize, Serialize};
use yvaldis_account::{Change, Denial, Goods, Haul};
use yvaldis_pack::{
    Band, Id, MOST_CHOICES, Mood, Npc, Occasion, Quest, Reason, Saying, Task, TextKey, Thread,
    look::Recording,
};
use yvaldis_sim::UnitId;

use super::{Counter, barks, dealings::counter, topics};
use crate::{Dealing, Event, quests, scene::Scene};

/// A talk that has begun carries this far, since someone who is late walks on.
const EARSHOT: f32 = 14.0;
/// How many ways there are of thanking someone who takes a quest on.
const SEND_OFFS: usize = 4;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Utterance {
    pub line: TextKey,
    pub mood: Mood,
    pub recording: Option<Id<Recording>>,
}

/// One choice.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Opening {
    /// Hear its offer, or report on it.
    Quest(Id<Quest>),
    Accept(Id<Quest>),
    Decline,
    /// Indices into their topics, and into that one's `then`.
    Topic(usize, Option<usize>),
    Farewell,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Conversation {
    pub npc: UnitId,
    pub said: Utterance,
    pub openings: Vec<Opening>,
    /// How many times running the player has greeted them.
    turn: usize,
}

impl Utterance {
    /// A line that anyone may say.
    pub(super) fn common(key: &str, mood: Mood) -> Self {
        Self::of(TextKey(key.into()), mood)
    }

    pub(super) fn of(line: TextKey, mood: Mood) -> Self {
        Self { line, mood, recording: None }
    }
}

impl From<&Saying> for Utterance {
    fn from(saying: &Saying) -> Self {
        Self { line: saying.line.clone(), mood: saying.mood, recording: saying.recording }
    }
}

pub(crate) fn greet(scene: &mut Scene, unit: UnitId) -> Result<(), Denial> {
    let (npc, shuns) = (scene.person(unit)?, counter(scene, unit)?.shuns());
    let turn =
        scene.player.conversation.as_ref().filter(|last| last.npc == unit).map_or(0, |last| last.turn + 1);
    let said = if shuns {
        Utterance::common("talk-shunned", Mood::Cross)
    } else if let Some(rebuke) = catch_up(scene, npc) {
        rebuke
    } else if let Some(quest) = business(scene, npc).next() {
        report(scene, quest)?
    } else {
        barks::rumour(scene, npc).filter(|_| turn == 0).unwrap_or_else(|| greeting(scene, npc, turn))
    };
    scene.player.conversation =
        Some(Conversation { npc: unit, said: said.clone(), openings: Vec::new(), turn });
    say(scene, unit, said);
    Ok(())
}

/// Counts the day's talk. Returns what they have to say if they have found a lie out since.
fn catch_up(scene: &mut Scene, npc: &Npc) -> Option<Utterance> {
    let (rules, day) = (&scene.pack.ladder.society, scene.today.day);
    let rapport = npc.has_feelings().then(|| scene.player.account.standing.rapport(scene.pack, npc.id))?;
    let is_first = day > rapport.talked_on;
    rapport.talked_on = rapport.talked_on.max(day);
    if rapport.lied_on.take_if(|lied_on| *lied_on < day).is_some() {
        scene.remark(Reason::Lie, Some(npc), rules.law.lie.into());
        return Some(Utterance::common("talk-lie-found", Mood::Cross));
    }
    if is_first {
        scene.remark(Reason::Talk, Some(npc), Change { affinity: rules.talk, ..Change::default() });
    }
    None
}

/// Those meant for this hour or band come before those that always fit. Someone cold has nothing warmer to say.
fn greeting(scene: &Scene, npc: &Npc, turn: usize) -> Utterance {
    let band = scene.player.account.standing.band_with(scene.pack, npc.id);
    let fits = |one: &&Saying| {
        one.when.holds(scene.today.conditions) && (one.bands.is_empty() || one.bands.contains(&band))
    };
    let mut lines: Vec<_> = npc.lines.iter().filter(fits).collect();
    lines.sort_by_key(|one| (one.bands.is_empty(), one.when == Occasion::default()));
    if band < Band::Neutral && !lines[0].bands.is_empty() {
        lines.retain(|one| !one.bands.is_empty());
    }
    lines[turn % lines.len()].into()
}

/// The quests on which the player has something to tell or hand to them.
fn business<'pack>(scene: &Scene<'_, 'pack>, npc: &Npc) -> std::vec::IntoIter<&'pack Quest> {
    let (pack, account) = (scene.pack, &scene.player.account);
    let due = account.journal.open(pack).filter(|&(quest, step)| match step {
        None => quest.closer == Some(npc.id),
        Some(step) => {
            let has_goods =
                !matches!(step.task, Task::Bring { .. }) || account.tally(pack, step, 0) >= step.count;
            step.task.listener() == Some(npc.id) && has_goods && step.when.include(scene.today.conditions)
        }
    });
    due.map(|(quest, _)| quest).collect::<Vec<_>>().into_iter()
}

fn report(scene: &mut Scene, quest: &Quest) -> Result<Utterance, Denial> {
    let index = scene.player.account.journal.active[&quest.id].step;
    let Some(step) = quest.steps.get(index) else {
        quests::finish(scene, quest);
        quests::review(scene);
        return Ok(Utterance::of(quest.line("thanks"), Mood::Glad));
    };
    if let Task::Bring { item, .. } = step.task {
        scene.player.account.bag.use_up(item, step.count.into())?;
        let goods = vec![Goods::new(&scene.pack.items[item], step.count, 0)];
        scene.conclude(Dealing::Gave(Haul { goods, ..Haul::default() }));
    }
    quests::advance(scene, quest);
    scene.report(Dealing::Upkeep);
    quests::review(scene);
    Ok(Utterance::of(quest.line(format!("{}-said", index + 1)), Mood::Plain))
}

pub(crate) fn reply(scene: &mut Scene, choice: usize) -> Result<(), Denial> {
    let conversation = scene.player.conversation.as_ref().ok_or(Denial::NoSuchChoice)?;
    let (unit, turn) = (conversation.npc, conversation.turn);
    let opening = *conversation.openings.get(choice).ok_or(Denial::NoSuchChoice)?;
    let (pack, npc) = (scene.pack, scene.person(unit)?);
    match opening {
        Opening::Farewell => {
            scene.player.conversation.iter_mut().for_each(|over| over.openings.clear());
            scene.events.push(Event::Attended { npc: unit, hero: None });
        }
        _ if scene.field[unit].at().distance(scene.hero().at()) > EARSHOT => return Err(Denial::TooFar),
        _ if shuns(scene, npc) => return Err(Denial::Shunned),
        Opening::Decline => say(scene, unit, greeting(scene, npc, turn)),
        Opening::Quest(id) if business(scene, npc).any(|quest| quest.id == id) => {
            let said = report(scene, &pack.quests[id])?;
            say(scene, unit, said);
        }
        Opening::Quest(id) | Opening::Accept(id)
            if !scene.player.account.may_start(pack, &pack.quests[id], scene.today) =>
        {
            return Err(Denial::NoSuchChoice);
        }
        Opening::Quest(id) => {
            let offer = Utterance::of(pack.quests[id].line("offer"), Mood::Plain);
            ask(scene, unit, offer, vec![Opening::Accept(id), Opening::Decline, Opening::Farewell]);
        }
        Opening::Accept(id) => {
            quests::start(scene, &pack.quests[id]);
            scene.report(Dealing::Upkeep);
            quests::review(scene);
            let send_off =
                format!("talk-accepted-{}", scene.player.account.journal.done.len() % SEND_OFFS + 1);
            let said = if npc.has_feelings() {
                Utterance::common(&send_off, Mood::Glad)
            } else {
                greeting(scene, npc, turn)
            };
            say(scene, unit, said);
        }
        Opening::Topic(first, second) => {
            let answer = topics::hear(scene, npc, (first, second))?;
            let next =
                topics::following(scene, npc, first).filter(|_| second.is_none()).chain([Opening::Farewell]);
            match next.collect::<Vec<_>>() {
                next if next.len() > 1 => ask(scene, unit, answer, next),
                _ => say(scene, unit, answer),
            }
        }
    }
    Ok(())
}

fn shuns(scene: &Scene, npc: &Npc) -> bool {
    Counter { pack: scene.pack, npc, account: &scene.player.account, hero: scene.hero(), today: scene.today }
        .shuns()
}

/// Says a line, and returns to the first choices: quests, the main line's first, and then topics.
pub(super) fn say(scene: &mut Scene, unit: UnitId, said: Utterance) {
    let mut openings = Vec::new();
    if let Ok(npc) = scene.person(unit)
        && !shuns(scene, npc)
    {
        let (pack, account) = (scene.pack, &scene.player.account);
        let offered = pack
            .quests
            .iter()
            .filter(|quest| quest.giver == Some(npc.id) && account.may_start(pack, quest, scene.today));
        let mut quests: Vec<_> = business(scene, npc).chain(offered).collect();
        quests.sort_by_key(|quest| quest.thread != Thread::Main);
        let turn = scene.player.conversation.as_ref().map_or(0, |conversation| conversation.turn);
        let requests = quests.into_iter().map(|quest| Opening::Quest(quest.id));
        openings.extend(requests.chain(topics::first(scene, npc, turn)).take(MOST_CHOICES - 1));
        openings.extend((!openings.is_empty()).then_some(Opening::Farewell));
    }
    ask(scene, unit, said, openings);
}

/// Sends the same line again, with the prices and choices as they now stand.
pub(super) fn repeat(scene: &mut Scene, unit: UnitId) {
    if let Some(last) = scene.player.conversation.as_ref().filter(|last| last.npc == unit) {
        say(scene, unit, last.said.clone());
    }
}

fn ask(scene: &mut Scene, npc: UnitId, said: Utterance, openings: Vec<Opening>) {
    let turn = scene.player.conversation.as_ref().filter(|last| last.npc == npc).map_or(0, |last| last.turn);
    scene.player.conversation = Some(Conversation { npc, said, openings, turn });
    scene.player.barks_at = scene.now() + barks::AFTER_TALK;
    scene.events.push(Event::Said { player: scene.player.id });
    scene.events.push(Event::Attended { npc, hero: Some(scene.player.unit) });
}
