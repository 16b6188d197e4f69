//! Judging the count and the placements that are given for one case.

use super::{
    Case, Clue, Fault, Flaw, Habit, MOST_FAULTS, QueensJudge, Reading, Remark, Step, Unreadable,
    Verdict, evidence_from,
    list::PlacementList,
    read::{self, Claim, Printed},
    wrong_count,
};
use crate::{Count, Size, queens::Amount};

/// More numbers than this that could each be the count are data that was not understood.
const MOST_RIVAL_COUNTS: usize = 3;

impl QueensJudge<'_> {
    pub(super) fn answer(
        &self,
        text: &str,
        case: Case,
        habit: &Habit,
        out_of_time: &mut dyn FnMut() -> bool,
    ) -> Result<Verdict, Step> {
        // Asked for first, so that a long list is read just once.
        let expects_some = case.is_quick() && !self.count(case)?.is_zero();
        let mut printed = read::read(text, case, habit);
        if habit.lists_placements() && case.size.area() == 1 {
            printed.take_only_square();
        } else if expects_some {
            printed.take_empty_boards();
        }
        // Where the count is known from its place, a tiny list that cannot be read is passed over.
        if let Some(line) = printed.stray.filter(|_| !case.is_tiny() || habit.count_place.is_none())
        {
            return Err(Unreadable::Unclear { line }.into());
        }
        let mut list = PlacementList::judge(&printed, case, habit.notation);
        // A list that is already wrong is not worth a long count.
        let may_count = case.is_quick() || list.fault_count == 0;
        let counts = if may_count { self.counts(&printed, case, habit)? } else { Vec::new() };
        let has_nothing = counts.is_empty() && list.length == 0;
        if has_nothing && !self.means_none(text, case, habit)? {
            let cause =
                if text.trim().is_empty() { Unreadable::Empty } else { Unreadable::NoAnswer };
            return Err(printed.guess.map_or(cause, |line| Unreadable::Unclear { line }).into());
        }
        let mut faults = Vec::from_iter(self.count_fault(&counts, case, list.fault_count > 0)?);
        let total =
            counts.first().filter(|it| counts.len() == 1 && (it.is_sure || faults.is_empty()));
        let is_single = counts.is_empty()
            && (list.length == 1 || (list.distinct() == 1 && list.fault_count == 0));
        // A longer total says that the list is only a part.
        let is_whole = total.map_or(!is_single, |it| {
            list.length > 0 && it.value.parse().is_ok_and(|it: u32| it <= list.length)
        });
        let mut remark = list.shared_flaw();
        if may_count && is_whole && (list.length > 0 || has_nothing) {
            let missing = self.missing(&list, case, out_of_time)?;
            if let (Some(Fault { flaw: Flaw::Missing { count }, .. }), 0, 1..) =
                (&missing, list.fault_count, list.length)
            {
                remark = Some(Remark::OnlyMissing { count: count.clone() });
            }
            faults.extend(missing);
        }
        let fault_count = list.fault_count + faults.len() as u32;
        if let Some(line) = printed.guess.or(list.guess).filter(|_| fault_count > 0) {
            return Err(Unreadable::Unclear { line }.into());
        }
        list.faults.truncate(MOST_FAULTS - faults.len());
        faults.splice(..0, std::mem::take(&mut list.faults));

        let expected =
            if case.is_quick() { Some(self.count(case)?) } else { self.count(case).ok() };
        let found = total.map_or(list.length.to_string(), |it| it.value.clone());
        let evidence = expected.and_then(|expected| evidence_from(case, expected, &found));
        if is_single && fault_count == 0 && expected.is_none_or(|it| *it != 1) {
            remark = Some(Remark::OneOf { count: expected.cloned() });
        } else if let Some(it) =
            evidence.as_ref().filter(|_| fault_count > 0 && total.is_some() && list.length == 0)
        {
            remark = self.nearby(case, &it.found)?.map(|case| Remark::RightFor { case });
        }
        let clue = match (evidence, counts.len()) {
            (None, 1) | (_, 2..) => Clue::fitting_nothing(),
            (evidence, _) => {
                let suspects = list.suspects(case, total.is_some());
                Clue { evidence, suspects, listed: list.length, is_single }
            }
        };
        let count = total.map(|it| it.value.clone());
        Ok(Verdict {
            case,
            reading: Reading {
                form: list.notation.map(|(form, _)| form),
                placements: list.length,
                count,
                cases: 0,
            },
            faults,
            fault_count,
            remark,
            clues: vec![clue],
            habit: Habit {
                notation: list.notation,
                count_place: total.map(|it| it.place.clone()),
                is_sought: false,
            },
            first: list.sample.into_iter().next(),
        })
    }

    /// The numbers that could be the count. With `min`, the fewest queens may stand in its place.
    fn counts(&self, printed: &Printed, case: Case, habit: &Habit) -> Result<Vec<Claim>, Step> {
        let mut counts = read::counts(printed, case, habit, || self.count(case).cloned())?;
        if self.question.amount == Some(Amount::Fewest) {
            let is_fewest = |it: &Claim| it.value == case.queens.to_string();
            if counts.iter().all(is_fewest)
                && !counts.is_empty()
                && printed.placements().next().is_none()
            {
                counts[0].value = self.count(case)?.to_string();
                return Ok(counts);
            }
            counts.retain(|it| !is_fewest(it));
        }
        Ok(counts)
    }

    /// Whether a text with no count and no placement is the empty list.
    fn means_none(&self, text: &str, case: Case, habit: &Habit) -> Result<bool, Step> {
        let may_be_right =
            case.is_quick() && (habit.is_known() || ["", "[]"].contains(&text.trim()));
        Ok((habit.lists_placements() && habit.count_place.is_none())
            || (may_be_right && self.count(case)?.is_zero()))
    }

    /// What is wrong on every reading of `counts`. If the readings disagree, there is no verdict,
    /// unless the answer `is_wrong` anyway.
    fn count_fault(
        &self,
        counts: &[Claim],
        case: Case,
        is_wrong: bool,
    ) -> Result<Option<Fault>, Step> {
        let Some(first) = counts.first() else { return Ok(None) };
        let expected = self.count(case)?;
        let is_right = |it: &Claim| it.value == expected.to_string();
        let doubt = match counts {
            [only] if only.is_sure || is_right(only) => {
                return Ok(wrong_count(case, expected, &only.value, only.line));
            }
            [_, second, ..] if counts.iter().any(is_right) => {
                Unreadable::SeveralCounts { first: first.line, second: second.line }
            }
            _ if counts.len() > MOST_RIVAL_COUNTS || counts.iter().all(|it| !it.is_sure) => {
                Unreadable::Unclear { line: first.line }
            }
            _ => {
                let found = counts.iter().map(|it| super::shortened(&it.value)).collect();
                let flaw = Flaw::NoRightCount { found, expected: expected.clone() };
                return Ok(Some(Fault { flaw, line: Some(first.line), case, queens: None }));
            }
        };
        if is_wrong { Ok(None) } else { Err(doubt.into()) }
    }

    /// What a list that is given as complete lacks.
    fn missing(
        &self,
        list: &PlacementList,
        case: Case,
        out_of_time: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Fault>, Step> {
        let count = self.count(case).map(|expected| Count(&expected.0 - list.distinct()));
        if count.as_ref().is_ok_and(Count::is_zero) {
            return Ok(None);
        }
        // On a large board, one example spares the count.
        let queens =
            if count.is_ok() || !case.is_quick() { list.missing(case, out_of_time) } else { None };
        let count = if queens.is_some() { count.ok() } else { Some(count?) };
        Ok(Some(Fault { flaw: Flaw::Missing { count }, line: None, case, queens }))
    }

    /// A case like this one whose count is `found`: M = N, or with N or M one out.
    fn nearby(&self, case: Case, found: &Count) -> Result<Option<Case>, Step> {
        let (side, queens) = (case.size.rows(), case.queens);
        if !case.size.is_square() || case.attacks || !case.is_quick() || *found <= 1.into() {
            return Ok(None);
        }
        let steps = [[0, -1], [0, 1], [-1, 0], [1, 0], [-1, -1], [1, 1]];
        let stepped =
            steps.map(|[n, m]| [side.saturating_add_signed(n), queens.saturating_add_signed(m)]);
        let other = |[side, queens]: [u32; 2]| {
            Some(Case { size: Size::square(side).ok()?, queens, ..case })
        };
        let others =
            [[side, side]].into_iter().chain(stepped).filter_map(other).filter(|it| it.is_quick());
        let uncounted: Vec<Case> = others.clone().filter(|&it| self.count(it).is_err()).collect();
        if !uncounted.is_empty() {
            return Err(Step::Count(uncounted));
        }
        Ok(others.into_iter().find(|&it| self.count(it).is_ok_and(|count| count == found)))
    }
}
