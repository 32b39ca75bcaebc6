package dev.weft.space;

import static dev.weft.space.BruteForce.entitiesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.App;
import dev.weft.Component;
import dev.weft.Disabled;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.Neighbours;
import dev.weft.Phase;
import dev.weft.Query;
import dev.weft.Row;
import dev.weft.Selection;
import dev.weft.Snapshot;
import dev.weft.Space;
import dev.weft.Storage;
import dev.weft.SystemDef;
import dev.weft.With;
import dev.weft.Without;
import dev.weft.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares every question with brute force, after seeded random writes of every kind. */
class SpacePropertyTest {
  @Component
  record Flat(float x, float y, int mood) {}

  @Component
  record Solid(double a, double b, double c) {}

  static final class Tile {
    int x;
    long y;
  }

  @Component(storage = Storage.SPARSE)
  record Restless() {}

  record Other() {}

  @Row
  interface Mover {
    Entity entity();

    FlatMut flat();
  }

  @EcsSystem(parallel = true)
  static Flat drift(Flat flat) {
    return new Flat(flat.x() + 0.25f, flat.y(), flat.mood());
  }

  @EcsSystem
  static void someHop(FlatMut flat) {
    if (flat.mood() == 0) {
      flat.y(flat.y() - 3);
    }
  }

  @EcsSystem
  @With(Restless.class)
  static void restlessHop(FlatMut flat) {
    flat.x(flat.x() - 7);
  }

  @EcsSystem
  @With(Restless.class)
  static void someRestlessHop(FlatMut flat) {
    if (flat.mood() == 1) {
      flat.y(flat.y() + 5);
    }
  }

  @EcsSystem
  static void firstFewHop(Query<Mover> movers) {
    int left = 3;
    for (Mover mover : movers) {
      mover.flat().y(mover.flat().y() + 9);
      if (--left == 0) {
        break;
      }
    }
  }

  @EcsSystem
  static void sortedHop(Query<Mover> movers) {
    movers.forEachSorted(mover -> mover.flat().mood(), mover -> mover.flat().x(-mover.flat().x()));
  }

  @EcsSystem
  static void blockHop(Query<Mover> movers) {
    movers.forEachBlock(block -> FlatMut.yArray(block)[block.from()] += 11);
  }

  @EcsSystem
  static void hopAndAsk(Entity entity, FlatMut flat, Space<Flat> space) {
    flat.x(flat.x() + 2);
    if (Float.isFinite(flat.x()) && Float.isFinite(flat.y())) {
      assertThat(space.within(flat.x(), flat.y(), 0)).contains(entity);
    }
  }

  @EcsSystem(parallel = true)
  static Crowd look(Flat flat, @Without(Other.class) Space<Flat> space) {
    return new Crowd(
        Float.isFinite(flat.x() + flat.y()) ? space.countWithin(flat.x(), flat.y(), 6) : -1);
  }

  @Component
  record Crowd(int size) {}

  private static final List<SystemDef> WRITERS =
      List.of(
          SpacePropertyTestSystems.drift(),
          SpacePropertyTestSystems.someHop(),
          SpacePropertyTestSystems.restlessHop(),
          SpacePropertyTestSystems.someRestlessHop(),
          SpacePropertyTestSystems.firstFewHop(),
          SpacePropertyTestSystems.sortedHop(),
          SpacePropertyTestSystems.blockHop(),
          SpacePropertyTestSystems.hopAndAsk());

  private static final Class<?>[] NO_TYPES = {};

  private Random random;
  private Class<?> type;
  private int dimensions;
  private double[] wrap;
  private double cell;
  private int spread;
  private Storage storage;
  private World world;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("weft.seeds", 48));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyAnswerIsRightAndDependsOnlyOnTheState(int seed) {
    random = new Random(seed * 7919L);
    type = List.of(Flat.class, Flat.class, Solid.class, Tile.class).get(seed % 4);
    dimensions = type == Solid.class ? 3 : 2;
    spread = List.of(4, 40, 3_000).get(seed / 4 % 3);
    wrap = seed / 12 % 2 == 0 ? new double[0] : point(() -> spread + random.nextInt(9));
    cell = List.of(1.0, 2.5, 16.0).get(random.nextInt(3));
    storage = random.nextInt(4) == 0 ? Storage.SPARSE : Storage.TABLE;
    world = newWorld();
    world.setChecked(random.nextInt(4) == 0);
    try (App app = new App(world).threads(1 + 2 * (seed / 24 % 2))) {
      WRITERS.forEach(writer -> app.add(Phase.onDemand(writer.name()), writer));
      app.add(Phase.FIXED, SpacePropertyTestSystems.look());
      Snapshot snapshot = world.snapshot();
      for (int step = 0; step < 200; step++) {
        switch (random.nextInt(20)) {
          case 0 -> snapshot = world.snapshot();
          case 1 -> world.restore(snapshot);
          case 2 -> spawnBatch(type);
          case 3, 4, 5, 6 -> runWriter(app);
          case 7 -> checkParallelReads(app);
          case 8 -> sortBySpace();
          default -> IntStream.range(0, 1 + random.nextInt(8)).forEach(i -> change(type));
        }
        for (int i = random.nextInt(4); i > 0; i--) {
          ask();
        }
      }
    }
  }

  private World newWorld() {
    World made = new World();
    var registration = made.register(type).storage(storage);
    if (wrap.length > 0) {
      registration.spatialWrapping(cell, wrap);
    } else {
      registration.spatial(cell);
    }
    if (type != Flat.class) {
      made.register(Flat.class).spatial(1);
    }
    made.markOpaque(Tile.class);
    return made;
  }

  private <T> void spawnBatch(Class<T> spatial) {
    world.builder().insert(new Crowd(0)).insertEach(spatial, i -> spatial.cast(value())).spawn(5);
  }

  private void runWriter(App app) {
    String name = WRITERS.get(random.nextInt(WRITERS.size())).name();
    if (storage == Storage.TABLE || !name.endsWith("blockHop")) {
      app.runPhase(Phase.onDemand(name));
    }
  }

  private double[] point(DoubleSupplier coordinate) {
    return DoubleStream.generate(coordinate).limit(dimensions).toArray();
  }

  // Quarters are exact in every type, and often lie exactly on an edge.
  private double coordinate() {
    return (random.nextInt(8 * spread) - 2 * spread) / 4.0;
  }

  private Object value() {
    double[] odd = {Double.NaN, Double.NEGATIVE_INFINITY, 1e12, -3e6};
    double[] at =
        point(() -> random.nextInt(60) == 0 ? odd[random.nextInt(odd.length)] : coordinate());
    if (type == Tile.class) {
      Tile tile = new Tile();
      tile.x = (int) at[0];
      tile.y = (int) at[1];
      return tile;
    }
    return type == Flat.class
        ? new Flat((float) at[0], (float) at[1], random.nextInt(3))
        : new Solid(at[0], at[1], at[2]);
  }

  private <T> void change(Class<T> spatial) {
    List<Entity> all = world.query(spatial).includeDisabled().entities();
    Entity some = all.isEmpty() ? world.spawn(value()) : all.get(random.nextInt(all.size()));
    switch (random.nextInt(16)) {
      case 0 -> world.despawn(some);
      case 1 -> world.remove(some, spatial);
      case 2, 3 -> world.insert(some, value());
      case 4 -> world.lookup(spatial).set(some, spatial.cast(value()));
      case 5 -> world.insert(some, mark());
      case 8 -> world.remove(some, mark().getClass());
      case 9 -> world.edit(some).insert(mark()).insert(new Crowd(0)).apply();
      case 10 -> {
        world.commands().insert(some, mark());
        world.commands().remove(some, mark().getClass());
        world.applyCommands();
      }
      case 11 -> world.spawn(value(), mark());
      case 6 -> world.cloneEntity(some);
      case 7 -> {
        if (world.get(some, spatial) instanceof Tile tile) {
          tile.x++;
          world.markChanged(some, spatial);
        } else if (spatial == Flat.class) {
          FlatMut.of(world, some).y((float) coordinate());
        }
      }
      default -> world.spawn(value(), new Crowd(0));
    }
  }

  private Object mark() {
    return List.of(new Restless(), new Other(), new Disabled()).get(random.nextInt(3));
  }

  private void sortBySpace() {
    if (storage == Storage.SPARSE) {
      assertThatThrownBy(() -> world.sortBySpace(type)).hasMessageContaining("[bad-space]");
      return;
    }
    long since = world.changeTick() - random.nextInt(9);
    Selection.Of1<?> all = world.query(type).includeDisabled();
    List<Selection.Of1<?>> kept =
        List.of(
            all,
            all.changedSince(since),
            all.addedSince(since),
            all.with(Restless.class),
            all.parentFirst());
    List<Map<Entity, Object>> before = kept.stream().map(SpacePropertyTest::valuesOf).toList();
    world.sortBySpace(type);
    assertThat(kept.stream().map(SpacePropertyTest::valuesOf).toList()).isEqualTo(before);
    before.get(0).forEach((entity, value) -> assertThat(world.get(entity, type)).isEqualTo(value));
  }

  private static Map<Entity, Object> valuesOf(Selection.Of1<?> selection) {
    Map<Entity, Object> values = new HashMap<>();
    selection.forEach(values::put);
    return values;
  }

  private BruteForce bruteForce(Class<?>[] with, Class<?>[] without) {
    Map<Entity, double[]> points = new HashMap<>();
    for (Entity entity : world.query(type).includeDisabled().entities()) {
      if (Arrays.stream(with).allMatch(mark -> world.has(entity, mark))
          && Arrays.stream(without).noneMatch(mark -> world.has(entity, mark))) {
        points.put(entity, coordinatesOf(world.get(entity, type)));
      }
    }
    return new BruteForce(points, wrap);
  }

  private Class<?>[] perhapsAMark() {
    return random.nextInt(3) == 0 ? new Class<?>[] {mark().getClass()} : NO_TYPES;
  }

  private static double[] coordinatesOf(Object value) {
    if (value instanceof Flat flat) {
      return new double[] {flat.x(), flat.y()};
    }
    return value instanceof Solid solid
        ? new double[] {solid.a(), solid.b(), solid.c()}
        : new double[] {((Tile) value).x, (double) ((Tile) value).y};
  }

  private void checkParallelReads(App app) {
    runWriter(app);
    app.step(1);
    BruteForce truth = bruteForce(NO_TYPES, new Class<?>[] {Other.class});
    world
        .query(Crowd.class, Flat.class)
        .forEach(
            (entity, crowd, flat) -> {
              if (crowd.size() >= 0) {
                assertThat(crowd.size()).isEqualTo(truth.within(coordinatesOf(flat), 6).size());
              }
            });
  }

  private void ask() {
    Class<?>[] with = perhapsAMark();
    Class<?>[] without = perhapsAMark();
    BruteForce truth = bruteForce(with, without);
    Space<?> space = world.space(type).with(with).without(without);
    boolean flat = dimensions == 2;
    double[] c = point(this::coordinate);
    double radius =
        List.of(0.0, 1.0, 5.0, spread / 4.0, spread * 0.75, 1e13).get(random.nextInt(6));
    List<Entity> near = truth.within(c, radius);
    assertThat(flat ? space.within(c[0], c[1], radius) : space.within(c[0], c[1], c[2], radius))
        .isEqualTo(near);
    assertThat(
            flat
                ? space.countWithin(c[0], c[1], radius)
                : space.countWithin(c[0], c[1], c[2], radius))
        .isEqualTo(near.size());

    List<Entity> visited = visit(space, c, radius, truth);
    assertThat(visited.stream().sorted().toList()).isEqualTo(near);
    if (random.nextInt(4) == 0) {
      World twin = newWorld();
      twin.restore(world.snapshot());
      assertThat(visit(twin.space(type).without(without).with(with), c, radius, truth))
          .isEqualTo(visited);
    }

    int k = random.nextInt(6);
    assertThat(flat ? space.kNearest(c[0], c[1], k) : space.kNearest(c[0], c[1], c[2], k))
        .isEqualTo(truth.nearest(c, k));
    assertThat(
            (flat ? space.nearest(c[0], c[1]) : space.nearest(c[0], c[1], c[2])).stream().toList())
        .isEqualTo(truth.nearest(c, 1));

    double[] far = Arrays.stream(c).map(low -> low + random.nextInt(5 * spread) / 4.0).toArray();
    assertThat(
            flat
                ? space.inBox(c[0], c[1], far[0], far[1])
                : space.inBox(c[0], c[1], c[2], far[0], far[1], far[2]))
        .isEqualTo(truth.inBox(c, far));

    if (random.nextInt(30) == 0) {
      List<List<Entity>> pairs = new ArrayList<>();
      space.forEachPair(3, (one, other) -> pairs.add(List.of(one, other)));
      pairs.sort(
          Comparator.<List<Entity>, Entity>comparing(pair -> pair.get(0))
              .thenComparing(pair -> pair.get(1)));
      assertThat(pairs).isEqualTo(truth.pairs(3));
    }
    if (type == Tile.class) {
      double[] home = {(int) c[0], (int) c[1]};
      List<Entity> adjacent = new ArrayList<>(truth.within(home, 1.5));
      adjacent.removeAll(truth.within(home, 0));
      assertThat(entitiesOf(space.adjacent((int) c[0], (int) c[1])).stream().sorted().toList())
          .isEqualTo(adjacent);
      assertThat(space.countAdjacent((int) c[0], (int) c[1])).isEqualTo(adjacent.size());
    }
  }

  private List<Entity> visit(Space<?> space, double[] c, double radius, BruteForce truth) {
    Neighbours near =
        dimensions == 2 ? space.around(c[0], c[1], radius) : space.around(c[0], c[1], c[2], radius);
    List<Entity> all = new ArrayList<>();
    while (near.next()) {
      all.add(near.entity());
      assertThat(near.dy() + 0.0)
          .isEqualTo(truth.way(c[1], truth.points().get(near.entity())[1], 1) + 0.0);
    }
    return all;
  }
}
