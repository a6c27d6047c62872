//! One player's socket: its limits, its pings, and the farewell that ends it.

use std::{
    io::{ErrorKind, Write},
    num::NonZeroU32,
    time::{Duration, Instant},
};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use mio::net::TcpStream;
use tungstenite::{
    Error, Message, WebSocket,
    error::ProtocolError,
    protocol::{
        CloseFrame, Role, WebSocketConfig,
        frame::{
            FrameHeader,
            coding::{Control, Data, OpCode},
        },
    },
};
use yvaldis_protocol::{Farewell, Format, Intent, limits};

use super::wire::Wire;
use crate::door::{Admission, Upgraded};

/// Intents take a few dozen bytes, and the library clears this whole buffer at every read.
const READ_BUFFER_BYTES: usize = 512;
/// A ping goes with the first frame after the first of these, or else alone after the second.
const PING_AFTER: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(3)];
/// A client that answers no ping for this long has stopped reading, or is gone.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);
/// How long a client that is not behind has to read its farewell.
const TIME_TO_PART: Duration = Duration::from_secs(2);
const MESSAGE_QUOTA: Quota = Quota::per_second(NonZeroU32::new(limits::MESSAGES_PER_SECOND).unwrap())
    .allow_burst(NonZeroU32::new(limits::MESSAGE_BURST).unwrap());

pub(super) enum Heard {
    Intent(Intent),
    /// From a ping to the reading of its pong.
    Echo(Duration),
}

/// Why a conversation is over.
pub(super) enum Ending {
    ClientLeft,
    Dismissed(Farewell),
}

impl From<Farewell> for Ending {
    fn from(why: Farewell) -> Self {
        Self::Dismissed(why)
    }
}

impl From<Error> for Ending {
    fn from(error: Error) -> Self {
        match error {
            Error::Capacity(_) => Farewell::TooLarge.into(),
            Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => Self::ClientLeft,
            Error::Protocol(_) | Error::Utf8(_) => Farewell::Malformed.into(),
            _ => Self::ClientLeft,
        }
    }
}

pub(super) struct Line {
    socket: WebSocket<Wire>,
    pub format: Format,
    allowance: DefaultDirectRateLimiter,
    opened: Instant,
    pinged: Option<Instant>,
    /// When the oldest ping that is still unanswered was sent.
    silent_since: Option<Instant>,
    /// The frames that it has been given since the system last took all that there was.
    backlog: usize,
    /// Whether one of those must not wait for another tick.
    is_pressing: bool,
    _admission: Admission,
}

impl Line {
    pub fn new(Upgraded { stream, early, admission }: Upgraded, format: Format, now: Instant) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_frame_size(Some(limits::MESSAGE_BYTES))
            .max_message_size(Some(limits::MESSAGE_BYTES));
        let wire = Wire::new(TcpStream::from_std(stream));
        Self {
            socket: WebSocket::from_partially_read(wire, early, Role::Server, Some(config)),
            format,
            allowance: RateLimiter::direct(MESSAGE_QUOTA),
            opened: now,
            pinged: None,
            silent_since: None,
            backlog: 0,
            is_pressing: false,
            _admission: admission,
        }
    }

    pub fn wire(&mut self) -> &mut Wire {
        self.socket.get_mut()
    }

    pub fn backlog(&self) -> usize {
        self.backlog
    }

    /// Passes on all that has come since the last tick.
    pub fn listen(&mut self, now: Instant, mut hear: impl FnMut(Heard)) -> Result<(), Ending> {
        if !self.wire().begin_tick() {
            return Ok(());
        }
        while let Some(message) = ready(self.socket.read())? {
            self.allowance.check().map_err(|_| Farewell::TooFast)?;
            match (&message, self.format) {
                (Message::Binary(_), Format::Binary) | (Message::Text(_), Format::Json) => {
                    let intent = self.format.decode_intent(&message.into_data());
                    hear(Heard::Intent(intent.map_err(|_| Farewell::Malformed)?));
                }
                (Message::Binary(_) | Message::Text(_), _) => return Err(Farewell::Malformed.into()),
                (Message::Pong(stamp), _) => {
                    if let Some(age) = self.age_of(stamp, now) {
                        self.silent_since = None;
                        hear(Heard::Echo(age));
                    }
                }
                (Message::Close(_), _) => {
                    // This sends the library's answer.
                    self.socket.flush().ok();
                    self.wire().send().ok();
                    return Err(Ending::ClientLeft);
                }
                // The library answers a ping at the next read.
                (Message::Ping(_) | Message::Frame(_), _) => {}
            }
        }
        Ok(())
    }

    /// A frame that does not fit ends the conversation, because those after it would make no sense.
    pub fn queue(&mut self, frame: &[u8], can_wait: bool) -> Result<(), Ending> {
        self.is_pressing |= !can_wait;
        self.write(OpCode::Data(if self.format == Format::Json { Data::Text } else { Data::Binary }), frame)
    }

    /// Sends all that is queued in one write, with a ping if one is due. A ping carries its own time.
    /// Frames that can all wait are kept for one tick.
    pub fn speak(&mut self, now: Instant) -> Result<(), Ending> {
        if self.silent_since.is_some_and(|since| now - since > LONGEST_SILENCE) {
            return Err(Farewell::TooSlow.into());
        }
        if self.pinged.is_none_or(|pinged| now - pinged >= PING_AFTER[usize::from(self.backlog == 0)]) {
            (self.pinged, self.silent_since) = (Some(now), self.silent_since.or(Some(now)));
            let stamp = (now - self.opened).as_millis() as u64;
            self.write(OpCode::Control(Control::Ping), &stamp.to_be_bytes())?;
        } else if self.backlog > 0 && !std::mem::replace(&mut self.is_pressing, true) {
            return Ok(());
        }
        if self.wire().send().map_err(|_| Ending::ClientLeft)? {
            (self.backlog, self.is_pressing) = (0, false);
        }
        Ok(())
    }

    /// Sends the farewell, after the frames that are waiting.
    pub fn part(mut self, why: Farewell, now: Instant) -> Parting {
        let (code, reason) = why.code_and_reason();
        self.socket.close(Some(CloseFrame { code: code.into(), reason: reason.into() })).ok();
        let is_behind = matches!(self.wire().send(), Ok(false));
        Parting { line: self, until: now + if is_behind { LONGEST_SILENCE } else { TIME_TO_PART } }
    }

    /// Past the library, whose own buffer would keep for ever the size of the largest frame.
    fn write(&mut self, opcode: OpCode, payload: &[u8]) -> Result<(), Ending> {
        if self.backlog >= limits::QUEUED_FRAMES {
            return Err(Farewell::TooSlow.into());
        }
        self.backlog += 1;
        FrameHeader { opcode, ..FrameHeader::default() }.format(payload.len() as u64, self.wire())?;
        self.wire().write_all(payload).map_err(|_| Ending::ClientLeft)
    }

    fn age_of(&self, stamp: &[u8], now: Instant) -> Option<Duration> {
        (now - self.opened).checked_sub(Duration::from_millis(u64::from_be_bytes(stamp.try_into().ok()?)))
    }
}

/// A line that has been dismissed. Hanging up on unread data resets a connection, which can lose the farewell.
pub(super) struct Parting {
    pub line: Line,
    until: Instant,
}

impl Parting {
    /// Returns whether it is still worth waiting for.
    pub fn linger(&mut self, now: Instant) -> bool {
        let mut has_answered = false;
        if self.line.wire().begin_tick() {
            has_answered = loop {
                match self.line.socket.read() {
                    Ok(Message::Close(_)) | Err(Error::ConnectionClosed) => break true,
                    Ok(_) => {}
                    Err(_) => break false,
                }
            };
        }
        !has_answered && self.line.wire().send().is_ok() && now < self.until
    }
}

/// `None` where the call would have had to wait.
fn ready<T>(outcome: Result<T, Error>) -> Result<Option<T>, Error> {
    match outcome {
        Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Ok(None),
        outcome => outcome.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_that_can_wait_are_kept_for_one_tick_and_no_longer() {
        let ((connection, _client), now) = (Upgraded::pair(), Instant::now());
        let mut line = Line::new(connection, Format::Binary, now);
        let mut kept_after = |frames: &[bool]| {
            assert!(
                frames.iter().all(|&can_wait| line.queue(b"frame", can_wait).is_ok())
                    && line.speak(now).is_ok()
            );
            line.backlog()
        };
        let ticks: [&[bool]; 7] = [&[], &[true], &[], &[true], &[true], &[false], &[true, false]];
        assert_eq!(ticks.map(&mut kept_after), [0, 1, 0, 1, 0, 0, 0]);
    }
}
