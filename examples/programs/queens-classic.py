# Reads N. Counts N-queens.
n = int(input().split()[0])
total = 0
col = [False] * n
diag = [False] * (2 * n - 1)
anti = [False] * (2 * n - 1)

def attacked(r, c):
    return (col[c] or anti[r + c]
            or diag[c - r + n - 1])

def mark(r, c, on):
    col[c] = anti[r + c] = on
    diag[c - r + n - 1] = on

def search(r):
    global total
    if r == n:
        total += 1
        return
    for c in range(n):
        if attacked(r, c):
            continue
        mark(r, c, True)
        search(r + 1)
        mark(r, c, False)

search(0)
print(total)
