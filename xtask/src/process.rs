//! A child process to listen to and measure, which ends when it is dropped.

use std::{
    fs,
    io::{self, BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use crate::shell::{Outcome, line_of};

/// Linux gives CPU time in hundredths of a second, whatever the rate of its own clock.
const MS_A_JIFFY: f64 = 10.0;
/// How much of a process's output goes into an error.
const LAST_LINES: usize = 20;

pub struct Process {
    name: String,
    child: Child,
    /// Both of its streams, in the order that it wrote them.
    lines: Receiver<String>,
    heard: Vec<String>,
}

impl Process {
    pub fn start(mut command: Command) -> Outcome<Self> {
        let name = line_of(&command);
        let (reader, writer) = io::pipe()?;
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
        let child = command.spawn().map_err(|error| format!("cannot run `{name}`: {error}"))?;
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(reader).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into()))
        });
        Ok(Self { name, child, lines, heard: Vec::new() })
    }

    /// Waits for a line that starts with `opening`, and gives the rest of it.
    pub fn until(&mut self, opening: &str, patience: Duration) -> Outcome<String> {
        let deadline = Instant::now() + patience;
        while let Some(line) = self.next_line(deadline)? {
            if let Some(rest) = line.strip_prefix(opening) {
                return Ok(rest.trim().into());
            }
        }
        Err(self.with_last_words(&format!("ended before it said `{}`", opening.trim())).into())
    }

    /// Waits for the end, and gives all that it said.
    pub fn finish(&mut self, patience: Duration) -> Outcome<String> {
        let deadline = Instant::now() + patience;
        while self.next_line(deadline)?.is_some() {}
        Ok(self.heard.join("\n"))
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn cpu_ms(&self) -> Outcome<f64> {
        cpu_ms(self.id())
    }

    pub fn peak_mib(&self) -> Outcome<f64> {
        let status = self.read("status")?;
        let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        Ok(kib.ok_or("the server ended before it was measured")?.trim().parse::<f64>()? / 1024.0)
    }

    pub fn with_last_words(&mut self, what: &str) -> String {
        self.heard.extend(self.lines.try_iter());
        let last = &self.heard[self.heard.len().saturating_sub(LAST_LINES)..];
        last.iter().fold(format!("`{}` {what}:", self.name), |text, line| format!("{text}\n  {line}"))
    }

    fn next_line(&mut self, deadline: Instant) -> Outcome<Option<&String>> {
        match self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(line) => {
                self.heard.push(line);
                Ok(self.heard.last())
            }
            Err(RecvTimeoutError::Disconnected) => Ok(None),
            Err(RecvTimeoutError::Timeout) => Err(self.with_last_words("took too long").into()),
        }
    }

    fn read(&self, file: &str) -> io::Result<String> {
        fs::read_to_string(format!("/proc/{}/{file}", self.child.id()))
    }
}

/// User and system time so far, over all a process's threads and its children, living or not.
pub fn cpu_ms(id: u32) -> Outcome<f64> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat"))?;
    // The second field is a name, which may hold spaces. The times are the 14th to the 17th.
    let (_, from_third) = stat.rsplit_once(") ").ok_or("/proc gives no CPU time")?;
    let jiffies = from_third.split(' ').skip(11).take(4).map(str::parse::<f64>);
    let children = fs::read_to_string(format!("/proc/{id}/task/{id}/children")).unwrap_or_default();
    let children = children.split_whitespace().filter_map(|child| cpu_ms(child.parse().ok()?).ok());
    Ok(jiffies.sum::<Result<f64, _>>()? * MS_A_JIFFY + children.sum::<f64>())
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only if it has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
