//! Bodies: a plan that moves, dressed in parts.

use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use ts_rs::TS;

use crate::{
    Colour, Id,
    look::{Extent, Piece, Sound, Tint},
    scalar::one,
};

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
    pub parts: Vec<Worn>,
    pub voice: Option<Voice>,
}

/// A skeleton, with the trunk and limbs on it. Thicknesses are radii.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Plan {
    Biped(Biped),
    Quad(Quad),
    Post(Post),
}

/// Walks on two legs. Painted with `main`, `sleeve`, `legs`, `boot` and `skin`.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Biped {
    /// From the ground to the hips.
    pub leg_length: Measure,
    /// From the hips to the collar.
    pub torso_length: Measure,
    pub arm_length: Measure,
    pub waist: Measure,
    pub chest: Measure,
    pub arm: Measure,
    pub leg: Measure,
    pub head: Measure,
    /// How many degrees the back is bent.
    #[serde(default)]
    #[schemars(range(min = -20.0, max = 45.0))]
    pub stoop: f32,
}

/// Walks on four legs; its head is a part. Painted with `main`, `dark`, `light` and `sock`.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Quad {
    /// From the ground to the spine.
    pub leg_length: Measure,
    /// From the hips to the shoulders.
    pub torso_length: Measure,
    pub chest: Measure,
    pub waist: Measure,
    pub hips: Measure,
    pub leg: Measure,
    pub head: Measure,
    /// How far the head is carried above and ahead of the shoulders.
    pub neck: [f32; 2],
}

/// Stands on a springy pole. All that is seen of it is parts.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Post {
    /// From the ground to the collar.
    pub height: Measure,
    pub chest: Measure,
    pub head: Measure,
}

/// A length of the body.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[serde(transparent)]
pub struct Measure(#[schemars(range(min = 0.01, max = 10.0))] pub f32);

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
    pub part: Id<Part>,
    /// Moves it on its sockets.
    pub at: Option<[f32; 3]>,
    /// Turns it on its sockets, in degrees.
    pub turn: Option<[f32; 3]>,
    pub scale: Option<Extent>,
    /// Colours for this part alone, which may name the body's.
    pub palette: Option<BTreeMap<String, Tint>>,
}

/// The sounds that a body makes.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Voice {
    pub hurt: Option<Id<Sound>>,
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
    let names = sockets["oneOf"].as_array().into_iter().flatten().filter_map(|one| one["const"].as_str());
    let pieces = generator.subschema_for::<Vec<Piece>>();
    let fields: BTreeMap<&str, &Schema> = names.map(|name| (name, &pieces)).collect();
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
    /// A biped's or a post's collar, or a quad's shoulders; 1 is the chest's radius.
    Chest,
    /// A biped's hips, turning with its chest; 1 is the chest's radius, and the collar is at y = 1.
    Torso,
    /// A biped's collar, and swings back; 1 is the chest's radius, and the ground is at y = -3.
    Cape,
    /// A biped's or a post's hips; 1 is the waist's radius, and the ground is at y = -2.
    Hips,
    /// Both of a biped's shoulders, drawn for the left; 1 is the arm's radius.
    Shoulders,
    /// Both of a biped's wrists, drawn for the left; 1 is the arm's radius, and the elbow is near z = -3.
    Forearms,
    /// The grip of a biped's left hand, unscaled. A hand that holds something is carried raised.
    LeftHand,
    /// As `left_hand`.
    RightHand,
    /// 0.22 behind the right grip, unscaled. It lies flat in z until an animation draws it.
    Bowstring,
    /// The ground under every foot, drawn for the left; 1 is the leg's radius.
    Feet,
    /// The middle of a quad's spine; 1 is the chest's radius, and the shoulders are at z = 1.5.
    Back,
    /// The root of a quad's tail, which points to -z; 1 is the hips' radius.
    Tail,
    /// The ground under a post, unscaled. It never moves.
    Base,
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
