"""The textbook recursion. The first argument names a mistake, and the second a form of output."""

import sys

mistake, form = sys.argv[1:]
k, hole_row, hole_col = map(int, sys.stdin.read().split())
if mistake != "from-zero":
    hole_row, hole_col = hole_row - 1, hole_col - 1
if mistake == "swapped":
    hole_row, hole_col = hole_col, hole_row
board = [[0] * 2**k for _ in range(2**k)]
pieces = []
counter = 0


def tile(top, left, side, row, col, depth):
    global counter
    if side == (2 if mistake == "stops-early" else 1):
        return
    counter += 1
    number = depth if mistake == "counter-by-value" else counter
    half = side // 2
    slack = 1 if mistake == "boundary" else 0
    for down, right in (0, 0), (0, 1), (1, 0), (1, 1):
        in_rows = row >= top + half if down else row < top + half + slack
        in_cols = col >= left + half if right else col < left + half + slack
        if in_rows and in_cols:
            taken = row, col
            pieces.append((top + half + 1 - down, left + half + 1 - right, down * 2 + right + 1))
        else:
            slip = 1 if mistake == "wrong-corner" and (down, right) == (1, 1) else 0
            taken = top + half - 1 + down, left + half - 1 + right - slip
            board[taken[0]][taken[1]] = counter if mistake == "counter-not-saved" else number
        if mistake != "quadrant-skipped" or (down, right) != (1, 0):
            tile(top + down * half, left + right * half, half, *taken, depth + 1)


tile(0, 0, 2**k, hole_row, hole_col, 1)
if form == "luogu":
    print("\n".join(" ".join(map(str, piece)) for piece in pieces))
elif form == "lists":
    print([[number and 500 - 7 * number for number in row] for row in board])
else:
    print("Enter k and the hole:", end=" ")
    print("\n".join("".join(f"{number:3}" for number in row) for row in board))
