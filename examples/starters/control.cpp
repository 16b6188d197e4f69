#include <iostream>
using namespace std;

int n, m;
int row[32], col[32];  // of each queen

// Counts the ways to place the rest, from row r down.
long long search(int r, int placed) {
    // Your search goes here.
    return 0;
}

int main() {
    cin >> n >> m;
    cout << search(0, 0) << endl;
}
