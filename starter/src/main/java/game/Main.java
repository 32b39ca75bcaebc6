package game;

import dev.weft.App;
import dev.weft.World;
import java.util.Arrays;
import java.util.Map;
import java.util.Scanner;

/** Plays the game in a terminal, one step for each key. */
public final class Main {
  private static final Map<Character, Move> KEYS =
      Map.of('w', new Move(0, -1), 'a', new Move(-1, 0), 's', new Move(0, 1), 'd', new Move(1, 0));

  private Main() {}

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    try (App app = new App().add(new Game()).start()) {
      World world = app.world();
      draw(world);
      while (!Game.won(world)) {
        System.out.println("Type some of w, a, s and d, then Enter. q quits.");
        String line = input.hasNextLine() ? input.nextLine() : "q";
        if (line.strip().equals("q")) {
          return;
        }
        for (char key : line.toCharArray()) {
          if (KEYS.containsKey(key)) {
            world.send(KEYS.get(key));
            app.step(1);
          }
        }
        draw(world);
      }
      System.out.println("You win!");
    }
  }

  private static void draw(World world) {
    char[][] board = new char[Rules.HEIGHT][Rules.WIDTH];
    for (char[] row : board) {
      Arrays.fill(row, '.');
    }
    world.query(Position.class).with(Coin.class).forEach((e, at) -> board[at.y()][at.x()] = '$');
    world.query(Position.class).with(Player.class).forEach((e, at) -> board[at.y()][at.x()] = '@');
    for (char[] row : board) {
      System.out.println(row);
    }
    System.out.println("Score: " + world.resource(Score.class).points());
  }
}
