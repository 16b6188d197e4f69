// Reads N, up to 32. Counts N-queens.
#include <iostream>

int n;
long long total = 0;
bool col[32], diag[64], anti[64];

bool attacked(int r, int c) {
  return col[c] || anti[r + c] ||
         diag[c - r + n - 1];
}

void mark(int r, int c, bool on) {
  col[c] = anti[r + c] = on;
  diag[c - r + n - 1] = on;
}

void search(int r) {
  if (r == n) {
    total += 1;
    return;
  }
  for (int c = 0; c < n; c++) {
    if (attacked(r, c)) continue;
    mark(r, c, true);
    search(r + 1);
    mark(r, c, false);
  }
}

int main() {
  std::cin >> n;
  search(0);
  std::cout << total << '\n';
}
