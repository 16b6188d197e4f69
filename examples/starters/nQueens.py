n = int(input())
col = [0] * n  # of the queen in each row

# Counts the ways to place the rest, from row r down.
def search(r):
    # Your search goes here.
    return 0

print(search(0))
