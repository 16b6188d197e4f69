// Reads N, up to 11, and M.
#include <bitset>
#include <cstdlib>
#include <iostream>

// Square (r, c) has the number r * n + c.
using Set = std::bitset<121>;
int n, m;
long long total = 0;
// What a queen on each square controls.
Set reach[121];

int hardest(Set open, Set allowed) {
  int best = 0, least = n * n + 1;
  for (int s = 0; s < n * n; s++) {
    if (!open[s]) continue;
    int ways = (reach[s] & allowed).count();
    if (ways < least) best = s, least = ways;
  }
  return best;
}

void search(int placed, Set open, Set struck) {
  if (placed == m) {
    if (open.none())
      total += 1;
    return;
  }
  if (open.none()) return;
  int s = hardest(open, open & ~struck);
  Set candidates = reach[s] & open & ~struck;
  if (candidates.none()) return;
  for (int q = 0; q < n * n; q++) {
    if (!candidates[q]) continue;
    search(placed + 1, open & ~reach[q], struck);
    struck.set(q);
  }
}

int main() {
  std::cin >> n >> m;
  Set board;
  for (int a = 0; a < n * n; a++) {
    board.set(a);
    for (int b = 0; b < n * n; b++) {
      int dr = std::abs(a / n - b / n);
      int dc = std::abs(a % n - b % n);
      reach[a][b] = !dr || !dc || dr == dc;
    }
  }
  search(0, board, Set());
  std::cout << total << '\n';
}
