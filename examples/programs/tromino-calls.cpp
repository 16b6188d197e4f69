// Reads k, then the hole's row and column from 1.
#include <iostream>
#include <vector>

std::vector<std::vector<int>> board;
int pieces = 0;

// The hole of this part is board[hr][hc].
void tile(int top, int left, int size,
          int hr, int hc) {
  int half = size / 2;
  int mr = top + half, mc = left + half;
  // Each quadrant's square at the centre.
  int r[] = {mr - 1, mr - 1, mr, mr};
  int c[] = {mc - 1, mc, mc - 1, mc};
  int q = 2 * (hr >= mr) + (hc >= mc);
  r[q] = hr, c[q] = hc;
  int piece = ++pieces;
  for (int i = 0; i < 4; i++)
    if (i != q) board[r[i]][c[i]] = piece;
  if (size == 2) return;
  tile(top, left, half, r[0], c[0]);
  tile(top, mc, half, r[1], c[1]);
  tile(mr, left, half, r[2], c[2]);
  tile(mr, mc, half, r[3], c[3]);
}

int main() {
  int k, row, col;
  std::cin >> k >> row >> col;
  int n = 1 << k;
  board.assign(n, std::vector<int>(n));
  if (n > 1) tile(0, 0, n, row - 1, col - 1);
  for (auto& line : board) {
    for (int x : line) std::cout << x << ' ';
    std::cout << '\n';
  }
}
