//! Crimes, what they cost, and the guards who answer them.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_account::{Change, Denial, Gold, Pursuit};
use yvaldis_pack::{Band, Npc, Penalty, Reason, Stance, Station, Ticks};
use yvaldis_sim::{Field, Order, Side, UnitId};

use crate::{Dealing, Event, contest, players::Players, scene::Scene};

const WITNESSING: f32 = 14.0;
/// How far a guard sees an outlaw, and how far an alarm carries, or word of one who is in town.
const VIGILANCE: f32 = 16.0;
const ALARM: f32 = 60.0;
/// How far from their beat a guard gives chase.
const JURISDICTION: f32 = 70.0;
/// How long a hero who has turned on someone has to land a blow.
const MENACE: Ticks = Ticks::from_seconds(8);

/// How a hero stands with the guards. Each is a tick at which something ends.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Record {
    hue_and_cry: Ticks,
    menace: Ticks,
    parole: Ticks,
}

impl Record {
    pub fn resume(left: Pursuit, now: Ticks) -> Self {
        Self { hue_and_cry: now + left.hue_and_cry, parole: now + left.parole, menace: now }
    }

    pub fn left(self, now: Ticks) -> Pursuit {
        Pursuit { hue_and_cry: self.hue_and_cry - now, parole: self.parole - now }
    }
}

pub(super) struct Outlaw {
    hero: UnitId,
    is_cried: bool,
}

/// Puts a hero on the side of the law that they have earned, under the title that they deserve.
pub(crate) fn brand(scene: &mut Scene) {
    let (now, record, standing) = (scene.now(), scene.player.record, &scene.player.account.standing);
    let is_wanted =
        now < record.hue_and_cry.max(record.menace) || standing.is_red(scene.pack) && now >= record.parole;
    let side = contest::side(scene).unwrap_or(if is_wanted { Side::Outlaws } else { Side::Heroes });
    let hero = &mut scene.field[scene.player.unit];
    hero.side = side;
    hero.mien.title = standing.worn_title(scene.pack);
}

/// The order to attack a townsperson. The crime is the first blow that lands.
pub(crate) fn assault(scene: &mut Scene, victim: UnitId) -> Result<Order, Denial> {
    let npc = scene.person(victim)?;
    let (hero, unit) = (scene.hero(), &scene.field[victim]);
    if !hero.is_alive() {
        return Err(Denial::Dead);
    }
    let is_in_town = [hero, unit].iter().any(|one| scene.field.is_safe(one.at()));
    if is_in_town || npc.station != Station::Commoner || unit.sheltered || !unit.is_at_hand() {
        return Err(Denial::UnderProtection);
    }
    scene.player.record.menace = scene.now() + MENACE;
    brand(scene);
    Ok(Order::Attack(Some(victim)))
}

/// A crime that has been seen: its victim, their town and each witness remember it, and the alarm is raised.
pub(crate) fn charge(scene: &mut Scene, (unit, victim): (UnitId, &Npc), reason: Reason, penalty: Penalty) {
    let (pack, mut change) = (scene.pack, Change::from(penalty));
    let rules = &pack.ladder.society;
    if reason == Reason::Murder {
        let warmest_cold = rules.reputation_bands[Band::Cold as usize] - 1;
        let reputation = scene.player.account.standing.reputation(victim.place);
        change.reputation = change.reputation.min(warmest_cold.saturating_sub(reputation));
    }
    scene.remark(reason, Some(victim), change);
    let near = scene
        .field
        .near(scene.hero().at(), WITNESSING)
        .filter(|&(id, one)| id != unit && one.stance == Stance::Upright);
    let witnesses = near.filter_map(|(id, _)| scene.person(id).ok()).filter(|npc| npc.has_feelings());
    for witness in witnesses.collect::<Vec<_>>() {
        scene.remark(
            Reason::Witness,
            Some(witness),
            Change { affinity: -rules.law.witness, ..Change::default() },
        );
    }
    scene.player.barks_at = scene.now();
    scene.events.push(Event::Alarm { npc: unit });
    raise_cry(scene);
}

/// Starts the hue and cry, or starts it again.
pub(crate) fn raise_cry(scene: &mut Scene) {
    scene.player.record.hue_and_cry = scene.now() + scene.pack.ladder.society.law.hue_and_cry.ticks();
    brand(scene);
}

/// A guard has struck the hero down. The fine is as much of it as they have.
pub(crate) fn arrest(scene: &mut Scene) {
    let (law, account) = (&scene.pack.ladder.society.law, &mut scene.player.account);
    let paid = account.gold.min(Gold::for_each(law.fine, account.level));
    account.gold.0 -= paid.0;
    scene.remark(Reason::Arrest, None, Change { karma: law.arrest, ..Change::default() });
    scene.report(Dealing::Paid { toward: "fine", paid });
    scene.events.push(Event::Arrested { player: scene.player.id, fine: paid });
}

/// Whoever wakes in town gets time to leave it, or to give alms.
pub(crate) fn parole(scene: &mut Scene) {
    scene.player.record =
        Record { parole: scene.now() + scene.pack.ladder.society.law.parole.ticks(), ..Record::default() };
    brand(scene);
}

pub(super) fn outlaws(field: &Field, players: &Players) -> Vec<Outlaw> {
    let wanted = players
        .iter()
        .filter(|player| field[player.unit].side == Side::Outlaws && field[player.unit].is_alive());
    wanted
        .map(|player| Outlaw { hero: player.unit, is_cried: field.now() < player.record.hue_and_cry })
        .collect()
}

/// Whom a guard goes for. One who is asleep indoors hears only an alarm.
pub(super) fn quarry(field: &Field, guard: UnitId, beat: Vec2, outlaws: &[Outlaw]) -> Option<UnitId> {
    let (guard, distance) =
        (&field[guard], |outlaw: &Outlaw| field[outlaw.hero].at().distance(field[guard].at()));
    let is_noticed = |outlaw: &&Outlaw| {
        let at = field[outlaw.hero].at();
        let is_awake = guard.stance != Stance::Indoors || outlaw.is_cried;
        let range = if outlaw.is_cried || field.is_safe(at) { ALARM } else { VIGILANCE };
        is_awake && distance(outlaw) <= range && at.distance(beat) <= JURISDICTION
    };
    outlaws
        .iter()
        .filter(is_noticed)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .map(|outlaw| outlaw.hero)
}
