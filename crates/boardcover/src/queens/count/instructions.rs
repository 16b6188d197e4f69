//! Choosing at run time which of the processor's instructions to count with.

/// A set of instructions. Each includes the ones before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Instructions {
    /// Only those that the program was compiled for.
    Portable,
    /// Also x86's instructions that count and find bits.
    #[default]
    Bits,
}

/// Instructions that this processor is known to have.
#[derive(Clone, Copy)]
pub(super) struct Processor(Instructions);

impl Processor {
    /// The best that the processor has, up to `limit`.
    pub(super) fn detect(limit: Instructions) -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("bmi1")
        {
            return Self(limit);
        }
        Self(limit.min(Instructions::Portable))
    }

    /// Runs `work`, compiled for this processor as far as it is inlined. It also becomes a function
    /// of its own, so that a hot loop has all the registers to itself.
    #[inline(always)]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `detect` found these instructions.
            Instructions::Bits => unsafe { with_bits(work) },
            _ => portable(work),
        }
    }
}

#[inline(never)]
fn portable<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "popcnt,lzcnt,bmi1")]
fn with_bits<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// `job` with no more than `instructions`, so that each path can be tested and timed.
pub fn limited_to(job: super::Job, instructions: Instructions) -> super::Job {
    super::Job { instructions, ..job }
}
