n, m = map(int, input().split())
queens = []  # (row, column) of each queen

# Counts the ways to place the rest, from row r down.
def search(r):
    # Your search goes here.
    return 0

print(search(0))
