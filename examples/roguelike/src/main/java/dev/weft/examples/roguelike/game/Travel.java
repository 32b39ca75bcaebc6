package dev.weft.examples.roguelike.game;

import dev.weft.Entity;
import dev.weft.ReadWorld;
import dev.weft.examples.roguelike.map.Direction;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.map.Routes;
import dev.weft.examples.roguelike.model.Explored;
import dev.weft.examples.roguelike.model.Hero;
import dev.weft.examples.roguelike.model.Items.Discarded;
import dev.weft.examples.roguelike.model.Items.Item;
import dev.weft.examples.roguelike.model.Scenery.Remembered;
import dev.weft.examples.roguelike.model.Scenery.Trap;
import dev.weft.examples.roguelike.rules.Pack;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the way over the tiles that the player knows, round known traps where it can. */
public final class Travel {
  private final ReadWorld world;
  private final Floor floor;
  private final Explored explored;
  private final Entity hero;

  public Travel(ReadWorld world) {
    this.world = world;
    floor = world.resource(Floor.class);
    explored = world.resource(Explored.class);
    hero = Hero.of(world);
  }

  /** Returns a step towards the nearest item that would fit in the pack, or unexplored tile. */
  public Optional<Direction> explore() {
    Set<Position> loot =
        known(
            Item.class,
            item -> !world.has(item, Discarded.class) && Pack.hasRoom(world, hero, item));
    return towards(at -> loot.contains(at) || bordersUnknown(at));
  }

  /** Returns a step towards the stairs, if they are known. */
  public Optional<Direction> toStairs() {
    return towards(at -> floor.tile(at) == Floor.STAIRS);
  }

  /** Returns a step towards the nearest known tile that passes a test. */
  public Optional<Direction> towards(Predicate<Position> goal) {
    Position from = world.get(hero, Position.class);
    Set<Position> traps = known(Trap.class, trap -> true);
    Predicate<Position> walkable = at -> floor.isOpen(at) && explored.contains(at);
    return Routes.firstStep(from, walkable.and(at -> !traps.contains(at)), goal)
        .or(() -> traps.isEmpty() ? Optional.empty() : Routes.firstStep(from, walkable, goal));
  }

  private boolean bordersUnknown(Position at) {
    for (Direction direction : Direction.ALL) {
      if (!explored.contains(at.step(direction))) {
        return true;
      }
    }
    return false;
  }

  private Set<Position> known(Class<?> type, Predicate<Entity> wanted) {
    Set<Position> tiles = new HashSet<>();
    world
        .query(Position.class)
        .with(type, Remembered.class)
        .forEach(
            (thing, at) -> {
              if (wanted.test(thing)) {
                tiles.add(at);
              }
            });
    return tiles;
  }
}
