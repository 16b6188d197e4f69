//! Choosing at run time which of the processor's instructions to count with.

use fearless_simd::{Level, Simd};

/// A set of instructions. Each includes the ones before it.
///
/// AVX-512 is left out for want of a processor to test it on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Instructions {
    /// Only those that the program was compiled for, which on 64-bit ARM include NEON.
    Portable,
    /// Also x86's 256-bit vectors, and its instructions that count and find bits.
    #[default]
    Avx2,
}

impl Instructions {
    /// Every set, for testing each path.
    pub const ALL: [Self; 2] = [Self::Portable, Self::Avx2];
}

/// Instructions that this processor is known to have.
#[derive(Clone, Copy)]
pub(super) struct Processor(pub Level);

impl Processor {
    /// The best that the processor has, up to `limit`.
    pub(super) fn detect(limit: Instructions) -> Self {
        Self(match limit {
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => Level::new().as_avx2().map_or(Level::baseline(), Level::Avx2),
            _ => Level::baseline(),
        })
    }

    /// Runs `work`, compiled for AVX2 as far as it is inlined, if the processor has that.
    #[inline(always)]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.0.as_avx2() {
            return avx2.vectorize(work);
        }
        not_inlined(work)
    }
}

/// Runs `work` as a function of its own, compiled for `simd`. A hot loop then has all the registers
/// to itself, and a browser, which optimises a function only between calls, gets to it soon.
#[inline(always)]
pub(super) fn hot_loop<S: Simd, T>(simd: S, work: impl FnOnce() -> T) -> T {
    not_inlined(|| simd.vectorize(work))
}

#[inline(never)]
fn not_inlined<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// `job` with no more than `instructions`, so that each path can be tested and timed.
pub fn limited_to(job: super::Job, instructions: Instructions) -> super::Job {
    super::Job { instructions, ..job }
}
