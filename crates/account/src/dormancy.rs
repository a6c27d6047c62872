//! Fitting a stored account to the pack of the day.
//!
//! What the pack lacks stays where it is in the account, unseen, and so is there again when the pack has it.
//! Only the team must be rearranged, because someone has to take the field.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Class, Id, Pack, Tables};

use crate::{Account, Hero, names};

/// The heroes whom a pack has put out of the team, and who get their places back.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct StoodDown {
    field: Option<Id<Class>>,
    reserve: Option<Id<Class>>,
}

impl StoodDown {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Account {
    /// Every stored account goes through this before it is played.
    pub fn fit_to(&mut self, pack: &Pack) {
        names::follow_aliases(pack, self);
        for subject in self.standing.remarks.iter_mut().flat_map(|remark| &mut remark.subject) {
            follow_alias_in_key(pack, subject);
        }
        self.reinstate_heroes(pack);
        self.stand_heroes_down(pack);
        for (&quest, progress) in &mut self.journal.active {
            pack.quests.get(quest).into_iter().for_each(|quest| progress.find_place_in(quest));
        }
    }

    fn reinstate_heroes(&mut self, pack: &Pack) {
        let is_known = |class| pack.classes.get(class).is_some();
        let leader = self.stood_down.field.take_if(|class| is_known(*class));
        if let Some(hero) = leader.and_then(|class| self.take_from_bench(class)) {
            self.benched.extend(self.reserve.take_if(|reserve| reserve.class == hero.class));
            self.benched.push(std::mem::replace(&mut self.field, hero));
        }
        let second = self.stood_down.reserve.take_if(|class| is_known(*class) && *class != self.field.class);
        if self.reserve.is_none() {
            self.reserve = second.and_then(|class| self.take_from_bench(class));
        }
    }

    /// The reserve stands in for the field hero, or else a hero of the pack's first class does.
    fn stand_heroes_down(&mut self, pack: &Pack) {
        let is_dormant = |hero: &Hero| pack.classes.get(hero.class).is_none();
        let needs_stand_in = is_dormant(&self.field);
        if let Some(reserve) = self.reserve.take_if(|reserve| needs_stand_in || is_dormant(reserve)) {
            self.stood_down.reserve = Some(reserve.class);
            self.benched.push(reserve);
        }
        let second = self.stood_down.reserve.and_then(|class| pack.classes.get(class));
        if needs_stand_in && let Some(class) = second.or(pack.classes.iter().min_by_key(|class| class.order))
        {
            self.stood_down.field.get_or_insert(self.field.class);
            self.lead_with(pack, class);
        }
    }
}

/// For the key of an entry's name, such as `item-lavender`.
fn follow_alias_in_key(pack: &Pack, key: &mut String) {
    let Some((noun, id)) = key.split_once('-') else { return };
    if let Some(folder) = Tables::FOLDERS.iter().find(|folder| Tables::noun(folder) == Some(noun)) {
        *key = format!("{noun}-{}", pack.aliases.current(folder, id));
    }
}
