# Reads N and M.
n, m = map(int, input().split())
total = 0
row, col = [False] * n, [False] * n
diag = [False] * (2 * n - 1)
anti = [False] * (2 * n - 1)

def controlled(r, c):
    return (row[r] or col[c] or anti[r + c]
            or diag[c - r + n - 1])

def none_open():
    return all(controlled(r, c)
               for r in range(n)
               for c in range(n))

def mark(r, c, on):
    row[r] = col[c] = on
    diag[c - r + n - 1] = anti[r + c] = on

def search(r, placed):
    global total
    if placed + (n - r) < m:
        return
    if placed == m:
        if none_open():
            total += 1
        return
    search(r + 1, placed)  # skip the row
    for c in range(n):
        if controlled(r, c):
            continue
        mark(r, c, True)
        search(r + 1, placed + 1)
        mark(r, c, False)

search(0, 0)
print(total)
