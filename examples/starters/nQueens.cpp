#include <iostream>
using namespace std;

int n;
int col[32];  // of the queen in each row

// Counts the ways to place the rest, from row r down.
long long search(int r) {
    // Your search goes here.
    return 0;
}

int main() {
    cin >> n;
    cout << search(0) << endl;
}
