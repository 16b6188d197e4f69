k = int(input())
row, col = map(int, input().split())
n = 2 ** k
board = [[0] * n for _ in range(n)]
pieces = 0

# Tiles a part whose hole is board[hr][hc].
def tile(top, left, size, hr, hc):
    global pieces
    # Your divide and conquer goes here.

tile(0, 0, n, row - 1, col - 1)
for line in board:
    print(*line)
