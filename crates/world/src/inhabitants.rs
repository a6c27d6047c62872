//! Everyone on an island, and their part in a step: before the field moves, and after.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_account::Denial;
use yvaldis_pack::{Feat, Task, TextKey, Ticks};
use yvaldis_sim::{Order, UnitId};

use crate::{
    Clock, Command, Delve, Event, Player, PlayerId, Request, Window,
    aftermath::Aftermath,
    angling, cheat, contest, handling,
    incident::Incidents,
    market::Market,
    players::Players,
    quests::{self, fieldwork, reward},
    request,
    scene::Stage,
    surf,
    town::{Townsfolk, barks, law},
    wildlife::Wildlife,
};

const SCORING: Ticks = Ticks::from_seconds(1);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Inhabitants {
    pub wildlife: Wildlife,
    pub townsfolk: Townsfolk,
    pub incidents: Incidents,
    pub players: Players,
    pub market: Market,
    /// In a dungeon.
    pub delve: Option<Delve>,
    pub window: Window,
    /// The players whose quests are to be looked over at the end of the step.
    pub unreviewed: Vec<PlayerId>,
}

impl Inhabitants {
    /// Carries a command out, or returns the order that will.
    pub fn obey(&mut self, stage: &mut Stage, id: PlayerId, command: Command) -> Option<(UnitId, Order)> {
        let player = self.players.get_mut(id)?;
        let hero = player.unit;
        let outcome = match command {
            Command::Order(order) => Ok(Some(order)),
            Command::Request(Request::Revive)
                if self.delve.as_ref().is_some_and(|delve| delve.has_boss_fight(stage.field)) =>
            {
                Err(Denial::BossFight)
            }
            Command::Request(asked) => request::answer(&mut stage.with(player), asked).map(|()| None),
            Command::Handle(how, unit) => {
                handling::begin(stage.pack, stage.field, player, how, unit).map(Some)
            }
            Command::Assault(victim) => law::assault(&mut stage.with(player), victim).map(Some),
            Command::Haggle(haggle) => {
                let place = (stage.pack, &mut *stage.field);
                self.market.haggle(place, &mut self.players, (id, haggle), stage.events).map(|()| None)
            }
            Command::Cheat(cheat) => {
                let island = (&mut self.wildlife, &mut self.incidents, &mut self.delve);
                cheat::apply(&mut stage.with(player), island, cheat);
                Ok(None)
            }
        };
        let order = outcome.map_err(|why| stage.events.push(Event::Denied { player: id, why }));
        Some((hero, order.ok()??))
    }

    /// Once a second.
    pub fn make_rounds(&mut self, stage: &mut Stage, clock: &Clock, tide_turned_at: Ticks) {
        let pack = stage.pack;
        self.delve.iter_mut().for_each(|delve| delve.tend(pack, stage.field, &self.players));
        stage
            .events
            .extend(self.window.tend(pack, stage.field, clock).then_some(Event::Contest(self.window)));
        let tidings = self.tidings(stage);
        stage.field.trinkets.clear();
        for player in self.players.iter_mut() {
            stage.events.extend(player.look_about(stage.field).then_some(Event::upkeep(player.id)));
            stage.events.extend(surf::wash(pack, stage.field, player, tide_turned_at, &mut stage.happenings));
            let island = stage.field.island();
            let piles = player
                .account
                .piles
                .iter()
                .filter(|pile| Some(pile.island) == island && pile.has_trinket(pack));
            stage.field.trinkets.extend(piles.map(|pile| Vec2::from(pile.at)));
            let scene = &mut stage.with(player);
            law::brand(scene);
            barks::overhear(scene, &tidings);
            fieldwork::survey(scene, &mut self.incidents);
        }
        self.townsfolk.tend(pack, stage.field, &self.players, clock.day_length(), &mut stage.happenings);
        for outbreak in self.incidents.tend(pack, stage.field) {
            for &helper in &outbreak.helpers {
                let Some(player) = self.players.get_mut(helper) else { continue };
                let scene = &mut stage.with(player);
                reward::for_incident(scene, &pack.incidents[outbreak.incident]);
                quests::credit(scene, Task::Repel { incident: outbreak.incident }, 1);
            }
        }
    }

    /// What the whole island is talking of.
    fn tidings<'a>(&self, stage: &Stage<'_, 'a>) -> Vec<&'a TextKey> {
        let pack = stage.pack;
        let of_contest = contest::on(pack, stage.field).into_iter().flat_map(|contest| match self.window {
            Window::Shut => &[],
            Window::Soon(_) => contest.omens.as_slice(),
            Window::Open => &contest.rumours,
        });
        let awake = self.wildlife.lairs.iter().filter(|lair| lair.returns_at.is_none());
        of_contest.chain(awake.flat_map(|lair| &pack.bosses[lair.boss].rumours)).collect()
    }

    /// After the field has moved. The step's events start at `first`.
    pub fn follow_up(&mut self, stage: &mut Stage, first: usize) {
        let Self { wildlife, townsfolk, incidents, players, market, delve, unreviewed, .. } = self;
        Aftermath { stage, players, wildlife, townsfolk, incidents, delve: delve.as_mut() }.settle();
        players.iter_mut().for_each(|player| watch_over(stage, player));
        market.tend(stage.pack, stage.field, players, stage.events);
        for event in &stage.events[first..] {
            match *event {
                Event::Changed { player, .. } => unreviewed.push(player),
                Event::Attended { npc, hero } => townsfolk.attend(stage.pack, stage.field, npc, hero),
                _ => {}
            }
        }
        unreviewed.sort_unstable();
        unreviewed.dedup();
        for id in unreviewed.drain(..) {
            let Some(player) = players.get_mut(id) else { continue };
            let scene = &mut stage.with(player);
            quests::review(scene);
            law::brand(scene);
        }
    }
}

/// What must be seen to in every tick: a line in the water, a blow about to fall, a bout of practice.
fn watch_over(stage: &mut Stage, player: &mut Player) {
    let now = stage.field.now();
    if let Some(line) = player.line {
        angling::tend(&mut stage.with(player), line);
    }
    if player.perils.watch(stage.field, &stage.field[player.unit]) {
        fieldwork::note(&mut stage.with(player), Feat::Dodge);
    }
    let ended = player.bout.take_if(|bout| bout.is_over(now));
    let bout = ended.or_else(|| player.bout.as_ref().filter(|_| now.is_beat(SCORING, 0)).cloned());
    stage.events.extend(bout.map(|bout| Event::Practised { player: player.id, bout }));
}
