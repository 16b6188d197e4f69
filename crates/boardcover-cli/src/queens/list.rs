//! `--list`: threads find runs of placements, and one writer prints the runs in order.

use std::{
    io::{self, Write},
    mem,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
};

use boardcover::{
    Size,
    queens::{
        Problem,
        browse::{self, Part},
        count::Shard,
    },
};

const CHUNK_BYTES: usize = 1 << 16;
/// With [`RUNS_PER_THREAD`], this bounds the text that waits for the writer.
const CHUNKS_PER_RUN: usize = 8;
const RUNS_PER_THREAD: usize = 16;

/// The text of one part, as it is found.
type RunText = Receiver<Vec<u8>>;

pub(super) fn print(problem: &Problem, queens: u32, shard: Option<Shard>) -> io::Result<()> {
    let (size, threads) = (problem.size(), rayon::current_num_threads());
    let (queue, runs) = mpsc::sync_channel::<RunText>(threads * RUNS_PER_THREAD);
    let source = Arc::new(Mutex::new((browse::parts(problem, queens, shard), queue)));
    // The threads are not scoped, so that a closed pipe need not wait for their searches.
    let finders = (0..threads).map(move |_| {
        let source = source.clone();
        let take = move || {
            // Queueing under the lock keeps the runs in the order of the parts.
            let (parts, queue) = &mut *source.lock().ok()?;
            let part = parts.next()?;
            let (chunks, run) = mpsc::sync_channel(CHUNKS_PER_RUN);
            queue.send(run).ok().map(|()| (part, chunks))
        };
        thread::Builder::new().spawn(move || {
            let names = square_names(size);
            while let Some((part, chunks)) = take() {
                write_part(part, size, &names, &chunks);
            }
        })
    });
    let finders: Vec<_> = finders.collect::<io::Result<_>>()?;
    let mut stdout = io::stdout().lock();
    runs.iter().flatten().try_for_each(|chunk| stdout.write_all(&chunk))?;
    finders.into_iter().for_each(|finder| finder.join().expect("no thread panicked"));
    stdout.flush()
}

/// Each square with the hyphen that follows it.
fn square_names(size: Size) -> Vec<String> {
    size.squares().map(|square| format!("{square}-")).collect()
}

fn write_part(part: Part, size: Size, names: &[String], chunks: &SyncSender<Vec<u8>>) {
    // Sending fails only once the writer has given up, and then the command is ending.
    let send = |chunk| drop(chunks.send(chunk));
    let mut chunk = Vec::new();
    part.for_each(&mut |queens| {
        for &queen in queens {
            chunk.extend_from_slice(names[size.index_of(queen)].as_bytes());
        }
        chunk.pop();
        chunk.push(b'\n');
        if chunk.len() >= CHUNK_BYTES {
            send(mem::take(&mut chunk));
        }
    });
    send(chunk);
}
