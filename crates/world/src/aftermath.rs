//! What each happening on the field means for the players and the wildlife.

use yvaldis_account::Change;
use yvaldis_pack::{Feat, Id, Reason, Skill, Task};
use yvaldis_sim::{self as sim, Kind, Side, UnitId};

use crate::{
    Bout, Dealing, Delve, Event, contest, handling,
    incident::Incidents,
    players::Players,
    quests::{self, fieldwork},
    scene::{Scene, Stage},
    spoils, theft,
    town::{Townsfolk, law},
    wildlife::Wildlife,
};

pub(crate) struct Aftermath<'a, 'step, 'pack> {
    pub stage: &'a mut Stage<'step, 'pack>,
    pub players: &'a mut Players,
    pub wildlife: &'a mut Wildlife,
    pub townsfolk: &'a mut Townsfolk,
    pub incidents: &'a mut Incidents,
    pub delve: Option<&'a mut Delve>,
}

impl Aftermath<'_, '_, '_> {
    pub fn settle(mut self) {
        let happenings = std::mem::take(&mut self.stage.happenings);
        // Accounts catch up with their units first, because a reward rebuilds a unit from its account.
        happenings.iter().for_each(|happening| self.follow(happening));
        for happening in happenings {
            self.stage.events.push(Event::Field(happening.clone()));
            self.react(&happening);
            self.judge(&happening);
            self.referee(&happening);
            self.chronicle(&happening);
        }
    }

    /// Mirrors in an account what its team has done on the field.
    fn follow(&mut self, happening: &sim::Event) {
        let (sim::Event::Drank { unit, .. } | sim::Event::Swapped { unit }) = *happening else { return };
        let Some(player) = self.players.behind(unit) else { return };
        match *happening {
            sim::Event::Drank { item, .. } => _ = player.account.bag.use_one(self.stage.pack, item),
            _ => player.account.swap(),
        }
        self.stage.events.push(Event::upkeep(player.id));
    }

    fn react(&mut self, happening: &sim::Event) {
        let (pack, now) = (self.stage.pack, self.stage.field.now());
        match *happening {
            sim::Event::Struck { unit, target: Some(_), skill, .. } if !pack.skills[skill].gentle => {
                if let Some(player) = self.players.behind(unit)
                    && player.account.field.practise(pack, player.account.level)
                {
                    player.refit(pack, self.stage.field);
                    self.stage.events.push(Event::upkeep(player.id));
                }
            }
            sim::Event::Hit(hit) if self.stage.field[hit.unit].kind().is_practice(pack) => {
                if let Some(player) = hit.by.and_then(|by| self.players.behind(by)) {
                    player.bout.get_or_insert_with(|| Bout::new(now)).count(now, &hit);
                }
            }
            // A mercenary lies where they fell, until the fight is over.
            sim::Event::Died { unit, .. } if !self.stage.field[unit].side.is_heroes() => self.bury(unit),
            sim::Event::Robbed { unit, by, gold, item } => {
                if let Some((player, thief)) = self.players.behind(unit).zip(self.stage.field.unit(by)) {
                    let haul = theft::pick_pocket(pack, &mut player.account, thief.fighter.level, gold, item);
                    let robbery =
                        Event::Changed { player: player.id, dealing: Dealing::Robbed(haul.clone()) };
                    self.stage.events.extend((!haul.is_empty()).then_some(robbery));
                    self.wildlife.swag.stash(self.stage.field, by, player.id, haul, self.stage.events);
                    player.refit(pack, self.stage.field);
                }
            }
            sim::Event::Pilfered { unit, at } => {
                for player in self.players.iter_mut() {
                    let haul = theft::rifle_pile(pack, self.stage.field, &mut player.account, at);
                    self.wildlife.swag.stash(self.stage.field, unit, player.id, haul, self.stage.events);
                }
            }
            sim::Event::Dismissed { unit, by, skill } => self.handle(unit, by, skill),
            sim::Event::Left { unit } => {
                self.delve
                    .iter_mut()
                    .for_each(|delve| delve.miss(pack, self.stage.field, unit, self.stage.events));
                self.wildlife.note_leaving(unit, now, self.stage.events);
            }
            _ => {}
        }
    }

    /// Charges crimes against townspeople, and makes arrests.
    fn judge(&mut self, happening: &sim::Event) {
        let (pack, now) = (self.stage.pack, self.stage.field.now());
        let rules = &pack.ladder.society.law;
        match *happening {
            sim::Event::Hit(sim::Hit { unit, by: Some(by), .. })
                if self.stage.field[unit].side == Side::Townsfolk =>
            {
                let Some(player) = self.players.behind(by) else { return };
                let victim = self.townsfolk.note_blow(unit, player.id, now);
                let scene = &mut self.stage.with(player);
                match victim {
                    Some(victim) => {
                        law::charge(scene, (unit, &pack.npcs[victim]), Reason::Assault, rules.assault)
                    }
                    None => law::raise_cry(scene),
                }
            }
            sim::Event::Died { unit, killer: Some(Kind::Npc(_)), .. } => {
                self.players
                    .behind(unit)
                    .into_iter()
                    .for_each(|player| law::arrest(&mut self.stage.with(player)));
            }
            sim::Event::Died { unit, .. } => {
                let Some((victim, killer)) = self.townsfolk.mourn(pack, unit, now) else { return };
                self.stage.events.push(Event::Mourned);
                if let Some(player) = self.players.get_mut(killer) {
                    law::charge(
                        &mut self.stage.with(player),
                        (unit, &pack.npcs[victim]),
                        Reason::Murder,
                        rules.murder,
                    );
                }
            }
            _ => {}
        }
    }

    /// Gives whoever fells another player the karma for it.
    fn referee(&mut self, happening: &sim::Event) {
        match *happening {
            sim::Event::Hit(hit) => {
                let by = hit.by.and_then(|by| self.players.owner(by));
                self.players.behind(hit.unit).into_iter().for_each(|player| player.struck_by = by);
            }
            sim::Event::Died { unit, .. } => {
                let Some(fallen) = self.players.behind(unit) else { return };
                let (level, is_red) = (fallen.account.level, fallen.account.standing.is_red(self.stage.pack));
                if let Some(victor) = fallen.struck_by.take().and_then(|victor| self.players.get_mut(victor))
                {
                    contest::judge(&mut self.stage.with(victor), level, is_red);
                }
            }
            _ => {}
        }
    }

    /// Notes the feats that quests may ask for.
    fn chronicle(&mut self, happening: &sim::Event) {
        let (unit, feat) = match *happening {
            sim::Event::Swapped { unit } => (unit, Feat::Swap),
            sim::Event::Parried { unit, .. } => (unit, Feat::Parry),
            _ => return,
        };
        self.players
            .behind(unit)
            .into_iter()
            .for_each(|player| fieldwork::note(&mut self.stage.with(player), feat));
    }

    fn handle(&mut self, creature: UnitId, hero: UnitId, skill: Id<Skill>) {
        let (pack, now) = (self.stage.pack, self.stage.field.now());
        self.wildlife.swag.give_back(self.stage.field, creature, self.players, self.stage.events);
        let Some(player) = self.players.behind(hero) else { return };
        if skill == pack.ladder.verbs.gather {
            let gathered = handling::gather(pack, self.stage.field, player, creature);
            self.stage.events.push(gathered.unwrap_or_else(|why| Event::Denied { player: player.id, why }));
            if let Kind::Creature(creature) = self.stage.field[creature].kind() {
                quests::credit(&mut self.stage.with(player), Task::Gather { creature }, 1);
            }
        } else if skill == pack.ladder.verbs.tame {
            // The companion takes the wild one's place at once, so that it seems the same animal.
            player
                .companion
                .take()
                .into_iter()
                .chain([creature])
                .for_each(|gone| self.wildlife.see_off(gone, now));
            handling::tame(pack, self.stage.field, player, creature, self.stage.events);
        }
    }

    fn bury(&mut self, dead: UnitId) {
        let (pack, field) = (self.stage.pack, &*self.stage.field);
        let share = self.delve.as_ref().map_or(1.0, |delve| delve.reward(pack));
        // In a dungeon all who are there have a part, so that one who drops and comes back loses none.
        let is_there =
            |hero: &UnitId| field[*hero].gap_to(&field[dead]) <= pack.ladder.experience.party_reach;
        let earners = match self.delve {
            Some(_) => self.players.iter().map(|player| player.unit).filter(is_there).collect(),
            None => spoils::earners(pack, &field[dead]),
        };
        let mut parties = Vec::new();
        for &hero in &earners {
            if let Some(player) = self.players.behind(hero) {
                spoils::reward(pack, self.stage.field, player, (dead, share), self.stage.events);
                parties.extend(player.party);
                self.incidents.note_kill(dead, player.id);
                count_kill(&mut self.stage.with(player), dead);
            }
        }
        if !parties.is_empty() {
            let members =
                self.players.iter_mut().filter(|one| one.party.is_some_and(|id| parties.contains(&id)));
            for player in members.filter(|player| !earners.contains(&player.unit)) {
                spoils::share(self.stage.pack, self.stage.field, player, dead, self.stage.events);
            }
        }
        self.wildlife.swag.give_back(self.stage.field, dead, self.players, self.stage.events);
        self.delve.iter_mut().for_each(|delve| delve.miss(pack, self.stage.field, dead, self.stage.events));
        self.wildlife.mourn(self.stage.pack, dead, self.stage.field.now(), self.stage.events);
    }
}

/// Towards quests, and towards karma if the creature was still worth hunting.
fn count_kill(scene: &mut Scene, dead: UnitId) {
    let (pack, fighter) = (scene.pack, &scene.field[dead].fighter);
    let (creature, account) = (fighter.kind.creature(pack), &scene.player.account);
    let is_worthy = creature.is_none_or(|creature| creature.role.fights())
        && account.level < fighter.level + pack.ladder.experience.fades_over;
    if is_worthy && account.standing.karma < 0 {
        scene.remark(
            Reason::Hunting,
            None,
            Change { karma: pack.ladder.society.law.hunting, ..Change::default() },
        );
    }
    creature.into_iter().for_each(|creature| quests::credit(scene, Task::Slay { creature: creature.id }, 1));
}
