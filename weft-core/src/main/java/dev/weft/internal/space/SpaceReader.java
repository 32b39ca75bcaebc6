package dev.weft.internal.space;

import static dev.weft.internal.spi.Arguments.allGiven;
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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A space as one system, or the world's owner, sees it: caught up before each answer. */
public final class SpaceReader<P> implements Space<P> {
  private final Scope scope;
  private final ComponentType<P> type;
  private final DirtyLog dirty;
  private final Runnable readWrites;
  private final Function<Filter, Grid> grids;
  private final Grid grid;
  private final WholeCells cells;
  private final boolean whole;

  /** {@code readWrites} tells the type's grids of the writes made in place. */
  public SpaceReader(
      Scope scope,
      ComponentType<P> type,
      Filter filter,
      Function<Filter, Grid> grids,
      Runnable readWrites) {
    this.scope = scope;
    this.type = type;
    this.grids = grids;
    this.readWrites = readWrites;
    grid = grids.apply(filter);
    cells = new WholeCells(grid);
    whole = grid.owner.axes[0].whole;
    dirty = Objects.requireNonNull(type.dirty);
  }

  @Override
  public Space<P> with(Class<?>... types) {
    return narrowed(types, true);
  }

  @Override
  public Space<P> without(Class<?>... types) {
    return narrowed(types, false);
  }

  private Space<P> narrowed(Class<?>[] types, boolean present) {
    List<ComponentType<?>> named = new ArrayList<>();
    for (Class<?> other : allGiven(types, "types")) {
      named.add(scope.store.types.use(other));
    }
    return new SpaceReader<>(scope, type, grid.filter.and(named, present), grids, readWrites);
  }

  private void catchUp(int dimensions) {
    if (dimensions != grid.owner.dimensions) {
      throw refusal(
          "a point with " + dimensions + " coordinates",
          "Use the method that takes " + grid.owner.dimensions + ".");
    }
    scope.checkRead(type);
    if (dirty.isPending()) {
      readWrites.run();
    }
    grid.catchUp();
  }

  private Visit open(int dimensions) {
    catchUp(dimensions);
    return grid.visits.take();
  }

  private Neighbours begin(Visit visit) {
    visit.begin();
    return scope.guard.checked ? new CheckedVisit(visit) : visit;
  }

  private WeftException refusal(String question, String remedy) {
    return new WeftException(
        "bad-coordinate",
        scope.subject() + " asked the space of " + type + " about " + question + ".",
        remedy);
  }

  private Visit ball(int dimensions, double x, double y, double z, double radius, boolean ordered) {
    if (!(Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z) && radius >= 0)) {
      throw badBall(dimensions, x, y, z, radius);
    }
    Visit visit = open(dimensions);
    visit.search.ball(x, y, z, radius, ordered);
    return visit;
  }

  private WeftException badBall(int dimensions, double x, double y, double z, double radius) {
    return refusal(
        "a radius of " + radius + " around " + x + ", " + y + (dimensions == 2 ? "" : ", " + z),
        "Give finite coordinates, and a radius of 0 or more.");
  }

  @Override
  public int countWithin(double x, double y, double radius) {
    return ball(2, x, y, 0, radius, false).search.hits.count();
  }

  @Override
  public int countWithin(double x, double y, double z, double radius) {
    return ball(3, x, y, z, radius, false).search.hits.count();
  }

  @Override
  public List<Entity> within(double x, double y, double radius) {
    return ball(2, x, y, 0, radius, false).search.hits.byHandle();
  }

  @Override
  public List<Entity> within(double x, double y, double z, double radius) {
    return ball(3, x, y, z, radius, false).search.hits.byHandle();
  }

  @Override
  public Neighbours around(double x, double y, double radius) {
    return begin(ball(2, x, y, 0, radius, true));
  }

  @Override
  public Neighbours around(double x, double y, double z, double radius) {
    return begin(ball(3, x, y, z, radius, true));
  }

  @Override
  public Neighbours around(Entity centre, double radius) {
    if (!(radius >= 0)) {
      throw refusal("a radius of " + radius, "Give a radius of 0 or more.");
    }
    Visit visit = open(grid.owner.dimensions);
    double[] at = visit.centre;
    visit.search.hits.end = 0;
    if (grid.members.locate(given(centre, "centre").toLong(), at)) {
      visit.search.ball(at[0], at[1], at[2], radius, true);
    }
    return begin(visit);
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
    search.general.box(min, max);
    return search.hits.byHandle();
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
    int best = 0;
    for (int hit = 1, count = search.hits.count(); hit < count; hit++) {
      best = search.general.compareDistances(hit, best) < 0 ? hit : best;
    }
    return search.hits.end == 0
        ? Optional.empty()
        : Optional.of(Entity.fromLong(search.hits.handle(best)));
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
    return Handles.list(
        IntStream.range(0, search.hits.count())
            .boxed()
            .sorted(search.general::compareDistances)
            .limit(k)
            .mapToLong(search.hits::handle)
            .toArray());
  }

  /** Searches ever larger balls, until one has so many entities or has them all. */
  private Search enclosing(int dimensions, double x, double y, double z, int wanted) {
    if (wanted < 0) {
      throw new WeftException(
          "bad-count",
          "Cannot find the " + wanted + " nearest entities.",
          "Give a count of 0 or more.");
    }
    double radius = grid.owner.axes[0].cellWidth;
    Search search = ball(dimensions, x, y, z, radius, false).search;
    search.general.scannedAll = false;
    // Once a search passes over every entity or the radius has doubled often, one last takes all.
    for (int doublings = 0;
        search.hits.count() < Math.min(wanted, grid.buckets.size);
        doublings++) {
      radius = search.general.scannedAll || doublings > 32 ? Double.POSITIVE_INFINITY : 2 * radius;
      search.ball(x, y, z, radius, false);
    }
    return search;
  }

  @Override
  public void forEachPair(double distance, BiConsumer<Entity, Entity> action) {
    given(action, "action");
    int dimensions = grid.owner.dimensions;
    ball(dimensions, 0, 0, 0, Math.min(distance, 0), false);
    double[] at = new double[3];
    for (int slot = 0, slots = grid.members.slots(); slot < slots; slot++) {
      long own = grid.members.read(slot, at);
      if (own != Handles.NONE) {
        visitPartners(own, ball(dimensions, at[0], at[1], at[2], distance, true).begin(), action);
      }
    }
  }

  private void visitPartners(long own, Visit visit, BiConsumer<Entity, Entity> action) {
    while (visit.next()) {
      if (Handles.index(visit.handle()) > Handles.index(own)
          && scope.store.entities.isAlive(own)
          && scope.store.entities.isAlive(visit.handle())) {
        action.accept(Entity.fromLong(own), visit.entity());
      }
    }
  }

  @Override
  public Neighbours adjacent(int x, int y) {
    return begin(wholeCells(2).adjacent(x, y, 0));
  }

  @Override
  public Neighbours adjacent(int x, int y, int z) {
    return begin(wholeCells(3).adjacent(x, y, z));
  }

  @Override
  public int countAdjacent(int x, int y) {
    return wholeCells(2).countAdjacent(x, y, 0);
  }

  @Override
  public int countAdjacent(int x, int y, int z) {
    return wholeCells(3).countAdjacent(x, y, z);
  }

  private WholeCells wholeCells(int dimensions) {
    if (!whole) {
      throw grid.owner.coordinates.refusal(
          "is not a grid of whole numbers", "Make its coordinates ints, or ask by radius.");
    }
    catchUp(dimensions);
    return cells;
  }

  @Override
  public Optional<Cell> randomEmptyCell(Rng rng) {
    given(rng, "rng");
    if (whole && grid.owner.axes[0].size == 0) {
      throw grid.owner.coordinates.refusal("has no size to draw a cell from", "Give it one.");
    }
    return wholeCells(grid.owner.dimensions).drawEmpty(rng);
  }
}
