// Life as students write it in Java, rightly and wrongly, and the ways in which they print it.
//
// Each line of input is a job: a version, a style, the edges, a number of steps, and the rows of a forest.
// Each job's output ends with a NUL.
import java.util.Arrays;
import java.util.Scanner;

public class Life {
    static String version;
    static boolean torus;

    static boolean is(String name) {
        return version.equals(name);
    }

    static int count(int[][] grid, int r, int c) {
        int rows = grid.length, cols = grid[0].length, total = 0;
        for (int y = r - 1; y <= r + 1; y++) {
            for (int x = c - 1; x <= c + 1; x++) {
                if (y == r && x == c && !is("countsItself")) continue;
                if (is("missesNeighbour") && y == r && x == c + 1) continue;
                if (is("indexOutOfBounds")) total += grid[y][x];
                else if (is("wrapsOneSide")) total += y < 0 || x < 0 ? 0 : grid[y % rows][x % cols];
                else if (is("wrapsOneAxis")) total += x < 0 || x >= cols ? 0 : grid[(y + rows) % rows][x];
                else if (torus) total += grid[(y + rows) % rows][(x + cols) % cols];
                else if (y >= 0 && y < rows && x >= 0 && x < cols) total += grid[y][x];
            }
        }
        return total;
    }

    static void step(int[][] grid, int[][] next) {
        int margin = is("skipsBorder") ? 1 : 0;
        for (int r = margin; r < grid.length - margin; r++) {
            for (int c = margin; c < grid[0].length - margin; c++) {
                int n = is("swapsRowsAndColumns") ? count(grid, c, r) : count(grid, r, c);
                boolean lives = n == 3 || (n == 2 && (grid[r][c] == 1 || is("wrongRule")));
                next[r][c] = lives ? 1 : 0;
            }
        }
    }

    static String drawn(int[] row, String live, String dead) {
        StringBuilder line = new StringBuilder();
        for (int cell : row) line.append(cell == 1 ? live : dead);
        return line.toString();
    }

    static void show(int[][] grid, int generation, String style) {
        int cols = grid[0].length;
        switch (style) {
            case "arrays":
                System.out.println("Generation " + generation);
                for (int[] row : grid) System.out.println(Arrays.toString(row));
                break;
            case "deep":
                System.out.println("Gen " + generation + ": " + Arrays.deepToString(grid));
                break;
            case "booleans":
                for (int[] row : grid) System.out.println(drawn(row, "true ", "false "));
                System.out.println();
                break;
            case "prompted":
                for (int[] row : grid) System.out.print(drawn(row, "X", "-") + "\r\n");
                System.out.print("Press Enter for the next generation, or q to quit: ");
                break;
            case "framed":
                System.out.println("Year " + (generation + 1));
                System.out.println("+" + "-".repeat(2 * cols + 1) + "+");
                for (int[] row : grid) System.out.println("| " + drawn(row, "D ", "  ") + "|");
                System.out.println("+" + "-".repeat(2 * cols + 1) + "+");
                break;
            case "table":
                for (int[] row : grid) {
                    System.out.println("+---".repeat(cols) + "+");
                    System.out.println(drawn(row, "| * ", "|   ") + "|");
                }
                System.out.println("+---".repeat(cols) + "+\n");
                break;
            case "labelled":
                System.out.print("\n  ");
                for (int c = 0; c < cols; c++) System.out.printf("%3d", c);
                System.out.println();
                for (int r = 0; r < grid.length; r++) System.out.printf("%2d%s%n", r, drawn(grid[r], "  1", "  0"));
                break;
            case "coloured":
                System.out.print("\033[H\033[2J");
                for (int[] row : grid) System.out.println(drawn(row, "\033[1;32m@\033[0m ", ". "));
                System.out.println("=".repeat(30));
                break;
            case "noughts":
                System.out.println("Round #" + generation);
                for (int[] row : grid) System.out.println(drawn(row, "[X]", "[O]"));
                break;
            case "walled":
                System.out.println("#".repeat(cols + 2));
                for (int[] row : grid) System.out.println("#" + drawn(row, "o", " ") + "#");
                System.out.println("#".repeat(cols + 2));
                break;
            default:
                for (int[] row : grid) System.out.println(drawn(row, "1\t", "0\t"));
                System.out.println("-".repeat(20));
        }
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] job = input.nextLine().split(" ");
            version = job[0];
            torus = job[2].equals("torus");
            int[][] grid = new int[job.length - 4][];
            for (int r = 0; r < grid.length; r++) grid[r] = job[r + 4].chars().map(c -> c - '0').toArray();
            System.out.println("*** Welcome to Deer in the Woods! ***\n1) Random\n2) My own\nYour choice: 2");
            try {
                show(grid, 0, job[1]);
                int[][] next = new int[grid.length][grid[0].length];
                for (int generation = 1; generation <= Integer.parseInt(job[3]); generation++) {
                    // Made only once, the new grid is the old one from the second step on.
                    if (!is("updatesInPlace")) next = Arrays.stream(grid).map(int[]::clone).toArray(int[][]::new);
                    step(grid, next);
                    grid = next;
                    show(grid, generation, job[1]);
                }
            } catch (ArrayIndexOutOfBoundsException error) {
                error.printStackTrace(System.out);
            }
            System.out.print("Goodbye!\n\0");
        }
    }
}
