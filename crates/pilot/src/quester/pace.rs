//! How long an ordinary player takes over things. The lab's hours rest on these.

use yvaldis_pack::Ticks;

/// A first look round: the welcome, the camera, a few steps.
pub const ARRIVING: Ticks = Ticks::from_seconds(60);
/// From seeing something to pressing a key for it.
pub const PRESSING: Ticks = Ticks(10);
/// A bubble of up to 25 words and its choices, or a new goal in the journal.
pub const READING: Ticks = Ticks::from_seconds(5);
/// One thing done in a window: a sale, a purchase, a piece put on.
pub const CLICKING: Ticks = Ticks::from_seconds(2);
/// A choice that is not made lightly, such as a job, a recipe or a lesson.
pub const PONDERING: Ticks = Ticks::from_seconds(10);
/// A look about, when a fight is over.
pub const BREATHER: Ticks = Ticks::from_seconds(3);
/// A look at what was picked up.
pub const LOOTING: Ticks = Ticks::from_seconds(2);
/// The last steps up to a herb or an animal, and the taking of it.
pub const GATHERING: Ticks = Ticks::from_seconds(5);
/// A while with the map, the bestiary or the chat, and how often it is taken.
pub const MUSING: Ticks = Ticks::from_seconds(20);
pub const BETWEEN_MUSINGS: Ticks = Ticks::from_seconds(180);
/// Reading the hint and finding the key or the window, the first time that it does each kind of thing.
pub const LEARNING: Ticks = Ticks::from_seconds(20);
/// From a death to setting out again.
pub const SULKING: Ticks = Ticks::from_seconds(10);

/// The share of its health below which it starts no fight, and none with a boss.
pub const RESTED: f32 = 0.7;
pub const FRESH: f32 = 0.98;
