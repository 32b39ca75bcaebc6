package dev.weft.internal.space;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Entity;
import dev.weft.Neighbours;
import dev.weft.Rng;
import dev.weft.Space;
import dev.weft.WeftException;
import dev.weft.internal.query.Scope;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.DirtyLog;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;

/** A space as one system, or the world's owner, sees it: caught up before each answer. */
public final class SpaceReader<P> implements Space<P> {
  /** Between the root of 3 and 2: the cells that touch one, and no others. */
  private static final double ADJACENT = 1.8;

  private final Scope scope;
  private final ComponentType<P> type;
  private final DirtyLog dirty;
  private final Runnable readWrites;
  private final Grid grid;

  /** {@code readWrites} brings the grid's points up to date with the writes made in place. */
  public SpaceReader(Scope scope, ComponentType<P> type, Grid grid, Runnable readWrites) {
    this.scope = scope;
    this.type = type;
    this.grid = grid;
    this.readWrites = readWrites;
    dirty = Objects.requireNonNull(type.dirty);
  }

  private Visit open(int dimensions) {
    if (dimensions != grid.dimensions) {
      throw refusal(
          "a point with " + dimensions + " coordinates",
          "Use the method that takes " + grid.dimensions + ".");
    }
    scope.checkRead(type);
    if (dirty.isPending()) {
      readWrites.run();
    }
    grid.catchUp();
    return grid.visits.take();
  }

  private WeftException refusal(String question, String remedy) {
    return new WeftException(
        "bad-coordinate",
        scope.subject() + " asked the space of " + type + " about " + question + ".",
        remedy);
  }

  private Visit ball(int dimensions, double x, double y, double z, double radius) {
    if (!(Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z) && radius >= 0)) {
      throw refusal(
          "a radius of " + radius + " around " + x + ", " + y + (dimensions == 2 ? "" : ", " + z),
          "Give finite coordinates, and a radius of 0 or more.");
    }
    Visit visit = open(dimensions);
    visit.search.ball(x, y, z, radius);
    return visit;
  }

  @Override
  public int countWithin(double x, double y, double radius) {
    return ball(2, x, y, 0, radius).search.count;
  }

  @Override
  public int countWithin(double x, double y, double z, double radius) {
    return ball(3, x, y, z, radius).search.count;
  }

  @Override
  public List<Entity> within(double x, double y, double radius) {
    return byHandle(ball(2, x, y, 0, radius).search);
  }

  @Override
  public List<Entity> within(double x, double y, double z, double radius) {
    return byHandle(ball(3, x, y, z, radius).search);
  }

  private List<Entity> byHandle(Search search) {
    long[] found = new long[search.count];
    // With its halves swapped, a handle sorts by its slot.
    Arrays.setAll(found, i -> Long.rotateLeft(grid.handles[search.hits[i]], 32));
    Arrays.sort(found);
    Arrays.setAll(found, i -> Long.rotateLeft(found[i], 32));
    return Handles.list(found);
  }

  @Override
  public Neighbours around(double x, double y, double radius) {
    return ball(2, x, y, 0, radius).begin(true);
  }

  @Override
  public Neighbours around(double x, double y, double z, double radius) {
    return ball(3, x, y, z, radius).begin(true);
  }

  @Override
  public List<Entity> inBox(double minX, double minY, double maxX, double maxY) {
    return inBox(new double[] {minX, minY}, new double[] {maxX, maxY});
  }

  @Override
  public List<Entity> inBox(
      double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    return inBox(new double[] {minX, minY, minZ}, new double[] {maxX, maxY, maxZ});
  }

  private List<Entity> inBox(double[] min, double[] max) {
    for (int axis = 0; axis < min.length; axis++) {
      if (!(max[axis] - min[axis] >= 0)) {
        throw refusal(
            "a box from " + Arrays.toString(min) + " to " + Arrays.toString(max),
            "Give the low corner first, and no NaN.");
      }
    }
    Search search = open(min.length).search;
    search.box(min, max);
    return byHandle(search);
  }

  @Override
  public Optional<Entity> nearest(double x, double y) {
    return nearest(enclosing(2, x, y, 0, 1));
  }

  @Override
  public Optional<Entity> nearest(double x, double y, double z) {
    return nearest(enclosing(3, x, y, z, 1));
  }

  private Optional<Entity> nearest(Search search) {
    int best = search.hits[0];
    for (int i = 1; i < search.count; i++) {
      best = search.compareDistances(search.hits[i], best) < 0 ? search.hits[i] : best;
    }
    return search.count == 0 ? Optional.empty() : Optional.of(Entity.fromLong(grid.handles[best]));
  }

  @Override
  public List<Entity> kNearest(double x, double y, int k) {
    return kNearest(enclosing(2, x, y, 0, k), k);
  }

  @Override
  public List<Entity> kNearest(double x, double y, double z, int k) {
    return kNearest(enclosing(3, x, y, z, k), k);
  }

  private List<Entity> kNearest(Search search, int k) {
    search.sort(search::compareDistances);
    long[] found = new long[Math.min(k, search.count)];
    Arrays.setAll(found, i -> grid.handles[search.hits[i]]);
    return Handles.list(found);
  }

  /** Searches ever larger balls, until one has so many entities or has them all. */
  private Search enclosing(int dimensions, double x, double y, double z, int wanted) {
    if (wanted < 0) {
      throw new WeftException(
          "bad-count",
          "Cannot find the " + wanted + " nearest entities.",
          "Give a count of 0 or more.");
    }
    double radius = grid.axes[0].cellWidth;
    Search search = ball(dimensions, x, y, z, radius).search;
    // Once a search passes over every entity or the radius has doubled often, one last takes all.
    for (int doublings = 0; search.count < Math.min(wanted, grid.size); doublings++) {
      radius = search.scannedAll || doublings > 32 ? Double.POSITIVE_INFINITY : 2 * radius;
      search.ball(x, y, z, radius);
    }
    return search;
  }

  @Override
  public void forEachPair(double distance, BiConsumer<Entity, Entity> action) {
    given(action, "action");
    ball(grid.dimensions, 0, 0, 0, Math.min(distance, 0));
    Points<?> points = grid.points;
    for (int slot = 0; slot < points.owners.length; slot++) {
      if (points.owners[slot] != Handles.NONE) {
        visitPartners(slot, distance, action);
      }
    }
  }

  private void visitPartners(int slot, double distance, BiConsumer<Entity, Entity> action) {
    Visit visit = open(grid.dimensions);
    if (grid.has(slot)) {
      double[][] at = grid.points.at;
      visit.search.ball(at[0][slot], at[1][slot], at.length > 2 ? at[2][slot] : 0, distance);
      Entity own = Entity.fromLong(grid.points.owners[slot]);
      for (visit.begin(true); visit.next(); ) {
        if (Handles.index(visit.handle()) > slot
            && scope.store.entities.isAlive(own.toLong())
            && scope.store.entities.isAlive(visit.handle())) {
          action.accept(own, visit.entity());
        }
      }
    }
  }

  @Override
  public Neighbours adjacent(int x, int y) {
    requireWhole();
    return ball(2, x, y, 0, ADJACENT).begin(false);
  }

  @Override
  public Neighbours adjacent(int x, int y, int z) {
    requireWhole();
    return ball(3, x, y, z, ADJACENT).begin(false);
  }

  private void requireWhole() {
    if (!grid.axes[0].whole) {
      throw grid.points.coordinates.refusal(
          "is not a grid of whole numbers", "Make its coordinates ints, or ask by radius.");
    }
  }

  @Override
  public Optional<Cell> randomEmptyCell(Rng rng) {
    given(rng, "rng");
    requireWhole();
    if (grid.axes[0].size == 0) {
      throw grid.points.coordinates.refusal("has no size to draw a cell from", "Give it one.");
    }
    return new EmptyCells(open(grid.dimensions).search, grid).draw(rng);
  }
}
