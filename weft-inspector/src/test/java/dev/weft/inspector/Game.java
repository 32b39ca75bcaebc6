package dev.weft.inspector;

import dev.weft.App;
import dev.weft.ChildOf;
import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.Name;
import dev.weft.Phase;
import dev.weft.Storage;
import dev.weft.Systems;
import dev.weft.Without;
import dev.weft.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A small app with a type of each kind, for the tests to inspect. */
public final class Game {
  @Component
  public record Position(float x, float y) {}

  @Component
  public record Velocity(float dx, float dy) {}

  @Component
  public record Frozen() {}

  @Component(storage = Storage.SPARSE)
  public record Stunned(int turns) {}

  @Component
  public record Health(int hp) {
    public Health {
      if (hp > 1_000) {
        throw new IllegalArgumentException("hp is at most 1000");
      }
    }
  }

  public enum Side {
    RED,
    BLUE
  }

  public record Stats(int speed) {}

  @Component
  public record Unit(Side side, boolean elite, Entity target, long serial, Stats stats) {}

  public record Item(String label, int count) {}

  public static final class Bag {
    public List<Item> items = new ArrayList<>(List.of(new Item("rope", 1)));
    public int[] slots = {1, 2};
    public Map<String, Integer> coins = Map.of("gold", 3);
  }

  public record Gravity(double pull) {}

  public record Heal(Entity who, int by) {}

  private Game() {}

  @EcsSystem
  @Without(Frozen.class)
  static Position move(Position p, Velocity v) {
    return new Position(p.x() + v.dx(), p.y() + v.dy());
  }

  @EcsSystem
  static void recover(StunnedMut stunned) {
    if (stunned.turns() > 0) {
      stunned.turns(stunned.turns() - 1);
    }
  }

  @EcsSystem
  static void heal(EventReader<Heal> heals, Commands commands) {
    heals.read().forEach(heal -> commands.insert(heal.who(), new Health(heal.by())));
  }

  /** The entities are 0v1 hero, 1v1 rock, 2v1 sword (the hero's child) and 3v1. */
  public static App app() {
    App app = new App();
    app.add(Phase.FIXED, Systems.chain(GameSystems.move(), GameSystems.recover()));
    app.add(Phase.UPDATE, GameSystems.heal());
    World world = app.world();
    Entity hero =
        world.spawn(
            new Name("hero"), new Position(0, 0), new Velocity(1, 2), new Health(100), new Bag());
    world.spawn(
        new Name("rock"), new Position(0.1f, 5), new Velocity(1, 1), new Frozen(), new Health(5));
    world.spawn(new Name("sword"), new ChildOf(hero));
    world.spawn(
        new Position(-9, 9),
        new Stunned(3),
        new Unit(Side.RED, true, hero, (1L << 60) + 1, new Stats(7)));
    world.insertResource(new Gravity(9.8));
    return app.start();
  }

  public record Likes(int amount) {}

  /** The first entity likes the second, and the third likes the first. */
  public static void addLinks(World world) {
    List<Entity> all = world.entities().stream().sorted().toList();
    world.links(Likes.class).set(all.get(0), all.get(1), new Likes(5));
    world.links(Likes.class).set(all.get(2), all.get(0), new Likes(-1));
  }

  /** Gives one mutable object to two new entities. */
  public static void provokeWarning(World world) {
    world.builder().insert(new Bag()).spawn(2);
  }
}
