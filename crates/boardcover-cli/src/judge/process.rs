//! Running somebody's program on one input, for a limited time.

use std::{
    ffi::OsString,
    io::{self, Read, Write},
    process::{self, ExitStatus, Stdio},
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::CommandWrap;

use crate::input::read_text;

pub(super) const MOST_OUTPUT_MEBIBYTES: usize = 64;
const MOST_ERROR_BYTES: usize = 1 << 16;
const POLL: Duration = Duration::from_millis(1);
/// How long to wait for the pipes to close once the program has been ended.
const GRACE: Duration = Duration::from_secs(2);

/// The program has a process group of its own, so Ctrl+C does not reach it unless it is passed on.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(super) enum ProcessEnd {
    Printed(String),
    /// Its status, and the last of its standard error.
    Crashed(ExitStatus, String),
    TimedOut,
    PrintedTooMuch,
}

pub(super) fn pass_on_interrupts() -> io::Result<()> {
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

/// Runs `command`, and then ends it and all that it started. An error means that it did not start.
pub(super) fn run(command: &[OsString], input: String, limit: Duration) -> io::Result<ProcessEnd> {
    let mut wrapped = CommandWrap::with_new(&command[0], |program| {
        program
            .args(&command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    let (mut child, start) = (wrapped.spawn()?, Instant::now());
    let pipes = child.stdin().take().zip(child.stdout().take()).zip(child.stderr().take());
    let ((mut stdin, stdout), stderr) = pipes.expect("all three are piped");
    // A program need not read its input.
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = in_background(move || read_text(stdout, MOST_OUTPUT_MEBIBYTES).ok());
    let errors = in_background(move || tail(stderr));

    let (mut status, mut printed) = (None, None);
    let is_interrupted = || IS_INTERRUPTED.load(Ordering::Relaxed);
    while status.is_none() && printed != Some(None) && start.elapsed() < limit && !is_interrupted()
    {
        thread::sleep(POLL);
        status = child.try_wait()?;
        printed = printed.or_else(|| output.try_recv().ok());
    }
    // It fails only if nothing is left to end.
    let _ = child.kill();
    if is_interrupted() {
        process::exit(130);
    }
    Ok(match (status, printed.or_else(|| output.recv_timeout(GRACE).ok())) {
        (_, Some(None)) => ProcessEnd::PrintedTooMuch,
        (Some(status), _) if !status.success() => {
            ProcessEnd::Crashed(status, errors.recv_timeout(GRACE).unwrap_or_default())
        }
        (Some(_), Some(Some(text))) => ProcessEnd::Printed(text),
        _ => ProcessEnd::TimedOut,
    })
}

fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    receiver
}

/// The last of what comes down `pipe`.
fn tail(mut pipe: impl Read) -> String {
    let mut kept = Vec::new();
    while pipe
        .by_ref()
        .take(MOST_ERROR_BYTES as u64)
        .read_to_end(&mut kept)
        .is_ok_and(|read| read > 0)
    {
        kept.drain(..kept.len().saturating_sub(MOST_ERROR_BYTES));
    }
    String::from_utf8_lossy(&kept).into_owned()
}
