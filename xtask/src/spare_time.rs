//! Runs checks on whatever the processor has to spare while other work goes on.

use std::{
    io::{self, Read},
    process::{Command, ExitStatus, Stdio},
    thread,
    time::Instant,
};

use crate::shell::{Outcome, line_of};

struct Finished {
    said: String,
    failure: Option<String>,
}

/// The checks are reported when `work` ends, so that no two outputs mingle. One that passes takes a single
/// line, which leaves whatever failed at the end of the log.
pub fn in_spare_time(checks: &[Command], work: impl FnOnce() -> Outcome) -> Outcome {
    if checks.is_empty() {
        return work();
    }
    let (worked, mut finished) = thread::scope(|scope| {
        let checking = scope.spawn(|| checks.iter().map(finish).collect::<Vec<_>>());
        let worked = work();
        eprintln!("\nThese ran meanwhile:");
        (worked, checking.join().expect("running a check does not panic"))
    });
    finished.sort_by_key(|check| check.failure.is_some());
    finished.iter().for_each(|check| eprintln!("{}", check.said));
    let failures = finished.into_iter().filter_map(|check| check.failure);
    let failures: Vec<_> = worked.err().map(|error| error.to_string()).into_iter().chain(failures).collect();
    if failures.is_empty() { Ok(()) } else { Err(failures.join(", and ").into()) }
}

fn finish(check: &Command) -> Finished {
    let line = line_of(check);
    let began = Instant::now();
    let captured = capture(yielding(check));
    let seconds = began.elapsed().as_secs();
    let (output, failure) = match captured {
        Ok((_, status)) if status.success() => {
            return Finished { said: format!("`{line}` passed ({seconds} s)"), failure: None };
        }
        Ok((output, status)) => (output, format!("`{line}` failed ({status})")),
        Err(error) => (String::new(), format!("cannot run `{line}`: {error}")),
    };
    Finished { said: format!("\n$ {line}\n{output}({seconds} s)"), failure: Some(failure) }
}

/// The same command at a low priority, where the system has a way to ask for one.
fn yielding(check: &Command) -> Command {
    let mut command = Command::new(if cfg!(unix) { "nice".as_ref() } else { check.get_program() });
    if cfg!(unix) {
        command.args(["-n", "15"]).arg(check.get_program());
    }
    command.args(check.get_args()).current_dir(check.get_current_dir().unwrap_or(".".as_ref()));
    for (name, value) in check.get_envs() {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    command
}

/// Both of a program's streams, in the order that it wrote them.
fn capture(mut command: Command) -> io::Result<(String, ExitStatus)> {
    let (mut reader, writer) = io::pipe()?;
    let mut child = command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // The command holds the pipe open, and reading would never end.
    drop(command);
    let mut output = Vec::new();
    reader.read_to_end(&mut output)?;
    Ok((String::from_utf8_lossy(&output).into(), child.wait()?))
}
