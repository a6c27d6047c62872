//! What each happening on the field means for the players and the wildlife.

use yvaldis_pack::{Id, Pack, Skill};
use yvaldis_sim::{self as sim, Field, UnitId};

use crate::{Bout, Event, handling, players::Players, spoils, theft, wildlife::Wildlife};

pub(crate) struct Aftermath<'a> {
    pub pack: &'a Pack,
    pub field: &'a mut Field,
    pub players: &'a mut Players,
    pub wildlife: &'a mut Wildlife,
    pub events: &'a mut Vec<Event>,
}

impl Aftermath<'_> {
    pub fn settle(mut self, happenings: Vec<sim::Event>) {
        // Accounts catch up with their units first, because a reward rebuilds a unit from its account.
        happenings.iter().for_each(|happening| self.follow(happening));
        for happening in happenings {
            self.events.push(Event::Field(happening.clone()));
            self.react(&happening);
        }
    }

    /// Mirrors in an account what its team has done on the field.
    fn follow(&mut self, happening: &sim::Event) {
        let (sim::Event::Drank { unit, .. } | sim::Event::Swapped { unit }) = *happening else { return };
        let Some(player) = self.players.behind(unit) else { return };
        match *happening {
            sim::Event::Drank { item, .. } => _ = player.account.bag.use_one(self.pack, item),
            _ => player.account.swap(),
        }
        self.events.push(Event::upkeep(player.id));
    }

    fn react(&mut self, happening: &sim::Event) {
        let (pack, now) = (self.pack, self.field.now());
        match *happening {
            sim::Event::Struck { unit, target: Some(_), skill, .. } if !pack.skills[skill].gentle => {
                if let Some(player) = self.players.behind(unit)
                    && player.account.field.practise(pack, player.account.level)
                {
                    player.refit(pack, self.field);
                    self.events.push(Event::upkeep(player.id));
                }
            }
            sim::Event::Hit(hit) if self.field[hit.unit].kind().is_practice(pack) => {
                if let Some(player) = hit.by.and_then(|by| self.players.behind(by)) {
                    player.bout.get_or_insert_with(|| Bout::new(now)).count(now, &hit);
                }
            }
            sim::Event::Died { unit, .. } if self.players.owner(unit).is_none() => self.bury(unit),
            sim::Event::Robbed { unit, by, gold, item } => {
                if let Some((player, thief)) = self.players.behind(unit).zip(self.field.unit(by)) {
                    let haul = theft::pick_pocket(pack, &mut player.account, thief.fighter.level, gold, item);
                    self.wildlife.swag.stash(self.field, by, player.id, haul, self.events);
                    player.refit(pack, self.field);
                }
            }
            sim::Event::Pilfered { unit, at } => {
                for player in self.players.iter_mut() {
                    let haul = theft::rifle_pile(pack, self.field, &mut player.account, at);
                    self.wildlife.swag.stash(self.field, unit, player.id, haul, self.events);
                }
            }
            sim::Event::Dismissed { unit, by, skill } => self.handle(unit, by, skill),
            sim::Event::Left { unit } => self.wildlife.see_off(unit, now),
            _ => {}
        }
    }

    fn handle(&mut self, creature: UnitId, hero: UnitId, skill: Id<Skill>) {
        let (pack, now) = (self.pack, self.field.now());
        self.wildlife.swag.give_back(self.field, creature, self.players, self.events);
        let Some(player) = self.players.behind(hero) else { return };
        if skill == pack.ladder.verbs.gather {
            let gathered = handling::gather(pack, self.field, player, creature);
            self.events.push(gathered.unwrap_or_else(|why| Event::Denied { player: player.id, why }));
        } else if skill == pack.ladder.verbs.tame {
            // The companion takes the wild one's place at once, so that it seems the same animal.
            player
                .companion
                .take()
                .into_iter()
                .chain([creature])
                .for_each(|gone| self.wildlife.see_off(gone, now));
            handling::tame(pack, self.field, player, creature, self.events);
        }
    }

    fn bury(&mut self, dead: UnitId) {
        let earners = spoils::earners(self.pack, &self.field[dead]);
        let mut parties = Vec::new();
        for &hero in &earners {
            if let Some(player) = self.players.behind(hero) {
                spoils::reward(self.pack, self.field, player, dead, self.events);
                parties.extend(player.party);
            }
        }
        if !parties.is_empty() {
            let members =
                self.players.iter_mut().filter(|one| one.party.is_some_and(|id| parties.contains(&id)));
            for player in members.filter(|player| !earners.contains(&player.unit)) {
                spoils::share(self.pack, self.field, player, dead, self.events);
            }
        }
        self.wildlife.swag.give_back(self.field, dead, self.players, self.events);
        self.wildlife.mourn(self.pack, dead, self.field.now(), self.events);
    }
}
