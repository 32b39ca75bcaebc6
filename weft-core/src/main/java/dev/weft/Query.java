package dev.weft;

import static dev.weft.internal.spi.Arguments.given;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * The entities that match a {@link Row} type. Take one as a parameter of a system, or get it from
 * the world. Use it on the thread that owns the world, or in the system that was given it.
 *
 * <p>A loop reuses one row object, so do not keep it. A row that is fetched by itself stays valid
 * until the next structural change.
 *
 * <pre>{@code
 * @Component record Health(int points) {}
 * @Row interface Living { HealthMut health(); }
 *
 * class Rules {
 *   @EcsSystem
 *   static void healTheWeakest(Query<Living> all) {
 *     all.minBy(one -> one.health().points()).ifPresent(one -> one.health().points(10));
 *   }
 * }
 *
 * App app = new App().add(Phase.FIXED, RulesSystems.healTheWeakest());
 * Entity weak = app.world().spawn(new Health(1));
 * app.world().spawn(new Health(5));
 * app.step(1);
 * assert app.world().get(weak, Health.class).points() == 10;
 * }</pre>
 *
 * @param <R> the row type
 */
public interface Query<R> extends Iterable<R> {
  /** Returns how many entities match. */
  int count();

  /** Returns whether no entity matches. */
  boolean isEmpty();

  /** Returns a copy of the list of matching entities, for loops that change structure. */
  List<Entity> entities();

  /** Returns the first row, if any entity matches. */
  Optional<R> first();

  /** Returns the only row, or fails with {@code not-single}. */
  R single();

  /** Returns whether an entity is alive and matches. */
  boolean contains(Entity entity);

  /** Returns an entity's row, or fails with {@code dead-entity} or {@code missing-component}. */
  R get(Entity entity);

  /** Returns an entity's row, if it is alive and matches. */
  Optional<R> find(Entity entity);

  /** Visits every row. On a small body this is far faster than a {@code for} loop. */
  @Override
  void forEach(Consumer<? super R> action);

  /** Visits every row, split among the app's threads. Commands and events merge in row order. */
  void forEachParallel(Consumer<? super R> action);

  /** Adds up a value of every row, in parallel, to the same bits on any number of threads. */
  double sumParallel(ToDoubleFunction<? super R> value);

  /**
   * Returns the least value of any row, found in parallel. It is empty with no row, and NaN if any
   * value is.
   */
  default OptionalDouble minParallel(ToDoubleFunction<? super R> value) {
    return entities().stream().map(this::get).mapToDouble(value).min();
  }

  /** As {@link #minParallel}, for the greatest value. */
  default OptionalDouble maxParallel(ToDoubleFunction<? super R> value) {
    given(value, "value");
    OptionalDouble least = minParallel(row -> -value.applyAsDouble(row));
    return least.isPresent() ? OptionalDouble.of(-least.getAsDouble()) : least;
  }

  /** Returns {@link #sumParallel} divided by the number of rows, if there is any. */
  default OptionalDouble meanParallel(ToDoubleFunction<? super R> value) {
    int count = count();
    double sum = sumParallel(value);
    return count == 0 ? OptionalDouble.empty() : OptionalDouble.of(sum / count);
  }

  /** Counts the rows of each key, in parallel. A key must not be null. */
  default <K extends Comparable<? super K>> SortedMap<K, Integer> countByParallel(
      Function<? super R, K> key) {
    SortedMap<K, Integer> counts = new TreeMap<>();
    forEach(row -> counts.merge(key.apply(row), 1, Integer::sum));
    return counts;
  }

  /**
   * Counts the rows in so many equal bins from {@code min} to {@code max}, in parallel. The last
   * bin includes {@code max}, and values outside the range are left out. An empty range, or no bin,
   * is {@code bad-range}.
   */
  default int[] histogramParallel(
      ToDoubleFunction<? super R> value, double min, double max, int bins) {
    throw Unimplemented.method(this, "histogramParallel");
  }

  /** Visits every row after those of its ancestors in the {@link ChildOf} hierarchy. */
  void forEachParentFirst(Consumer<? super R> action);

  /**
   * Visits every row by ascending key, ties in the order of their handles. The query remembers the
   * last order, and does not sort at all while no key has changed.
   */
  void forEachSorted(ToDoubleFunction<? super R> key, Consumer<? super R> action);

  /**
   * As {@link #forEachSorted(ToDoubleFunction, Consumer)}, where each key breaks the ties of those
   * before it.
   */
  default void forEachSorted(
      List<? extends ToDoubleFunction<? super R>> keys, Consumer<? super R> action) {
    Comparator<R> order = Comparator.comparingInt(unused -> 0);
    for (ToDoubleFunction<? super R> key : keys) {
      order = order.thenComparingDouble(key);
    }
    forEachSortedWith(order, action);
  }

  /**
   * Visits every row in a comparator's order, ties in the order of their handles. It makes an
   * object for each row, so sort by keys where you can.
   */
  default void forEachSortedWith(Comparator<? super R> order, Consumer<? super R> action) {
    entities().stream().sorted().map(this::get).sorted(order).forEachOrdered(action);
  }

  /**
   * Returns the row with the least key, if any entity matches. Ties go to the lowest handle, and
   * NaN loses to any number.
   */
  default Optional<R> minBy(ToDoubleFunction<? super R> key) {
    return entities().stream().sorted().map(this::get).min(Comparator.comparingDouble(key));
  }

  /** As {@link #minBy}, for the greatest key. */
  default Optional<R> maxBy(ToDoubleFunction<? super R> key) {
    given(key, "key");
    return minBy(row -> -key.applyAsDouble(row));
  }

  /**
   * Visits every row in a random order, which is that of {@link Rng#shuffle} on {@link #entities}.
   */
  default void forEachShuffled(Rng rng, Consumer<? super R> action) {
    List<Entity> all = new ArrayList<>(entities());
    rng.shuffle(all);
    all.forEach(entity -> action.accept(get(entity)));
  }

  /** Visits the matching rows as ranges of raw arrays. */
  void forEachBlock(Consumer<? super Block> action);

  /**
   * A range of rows that lie side by side. The generated views give its arrays: {@code
   * PositionRef.xArray(block)} to read, and {@code PositionMut.xArray(block)} to write, which marks
   * the block as changed. It is valid only while it is visited.
   */
  interface Block {
    /** Returns the first index of the range. */
    int from();

    /** Returns the index after the last. */
    int to();

    /** Returns the handle of the entity at an index, as by {@link Entity#toLong()}. */
    long entity(int index);

    /** Returns whether the block has arrays of a component; an optional one may be absent. */
    boolean has(Class<?> type);
  }
}
