//! Messages as bytes, in either format.

use std::ops::Range;

use serde::{Serialize, de::DeserializeOwned};
use serde_reflection::{Registry, Tracer, TracerConfig};
use yvaldis_pack::{
    Activity, Attribute, Band, Commodity, Defeat, Demand, Feature, Halt, Mark, Mood, Moon, Motive, Period,
    PotionGroup, Reason, Season, Shape, Slot, Stance, Stat, Ticks, Tide, Tier, VisitorErrand, Weather,
};

use crate::{
    Action, Angling, ArenaNews, ArenaRequest, Cause, Channel, ChoiceKind, Frame, Gait, Intent, Pace,
    PartyRequest, ReignNews, ReplayRequest, Request, Shelf, StrongholdRequest, Subject, Task, TradeRequest,
    TradeStage, Turning, UnitKind, Update, WavePhase,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Postcard, in binary messages.
    Binary,
    /// In text messages, for a client that asks for the `json` subprotocol.
    Json,
}

#[derive(Debug, thiserror::Error)]
pub enum Malformed {
    #[error(transparent)]
    Binary(#[from] postcard::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("a number is not finite")]
    NotFinite,
}

impl Format {
    pub fn encode(self, message: &impl Serialize) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.append(message, &mut bytes);
        bytes
    }

    pub fn decode_intent(self, bytes: &[u8]) -> Result<Intent, Malformed> {
        Some(self.decode(bytes)?).filter(Intent::is_finite).ok_or(Malformed::NotFinite)
    }

    pub fn decode_frame(self, bytes: &[u8]) -> Result<Frame, Malformed> {
        self.decode(bytes)
    }

    fn decode<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, Malformed> {
        Ok(match self {
            Self::Binary => postcard::from_bytes(bytes)?,
            Self::Json => serde_json::from_slice(bytes)?,
        })
    }

    fn append(self, message: &impl Serialize, bytes: &mut Vec<u8>) {
        let written = match self {
            Self::Binary => postcard::to_io(message, bytes).is_ok(),
            Self::Json => serde_json::to_writer(bytes, message).is_ok(),
        };
        assert!(written, "every message can be written to memory");
    }
}

/// One update's place in a [`Bulletin`].
#[derive(Debug, Clone, Copy)]
pub struct Line(usize);

/// A tick's updates. Each is encoded once, however many frames it goes into.
#[derive(Debug, Default)]
pub struct Bulletin {
    /// Each update, with where it lies in `bytes` for each format that has been asked for.
    lines: Vec<(Update, [Option<Range<usize>>; 2])>,
    bytes: Vec<u8>,
}

impl Bulletin {
    pub fn post(&mut self, update: Update) -> Line {
        self.lines.push((update, [None, None]));
        Line(self.lines.len() - 1)
    }

    /// The bytes of the [`Frame`] that holds `lines`.
    pub fn frame(&mut self, format: Format, tick: Ticks, lines: &[Line]) -> Vec<u8> {
        const TYPICAL_UPDATE_BYTES: usize = 32;
        let mut frame = Vec::with_capacity((lines.len() + 1) * TYPICAL_UPDATE_BYTES);
        match format {
            Format::Binary => format.append(&(tick, lines.len()), &mut frame),
            Format::Json => frame.extend(format!(r#"{{"tick":{},"updates":["#, tick.0).bytes()),
        }
        for (index, &line) in lines.iter().enumerate() {
            if format == Format::Json && index > 0 {
                frame.push(b',');
            }
            frame.extend_from_slice(self.encoded(format, line));
        }
        if format == Format::Json {
            frame.extend(b"]}");
        }
        frame
    }

    pub fn clear(&mut self) {
        // After a rush, it gives back what a usual tick does not need.
        self.lines.shrink_to(4 * self.lines.len().max(1_024));
        self.lines.clear();
        self.bytes.clear();
    }

    fn encoded(&mut self, format: Format, line: Line) -> &[u8] {
        let (update, spans) = &mut self.lines[line.0];
        let span = spans[format as usize].get_or_insert_with(|| {
            let start = self.bytes.len();
            format.append(update, &mut self.bytes);
            start..self.bytes.len()
        });
        &self.bytes[span.clone()]
    }
}

/// The layout of [`Frame`] and [`Intent`], from which the game's client reads and writes postcard.
pub fn layout() -> Registry {
    let mut tracer = Tracer::new(TracerConfig::default());
    macro_rules! trace {
        ($($message:ty),*) => { $(tracer.trace_simple_type::<$message>().expect("a plain type");)* };
    }
    // The tracer explores every variant of an enum only when that enum is asked for by name.
    trace!(Attribute, PotionGroup, Shape, Slot, Stat, Tier, Cause, Gait, UnitKind);
    trace!(Mark, Moon, Period, Season, Stance, Tide, Weather);
    trace!(Band, Mood, Angling, ChoiceKind, Reason, Shelf, TradeStage, TradeRequest);
    trace!(Defeat, Feature, Halt, VisitorErrand, WavePhase, ArenaNews, ArenaRequest);
    trace!(Activity, Commodity, Motive, Task, ReignNews, StrongholdRequest);
    trace!(Demand, Pace, Subject, Turning, ReplayRequest);
    trace!(Channel, PartyRequest, Action, Request, Intent, Update, Frame);
    tracer.registry().expect("every enum is listed above")
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

    use super::*;
    use crate::{Notice, UnitKey};

    #[test]
    fn a_frame_put_together_from_lines_is_the_frame_encoded_whole() {
        let updates =
            vec![Update::Gone { unit: UnitKey(300) }, Update::Told(Notice::new("poção").with("n", 2))];
        let mut bulletin = Bulletin::default();
        bulletin.post(Update::Synced { stamp: 1 });
        let lines: Vec<Line> = updates.iter().map(|update| bulletin.post(update.clone())).collect();
        let frame = Frame { tick: Ticks(70_000), updates };
        for format in [Format::Binary, Format::Json, Format::Binary] {
            assert_eq!(bulletin.frame(format, frame.tick, &lines), format.encode(&frame));
        }
    }

    #[test]
    fn a_step_that_is_not_finite_is_malformed() {
        let steer =
            |x| Intent::Act { serial: 1, tick: Ticks(1), action: Action::Steer { direction: [x, 0.0] } };
        let decode = |x| Format::Binary.decode_intent(&Format::Binary.encode(&steer(x)));
        assert_eq!(decode(1.0).unwrap(), steer(1.0));
        assert!(matches!(decode(f32::NAN), Err(Malformed::NotFinite)));
        let huge = br#"{"act":{"serial":1,"tick":1,"action":{"walk_to":{"at":[1e300,0]}}}}"#;
        assert!(Format::Json.decode_intent(huge).is_err());
    }

    #[test]
    fn a_count_that_is_not_a_small_whole_number_is_malformed() {
        let buy = |count| format!(r#"{{"ask":{{"buy":{{"merchant":1,"item":"x","count":{count}}}}}}}"#);
        assert!(Format::Json.decode_intent(buy("3").as_bytes()).is_ok());
        for count in ["-1", "1.5", "\"3\"", "9223372036854775808"] {
            assert!(Format::Json.decode_intent(buy(count).as_bytes()).is_err(), "{count}");
        }
    }

    #[test]
    fn the_layout_covers_both_directions() {
        let layout = layout();
        assert!(layout.contains_key("Frame") && layout.contains_key("Intent"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2_000, ..<_>::default() })]

        #[test]
        fn whatever_bytes_decode_say_the_same_when_written_again(
            bytes in vec(prop_oneof![0..4u8, any::<u8>()], 0..24),
        ) {
            if let Ok(intent) = Format::Binary.decode_intent(&bytes) {
                for format in [Format::Binary, Format::Json] {
                    prop_assert_eq!(&format.decode_intent(&format.encode(&intent)).unwrap(), &intent);
                }
            }
        }

        #[test]
        fn a_damaged_message_is_refused_or_is_a_whole_finite_intent(
            which: Index, at: Index, byte: u8, is_cut: bool, is_json: bool,
        ) {
            let format = if is_json { Format::Json } else { Format::Binary };
            let intent = Format::Json.decode_intent(which.get(&INTENTS).as_bytes()).unwrap();
            let mut bytes = format.encode(&intent);
            let at = at.index(bytes.len());
            bytes[at] = byte;
            bytes.truncate(if is_cut { at } else { usize::MAX });
            match format.decode_intent(&bytes) {
                // JSON has no way to write a number that is not finite.
                Ok(read) => prop_assert_eq!(Format::Json.decode_intent(&Format::Json.encode(&read)).unwrap(), read),
                Err(_) => prop_assert_ne!(&bytes, &format.encode(&intent)),
            }
            prop_assert!(!is_cut || format.decode_intent(&bytes).is_err());
        }

        #[test]
        fn whatever_bytes_decode_as_a_frame_are_written_again_no_longer(
            bytes in vec(prop_oneof![0..4u8, 0..64u8, any::<u8>()], 0..48),
        ) {
            if let Ok(frame) = Format::Binary.decode_frame(&bytes) {
                prop_assert!(Format::Binary.encode(&frame).len() <= bytes.len());
            }
        }
    }

    const INTENTS: [&str; 6] = [
        r#"{"act":{"serial":300,"tick":70000,"action":{"steer":{"direction":[3e38,-1]}}}}"#,
        r#"{"chat":{"text":"poção","channel":"party"}}"#,
        r#"{"party":{"ping":{"at":[3e38,3e38],"unit":4}}}"#,
        r#"{"ask":{"trade":{"offer":{"items":[{"item":1,"count":4294967295}],"gold":5}}}}"#,
        r#"{"ask":{"arena":{"deposit_gold":{"gold":18446744073709551615}}}}"#,
        r#"{"ask":{"stronghold":{"offer":{"task":{"explore":{"at":[3e38,2]}},"gold":50}}}}"#,
    ];

    #[test]
    fn a_list_that_claims_to_be_endless_and_json_that_nests_without_end_are_refused() {
        let mut endless =
            Format::Binary.encode(&Intent::Ask(Request::Brew { ingredients: Vec::new(), count: 1 }));
        endless.splice(2.., [0xff; 8].into_iter().chain([0x7f]));
        assert!(Format::Binary.decode_intent(&endless).is_err());
        let nested = format!(r#"{{"sync":{{"stamp":1,"x":{}"#, "[".repeat(crate::limits::MESSAGE_BYTES));
        assert!(Format::Json.decode_intent(nested.as_bytes()).is_err());
    }
}
