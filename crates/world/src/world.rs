//! One island, and the step that moves it on by one tick.

use std::collections::{BTreeMap, VecDeque};

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_account::Account;
use yvaldis_pack::{Boss, Id, Pack, Ticks, land::Island};
use yvaldis_sim::{self as sim, Field, GIRTH, Order, Stream, Unit, UnitId};

use crate::{
    Bout, Cheat, Clock, Dealing, Event, Handling, Lair, PartyId, Player, PlayerId, Request, cheat,
    group::Group,
    handling,
    player::nearest_town,
    request, spoils, surf,
    theft::{self, Swag},
    wildlife,
};

/// Long enough for a boss's slow fall.
const CORPSE_LINGERS: Ticks = Ticks::from_seconds(5);
/// How often it reads the clock and looks over its groups and players.
const ROUNDS: Ticks = Ticks::from_seconds(1);
const SCORING: Ticks = Ticks::from_seconds(1);
/// Arrivals are spread this far, so that two players do not appear inside one another.
const ARRIVAL_SPREAD: f32 = 1.5;
const ARRIVAL_SPOTS: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Command {
    Order(Order),
    Request(Request),
    Handle(Handling, UnitId),
    Cheat(Cheat),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct World {
    island: Id<Island>,
    clock: Clock,
    field: Field,
    groups: Vec<Group>,
    lairs: Vec<Lair>,
    /// Each with the tick at which it goes, the soonest first.
    corpses: VecDeque<(Ticks, UnitId)>,
    /// Those who left alive in the last step. They stay for it, so that its events can name them.
    departed: Vec<UnitId>,
    swag: Swag,
    players: BTreeMap<PlayerId, Player>,
    owners: BTreeMap<UnitId, PlayerId>,
    arrivals: Stream,
}

impl World {
    /// `absence` says how much longer each boss stays dead.
    pub fn new(
        pack: &Pack,
        island: Id<Island>,
        seed: u64,
        clock: Clock,
        absence: impl Fn(Id<Boss>) -> Ticks,
    ) -> Self {
        let mut field = Field::on(pack, island);
        for npc in pack.npcs.iter().filter(|npc| pack.places[npc.place].island == island) {
            field.add(Unit::npc(pack, npc, pack.land(island).centre(npc.place) + Vec2::from(npc.at)));
        }
        let bosses = pack.bosses.iter().filter(|boss| boss.island == island);
        let mut world = Self {
            island,
            clock,
            groups: wildlife::settle(pack, &field, island, seed),
            lairs: bosses.map(|boss| Lair::new(pack, boss, absence(boss.id), seed)).collect(),
            field,
            corpses: VecDeque::new(),
            departed: Vec::new(),
            swag: Swag::default(),
            players: BTreeMap::new(),
            owners: BTreeMap::new(),
            arrivals: Stream::new(seed, "arrivals"),
        };
        world.attune(pack);
        world.replenish(pack, &mut Vec::new());
        world
    }

    pub fn set_clock(&mut self, pack: &Pack, clock: Clock, events: &mut Vec<Event>) {
        self.clock = clock;
        self.attune(pack);
        events.push(Event::Turned);
    }

    /// Puts a player back where they were, or in town if that spot is no more.
    pub fn enter(&mut self, pack: &Pack, id: PlayerId, mut account: Account) -> UnitId {
        account.bench_dormant_heroes(pack);
        account.deeds.islands.insert(self.island);
        let ground = &pack.land(self.island).ground;
        let last =
            account.whereabouts.filter(|last| last.island == self.island).map(|last| Vec2::from(last.at));
        let at = last.filter(|&at| ground.is_free(at, GIRTH / 2.0)).unwrap_or_else(|| {
            let start = pack.land(pack.places[pack.ladder.start].island).centre(pack.ladder.start);
            self.room_near(nearest_town(pack, &self.field, last.unwrap_or(start)).unwrap_or(start))
        });
        let seed = self.arrivals.seed();
        let unit = self.field.add(Unit::hero(pack, &account.lineup(pack), at, seed));
        let mut player = Player::new(id, unit, account, seed);
        player.resume(pack, &mut self.field);
        player.walk_companion(pack, &mut self.field, None);
        self.owners.insert(unit, id);
        self.players.insert(id, player);
        unit
    }

    /// Of a few spots round `point`, the one furthest from anyone else.
    fn room_near(&mut self, point: Vec2) -> Vec2 {
        let spots = [(); ARRIVAL_SPOTS].map(|()| point + self.arrivals.within(ARRIVAL_SPREAD));
        let room = |spot: &Vec2| {
            let others = self.field.near(*spot, ARRIVAL_SPREAD);
            others.map(|(_, unit)| unit.at().distance(*spot)).fold(ARRIVAL_SPREAD, f32::min)
        };
        spots.into_iter().max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or(point)
    }

    pub fn leave(&mut self, id: PlayerId) -> Option<Account> {
        let mut player = self.players.remove(&id)?;
        player.record(&self.field);
        player.companion.into_iter().chain([player.unit]).for_each(|unit| _ = self.field.remove(unit));
        self.owners.remove(&player.unit);
        Some(player.account)
    }

    /// The members of one party share experience while they are near one another.
    pub fn set_party(&mut self, id: PlayerId, party: Option<PartyId>) {
        self.players.entry(id).and_modify(|player| player.party = party);
    }

    /// A player's account as it should be stored now.
    pub fn record(&mut self, id: PlayerId) -> Option<&Account> {
        let player = self.players.get_mut(&id)?;
        player.record(&self.field);
        Some(&player.account)
    }

    pub fn step(&mut self, pack: &Pack, commands: &[(PlayerId, Command)], events: &mut Vec<Event>) {
        let mut happenings = Vec::new();
        let mut orders = Vec::new();
        self.departed.drain(..).for_each(|unit| _ = self.field.remove(unit));
        for &(id, command) in commands {
            let Some(player) = self.players.get_mut(&id) else { continue };
            let field = &mut self.field;
            match command {
                Command::Order(order) => orders.push((player.unit, order)),
                Command::Request(asked) => {
                    let answer = request::answer(pack, field, player, asked, &mut happenings, events);
                    events.push(answer.unwrap_or_else(|why| Event::Denied { player: id, why }));
                }
                Command::Handle(how, unit) => match handling::begin(pack, field, player, how, unit) {
                    Ok(order) => orders.push((player.unit, order)),
                    Err(why) => events.push(Event::Denied { player: id, why }),
                },
                Command::Cheat(cheat) => cheat::apply(pack, field, player, cheat, &mut happenings, events),
            }
        }
        self.clock.tick();
        // Before the field moves, so that no event of this step names a creature that has been taken off it.
        if self.field.now().is_beat(ROUNDS, 1) {
            self.make_rounds(pack, &mut happenings, events);
        }
        self.field.step(pack, orders, &mut happenings);
        // Accounts catch up with their units first, because a reward rebuilds a unit from its account.
        happenings.iter().for_each(|happening| self.follow(pack, happening, events));
        for happening in happenings {
            events.push(Event::Field(happening.clone()));
            self.react(pack, &happening, events);
        }
        while let Some((_, corpse)) = self.corpses.pop_front_if(|(goes_at, _)| *goes_at <= self.field.now()) {
            self.field.remove(corpse);
        }
        self.report_bouts(events);
    }

    fn make_rounds(&mut self, pack: &Pack, happenings: &mut Vec<sim::Event>, events: &mut Vec<Event>) {
        if self.field.conditions != self.clock.conditions(&pack.calendar, self.island) {
            self.set_clock(pack, self.clock, events);
        }
        self.replenish(pack, events);
        self.swag.write_off(&self.field);
        self.field.trinkets.clear();
        for player in self.players.values_mut() {
            let is_enlightened = player.look_about(&self.field);
            events.extend(
                is_enlightened.then_some(Event::Changed { player: player.id, dealing: Dealing::Upkeep }),
            );
            events.extend(surf::wash(pack, &mut self.field, player, happenings));
            let piles = player
                .account
                .piles
                .iter()
                .filter(|pile| pile.island == self.island && pile.has_trinket(pack));
            self.field.trinkets.extend(piles.map(|pile| Vec2::from(pile.at)));
        }
    }

    fn attune(&mut self, pack: &Pack) {
        self.field.conditions = self.clock.conditions(&pack.calendar, self.island);
        self.groups.iter_mut().for_each(|group| group.attune(pack, &mut self.field));
    }

    /// Mirrors in an account what its team has done on the field.
    fn follow(&mut self, pack: &Pack, happening: &sim::Event, events: &mut Vec<Event>) {
        let (sim::Event::Drank { unit, .. } | sim::Event::Swapped { unit }) = happening else { return };
        let Some(player) = self.owners.get(unit).and_then(|id| self.players.get_mut(id)) else { return };
        match happening {
            sim::Event::Drank { item, .. } => _ = player.account.bag.use_one(pack, *item),
            _ => player.account.swap(),
        }
        events.push(Event::Changed { player: player.id, dealing: Dealing::Upkeep });
    }

    fn react(&mut self, pack: &Pack, happening: &sim::Event, events: &mut Vec<Event>) {
        match *happening {
            sim::Event::Struck { unit, target: Some(_), skill, .. } if !pack.skills[skill].gentle => {
                if let Some(player) = self.owners.get(&unit).and_then(|id| self.players.get_mut(id))
                    && player.account.field.practise(pack, player.account.level)
                {
                    player.refit(pack, &mut self.field);
                    events.push(Event::Changed { player: player.id, dealing: Dealing::Upkeep });
                }
            }
            sim::Event::Hit(hit) if self.field[hit.unit].kind().is_practice(pack) => {
                let now = self.field.now();
                if let Some(player) = hit.by.and_then(|by| self.players.get_mut(self.owners.get(&by)?)) {
                    player.bout.get_or_insert_with(|| Bout::new(now)).count(now, &hit);
                }
            }
            sim::Event::Died { unit, .. } if !self.owners.contains_key(&unit) => {
                self.bury(pack, unit, events)
            }
            sim::Event::Robbed { unit, by, gold, item } => {
                if let Some(player) = self.owners.get(&unit).and_then(|id| self.players.get_mut(id))
                    && let Some(level) = self.field.unit(by).map(|thief| thief.fighter.level)
                {
                    let haul = theft::pick_pocket(pack, &mut player.account, level, gold, item);
                    self.swag.stash(&self.field, by, player.id, haul, events);
                    player.refit(pack, &mut self.field);
                }
            }
            sim::Event::Pilfered { unit, at } => {
                for player in self.players.values_mut() {
                    let haul = theft::rifle_pile(pack, &self.field, &mut player.account, at);
                    self.swag.stash(&self.field, unit, player.id, haul, events);
                }
            }
            sim::Event::Dismissed { unit, by, skill } => {
                self.swag.give_back(&self.field, unit, &mut self.players, events);
                if let Some(player) = self.owners.get(&by).and_then(|id| self.players.get_mut(id)) {
                    handling::finish(pack, &mut self.field, player, (skill, unit), events);
                }
            }
            sim::Event::Left { unit } => {
                self.groups.iter_mut().for_each(|group| group.miss(unit, self.field.now()));
                self.departed.push(unit);
            }
            _ => {}
        }
    }

    fn bury(&mut self, pack: &Pack, dead: UnitId, events: &mut Vec<Event>) {
        let now = self.field.now();
        let earners = spoils::earners(pack, &self.field[dead]);
        let mut parties = Vec::new();
        for hero in &earners {
            if let Some(player) = self.owners.get(hero).and_then(|id| self.players.get_mut(id)) {
                spoils::reward(pack, &mut self.field, player, dead, events);
                parties.extend(player.party);
            }
        }
        if !parties.is_empty() {
            let members =
                self.players.values_mut().filter(|one| one.party.is_some_and(|id| parties.contains(&id)));
            for player in members.filter(|player| !earners.contains(&player.unit)) {
                spoils::share(pack, &mut self.field, player, dead, events);
            }
        }
        self.swag.give_back(&self.field, dead, &mut self.players, events);
        self.groups.iter_mut().for_each(|group| group.miss(dead, now));
        for lair in &mut self.lairs {
            events.extend(lair.mourn(pack, dead, now).then_some(Event::BossFell { boss: lair.boss }));
        }
        self.corpses.push_back((now + CORPSE_LINGERS, dead));
    }

    fn report_bouts(&mut self, events: &mut Vec<Event>) {
        let now = self.field.now();
        for player in self.players.values_mut() {
            let ended = player.bout.take_if(|bout| bout.is_over(now));
            let bout = ended.or_else(|| player.bout.as_ref().filter(|_| now.is_beat(SCORING, 0)).cloned());
            events.extend(bout.map(|bout| Event::Practised { player: player.id, bout }));
        }
    }

    fn replenish(&mut self, pack: &Pack, events: &mut Vec<Event>) {
        self.groups.iter_mut().for_each(|group| group.replenish(pack, &mut self.field));
        for lair in &mut self.lairs {
            events.extend(
                lair.replenish(pack, &mut self.field).then_some(Event::BossReturned { boss: lair.boss }),
            );
        }
    }

    pub fn island(&self) -> Id<Island> {
        self.island
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn lairs(&self) -> &[Lair] {
        &self.lairs
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(&id)
    }

    pub fn owner(&self, unit: UnitId) -> Option<PlayerId> {
        self.owners.get(&unit).copied()
    }
}
