package dev.weft.examples.roguelike.rules;

import dev.weft.Entity;
import dev.weft.Index;
import dev.weft.ReadWorld;
import dev.weft.World;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Creatures.Health;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Answers what is where, from the index of {@link Position}. */
public final class Tiles {
  private Tiles() {}

  /** Returns something on a tile that has a component. */
  public static Optional<Entity> find(ReadWorld world, Position at, Class<?> type) {
    for (Entity entity : world.index(Position.class).all(at)) {
      if (world.has(entity, type)) {
        return Optional.of(entity);
      }
    }
    return Optional.empty();
  }

  /** Returns whether a creature could step onto a tile. */
  public static boolean isFree(ReadWorld world, Position at) {
    return world.resource(Floor.class).isOpen(at) && find(world, at, Health.class).isEmpty();
  }

  /** Returns the nearest open tile with nothing at all on it. */
  public static Optional<Position> emptyNear(ReadWorld world, Position at) {
    Index<Position> things = world.index(Position.class);
    return world.resource(Floor.class).openTiles().stream()
        .filter(tile -> things.count(tile) == 0)
        .min(Comparator.comparingInt(at::distance));
  }

  /** Returns a random free tile far from another, if the floor has one. */
  static Optional<Position> freeFarFrom(World world, Position at) {
    List<Position> tiles = world.resource(Floor.class).openTiles();
    Dice.of(world).shuffle(tiles);
    return tiles.stream()
        .filter(tile -> tile.distance(at) > Vision.RADIUS + 3 && isFree(world, tile))
        .findFirst();
  }
}
