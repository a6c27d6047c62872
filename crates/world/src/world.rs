//! One island, and the step that moves it on by one tick.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_account::{Account, Today};
use yvaldis_pack::{Id, Incident, Pack, Ticks, land::Island};
use yvaldis_sim::{Field, GIRTH, Order, Stream, Unit, UnitId};

use crate::{
    Absentee, Cheat, Clock, Deal, Delve, Event, Haggle, Handling, Lair, PartyId, Player, PlayerId, Request,
    Window, incident::Incidents, inhabitants::Inhabitants, market::Market, player::nearest_town,
    players::Players, scene::Stage, town::Townsfolk, wildlife::Wildlife,
};

/// How often it reads the clock and looks over its groups and players.
const ROUNDS: Ticks = Ticks::from_seconds(1);
/// Arrivals are spread this far, so that two players do not appear inside one another.
const ARRIVAL_SPREAD: f32 = 1.5;
const ARRIVAL_SPOTS: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Command {
    Order(Order),
    Request(Request),
    Handle(Handling, UnitId),
    Assault(UnitId),
    Haggle(Haggle),
    Cheat(Cheat),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct World {
    island: Id<Island>,
    clock: Clock,
    tide_turned_at: Ticks,
    field: Field,
    inhabitants: Inhabitants,
    arrivals: Stream,
}

impl World {
    /// `absence` says how much longer each of the dead stays away.
    pub fn new(
        pack: &Pack,
        island: Id<Island>,
        seed: u64,
        clock: Clock,
        absence: impl Fn(Absentee) -> Ticks,
    ) -> Self {
        let mut field = Field::on(pack, island);
        field.conditions = clock.conditions(&pack.calendar, island);
        let mut wildlife = Wildlife::new(pack, &field, island, seed, |boss| absence(Absentee::Boss(boss)));
        wildlife.attune(pack, &mut field);
        wildlife.replenish(pack, &mut field, &mut Vec::new());
        let inhabitants = Inhabitants {
            wildlife,
            townsfolk: Townsfolk::new(pack, &mut field, island, |npc| absence(Absentee::Person(npc))),
            incidents: Incidents::new(pack, island, seed),
            players: Players::default(),
            market: Market::default(),
            delve: pack.dungeon_on(island).map(|dungeon| Delve::new(dungeon.id, 0, None, seed)),
            window: Window::default(),
            unreviewed: Vec::new(),
        };
        Self {
            island,
            clock,
            tide_turned_at: Ticks(0),
            field,
            inhabitants,
            arrivals: Stream::new(seed, "arrivals"),
        }
    }

    pub fn set_clock(&mut self, pack: &Pack, clock: Clock, events: &mut Vec<Event>) {
        self.clock = clock;
        let conditions = clock.conditions(&pack.calendar, self.island);
        if std::mem::replace(&mut self.field.conditions, conditions).tide != conditions.tide {
            self.tide_turned_at = self.field.now();
        }
        self.inhabitants.wildlife.attune(pack, &mut self.field);
        events.push(Event::Turned);
        // Markers follow people to their next shift, and offers go by the hour.
        for player in self.inhabitants.players.iter() {
            events.push(Event::upkeep(player.id));
            self.inhabitants.unreviewed.push(player.id);
        }
    }

    /// Goes on under a pack that differs only in its looks and the numbers of a fight.
    pub fn retune(&mut self, old: &Pack, new: &Pack) {
        self.field.retune(old, new);
        self.inhabitants.delve.iter_mut().for_each(|delve| delve.note_retuning(old, &self.field));
        self.inhabitants.players.iter_mut().for_each(|player| player.refit(new, &mut self.field));
    }

    /// Puts a player back where they were, or in town if that spot is no more.
    pub fn enter(&mut self, pack: &Pack, id: PlayerId, mut account: Account) -> UnitId {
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
        let mut player = Player::new(id, unit, account, seed, self.field.now());
        player.resume(pack, &mut self.field);
        player.walk_companion(pack, &mut self.field, None);
        self.inhabitants.players.insert(player);
        self.inhabitants.unreviewed.push(id);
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
        let mut player = self.inhabitants.players.remove(id)?;
        player.record(&self.field);
        let followers = player.companion.into_iter().chain(player.ward.map(|ward| ward.unit));
        followers.chain([player.unit]).for_each(|unit| _ = self.field.remove(unit));
        Some(player.account)
    }

    /// The members of one party share experience while they are near one another. It comes with its leader.
    pub fn set_party(&mut self, id: PlayerId, party: Option<(PartyId, PlayerId)>) {
        self.inhabitants
            .players
            .get_mut(id)
            .into_iter()
            .for_each(|player| (player.party, player.leader) = party.unzip());
    }

    pub fn delve(&self) -> Option<&Delve> {
        self.inhabitants.delve.as_ref()
    }

    /// Takes a dungeon up where it was left. It is for one that has yet to be stepped.
    pub fn resume_delve(&mut self, cleared: u32, resets_in: Ticks) {
        self.inhabitants
            .delve
            .iter_mut()
            .for_each(|delve| (delve.cleared, delve.resets_at) = (cleared, Some(resets_in)));
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.inhabitants.players.iter()
    }

    /// For a change that does not bear on the hero.
    pub fn account_mut(&mut self, id: PlayerId) -> Option<&mut Account> {
        self.inhabitants.players.get_mut(id).map(|player| &mut player.account)
    }

    /// A player's account as it should be stored now.
    pub fn record(&mut self, id: PlayerId) -> Option<&Account> {
        let player = self.inhabitants.players.get_mut(id)?;
        player.record(&self.field);
        Some(&player.account)
    }

    pub fn step(&mut self, pack: &Pack, commands: &[(PlayerId, Command)], events: &mut Vec<Event>) {
        let first = events.len();
        self.inhabitants.wildlife.clear_away(&mut self.field);
        self.inhabitants.wildlife.drive_throng(pack, &mut self.field);
        self.clock.tick();
        let is_rounds = self.field.now().is_beat(ROUNDS, 1);
        if is_rounds && self.field.conditions != self.clock.conditions(&pack.calendar, self.island) {
            self.set_clock(pack, self.clock, events);
        }
        let (today, inhabitants) = (self.today(pack), &mut self.inhabitants);
        let raging = inhabitants.incidents.raging().collect();
        let stage =
            &mut Stage { pack, field: &mut self.field, today, raging, happenings: Vec::new(), events };
        let orders: Vec<_> =
            commands.iter().filter_map(|&(id, command)| inhabitants.obey(stage, id, command)).collect();
        // Before the field moves, so that no event of this step names a creature that has been taken off it.
        if is_rounds {
            inhabitants.make_rounds(stage, &self.clock, self.tide_turned_at);
        }
        stage.field.step(pack, orders, &mut stage.happenings);
        inhabitants.follow_up(stage, first);
        if self.field.now().is_beat(ROUNDS, 0) {
            self.inhabitants.wildlife.replenish(pack, &mut self.field, events);
        }
    }

    pub fn today(&self, pack: &Pack) -> Today {
        self.clock.today(&pack.calendar, self.field.conditions)
    }

    pub fn deal_of(&self, player: PlayerId) -> Option<&Deal> {
        self.inhabitants.market.deal_of(player)
    }

    /// The incidents that have broken out, and are not over.
    pub fn incidents(&self) -> impl Iterator<Item = Id<Incident>> {
        self.inhabitants.incidents.raging()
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
        &self.inhabitants.wildlife.lairs
    }

    /// The dead who will be back, each with the tick at which they are due.
    pub fn absentees(&self) -> impl Iterator<Item = (Absentee, Ticks)> {
        let bosses =
            self.lairs().iter().filter_map(|lair| Some((Absentee::Boss(lair.boss), lair.returns_at?)));
        bosses.chain(self.inhabitants.townsfolk.mourned().map(|(npc, due)| (Absentee::Person(npc), due)))
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.inhabitants.players.get(id)
    }

    pub fn owner(&self, unit: UnitId) -> Option<PlayerId> {
        self.inhabitants.players.owner(unit)
    }
}
