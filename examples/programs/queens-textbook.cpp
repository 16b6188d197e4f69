// Reads N, up to 32, and M.
#include <iostream>

int n, m;
long long total = 0;
bool row[32], col[32], diag[64], anti[64];

bool controlled(int r, int c) {
  return row[r] || col[c] ||
         diag[c - r + n - 1] || anti[r + c];
}

bool none_open() {
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++)
      if (!controlled(r, c)) return false;
  return true;
}

void mark(int r, int c, bool on) {
  row[r] = col[c] = on;
  diag[c - r + n - 1] = anti[r + c] = on;
}

void search(int r, int placed) {
  if (placed + (n - r) < m) return;
  if (placed == m) {
    if (none_open())
      total += 1;
    return;
  }
  search(r + 1, placed);  // skip the row
  for (int c = 0; c < n; c++) {
    if (controlled(r, c)) continue;
    mark(r, c, true);
    search(r + 1, placed + 1);
    mark(r, c, false);
  }
}

int main() {
  std::cin >> n >> m;
  search(0, 0);
  std::cout << total << '\n';
}
