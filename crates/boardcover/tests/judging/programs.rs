//! Both algorithms as a student might write them, with places to put a bug. They share no code
//! with the crate.

/// The first numbers of `input`, with 0 for any that it lacks.
pub(crate) fn numbers<const COUNT: usize>(input: &str) -> [i32; COUNT] {
    let mut given = input.split([' ', '\n', ',']).map_while(|it| it.parse().ok());
    [(); COUNT].map(|()| given.next().unwrap_or(0))
}

/// The default has no bug.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Queens {
    /// Which of a column and the two diagonals each test overlooks, from which column on.
    pub(crate) attack_overlooks: [Option<i32>; 3],
    pub(crate) control_overlooks: [Option<i32>; 3],
    /// The attack test looks only so many rows up.
    pub(crate) reach: Option<i32>,
    /// The rows and columns at the end that each loop leaves out.
    pub(crate) search_stops_short: [i32; 2],
    pub(crate) control_stops_short: [i32; 2],
    pub(crate) never_skips: bool,
}

fn meets(overlooks: [Option<i32>; 3], (row, col): (i32, i32), (r, c): (i32, i32)) -> bool {
    let lines = [col == c, row - col == r - c, row + col == r + c];
    row == r || (0..3).any(|line| lines[line] && overlooks[line].is_none_or(|from| col < from))
}

impl Queens {
    pub(crate) fn placements(self, side: i32, queens: i32) -> Vec<Vec<(i32, i32)>> {
        let mut found = Vec::new();
        self.search(side, queens as usize, 0, &mut Vec::new(), &mut found);
        found
    }

    fn search(
        self,
        side: i32,
        wanted: usize,
        row: i32,
        placed: &mut Vec<(i32, i32)>,
        found: &mut Vec<Vec<(i32, i32)>>,
    ) {
        if placed.len() == wanted {
            let [rows, cols] = self.control_stops_short.map(|short| side - short);
            let is_controlled =
                |square| placed.iter().any(|&queen| meets(self.control_overlooks, square, queen));
            if (0..rows).all(|row| (0..cols).all(|col| is_controlled((row, col)))) {
                found.push(placed.clone());
            }
        } else if row < side - self.search_stops_short[0] {
            for col in 0..side - self.search_stops_short[1] {
                let mut near = placed
                    .iter()
                    .filter(|queen| self.reach.is_none_or(|reach| row - queen.0 <= reach));
                if !near.any(|&queen| meets(self.attack_overlooks, (row, col), queen)) {
                    placed.push((row, col));
                    self.search(side, wanted, row + 1, placed, found);
                    placed.pop();
                }
            }
            if !self.never_skips {
                self.search(side, wanted, row + 1, placed, found);
            }
        }
    }
}

/// The default has no bug.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tromino {
    /// A quadrant that gets no call, on boards from this side up.
    pub(crate) skips: Option<(i32, i32)>,
    /// A quadrant whose centre square is a column out, on boards from this side up.
    pub(crate) slips: Option<(i32, i32)>,
    /// The side from which the number is read from the shared counter.
    pub(crate) rereads_counter: Option<i32>,
    /// The side from which `<=` decides the hole's half.
    pub(crate) leans_down: Option<i32>,
}

impl Tromino {
    pub(crate) fn grid(self, [side, row, col]: [i32; 3]) -> String {
        let mut grid = vec![vec![0; side as usize]; side as usize];
        self.tile(&mut grid, &mut 0, [0, 0, side], (row, col));
        grid.iter()
            .map(|row| row.iter().map(|it| format!("{it:4}")).collect::<String>() + "\n")
            .collect()
    }

    fn tile(
        self,
        grid: &mut [Vec<u32>],
        counter: &mut u32,
        [top, left, side]: [i32; 3],
        hole: (i32, i32),
    ) {
        if side < 2 {
            return;
        }
        *counter += 1;
        let (number, half, applies) = (*counter, side / 2, |from: i32| side >= from);
        let is_low = hole.0 >= top + half + i32::from(self.leans_down.is_some_and(applies));
        let with_hole = i32::from(is_low) * 2 + i32::from(hole.1 >= left + half);
        for quadrant in 0..4 {
            let is_chosen = |bug: Option<(i32, i32)>| {
                bug.is_some_and(|(it, from)| it == quadrant && applies(from))
            };
            let mut taken = (
                top + half - 1 + quadrant / 2,
                left + half - 1 + quadrant % 2 + i32::from(is_chosen(self.slips)),
            );
            if quadrant == with_hole {
                taken = hole;
            } else if let Some(square) = grid[taken.0 as usize].get_mut(taken.1 as usize) {
                *square = if self.rereads_counter.is_some_and(applies) { *counter } else { number };
            }
            if !is_chosen(self.skips) {
                self.tile(
                    grid,
                    counter,
                    [top + quadrant / 2 * half, left + quadrant % 2 * half, half],
                    taken,
                );
            }
        }
    }
}
