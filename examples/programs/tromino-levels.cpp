// Reads k, then the hole's row and column from 1.
#include <iostream>
#include <vector>
using std::vector;

// The hole of this part is board[hr][hc].
struct Part { int top, left, hr, hc, piece; };

int main() {
  int k, row, col;
  std::cin >> k >> row >> col;
  int n = 1 << k;
  vector<vector<int>> board(n, vector<int>(n));
  // Pieces are numbered as the recursion would.
  vector<Part> parts{{0, 0, row - 1, col - 1, 1}};
  for (int half = n / 2; half; half /= 2) {
    int each = half * half / 3;
    vector<Part> quadrants;
    for (Part p : parts) {
      int mr = p.top + half, mc = p.left + half;
      int q = 2 * (p.hr >= mr) + (p.hc >= mc);
      for (int i = 0; i < 4; i++) {
        int down = i / 2, right = i % 2;
        int r = i == q ? p.hr : mr - 1 + down;
        int c = i == q ? p.hc : mc - 1 + right;
        if (i != q) board[r][c] = p.piece;
        quadrants.push_back({p.top + down * half,
            p.left + right * half, r, c,
            p.piece + 1 + i * each});
      }
    }
    parts = quadrants;
  }
  for (auto& line : board) {
    for (int x : line) std::cout << x << ' ';
    std::cout << '\n';
  }
}
