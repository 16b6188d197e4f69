//! The search of [`sweep`](super::sweep), eight nodes at a time with AVX-512.
//!
//! The nodes of each depth wait on a stack. A step takes eight and tries one choice in each: the
//! children go on the next stack, and the nodes that have more choices go back, with the tried one
//! struck. `compress` packs both, so no jump depends on a node.

use std::{arch::x86_64::*, array};

use super::region::Region;

/// With fewer queens to place, a region has too few nodes to fill the lanes.
pub(super) const FEWEST_QUEENS: usize = 5;
const LANES: usize = 8;
/// The nodes to take from a stack in one pass, so that later steps need not wait for earlier ones.
const BATCH: usize = 128;

#[derive(Clone)]
pub(super) struct Stack {
    open: [u64; 2 * BATCH + LANES],
    candidates: [u64; 2 * BATCH + LANES],
    len: usize,
}

impl Stack {
    pub(super) const EMPTY: Self = Self { open: [0; _], candidates: [0; _], len: 0 };

    #[inline]
    #[target_feature(enable = "avx512f")]
    fn read(&self, at: usize) -> [__m512i; 2] {
        [load(&self.open[at..]), load(&self.candidates[at..])]
    }

    /// Writes the chosen `lanes` from `at` on, and returns where they end.
    #[inline]
    #[target_feature(enable = "avx512f,popcnt")]
    fn write(&mut self, at: usize, lanes: u8, open: __m512i, candidates: __m512i) -> usize {
        store(&mut self.open[at..], _mm512_maskz_compress_epi64(lanes, open));
        store(&mut self.candidates[at..], _mm512_maskz_compress_epi64(lanes, candidates));
        at + lanes.count_ones() as usize
    }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn load(words: &[u64]) -> __m512i {
    // SAFETY: the slice holds a whole vector.
    unsafe { _mm512_loadu_si512(words[..LANES].as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn store(words: &mut [u64], vector: __m512i) {
    // SAFETY: the slice holds a whole vector.
    unsafe { _mm512_storeu_si512(words[..LANES].as_mut_ptr().cast(), vector) }
}

/// Fills in `counts`, the placements by the number of queens added.
#[target_feature(enable = "avx512f,avx512cd,avx512vpopcntdq,popcnt")]
pub(super) fn count(region: &Region, stacks: &mut [Stack], is_row: bool, counts: &mut [u64]) {
    let root = &mut stacks[0];
    (root.open[0], root.candidates[0], root.len) = (region.open, region.candidates, 1);
    let mut sweep = VectorSweep {
        reach: Reach::new(region),
        row_ends: _mm512_set1_epi64(region.row_ends as i64),
        steps: [[_mm512_setzero_si512(); 3]; _],
        is_row,
        counts,
    };
    sweep.drain(stacks, 0, 1);
}

struct VectorSweep<'a> {
    reach: Reach,
    row_ends: __m512i,
    /// The open squares, candidates and choices of the nodes in a pass.
    steps: [[__m512i; 3]; BATCH / LANES],
    is_row: bool,
    counts: &'a mut [u64],
}

impl VectorSweep<'_> {
    /// Works on `stacks[0]`, whose nodes have `depth` queens, while it holds at least `least`.
    #[target_feature(enable = "avx512f,avx512cd,avx512vpopcntdq,popcnt")]
    fn drain(&mut self, stacks: &mut [Stack], depth: usize, least: usize) {
        let Some((stack, deeper)) = stacks.split_first_mut() else { return };
        let left = self.counts.len() - depth - 2;
        while stack.len >= least {
            self.counts[depth + 1] += self.pass(stack, &mut deeper[0], left);
            if left == 0 {
                deeper[0].len = 0;
            } else if deeper[0].len >= BATCH {
                self.drain(deeper, depth + 1, BATCH);
            }
        }
        if least == 1 && left > 0 {
            self.drain(deeper, depth + 1, 1);
        }
    }

    /// Tries one choice in each of the top nodes, with `left` queens to follow it. Returns how many
    /// of them complete a placement.
    #[target_feature(enable = "avx512f,avx512cd,avx512vpopcntdq,popcnt")]
    fn pass(&mut self, stack: &mut Stack, below: &mut Stack, left: usize) -> u64 {
        let (start, end) = (stack.len.saturating_sub(BATCH), stack.len);
        let (mut kept, mut made, mut complete) = (start, below.len, 0);
        let rows_needed = _mm512_set1_epi64(if self.is_row { 1 } else { left as i64 });
        // Three short loops rather than one, since the processor overlaps only short iterations.
        let steps = &mut self.steps[..(end - start).div_ceil(LANES)];
        for (step, at) in steps.iter_mut().zip((start..).step_by(LANES)) {
            let [open, candidates] = stack.read(at);
            let in_use = ((1u32 << (end - at).min(LANES)) - 1) as u8;
            let choices = _mm512_maskz_and_epi64(in_use, self.reach.of(lowest(open)), candidates);
            *step = [open, candidates, choices];
        }
        for step in steps.iter_mut() {
            let [open, candidates, choices] = *step;
            let queen = lowest(choices);
            let has_more = _mm512_cmpneq_epi64_mask(choices, queen);
            kept = stack.write(kept, has_more, open, _mm512_xor_si512(candidates, queen));
            let reach = self.reach.of(queen);
            [step[0], step[1]] = [open, candidates].map(|set| _mm512_andnot_si512(reach, set));
        }
        for &[open, candidates, choices] in &*steps {
            let alive = _mm512_test_epi64_mask(choices, choices);
            complete += _mm512_mask_testn_epi64_mask(alive, open, open).count_ones();
            let has_room =
                _mm512_mask_cmpge_epi64_mask(alive, rows(candidates, self.row_ends), rows_needed);
            made = below.write(made, has_room, open, candidates);
        }
        (stack.len, below.len) = (kept, made);
        complete.into()
    }
}

/// A region's `reach` in eight registers, last square first.
struct Reach([__m512i; 8]);

impl Reach {
    #[target_feature(enable = "avx512f")]
    fn new(region: &Region) -> Self {
        let backwards: [u64; 64] = array::from_fn(|bit| region.reach[63 - bit]);
        Self(array::from_fn(|part| load(&backwards[LANES * part..])))
    }

    /// The reach of the one square in each lane. A permute looks up 16 entries, and the index's two
    /// higher bits choose among four of them.
    #[inline]
    #[target_feature(enable = "avx512f,avx512cd")]
    fn of(&self, square: __m512i) -> __m512i {
        let index = _mm512_lzcnt_epi64(square);
        let [a, b, c, d] = [0, 2, 4, 6]
            .map(|part| _mm512_permutex2var_epi64(self.0[part], index, self.0[part + 1]));
        let [odd, high] = [16, 32].map(|bit| _mm512_test_epi64_mask(index, _mm512_set1_epi64(bit)));
        let (low_half, high_half) =
            (_mm512_mask_blend_epi64(odd, a, b), _mm512_mask_blend_epi64(odd, c, d));
        _mm512_mask_blend_epi64(high, low_half, high_half)
    }
}

/// The number of [`Region::rows_of`] in each lane.
#[inline]
#[target_feature(enable = "avx512f,avx512vpopcntdq")]
fn rows(squares: __m512i, row_ends: __m512i) -> __m512i {
    let insides = _mm512_andnot_si512(row_ends, _mm512_set1_epi64(-1));
    let carried = _mm512_add_epi64(_mm512_and_si512(squares, insides), insides);
    _mm512_popcnt_epi64(_mm512_and_si512(_mm512_or_si512(carried, squares), row_ends))
}

/// The lowest bit of each lane.
#[inline]
#[target_feature(enable = "avx512f")]
fn lowest(sets: __m512i) -> __m512i {
    _mm512_and_si512(sets, _mm512_sub_epi64(_mm512_setzero_si512(), sets))
}
