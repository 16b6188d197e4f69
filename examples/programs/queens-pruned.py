# Reads N and M.
n, m = map(int, input().split())
total = 0
# Square (r, c) has the number r * n + c.
board = set(range(n * n))

def controls(a, b):
    dr = abs(a // n - b // n)
    dc = abs(a % n - b % n)
    return dr == 0 or dc == 0 or dr == dc

# What a queen on each square controls.
reach = [{b for b in board if controls(a, b)}
         for a in range(n * n)]

def hardest(open_set, allowed):
    return min(sorted(open_set), key=lambda s:
               len(reach[s] & allowed))

def search(placed, open_set, struck):
    global total
    if placed == m:
        if not open_set:
            total += 1
        return
    if not open_set:
        return
    s = hardest(open_set, open_set - struck)
    candidates = reach[s] & (open_set - struck)
    if not candidates:
        return
    for q in sorted(candidates):
        rest = open_set - reach[q]
        search(placed + 1, rest, struck)
        struck = struck | {q}

search(0, board, set())
print(total)
