//! A connection that never blocks, and that spares system calls, which cost more than the game does.

use std::io::{self, ErrorKind, Read, Write};

use mio::net::TcpStream;

/// The most that is read from one client in a tick, so that no stream of fragments can hold the tick up.
const BYTES_A_TICK: usize = 8 << 10;

pub(super) struct Wire {
    pub stream: TcpStream,
    /// Whether a read may bring something.
    has_more: bool,
    is_ending: bool,
    allowance: usize,
}

impl Wire {
    pub fn new(stream: TcpStream) -> Self {
        Self { stream, has_more: true, is_ending: false, allowance: BYTES_A_TICK }
    }

    pub fn note_ready(&mut self, is_ending: bool) {
        (self.has_more, self.is_ending) = (true, self.is_ending || is_ending);
    }

    /// Returns whether there is anything to read.
    pub fn begin_tick(&mut self) -> bool {
        self.allowance = BYTES_A_TICK;
        self.has_more
    }
}

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.has_more || self.allowance == 0 {
            return Err(ErrorKind::WouldBlock.into());
        }
        let read = self.stream.read(buffer);
        match &read {
            // On Unix a short read has drained the socket, and more will raise a new event. Its end would not.
            &Ok(count) => {
                self.has_more = !cfg!(unix) || count == buffer.len() || self.is_ending;
                self.allowance = self.allowance.saturating_sub(count);
            }
            Err(error) => self.has_more = error.kind() != ErrorKind::WouldBlock,
        }
        read
    }
}

impl Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
