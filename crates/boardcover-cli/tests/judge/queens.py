"""The textbook search. The first argument names a mistake, and the second a form of output."""

import itertools
import math
import sys

mistake, form = sys.argv[1:]
numbers = [int(word) for word in sys.stdin.read().split()]
n, m = numbers[0], numbers[-1]


def on_line(a, b, directions):
    down = abs(a[0] - a[1]) == abs(b[0] - b[1]) if mistake == "abs-diagonal" else a[0] - a[1] == b[0] - b[1]
    return a[0] == b[0] or a[1] == b[1] or any([a[0] + a[1] == b[0] + b[1], down][:directions])


def is_covered(queens):
    side = n - 1 if mistake == "cover-off-by-one" else n
    directions = 1 if mistake == "cover-one-diagonal" else 2
    squares = itertools.product(range(side), repeat=2)
    return mistake == "no-cover-test" or all(any(on_line(q, s, directions) for q in queens) for s in squares)


def search(row, queens):
    if mistake == "last-row-lost" and row == n:
        return
    if len(queens) == m or (mistake == "at-most-m" and row == n):
        if is_covered(queens):
            yield queens
        return
    if row == n:
        return
    if mistake != "no-skip":
        yield from search(row + 1, queens)
    directions = {"one-diagonal": 1, "no-diagonals": 0}.get(mistake, 2)
    for col in range(n):
        if not any(on_line(queen, (row, col), directions) for queen in queens):
            yield from search(row + 1, queens + [(row, col)])


def images(queens):
    for _ in range(4):
        queens = [(col, n - 1 - row) for row, col in queens]
        yield sorted(queens)
        yield sorted((col, row) for row, col in queens)


found = list(search(0, []))
if mistake == "attacks":
    found = list(filter(is_covered, itertools.combinations(itertools.product(range(n), repeat=2), m)))
if mistake == "unique":
    found = [queens for queens in found if queens == min(images(queens))]
found *= {"counted-twice": 2, "every-order": math.factorial(m)}.get(mistake, 1)

for number, queens in enumerate(found, 1):
    columns = [dict(queens).get(row, -1) for row in range(n)]
    if form == "columns":
        print(*columns)
    elif form == "pairs":
        print(queens)
    elif form == "boards":
        print(f"Solution {number}:")
        print("\n".join(" ".join("Q" if at == col else "." for at in range(n)) for col in columns))
if form == "count":
    print(len(found))
elif form == "boards":
    print(f"{m} queens on {n}x{n}: {len(found)} in total")
