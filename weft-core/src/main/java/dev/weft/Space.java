package dev.weft;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * Finds entities by where their {@link Spatial} component puts them. It is right after every kind
 * of write, and includes disabled entities. One with a coordinate that is not finite is nowhere.
 *
 * <p>The edge of a radius or a box is inside it. Results depend only on the state. A point that is
 * not finite or has the wrong number of coordinates, a negative radius and a NaN are {@code
 * bad-coordinate}.
 *
 * <p>Take it as a parameter of a system, or get it from the world and keep it. A parallel loop may
 * use it, unless that loop writes the component.
 *
 * <p>Only Weft implements this, and a later release may add methods.
 *
 * <pre>{@code
 * @Component @Spatial(cell = 15) record Pos(float x, float y) {}
 *
 * World world = new World();
 * Entity near = world.spawn(new Pos(3, 4));
 * world.spawn(new Pos(90, 0));
 * assert world.space(Pos.class).within(0, 0, 5).equals(List.of(near));
 * }</pre>
 *
 * @param <P> the component type
 */
public interface Space<P> {
  /**
   * A place on a grid of whole numbers. It is one unit wide, whatever {@link Spatial#cell} is.
   *
   * @param x the first coordinate
   * @param y the second
   * @param z the third, or 0 in two dimensions
   */
  @Described
  record Cell(int x, int y, int z) {}

  /**
   * Returns the space of those entities that also have all of these components; keep it. On a
   * system's parameter, {@link With} does the same.
   */
  Space<P> with(Class<?>... types);

  /** As {@link #with}, for those that have none of these, and {@link Without}. */
  Space<P> without(Class<?>... types);

  /** Returns how many entities are within a radius of a point. */
  int countWithin(double x, double y, double radius);

  /** The same in three dimensions. */
  int countWithin(double x, double y, double z, double radius);

  /** Returns the entities within a radius of a point, in the order of their handles. */
  List<Entity> within(double x, double y, double radius);

  /** The same in three dimensions. */
  List<Entity> within(double x, double y, double z, double radius);

  /** Starts a visit of the entities within a radius of a point, which makes no garbage. */
  Neighbours around(double x, double y, double radius);

  /** The same in three dimensions. */
  Neighbours around(double x, double y, double z, double radius);

  /**
   * Starts a visit of the entities within a radius of one, itself included if it passes this
   * space's filter. If that is dead, lacks the component or is nowhere, the visit is empty.
   */
  Neighbours around(Entity centre, double radius);

  /** Returns the entities in a box, in the order of their handles. Its sides may be infinite. */
  List<Entity> inBox(double minX, double minY, double maxX, double maxY);

  /** The same in three dimensions. */
  List<Entity> inBox(double minX, double minY, double minZ, double maxX, double maxY, double maxZ);

  /**
   * Returns the entity nearest to a point, if there is any. Ties go to the lowest handle. An entity
   * is the nearest to its own position, so filter the space or use {@link #kNearest} to find
   * another.
   */
  Optional<Entity> nearest(double x, double y);

  /** The same in three dimensions. */
  Optional<Entity> nearest(double x, double y, double z);

  /** Returns the {@code k} nearest entities, or all if there are fewer, nearest first. */
  List<Entity> kNearest(double x, double y, int k);

  /** The same in three dimensions. */
  List<Entity> kNearest(double x, double y, double z, int k);

  /**
   * Visits once each pair of entities that are within a distance of each other, the lower handle
   * first. If the action moves entities, each one's partners are found when its turn comes.
   */
  void forEachPair(double distance, BiConsumer<Entity, Entity> action);

  /**
   * Starts a visit of the entities in the eight {@link Cell}s around one.
   *
   * @throws WeftException {@code bad-space}
   */
  Neighbours adjacent(int x, int y);

  /** The same in three dimensions, for 26 cells. */
  Neighbours adjacent(int x, int y, int z);

  /**
   * Returns how many entities {@link #adjacent} would visit.
   *
   * @throws WeftException {@code bad-space}
   */
  int countAdjacent(int x, int y);

  /** The same in three dimensions. */
  int countAdjacent(int x, int y, int z);

  /**
   * Draws one of the cells that no entity is in, each as likely as the others, if there is any. The
   * coordinates must be whole numbers, and the space must have a size.
   *
   * @throws WeftException {@code bad-space}
   */
  Optional<Cell> randomEmptyCell(Rng rng);
}
