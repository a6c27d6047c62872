//! A connection that never blocks, and that spares system calls, which cost more than the game does.

use std::io::{self, ErrorKind, Read, Write};

use mio::net::TcpStream;

/// The most that is read from one client in a tick, so that no stream of fragments can hold the tick up.
const BYTES_A_TICK: usize = 8 << 10;
/// What is kept of the outgoing buffer once it is empty. A welcome needs far more than a tick does.
const BYTES_KEPT: usize = 1 << 10;

pub(super) struct Wire {
    pub stream: TcpStream,
    /// Whether a read may bring something.
    has_more: bool,
    is_ending: bool,
    allowance: usize,
    unsent: Vec<u8>,
}

impl Wire {
    pub fn new(stream: TcpStream) -> Self {
        Self { stream, has_more: true, is_ending: false, allowance: BYTES_A_TICK, unsent: Vec::new() }
    }

    pub fn note_ready(&mut self, is_ending: bool) {
        (self.has_more, self.is_ending) = (true, self.is_ending || is_ending);
    }

    /// Returns whether there is anything to read.
    pub fn begin_tick(&mut self) -> bool {
        self.allowance = BYTES_A_TICK;
        self.has_more
    }

    /// Offers the system all that has been written. Returns whether it took it all.
    pub fn send(&mut self) -> io::Result<bool> {
        if self.unsent.is_empty() {
            return Ok(true);
        }
        match self.stream.write(&self.unsent) {
            Ok(sent) => drop(self.unsent.drain(..sent)),
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
            Err(error) => return Err(error),
        }
        if self.unsent.is_empty() {
            self.unsent.shrink_to(BYTES_KEPT);
        }
        Ok(self.unsent.is_empty())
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

/// What is written waits for [`Wire::send`].
impl Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unsent.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::net;

    use super::*;

    #[test]
    fn a_flood_is_read_a_share_in_each_tick_and_none_of_it_is_left_behind() {
        let listener = net::TcpListener::bind("127.0.0.1:0").unwrap();
        let mut client = net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let (stream, _) = listener.accept().unwrap();
        let flood = [7; 2 * BYTES_A_TICK + 100];
        client.write_all(&flood).unwrap();
        while stream.peek(&mut flood.clone()).unwrap() < flood.len() {}
        stream.set_nonblocking(true).unwrap();

        let mut wire = Wire::new(TcpStream::from_std(stream));
        let mut tick = || {
            wire.begin_tick();
            std::iter::from_fn(|| wire.read(&mut [0; 512]).ok()).sum::<usize>()
        };
        assert_eq!([tick(), tick(), tick(), tick()], [BYTES_A_TICK, BYTES_A_TICK, 100, 0]);
    }
}
