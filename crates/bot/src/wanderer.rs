//! A player who roams, fights what looks safe, picks up the loot and gets up again after a fall.

use std::f32::consts::TAU;

use glam::Vec2;
use rand_pcg::{
    Pcg32,
    rand_core::{Rng, SeedableRng},
};
use yvaldis_pack::Stance;
use yvaldis_protocol::{Action, Intent, PileKey, PileView, Request, UnitView};

use crate::{Content, View};

/// How far ahead it sets each waypoint.
const STRIDE: f32 = 15.0;
/// The most that it turns between two decisions, in radians.
const MEANDER: f32 = 0.3;
/// Less headway than this between two decisions means that something is in the way.
const STUCK_WITHIN: f32 = 0.5;
const LEVELS_DARED: u32 = 1;
/// Decisions that it spends on one pile, which may be out of reach or too much for the bag.
const PATIENCE_FOR_LOOT: u32 = 15;

#[derive(Debug)]
pub struct Wanderer {
    random: Pcg32,
    heading: f32,
    was_at: Vec2,
    serial: u32,
    /// It has given up on every pile before this one.
    pile: PileKey,
    tries_at_pile: u32,
}

impl Wanderer {
    pub fn new(seed: u64) -> Self {
        let random = Pcg32::seed_from_u64(seed);
        let mut wanderer =
            Self { random, heading: 0.0, was_at: Vec2::ZERO, serial: 0, pile: 0, tries_at_pile: 0 };
        wanderer.turn(TAU);
        wanderer
    }

    /// What to do next. Meant to be asked about once a second.
    pub fn decide(&mut self, content: &Content, view: &View) -> Option<Intent> {
        let hero = view.hero()?;
        if hero.vitals.health == 0 {
            return Some(Intent::Ask(Request::Revive));
        }
        let readiness = view.readiness.as_ref()?;
        let piles = view.belongings.as_ref()?.piles.iter();
        let pile = piles.filter(|pile| pile.pile >= self.pile).min_by_key(|pile| pile.pile);
        // Auto-combat goes straight from one fight to the next, so it is off while there is loot to fetch.
        if readiness.auto != pile.is_none() {
            return Some(self.act(view, Action::Auto { on: pile.is_none() }));
        }
        if hero.bearing.fighting && readiness.attacking {
            return None;
        }
        if let Some(pile) = pile {
            return self.fetch(view, hero, pile);
        }
        let action = hunt(content, view, hero).unwrap_or_else(|| self.roam(hero));
        Some(self.act(view, action))
    }

    fn fetch(&mut self, view: &View, hero: &UnitView, pile: &PileView) -> Option<Intent> {
        self.tries_at_pile = if pile.pile == self.pile { self.tries_at_pile + 1 } else { 0 };
        self.pile = pile.pile;
        if self.tries_at_pile > PATIENCE_FOR_LOOT {
            (self.pile, self.tries_at_pile) = (pile.pile + 1, 0);
        }
        Some(if place(hero).distance(pile.at.into()) < view.welcome.as_ref()?.reach {
            Intent::Ask(Request::Loot { pile: None })
        } else {
            self.act(view, Action::WalkTo { at: pile.at })
        })
    }

    fn roam(&mut self, hero: &UnitView) -> Action {
        let stuck = place(hero).distance(self.was_at) < STUCK_WITHIN;
        self.turn(if stuck { TAU } else { MEANDER });
        self.was_at = place(hero);
        Action::WalkTo { at: (place(hero) + Vec2::from_angle(self.heading) * STRIDE).into() }
    }

    fn turn(&mut self, at_most: f32) {
        self.heading += at_most * (self.random.next_u32() as f32 / u32::MAX as f32 * 2.0 - 1.0);
    }

    fn act(&mut self, view: &View, action: Action) -> Intent {
        self.serial += 1;
        Intent::Act { serial: self.serial, tick: view.tick, action }
    }
}

fn hunt(content: &Content, view: &View, hero: &UnitView) -> Option<Action> {
    let distance = |unit: &UnitView| place(unit).distance_squared(place(hero));
    let prey = view.units.values().filter(|unit| {
        let is_at_hand =
            unit.vitals.health > 0 && !unit.bearing.returning && unit.bearing.stance == Stance::Upright;
        is_at_hand && unit.level <= hero.level + LEVELS_DARED && content.is_prey(&unit.kind)
    });
    Some(Action::Attack { unit: Some(prey.min_by(|a, b| distance(a).total_cmp(&distance(b)))?.unit) })
}

fn place(unit: &UnitView) -> Vec2 {
    unit.motion.at.into()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value, json};

    use super::*;

    fn unit(key: u32, kind: Value, x: f32, health: u32) -> Value {
        let bearing = json!({ "fighting": false, "returning": false, "taunted": false, "phase": 1, "statuses": [], "stance": "upright", "outlaw": false, "turncoat": false });
        json!({ "appeared": {
            "unit": key, "kind": kind, "level": 1, "bearing": bearing,
            "motion": { "at": [x, 0], "velocity": [0, 0], "facing": 0 },
            "vitals": { "health": health, "max_health": 10, "shield": 0 },
        } })
    }

    fn hero(x: f32, health: u32) -> Value {
        unit(1, json!({ "hero": { "class": "warrior", "name": "Bot", "gear": [] } }), x, health)
    }

    fn auto(on: bool) -> Value {
        json!({ "readiness": { "mana": 0, "max_mana": 0, "attacking": false, "auto": on, "skills": [], "potions": [], "verbs": [] } })
    }

    fn piles(piles: Value) -> Value {
        let field = json!({ "class": "warrior", "worn": [], "attributes": [], "unspent_points": 0, "proficiency": 0, "techniques": [] });
        let deeds = json!({ "bosses": [], "creatures": [], "islands": [], "forged": 0, "met": [], "gathered": [], "found": [] });
        let journal = json!({ "active": [], "offered": [], "done": [] });
        let renown = json!({
            "mind": 0, "luck": 0, "karma": 0, "red": false,
            "people": [], "towns": [], "factions": [], "titles": [], "marks": [],
        });
        json!({ "belongings": {
            "gold": 0, "bag": [], "field": field, "piles": piles, "deeds": deeds, "brews": [], "tamed": [],
            "journal": journal, "renown": renown, "training": [], "contestant": false, "mercenaries": 0,
        } })
    }

    fn pile_at(x: f32) -> Value {
        piles(json!([{ "pile": 1, "at": [x, 0], "tier": "grey", "notable": false }]))
    }

    struct Scene(View, Wanderer);

    impl Scene {
        fn new() -> Self {
            let mut scene = Self(View::default(), Wanderer::new(1));
            let welcome = json!({ "welcome": { "you": 1, "island": "bosque", "reach": 4, "arena": false, "stronghold": false, "replay": false } });
            scene.after(&[welcome, hero(0.0, 10), auto(true), piles(json!([]))]);
            scene
        }

        /// The action or request with which the wanderer answers a frame.
        fn after(&mut self, updates: &[Value]) -> Value {
            let creatures = json!({ "rat": { "role": "weak", "practice": false }, "dummy": { "role": "weak", "practice": true } });
            let content = from_value(json!({ "classes": {}, "creatures": creatures })).unwrap();
            self.0.apply(&from_value(json!({ "tick": 0, "updates": updates })).unwrap());
            match self.1.decide(&content, &self.0) {
                Some(Intent::Act { action, .. }) => json!(action),
                other => json!(other),
            }
        }
    }

    #[test]
    fn it_passes_a_training_dummy_and_a_corpse_for_a_rat() {
        let creature = |key, id, x, health| unit(key, json!({ "creature": { "id": id } }), x, health);
        let mut scene = Scene::new();
        assert!(
            scene.after(&[creature(2, "dummy", 3.0, 10), creature(3, "rat", 4.0, 0)])["walk_to"].is_object()
        );
        assert_eq!(scene.after(&[creature(4, "rat", 30.0, 10)]), json!({ "attack": { "unit": 4 } }));
    }

    #[test]
    fn it_stops_auto_combat_to_fetch_its_loot_and_then_starts_it_again() {
        let mut scene = Scene::new();
        assert_eq!(scene.after(&[pile_at(9.0)]), json!({ "auto": { "on": false } }));
        assert_eq!(scene.after(&[auto(false)]), json!({ "walk_to": { "at": [9.0, 0.0] } }));
        assert_eq!(scene.after(&[hero(8.0, 10)]), json!({ "ask": { "loot": { "pile": null } } }));
        assert_eq!(scene.after(&[piles(json!([]))]), json!({ "auto": { "on": true } }));
    }

    #[test]
    fn it_gives_up_on_a_pile_that_it_cannot_get() {
        let mut scene = Scene::new();
        for _ in 0..=PATIENCE_FOR_LOOT + 1 {
            assert!(scene.after(&[pile_at(9.0), auto(false)])["walk_to"].is_object());
        }
        assert_eq!(scene.after(&[]), json!({ "auto": { "on": true } }));
    }

    #[test]
    fn it_asks_to_revive_when_it_has_fallen() {
        assert_eq!(Scene::new().after(&[hero(0.0, 0)]), json!({ "ask": "revive" }));
    }
}
