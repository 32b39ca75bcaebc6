package dev.weft.examples.roguelike.game;

import dev.weft.App;
import dev.weft.Catalog;
import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.World;
import dev.weft.examples.roguelike.content.Content;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Ending;
import dev.weft.examples.roguelike.model.Hero;
import dev.weft.examples.roguelike.model.Items.Wearable;
import dev.weft.examples.roguelike.model.Log;
import dev.weft.examples.roguelike.model.Scenery.Hidden;
import dev.weft.examples.roguelike.model.Turn;
import dev.weft.examples.roguelike.rules.Cosmetics;
import dev.weft.examples.roguelike.rules.Dungeon;
import dev.weft.examples.roguelike.rules.Gear;
import dev.weft.examples.roguelike.rules.Messages;
import dev.weft.examples.roguelike.rules.Statuses;
import dev.weft.examples.roguelike.rules.Tiles;
import java.nio.file.Path;
import java.util.List;

/** One game, with no screen: actions go in, and the world can be read. */
public final class Game implements AutoCloseable {
  private final App app = new App().add(new Schedule());
  private final World world = app.world();

  private Game() {
    world.insertResource(Content.catalog());
    world.insertResource(Content.encounters());
  }

  /** Begins a new game. */
  public static Game begin(long seed) {
    Game game = new Game();
    World world = game.world;
    world.insertResource(new Rng(seed));
    world.insertResource(new Journal(seed, List.of()));
    world.insertResource(new Turn(1));
    world.insertResource(new Log(List.of()));

    Entity hero = world.spawn(Content.PLAYER);
    world.insertResource(new Hero(hero));
    for (Entity item : world.children(hero)) {
      if (world.has(item, Wearable.class)) {
        Gear.wear(world, hero, item);
      }
    }
    Dungeon.arrive(world, 1);
    Messages.say(
        world,
        Colour.YELLOW,
        "The golden shuttle lies on floor "
            + Floor.DEEPEST
            + ". Go down and take it. Press ? for help.");
    game.look();
    return game;
  }

  /** Goes on with a saved game. */
  public static Game load(Path file) {
    Game game = new Game();
    SaveFile.FORMAT.load(game.app, file);
    game.look();
    return game;
  }

  /** Plays a recorded game again from its seed. */
  public static Game replay(Journal journal) {
    Game game = begin(journal.seed());
    journal.actions().forEach(game::play);
    return game;
  }

  /** Saves the app and not just its world, so that each queue goes on from where it was read. */
  public void save(Path file) {
    SaveFile.FORMAT.save(app, file);
  }

  /**
   * Plays an action, and any turns that the player then sleeps through. Returns whether any passed.
   */
  public boolean play(Action action) {
    if (isOver()) {
      return false;
    }
    if (action instanceof Action.Conjure conjure) {
      conjure(conjure.name());
    }
    world.resource(Journal.class).actions().add(action);
    boolean spent = new Input(world).queue(action);
    if (spent) {
      do {
        app.runPhase(Schedule.TURN);
        app.frame(0); // Events are let go as frames end.
      } while (!isOver() && !Statuses.canAct(world, hero()));
    }
    return spent;
  }

  private void conjure(String name) {
    Position beside = Tiles.emptyNear(world, world.get(hero(), Position.class)).orElse(null);
    if (beside == null) {
      Messages.say(world, Colour.GREY, "There is no room for the " + name + ".");
      return;
    }
    world.remove(world.resource(Catalog.class).spawn(world, name, beside), Hidden.class);
    look();
  }

  /** Brings the player's sight up to date, after a change made outside a turn. */
  public void look() {
    app.runPhase(Schedule.LOOK);
  }

  /** Switches the cosmetic effects on. */
  public void decorate() {
    world.insertResource(new Cosmetics.Stains());
    world.insertResource(new Cosmetics.Sparks());
  }

  public boolean isOver() {
    return world.findResource(Ending.class).isPresent();
  }

  public Entity hero() {
    return Hero.of(world);
  }

  public World world() {
    return world;
  }

  public App app() {
    return app;
  }

  @Override
  public void close() {
    app.close();
  }
}
