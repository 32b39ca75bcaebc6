package dev.weft.examples.roguelike.ui;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.examples.roguelike.game.Action;
import dev.weft.examples.roguelike.game.Game;
import dev.weft.examples.roguelike.game.Travel;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Conditions.Blind;
import dev.weft.examples.roguelike.model.Creatures.Health;
import dev.weft.examples.roguelike.model.Creatures.Mana;
import dev.weft.examples.roguelike.model.Creatures.Monster;
import dev.weft.examples.roguelike.model.Cue;
import dev.weft.examples.roguelike.model.Items.Missile;
import dev.weft.examples.roguelike.model.Items.Tome;
import dev.weft.examples.roguelike.model.Items.Wand;
import dev.weft.examples.roguelike.model.Log;
import dev.weft.examples.roguelike.model.Scenery.Kind;
import dev.weft.examples.roguelike.model.Turn;
import dev.weft.examples.roguelike.rules.Cosmetics;
import dev.weft.examples.roguelike.rules.Messages;
import dev.weft.examples.roguelike.rules.Pack;
import dev.weft.examples.roguelike.rules.Vision;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Plays a game by the keys, until it is over or the player quits. */
public final class Session {
  private static final int LONGEST_RUN = 400;
  private static final int RUN_MILLIS = 8;
  private static final int SPARK_MILLIS = 25;

  private final Game game;
  private final World world;
  private final Console console;
  private final Prompts prompts;

  /** The turn at the last key: what was said since is new to the player. */
  private int since;

  /** Shown in place of the status line, until the next key. */
  private String notice = "";

  /**
   * Prepares to play.
   *
   * @param whileWaiting called often while waiting for a key; says whether it changed the world
   */
  public Session(Game game, Console console, BooleanSupplier whileWaiting) {
    this.game = game;
    this.console = console;
    world = game.world();
    prompts = new Prompts(game, console, whileWaiting);
  }

  /**
   * Plays, with a greeting in place of the status line until the first key, unless it is empty.
   * Returns false if the player left a world that an edit had broken.
   */
  public boolean run(String greeting) {
    notice = greeting;
    while (true) {
      try {
        if (prompts.wasEdited()) {
          game.look();
        }
        playToTheEnd();
        return true;
      } catch (RuntimeException failure) {
        // The screens and the keys take much for granted that an edit can undo, such as a hero.
        if (!prompts.wasEdited()) {
          throw failure;
        }
        if (!prompts.awaitRepair(failure)) {
          return false;
        }
      }
    }
  }

  private void playToTheEnd() {
    while (!game.isOver()) {
      int key = prompts.key(this::scene);
      if (key == 'q' || key == Console.CLOSED) {
        return;
      }
      notice = "";
      since = world.resource(Turn.class).number();
      obey(key);
    }
    notice = "The game is over. Press Enter.";
    awaitEnter(this::scene);
    awaitEnter(() -> Pages.ending(world));
  }

  // Not any key, since one that is held down would skip the end.
  private void awaitEnter(Supplier<Canvas> screen) {
    int key;
    do {
      key = prompts.key(screen);
    } while (!Prompts.isEnter(key) && key != Console.CLOSED);
  }

  private void obey(int key) {
    switch (key) {
      case '.', '5' -> play(new Action.Wait());
      case 'g', ',' -> play(new Action.Take());
      case 'i' -> prompts.item("Your pack: use what?", item -> true).ifPresent(this::use);
      case 'd' ->
          prompts
              .item("Drop what?", item -> true)
              .ifPresent(item -> play(new Action.Drop(place(item))));
      case 't' -> prompts.item("Throw what?", item -> true).ifPresent(item -> hurl(item, key));
      case 'f' ->
          Pack.find(world, game.hero(), Missile.class)
              .ifPresentOrElse(item -> hurl(item, key), () -> notice = "You have nothing to fire.");
      case 'z' -> prompts.item("Cast from what?", this::casts).ifPresent(this::cast);
      case 'o' ->
          repeat(
              "There is nothing left to explore.",
              () -> new Travel(world).explore().map(Action.Move::new));
      case 'r' ->
          repeat(
              "You are rested.",
              () -> isRested() ? Optional.empty() : Optional.of(new Action.Wait()));
      case '>' -> takeStairs();
      case 'x' -> prompts.tile("Examine", Vision.inSight(world, Kind.class), key);
      case 'm' -> prompts.key(() -> Pages.messages(world));
      case '?' -> prompts.key(Pages::help);
      default ->
          Prompts.direction(key)
              .ifPresentOrElse(
                  direction -> play(new Action.Move(direction)),
                  () -> notice = "Press ? to see the keys.");
    }
  }

  private void use(Entity item) {
    if (casts(item)) {
      cast(item);
    } else if (world.has(item, Missile.class)) {
      hurl(item, 'f');
    } else {
      play(new Action.Use(place(item)));
    }
  }

  private boolean casts(Entity item) {
    return world.has(item, Wand.class) || world.has(item, Tome.class);
  }

  private void cast(Entity item) {
    aim(item, 'z').ifPresent(target -> play(new Action.Cast(place(item), target)));
  }

  private void hurl(Entity item, int key) {
    aim(item, key).ifPresent(target -> play(new Action.Throw(place(item), target)));
  }

  private Optional<Position> aim(Entity item, int key) {
    return prompts.tile(
        "Aim the " + Messages.name(world, item), Vision.inSight(world, Monster.class), key);
  }

  private int place(Entity item) {
    return world.children(game.hero()).indexOf(item);
  }

  private void takeStairs() {
    if (isOnStairs()) {
      play(new Action.Descend());
    } else if (new Travel(world).toStairs().isEmpty()) {
      notice = "You know of no way down.";
    } else {
      repeat(
          "",
          () ->
              isOnStairs() ? Optional.empty() : new Travel(world).toStairs().map(Action.Move::new));
    }
  }

  private boolean isOnStairs() {
    return world.resource(Floor.class).tile(world.get(game.hero(), Position.class)) == Floor.STAIRS;
  }

  private boolean isRested() {
    Health health = world.get(game.hero(), Health.class);
    Mana mana = world.get(game.hero(), Mana.class);
    return health.current() == health.max()
        && mana.current() == mana.max()
        && Labels.conditions(world, game.hero()).isEmpty();
  }

  /** Plays actions until there are none, a monster is in sight, or something is said. */
  private void repeat(String done, Supplier<Optional<? extends Action>> next) {
    Log before = world.resource(Log.class);
    for (int i = 0; i < LONGEST_RUN && world.resource(Log.class).equals(before); i++) {
      if (!Vision.inSight(world, Monster.class).isEmpty()) {
        notice = i == 0 ? "Not with a monster in sight." : "";
        return;
      }
      Optional<? extends Action> action = next.get();
      if (action.isEmpty()) {
        notice = world.has(game.hero(), Blind.class) ? "You cannot see the way." : done;
        return;
      }
      play(action.get());
      console.show(scene());
      console.pause(RUN_MILLIS);
    }
  }

  private void play(Action action) {
    Canvas before = scene();
    game.play(action);
    for (Cue.Streak streak :
        world.findResource(Cosmetics.Sparks.class).map(Cosmetics.Sparks::drain).orElse(List.of())) {
      for (Position at : streak.tiles()) {
        before.put(at, streak.glyph(), streak.colour());
        console.show(before);
        console.pause(SPARK_MILLIS);
      }
    }
  }

  private Canvas scene() {
    Canvas canvas = Scene.draw(world, since);
    if (!notice.isEmpty()) {
      canvas.line(Scene.STATUS_ROW, Colour.YELLOW, notice);
    }
    return canvas;
  }
}
