package dev.weft.examples.roguelike.ui;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.examples.roguelike.game.Game;
import dev.weft.examples.roguelike.map.Direction;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Creatures.Monster;
import dev.weft.examples.roguelike.model.Scenery.Remembered;
import dev.weft.examples.roguelike.rules.Vision;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Shows a screen and waits for the player's answer. */
final class Prompts {
  private static final int POLL_MILLIS = 30;

  private final Game game;
  private final World world;
  private final Console console;
  private final BooleanSupplier whileWaiting;
  private boolean edited;

  Prompts(Game game, Console console, BooleanSupplier whileWaiting) {
    this.game = game;
    this.console = console;
    this.whileWaiting = whileWaiting;
    world = game.world();
  }

  /** Returns the direction that a key stands for. */
  static Optional<Direction> direction(int key) {
    int index = Math.max("hlkjyubn".indexOf(key), "46827913".indexOf(key));

    return index < 0 ? Optional.empty() : Optional.of(Direction.ALL.get(index));
  }

  static boolean isEnter(int key) {
    return key == '\r' || key == '\n';
  }

  /** Waits for a key, drawing the screen again if the world changes meanwhile. */
  int key(Supplier<Canvas> screen) {
    console.show(screen.get());
    while (true) {
      int key = console.key(POLL_MILLIS);
      if (whileWaiting.getAsBoolean()) {
        edited = true;
        game.look();
        console.show(screen.get());
      }
      if (key != Console.NONE) {
        return key;
      }
    }
  }

  /** Whether the world has ever been changed from outside the game. */
  boolean wasEdited() {
    return edited;
  }

  /** Shows what an edit broke, until the next edit or key. Returns false if the player quits. */
  boolean awaitRepair(RuntimeException failure) {
    console.show(Pages.broken(failure));
    int key;
    do {
      key = console.key(POLL_MILLIS);
    } while (key == Console.NONE && !whileWaiting.getAsBoolean());
    return key != 'q' && key != Console.CLOSED;
  }

  /** Asks for one of some items of the pack. */
  Optional<Entity> item(String question, Predicate<Entity> offered) {
    int place = key(() -> Pages.pack(world, question, offered)) - 'a';
    List<Entity> pack = world.children(game.hero());
    return place >= 0 && place < pack.size()
        ? Optional.of(pack.get(place)).filter(offered)
        : Optional.empty();
  }

  /** Asks for a tile in range, starting at the first of some things. Tab goes to the next. */
  Optional<Position> tile(String verb, List<Entity> things, int confirm) {
    Position hero = world.get(game.hero(), Position.class);
    List<Position> stops = things.stream().map(thing -> world.get(thing, Position.class)).toList();
    Position cursor = stops.isEmpty() ? hero : stops.get(0);
    for (int tabs = 0; ; ) {
      Position at = cursor;
      int key = key(() -> aiming(verb, at));
      if (isEnter(key) || key == confirm) {
        return Optional.of(cursor);
      } else if (key == Console.ESCAPE || key == Console.CLOSED) {
        return Optional.empty();
      } else if (key == '\t' && !stops.isEmpty()) {
        cursor = stops.get(++tabs % stops.size());
      } else {
        cursor =
            direction(key)
                .map(cursor::step)
                .filter(to -> to.distance(hero) <= Vision.RADIUS && Floor.contains(to))
                .orElse(cursor);
      }
    }
  }

  private Canvas aiming(String verb, Position cursor) {
    Canvas canvas = Scene.draw(world, Integer.MAX_VALUE);
    canvas.mark(cursor, Colour.YELLOW);
    canvas.line(
        Scene.STATUS_ROW,
        Colour.YELLOW,
        verb + ": move or Tab to choose, then Enter. Esc cancels.");
    Stream.concat(
            Vision.inSight(world, Monster.class).stream(),
            Vision.inSight(world, Remembered.class).stream())
        .filter(thing -> world.get(thing, Position.class).equals(cursor))
        .findFirst()
        .ifPresent(
            thing ->
                canvas.line(
                    Scene.STATUS_ROW + 1,
                    Colour.WHITE,
                    Labels.title(world, thing) + "  " + Labels.details(world, thing)));
    return canvas;
  }
}
