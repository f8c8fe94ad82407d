"""Life as students write it in Python, rightly and wrongly, and the ways in which they print it.

Each line of input is a job: a version, a style, the edges, a number of steps, and the rows of a forest.
Each job's output ends with a NUL.
"""
import sys
import traceback


def count(grid, r, c, version, torus):
    rows, cols = len(grid), len(grid[0])
    total = 0
    for dr in (-1, 0, 1):
        for dc in (-1, 0, 1):
            if dr == 0 and dc == 0 and version != "countsItself":
                continue
            if version == "missesNeighbour" and (dr, dc) == (1, -1):
                continue
            if version == "wrongNeighbourhood" and (dr == 0 or dc == 0):
                continue
            y, x = r + dr, c + dc
            if version == "indexOutOfBounds":
                total += grid[y][x]
            elif version == "wrapsOneSide":
                try:
                    total += grid[y][x]
                except IndexError:
                    pass
            elif version == "wrapsOneAxis":
                if 0 <= y < rows:
                    total += grid[y][x % cols]
            elif version == "ignoresEdgeNeighbours":
                if 0 < y < rows and 0 < x < cols:
                    total += grid[y][x]
            elif torus:
                total += grid[y % rows][x % cols]
            elif 0 <= y < rows and 0 <= x < cols:
                total += grid[y][x]
    return total


def step(grid, version, torus):
    rows, cols = len(grid), len(grid[0])
    if version == "updatesInPlace":
        new = grid[:]
    elif version == "sharesRows":
        new = [[0] * cols] * rows
    else:
        new = [[0] * cols for _ in range(rows)]
    margin = 1 if version == "skipsBorder" else 0
    for r in range(margin, rows - margin):
        for c in range(margin, cols - margin):
            n = count(grid, r, c, version, torus)
            if version == "wrongRule":
                lives = n == 3 or (grid[r][c] and 2 <= n <= 4)
            else:
                lives = n == 3 or (grid[r][c] and n == 2)
            if version == "swapsRowsAndColumns":
                new[c][r] = int(lives)
            else:
                new[r][c] = int(lives)
    return new


def drawn(row, live, dead, between=""):
    return between.join(live if cell else dead for cell in row)


def show(grid, generation, style):
    if style == "lists":
        print(f"Generation {generation}:")
        for row in grid:
            print(row)
    elif style == "nested":
        print(grid)
    elif style == "characters":
        for row in grid:
            print(["#" if cell else " " for cell in row])
        print()
    elif style == "spaces":
        print(f"--- Step {generation} ---")
        for row in grid:
            print(drawn(row, "*", " "))
    elif style == "spread":
        for row in grid:
            for cell in row:
                print("O" if cell else " ", end=" ")
            print()
        print()
    elif style == "stripped":
        print("Day", generation + 1)
        for row in grid:
            print(drawn(row, "#", " ").rstrip())
        print()
    elif style == "emoji":
        print("\033[2J\033[H", end="")
        for row in grid:
            print(drawn(row, "🦌", "🌲"))
        print("Deer:", sum(map(sum, grid)))
    elif style == "blocks":
        print("┌" + "──" * len(grid[0]) + "┐")
        for row in grid:
            print("│" + drawn(row, "██", "  ") + "│")
        print("└" + "──" * len(grid[0]) + "┘")
    elif style == "colours":
        print("\033c", end="")
        for row in grid:
            print(drawn(row, "\033[42m  \033[0m", "\033[47m  \033[0m"))
    elif style == "unparted":
        for row in grid:
            print(*row)


for job in sys.stdin:
    version, style, edges, steps, *rows = job.split()
    forest = [[int(cell) for cell in row] for row in rows]
    try:
        show(forest, 0, style)
        for generation in range(1, int(steps) + 1):
            following = step(forest, version, edges == "torus")
            if version != "neverAdvances":
                forest = following
            show(following, generation, style)
    except IndexError:
        traceback.print_exc(file=sys.stdout)
    print(end="\0")
