//! The whole of a pack, and the one list of its kinds.

use std::{collections::BTreeMap, sync::Arc};

use schemars::{Schema, schema_for};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Aliases, Entry, Id, Table, Text,
    content::*,
    goal::Goal,
    land::{Biome, Island, Land, Place},
    load::Reader,
    look::*,
};

macro_rules! kinds {
    ($($(#[$note:meta])* $folder:ident: $kind:ident, $noun:literal, $named:literal;)*) => {
        $(impl Entry for $kind {
            const FOLDER: &'static str = stringify!($folder);
            const NOUN: &'static str = $noun;

            fn id(&self) -> Id<Self> {
                self.id
            }
        })*

        /// Every kind that has a folder of TOML files.
        #[derive(Debug, Clone, Serialize, TS)]
        pub struct Tables {
            $($(#[$note])* pub $folder: Table<$kind>,)*
        }

        impl Tables {
            pub const FOLDERS: &[&str] = &[$(stringify!($folder)),*];

            pub(crate) fn read(reader: &mut Reader) -> Self {
                Self { $($folder: reader.table($named),)* }
            }

            pub(crate) fn schemas() -> Vec<(&'static str, Schema)> {
                vec![$((stringify!($folder), schema_for!($kind))),*]
            }

            /// Whether a folder has an entry of this id.
            pub fn has(&self, folder: &str, id: &str) -> bool {
                match folder {
                    $(stringify!($folder) => self.$folder.find(id).is_some(),)*
                    _ => false,
                }
            }

            /// What one entry of a folder is called.
            pub fn noun(folder: &str) -> Option<&'static str> {
                match folder {
                    $(stringify!($folder) => Some($noun),)*
                    _ => None,
                }
            }
        }
    };
}

// The folder, the type, what one entry is called, and whether players read its name.
kinds! {
    affixes: Affix, "affix", true;
    allies: Ally, "ally", true;
    animations: Animation, "animation", false;
    biomes: Biome, "biome", false;
    bodies: Body, "body", false;
    bosses: Boss, "boss", true;
    brews: Brew, "brew", true;
    buildings: Building, "building", true;
    chores: Chore, "chore", true;
    classes: Class, "class", true;
    climates: Climate, "climate", false;
    courses: Course, "course", true;
    crafts: Craft, "craft", false;
    creatures: Creature, "creature", true;
    dungeons: Dungeon, "dungeon", true;
    elements: Element, "element", true;
    essences: Essence, "essence", true;
    events: RandomEvent, "event", true;
    factions: Faction, "faction", true;
    families: Family, "family", true;
    // Goals are for designers, so players are not sent them.
    #[serde(skip)] goals: Goal, "goal", false;
    incidents: Incident, "incident", true;
    islands: Island, "island", true;
    items: Item, "item", true;
    jobs: Job, "job", true;
    kingdoms: Kingdom, "kingdom", true;
    loot: Loot, "loot", false;
    manners: Manner, "manner", false;
    npcs: Npc, "npc", true;
    outfits: Outfit, "outfit", false;
    parts: Part, "part", false;
    places: Place, "place", true;
    props: Prop, "prop", false;
    quests: Quest, "quest", true;
    reactions: Reaction, "reaction", false;
    recipes: Recipe, "recipe", false;
    sets: GearSet, "set", true;
    shoals: Shoal, "shoal", false;
    skies: Sky, "sky", false;
    skills: Skill, "skill", true;
    sounds: Sound, "sound", false;
    statuses: Status, "status", true;
    temperaments: Temperament, "temperament", true;
    titles: Title, "title", true;
    tunes: Tune, "tune", false;
    visuals: Visual, "visual", false;
}

/// Content that has passed every check.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Pack {
    /// Changes whenever a file or an override does.
    pub hash: String,
    pub ladder: Ladder,
    pub calendar: Calendar,
    pub cues: Cues,
    pub arena: ArenaRules,
    pub stronghold: StrongholdRules,
    #[serde(flatten)]
    pub tables: Tables,
    pub boss_figures: BTreeMap<Id<Boss>, BossFigures>,
    pub icons: Table<Icon>,
    pub recordings: Table<Recording>,
    pub text: Text,
    #[serde(skip)]
    pub aliases: Aliases,
    #[serde(skip)]
    pub(crate) lands: BTreeMap<Id<Island>, Arc<Land>>,
}

impl Tables {
    /// Whether an island is the map of a Stronghold, where no hero sets foot.
    pub fn is_kingdom(&self, island: Id<Island>) -> bool {
        self.kingdoms.iter().any(|kingdom| kingdom.island == island)
    }

    /// The dungeon whose island this is.
    pub fn dungeon_on(&self, island: Id<Island>) -> Option<&Dungeon> {
        self.dungeons.iter().find(|dungeon| dungeon.island == island)
    }

    /// Those that every player shares.
    pub fn open_islands(&self) -> impl Iterator<Item = Id<Island>> {
        self.islands.ids().filter(|&island| !self.is_kingdom(island) && self.dungeon_on(island).is_none())
    }

    pub fn field_bosses(&self) -> impl Iterator<Item = &Boss> {
        self.bosses.iter().filter(|boss| boss.is_of_the_field())
    }

    /// A monster's family in the Arena, and its threat.
    pub fn kinship(&self, creature: Id<Creature>) -> Option<(&Family, f32)> {
        self.families.iter().find_map(|family| {
            Some((family, family.members.iter().find(|member| member.creature == creature)?.threat))
        })
    }
}

impl Pack {
    /// The ground, scenery and boss sites generated for an island.
    pub fn land(&self, island: Id<Island>) -> &Land {
        &self.lands[&island]
    }
}

impl std::ops::Deref for Pack {
    type Target = Tables;

    fn deref(&self) -> &Tables {
        &self.tables
    }
}
