//! Running somebody's program on one input, for a limited time.

use std::{
    ffi::OsString,
    io::{self, Read, Write},
    process::{self, Stdio},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use boardcover::judge::{End, Run};
use process_wrap::std::CommandWrap;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::input::decoded;

pub(super) const MOST_OUTPUT_MEBIBYTES: usize = 64;
const MOST_ERROR_BYTES: usize = 1 << 16;
const POLL: Duration = Duration::from_millis(1);
/// How often a program that is past its limit by the clock has its processor time looked up.
const SLOW_POLL: Duration = Duration::from_millis(20);
/// A program that waits, for a busy machine or for nothing, gets so many times its limit.
const PATIENCE: u32 = 3;
/// How long to wait for the pipes to close. A process that escaped may hold them open for ever.
const GRACE: Duration = Duration::from_millis(500);

/// The program has a session of its own, so Ctrl+C does not reach it unless it is passed on.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(super) fn pass_on_interrupts() -> io::Result<()> {
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

/// Runs `command`, and then ends it and its session. An error means that it did not start.
pub(super) fn run(command: &[OsString], input: &str, limit: Duration) -> io::Result<Run> {
    let (mut unread, mut stdin) = io::pipe()?;
    let (given, length) = (unread.try_clone()?, input.len());
    let mut wrapped = CommandWrap::with_new(&command[0], |program| {
        program.args(&command[1..]).stdin(given).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessSession);
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    let (mut child, start, input) = (wrapped.spawn()?, Instant::now(), input.to_owned());
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let pipes = child.stdout().take().zip(child.stderr().take());
    let (stdout, stderr) = pipes.expect("both are piped");
    let most = MOST_OUTPUT_MEBIBYTES << 20;
    let output = Collector::new(stdout.take(most as u64 + 1), usize::MAX);
    let errors = Collector::new(stderr, MOST_ERROR_BYTES);

    let (mut status, leader) = (None, Pid::from_u32(child.id()));
    let is_interrupted = || IS_INTERRUPTED.load(Ordering::Relaxed);
    let has_time = || {
        start.elapsed() < limit
            || (start.elapsed() < limit * PATIENCE && processor_time(leader) < limit)
    };
    while status.is_none() && output.length() <= most && has_time() && !is_interrupted() {
        thread::sleep(if start.elapsed() < limit { POLL } else { SLOW_POLL });
        status = child.try_wait()?;
    }
    // It fails only if nothing is left to end.
    let _ = child.kill();
    for_session(leader, ProcessRefreshKind::nothing(), |process| _ = process.kill());
    if is_interrupted() {
        process::exit(130);
    }
    let (output, errors) = (output.finish(), errors.finish());
    let end = match status {
        _ if output.len() > most => End::PrintedTooMuch,
        Some(status) if status.success() => End::Exited,
        Some(status) => End::Crashed(status.to_string()),
        None => End::TimedOut,
    };
    // Only the start of endless output is worth showing.
    let kept = if matches!(end, End::PrintedTooMuch | End::TimedOut) {
        output.len().min(MOST_ERROR_BYTES)
    } else {
        output.len()
    };
    let has_read = io::copy(&mut unread, &mut io::sink())? < length as u64;
    let text = |bytes| io::read_to_string(decoded(bytes));
    Ok(Run {
        output: text(&output[..kept])?,
        errors: text(&errors[..])?,
        end,
        has_read,
        only_read: None,
    })
}

/// What the program and its living children have used so far.
fn processor_time(leader: Pid) -> Duration {
    let mut milliseconds = 0;
    for_session(leader, ProcessRefreshKind::nothing().with_cpu(), |process| {
        milliseconds += process.accumulated_cpu_time()
    });
    Duration::from_millis(milliseconds)
}

/// Visits each process in the program's session, which holds more than its process group does.
fn for_session(leader: Pid, details: ProcessRefreshKind, visit: impl FnMut(&Process)) {
    let mut system = System::new();
    system.refresh_processes_specifics(ProcessesToUpdate::All, false, details.without_tasks());
    // A session means something else on Windows, where the job object ends the children.
    let is_in_session = |it: &&Process| {
        if cfg!(unix) { it.session_id() == Some(leader) } else { it.pid() == leader }
    };
    system.processes().values().filter(is_in_session).for_each(visit);
}

/// The last of what comes down a pipe, which can be had even if the pipe never closes.
struct Collector {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Collector {
    fn new(mut pipe: impl Read + Send + 'static, most: usize) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = shared.lock().expect("no thread panicked");
                bytes.extend_from_slice(&chunk[..length]);
                let spare = bytes.len().saturating_sub(most);
                bytes.drain(..spare);
            }
        });
        Self { bytes, reader }
    }

    fn length(&self) -> usize {
        self.bytes.lock().expect("no thread panicked").len()
    }

    fn finish(self) -> Vec<u8> {
        let start = Instant::now();
        while !self.reader.is_finished() && start.elapsed() < GRACE {
            thread::sleep(POLL);
        }
        std::mem::take(&mut self.bytes.lock().expect("no thread panicked"))
    }
}
