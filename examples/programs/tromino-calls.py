# Reads k, then the hole's row and column from 1.
import sys

k, row, col = map(int, sys.stdin.read().split())
n = 2 ** k
board = [[0] * n for _ in range(n)]
pieces = 0

# The hole of this part is board[hr][hc].
def tile(top, left, size, hr, hc):
    global pieces
    half = size // 2
    mr, mc = top + half, left + half
    # Each quadrant's square at the centre.
    holes = [(mr - 1, mc - 1), (mr - 1, mc),
             (mr, mc - 1), (mr, mc)]
    q = 2 * (hr >= mr) + (hc >= mc)
    holes[q] = (hr, hc)
    pieces += 1
    piece = pieces
    for r, c in holes[:q] + holes[q + 1:]:
        board[r][c] = piece
    if size == 2:
        return
    tile(top, left, half, *holes[0])
    tile(top, mc, half, *holes[1])
    tile(mr, left, half, *holes[2])
    tile(mr, mc, half, *holes[3])

if n > 1:
    tile(0, 0, n, row - 1, col - 1)
for line in board:
    print(*line)
