//! Bodies: a plan that moves, dressed in parts.

use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use ts_rs::TS;

use crate::{
    Colour, Id,
    look::{Extent, Piece, Plan, Sound, Tint},
    scalar::one,
};

/// How a hero, a creature or a townsperson looks: a plan that moves, dressed in parts.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Body {
    pub id: Id<Body>,
    pub plan: Plan,
    /// Resizes the whole body.
    #[serde(default = "one")]
    #[schemars(range(min = 0.1, max = 10.0))]
    pub scale: f32,
    /// Colours by name, for the plan and the parts.
    pub palette: BTreeMap<String, Colour>,
    /// What it wears on its sockets.
    pub parts: Vec<Worn>,
    pub voice: Option<Voice>,
}

/// A part as it comes, or fitted to this body.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
#[serde(untagged)]
pub enum Worn {
    Plain(Id<Part>),
    Fitted(Fitting),
}

impl Worn {
    pub fn part(&self) -> Id<Part> {
        match self {
            Self::Plain(part) | Self::Fitted(Fitting { part, .. }) => *part,
        }
    }
}

#[skip_serializing_none]
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct Fitting {
    /// Which one.
    pub part: Id<Part>,
    /// Moves it on its sockets.
    pub at: Option<[f32; 3]>,
    /// Turns it on its sockets, in degrees.
    pub turn: Option<[f32; 3]>,
    /// Resizes it.
    pub scale: Option<Extent>,
    /// Colours for this part alone, which may name the body's.
    pub palette: Option<BTreeMap<String, Tint>>,
}

/// The sounds that a body makes.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Voice {
    /// When it is struck.
    pub hurt: Option<Id<Sound>>,
    /// When it dies.
    pub death: Option<Id<Sound>>,
    /// When it speaks or notices a hero.
    pub call: Option<Id<Sound>>,
}

/// Pieces that any body with the right sockets can wear.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Part {
    pub id: Id<Part>,
    /// Colours to use where the body's palette has none of that name.
    #[serde(default)]
    pub palette: BTreeMap<String, Colour>,
    /// Where spells leave a held part, in the frame of its socket.
    pub tip: Option<[f32; 3]>,
    /// The pieces on each socket.
    #[schemars(schema_with = "pieces_by_socket")]
    pub on: BTreeMap<Socket, Vec<Piece>>,
}

/// Names every socket as a field, which the derived schema of a map does not.
fn pieces_by_socket(generator: &mut SchemaGenerator) -> Schema {
    let sockets = Socket::json_schema(generator).to_value();
    let pieces = generator.subschema_for::<Vec<Piece>>();
    let mut fields = BTreeMap::new();
    for socket in sockets["oneOf"].as_array().into_iter().flatten() {
        let mut field = pieces.clone();
        field.insert("description".into(), socket["description"].clone());
        fields.extend(socket["const"].as_str().map(|name| (name, field)));
    }
    json_schema!({ "type": "object", "properties": fields, "additionalProperties": false })
}

/// A place on a body. Each is scaled to the body there, so that one part fits every build.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Socket {
    /// The head is a ball of radius 1 about the origin.
    Head,
    /// As `head`, and blinks.
    Eyes,
    /// As `head`, and opens.
    Jaw,
    /// As `head`, and sways: ears, plumes, the tip of a hat.
    Crest,
    /// The collar or the shoulders; 1 is the radius of the chest, the thorax or a serpent's neck.
    Chest,
    /// A biped's hips, turning with its chest; 1 is the chest's radius, and the collar is at y = 1.
    /// On a floater it is the middle of the trunk, and pulses.
    Torso,
    /// A biped's collar, and swings back; 1 is the chest's radius, and the ground is at y = -3.
    Cape,
    /// A biped's or a post's hips; 1 is the waist's radius, and the ground is at y = -2.
    /// On a floater it is the foot of the trunk, and trails behind.
    Hips,
    /// Both of a biped's shoulders, drawn for the left; 1 is the arm's radius.
    Shoulders,
    /// Both of a biped's wrists, drawn for the left; 1 is the arm's radius, and the elbow is near z = -3.
    Forearms,
    /// The grip of the left hand, unscaled. A hand that holds something is carried raised.
    LeftHand,
    /// As `left_hand`.
    RightHand,
    /// 0.22 behind the right grip, unscaled. It lies flat in z until an animation draws it.
    Bowstring,
    /// The ground under every foot, drawn for the left; 1 is the leg's radius.
    Feet,
    /// The middle of the spine; 1 is the chest's radius, and the shoulders are at z = 1.5.
    /// On a crawler it is the thorax, a ball of radius 1; on a serpent, the middle segment.
    Back,
    /// The root of the tail, which points to -z; 1 is the radius of a quad's hips or a bird's chest.
    Tail,
    /// The ground under a post, a serpent or a biped. A biped's shows only while it stands at a chore.
    Base,
    /// Both shoulders, drawn for the left wing held out flat; 1 is half its length, so the wrist is at x = 1.
    Wings,
    /// Both wrists, as `wings`; the wing ends at x = 1.
    WingTips,
    /// A crawler's abdomen is a ball of radius 1 about the origin.
    Abdomen,
    /// Both of a crawler's claws, drawn for the left, which points to +z.
    Claws,
    /// The finger of each claw, as `claws`, and opens.
    Pincers,
    /// The end of a crawler's or a serpent's tail.
    TailTip,
    /// Every segment of a serpent, whose head is towards +z; 1 is its radius there.
    Spine,
}

/// How a body moves while it uses a skill.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Gesture {
    /// A quick cut with the right hand.
    Slash,
    /// A blow from overhead.
    Smash,
    /// A shove behind the left hand.
    Bash,
    Cast,
    Throw,
    Shout,
    Guard,
    Bite,
    Howl,
    Wave,
    /// Crouches, runs down a line and returns.
    Charge,
    /// Rears up and crushes the ground.
    Stomp,
    /// Jumps to a place and returns.
    Leap,
    /// Swings a paw or an arm from one side to the other.
    Sweep,
    /// Turns a full circle.
    Spin,
}
