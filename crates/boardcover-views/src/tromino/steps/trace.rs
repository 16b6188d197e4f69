//! Which step is which.

use boardcover::tromino::{Board, Laid, divide::SubBoard};
use serde::Serialize;
use tsify::Tsify;

/// The order in which the calls are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepOrder {
    /// As the program runs: each quadrant is finished before the next is begun.
    DepthFirst,
    /// As the proof runs: all the boards of one size at once.
    ByLevel,
}

impl StepOrder {
    /// The order that the link parameter `levels` asks for.
    pub fn of(levels: bool) -> Self {
        if levels { Self::ByLevel } else { Self::DepthFirst }
    }
}

/// What a step does to the board in hand or, level by level, to every board of that size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Takes it up. For the whole board, this is step 0.
    Enter,
    /// Cuts it into quadrants.
    Split,
    /// Finds the quadrant that has the hole.
    FindHole,
    /// Lays the centre piece.
    Lay,
    /// Returns from it, tiled. For the whole board, this is the last step.
    Leave,
}

/// The steps that tile one 2^k board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trace {
    pub(super) whole: SubBoard,
    pub(super) order: StepOrder,
}

/// The state just after one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub(super) trace: Trace,
    pub(super) step: u64,
    pub(super) action: Action,
    /// From the whole board down to the one in hand. Level by level, those that hold the real
    /// hole stand for all of their size.
    pub(super) path: Vec<SubBoard>,
    /// The step that finishes the call that this step begins, or else the next step.
    pub(super) over: u64,
    /// The step that finishes the running call.
    pub(super) out: u64,
}

impl Trace {
    /// The trace for `board`, if it is a 2^k board with a hole.
    pub fn new(board: Board, order: StepOrder) -> Option<Self> {
        SubBoard::whole(board).map(|whole| Self { whole, order })
    }

    /// The number of the last step.
    pub fn last_step(self) -> u64 {
        match self.order {
            StepOrder::DepthFirst => steps_of_call(self.whole.k) - 1,
            StepOrder::ByLevel => 2 * u64::from(self.whole.k) + 1,
        }
    }

    /// The state after `step`, unless that is past the end.
    pub fn at(self, step: u64) -> Option<Moment> {
        (step <= self.last_step()).then(|| match self.order {
            StepOrder::DepthFirst => self.depth_first(step),
            StepOrder::ByLevel => self.by_level(step),
        })
    }

    fn depth_first(self, step: u64) -> Moment {
        let mut path = Vec::new();
        let (mut board, mut first, mut callers_last) = (self.whole, 0, self.last_step());
        loop {
            path.push(board);
            let (opening, last) = (opening_steps(board.k), first + steps_of_call(board.k) - 1);
            // Entering and leaving a call are steps of its caller.
            let (action, over, out) = if step == first {
                (Action::Enter, last, callers_last)
            } else if step == last {
                (Action::Leave, (step + 1).min(callers_last), callers_last)
            } else if step - first <= opening.len() as u64 {
                (opening[(step - first - 1) as usize], step + 1, last)
            } else {
                // Skip the finished quadrants, and descend into the one that has the step.
                let (start, each) = (first + 1 + opening.len() as u64, steps_of_call(board.k - 1));
                let finished = (step - start) / each;
                board = board.quadrants()[finished as usize];
                (first, callers_last) = (start + finished * each, last);
                continue;
            };
            return Moment { trace: self, step, action, path, over, out };
        }
    }

    /// After step 0, each level takes two steps: one splits its boards, and one lays their pieces.
    fn by_level(self, step: u64) -> Moment {
        let last = self.last_step();
        let (action, depth) = match step {
            0 => (Action::Enter, 0),
            _ if step == last => (Action::Leave, 0),
            _ if step % 2 == 1 => (Action::Split, step / 2),
            _ => (Action::Lay, step / 2 - 1),
        };
        let mut path = vec![self.whole];
        for above in 0..depth as usize {
            let board = path[above];
            path.push(board.quadrant(board.quadrant_of(board.hole)));
        }
        let end_of_level = (step / 2 + 1) * 2;
        Moment { trace: self, step, action, path, over: end_of_level.min(last), out: last }
    }
}

/// What a call does before its quadrants. As in the exercise, a 2 × 2 board just takes its piece.
pub(super) fn opening_steps(k: u32) -> &'static [Action] {
    match k {
        0 => &[],
        1 => &[Action::Lay],
        _ => &[Action::Split, Action::FindHole, Action::Lay],
    }
}

/// The steps from entering a call to leaving it, both included. For k = 30, under 2^61.
pub(super) fn steps_of_call(k: u32) -> u64 {
    let quadrants = if k > 1 { 4 * steps_of_call(k - 1) } else { 0 };
    1 + opening_steps(k).len() as u64 + quadrants + 1
}

impl Moment {
    /// The board that the step is about.
    pub(super) fn in_hand(&self) -> SubBoard {
        *self.path.last().expect("the path starts at the whole board")
    }

    /// How many pieces lie on the board.
    pub(super) fn laid(&self) -> u64 {
        let board = self.in_hand();
        let before = match self.trace.order {
            StepOrder::DepthFirst => board.number - 1,
            // 1 + 4 + 16 + …, a term for each finished level.
            StepOrder::ByLevel => (self.boards_in_hand() - 1) / 3,
        };
        match self.action {
            Action::Enter | Action::Split | Action::FindHole => before,
            Action::Lay => before + self.boards_in_hand(),
            Action::Leave => before + board.piece_count(),
        }
    }

    pub(super) fn boards_in_hand(&self) -> u64 {
        match self.trace.order {
            StepOrder::DepthFirst => 1,
            StepOrder::ByLevel => 1 << (2 * self.in_hand().depth),
        }
    }

    /// Whether `piece` is on the board yet.
    pub fn has_laid(&self, piece: Laid) -> bool {
        match (self.trace.order, self.action) {
            (StepOrder::DepthFirst, _) => piece.number <= self.laid(),
            (StepOrder::ByLevel, Action::Leave) => true,
            (StepOrder::ByLevel, Action::Lay) => piece.depth <= self.in_hand().depth,
            (StepOrder::ByLevel, _) => piece.depth < self.in_hand().depth,
        }
    }
}
