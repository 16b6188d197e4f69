# Reads k, then the hole's row and column from 1.
import sys

k, row, col = map(int, sys.stdin.read().split())
n = 2 ** k
board = [[0] * n for _ in range(n)]
# Pieces are numbered as the recursion would.
parts = [(0, 0, row - 1, col - 1, 1)]
for level in range(k):
    half = n >> (level + 1)
    each = half * half // 3
    quadrants = []
    # The hole of this part is board[hr][hc].
    for top, left, hr, hc, piece in parts:
        mr, mc = top + half, left + half
        q = 2 * (hr >= mr) + (hc >= mc)
        for i in range(4):
            down, right = divmod(i, 2)
            r, c = mr - 1 + down, mc - 1 + right
            if i == q:
                r, c = hr, hc
            else:
                board[r][c] = piece
            quadrants.append((top + down * half,
                left + right * half, r, c,
                piece + 1 + i * each))
    parts = quadrants

for line in board:
    print(*line)
