#include <iostream>
using namespace std;

int board[64][64];
int pieces = 0;

// Tiles a part whose hole is board[hr][hc].
void tile(int top, int left, int size, int hr, int hc) {
    // Your divide and conquer goes here.
}

int main() {
    int k, row, col;
    cin >> k >> row >> col;
    int n = 1 << k;
    tile(0, 0, n, row - 1, col - 1);
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) cout << board[r][c] << ' ';
        cout << endl;
    }
}
