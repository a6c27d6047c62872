//! One island, and the step that moves it on by one tick.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_account::Account;
use yvaldis_pack::{Boss, Id, Pack, Ticks, land::Island};
use yvaldis_sim::{self as sim, Field, GIRTH, Order, Stream, Unit, UnitId};

use crate::{
    Cheat, Clock, Event, Handling, Lair, PartyId, Player, PlayerId, Request, aftermath::Aftermath, cheat,
    handling, player::nearest_town, players::Players, request, surf, wildlife::Wildlife,
};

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
    tide_turned_at: Ticks,
    field: Field,
    wildlife: Wildlife,
    players: Players,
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
        field.conditions = clock.conditions(&pack.calendar, island);
        let mut wildlife = Wildlife::new(pack, &field, island, seed, absence);
        wildlife.attune(pack, &mut field);
        wildlife.replenish(pack, &mut field, &mut Vec::new());
        Self {
            island,
            clock,
            tide_turned_at: Ticks(0),
            field,
            wildlife,
            players: Players::default(),
            arrivals: Stream::new(seed, "arrivals"),
        }
    }

    pub fn set_clock(&mut self, pack: &Pack, clock: Clock, events: &mut Vec<Event>) {
        self.clock = clock;
        let conditions = clock.conditions(&pack.calendar, self.island);
        if std::mem::replace(&mut self.field.conditions, conditions).tide != conditions.tide {
            self.tide_turned_at = self.field.now();
        }
        self.wildlife.attune(pack, &mut self.field);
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
        self.players.insert(player);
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
        let mut player = self.players.remove(id)?;
        player.record(&self.field);
        player.companion.into_iter().chain([player.unit]).for_each(|unit| _ = self.field.remove(unit));
        Some(player.account)
    }

    /// The members of one party share experience while they are near one another.
    pub fn set_party(&mut self, id: PlayerId, party: Option<PartyId>) {
        self.players.get_mut(id).into_iter().for_each(|player| player.party = party);
    }

    /// A player's account as it should be stored now.
    pub fn record(&mut self, id: PlayerId) -> Option<&Account> {
        let player = self.players.get_mut(id)?;
        player.record(&self.field);
        Some(&player.account)
    }

    pub fn step(&mut self, pack: &Pack, commands: &[(PlayerId, Command)], events: &mut Vec<Event>) {
        let mut happenings = Vec::new();
        let mut orders = Vec::new();
        self.wildlife.clear_away(&mut self.field);
        for &(id, command) in commands {
            let Some(player) = self.players.get_mut(id) else { continue };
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
        let (field, players, wildlife) = (&mut self.field, &mut self.players, &mut self.wildlife);
        Aftermath { pack, field, players, wildlife, events }.settle(happenings);
        self.report_bouts(events);
        if self.field.now().is_beat(ROUNDS, 0) {
            self.wildlife.replenish(pack, &mut self.field, events);
        }
    }

    fn make_rounds(&mut self, pack: &Pack, happenings: &mut Vec<sim::Event>, events: &mut Vec<Event>) {
        if self.field.conditions != self.clock.conditions(&pack.calendar, self.island) {
            self.set_clock(pack, self.clock, events);
        }
        self.field.trinkets.clear();
        for player in self.players.iter_mut() {
            events.extend(player.look_about(&self.field).then_some(Event::upkeep(player.id)));
            events.extend(surf::wash(pack, &mut self.field, player, self.tide_turned_at, happenings));
            let piles = player.account.piles.iter().filter(|pile| pile.island == self.island);
            self.field
                .trinkets
                .extend(piles.filter(|pile| pile.has_trinket(pack)).map(|pile| Vec2::from(pile.at)));
        }
    }

    fn report_bouts(&mut self, events: &mut Vec<Event>) {
        let now = self.field.now();
        for player in self.players.iter_mut() {
            let ended = player.bout.take_if(|bout| bout.is_over(now));
            let bout = ended.or_else(|| player.bout.as_ref().filter(|_| now.is_beat(SCORING, 0)).cloned());
            events.extend(bout.map(|bout| Event::Practised { player: player.id, bout }));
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
        &self.wildlife.lairs
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(id)
    }

    pub fn owner(&self, unit: UnitId) -> Option<PlayerId> {
        self.players.owner(unit)
    }
}
