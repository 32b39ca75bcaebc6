package dev.weft.runtime;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Entity;
import dev.weft.Query;
import dev.weft.Rng;
import dev.weft.Row;
import dev.weft.WeftException;
import dev.weft.internal.query.LeastKey;
import dev.weft.internal.query.QuerySpec;
import dev.weft.internal.query.Scope;
import dev.weft.internal.query.Scoped;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.value.Reflect;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The base of a row type's generated query. Whatever calls a user's lambda for each row is
 * abstract, so that every parameter can have its own copy, in which the JIT sees one lambda. It
 * follows the thread rules of {@link Query}.
 *
 * @param <R> the row type
 */
public abstract class RowQuery<R> implements Query<R> {
  // Keeps subclasses from inheriting Query.Block, which would hide a user's type of that name.
  @SuppressWarnings("unused")
  private interface Block {}

  private final Rows rows;
  final Walks walks;

  /** Makes a query and declares its access; see {@link Rows#of}. */
  protected RowQuery(Object params, Terms terms) {
    rows = Rows.of(params, terms);
    walks = new Walks(rows);
  }

  /** For the engine: finds and creates the generated query of a row type. */
  @SuppressWarnings({"exports", "unchecked"})
  public static <R> Query<R> create(Scope scope, Class<R> type) {
    if (!type.isAnnotationPresent(Row.class)) {
      throw new WeftException(
          "not-a-row",
          type.getName() + " is not a row type.",
          "Declare an interface with @Row; for a single component, use query(type).");
    }
    Scoped params = () -> scope;
    Query<R> query = Reflect.generated(type, "Rows", RowQuery.class, params);
    if (query == null) {
      throw Reflect.notGenerated(type, "Rows");
    }
    return query;
  }

  /** For the engine: what a row type's query asks for. */
  @SuppressWarnings("exports")
  public static QuerySpec specOf(Scope scope, Class<?> type) {
    return ((RowQuery<?>) create(scope, type)).rows.matcher.spec;
  }

  /** Returns a new row for an entity that matches. */
  protected abstract R fetch(Rows rows, long entity);

  /** Visits the rows of a dense cursor. */
  protected abstract void dense(Cursor cursor, Consumer<? super R> action);

  /** Visits the rows of a gathered cursor. */
  protected abstract void gathered(Cursor cursor, Consumer<? super R> action);

  /** Visits the rows of a sorted cursor that is not guarded. */
  protected void sorted(Cursor cursor, Consumer<? super R> action) {
    gathered(cursor, action);
  }

  /** Visits the rows of a guarded cursor. */
  protected abstract void guarded(Cursor cursor, Consumer<? super R> action);

  /** Returns an action that passes each row's value to {@link Cursor#measured}. */
  protected abstract Consumer<R> measuring(Cursor cursor, ToDoubleFunction<? super R> value);

  /** Opens a walk, if the rows allow one. Only for a query that its system will {@link #settle}. */
  protected final @Nullable Walk openWalk() {
    return walks.open();
  }

  /** Marks the last writes of iterators, and takes back those that were dropped. */
  public final void settle() {
    walks.settle();
  }

  private void visit(Cursor cursor, Consumer<? super R> action) {
    if (cursor.dense()) {
      dense(cursor, action);
    } else if (cursor.guarded()) {
      guarded(cursor, action);
    } else {
      gathered(cursor, action);
    }
  }

  @Override
  public final int count() {
    return rows.count();
  }

  @Override
  public final boolean isEmpty() {
    return rows.first() == Handles.NONE;
  }

  @Override
  public final List<Entity> entities() {
    return rows.entities();
  }

  @Override
  public final Optional<R> first() {
    long entity = rows.first();
    return entity == Handles.NONE ? Optional.empty() : Optional.of(fetch(rows, entity));
  }

  @Override
  public final R single() {
    return fetch(rows, rows.single());
  }

  @Override
  public final boolean contains(Entity entity) {
    return rows.contains(given(entity, "entity").toLong());
  }

  @Override
  public final R get(Entity entity) {
    rows.require(given(entity, "entity").toLong());
    return fetch(rows, entity.toLong());
  }

  @Override
  public final Optional<R> find(Entity entity) {
    return contains(entity) ? Optional.of(fetch(rows, entity.toLong())) : Optional.empty();
  }

  @Override
  public final void forEach(Consumer<? super R> action) {
    given(action, "action");
    try (Cursor cursor = rows.open()) {
      visit(cursor, action);
    }
  }

  @Override
  public final void forEachParallel(Consumer<? super R> action) {
    given(action, "action");
    rows.runParallel(cursor -> visit(cursor, action), false);
  }

  @Override
  public final double sumParallel(ToDoubleFunction<? super R> value) {
    given(value, "value");
    return rows.sumParallel(cursor -> visit(cursor, measuring(cursor, value)), false);
  }

  /** Gives each chunk a result of its own, and merges those in any order. */
  private <A> A reduce(Supplier<A> empty, BiConsumer<A, R> add, BiConsumer<A, A> merge) {
    A total = empty.get();
    rows.runParallel(
        cursor -> {
          A part = empty.get();
          visit(cursor, row -> add.accept(part, row));
          synchronized (total) {
            merge.accept(total, part);
          }
        },
        false);
    return total;
  }

  @Override
  public final OptionalDouble minParallel(ToDoubleFunction<? super R> value) {
    given(value, "value");
    DoubleSummaryStatistics all =
        reduce(
            DoubleSummaryStatistics::new,
            (part, row) -> part.accept(value.applyAsDouble(row)),
            DoubleSummaryStatistics::combine);
    return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getMin());
  }

  @Override
  public final <K extends Comparable<? super K>> SortedMap<K, Integer> countByParallel(
      Function<? super R, K> key) {
    given(key, "key");
    Map<K, int[]> all =
        reduce(
            HashMap::new,
            (part, row) -> part.computeIfAbsent(key.apply(row), absent -> new int[1])[0]++,
            (total, part) ->
                part.forEach(
                    (each, count) ->
                        total.computeIfAbsent(each, absent -> new int[1])[0] += count[0]));
    SortedMap<K, Integer> counts = new TreeMap<>();
    all.forEach((each, count) -> counts.merge(given(each, "key"), count[0], Integer::sum));
    return counts;
  }

  @Override
  public final int[] histogramParallel(
      ToDoubleFunction<? super R> value, double min, double max, int bins) {
    given(value, "value");
    if (bins < 1 || min >= max || !Double.isFinite(max - min)) {
      throw new WeftException(
          "bad-range",
          "A histogram cannot have " + bins + " bins from " + min + " to " + max + ".",
          "Give at least one bin, and a finite range whose end is above its start.");
    }
    return reduce(
        () -> new int[bins],
        (part, row) -> {
          double measured = value.applyAsDouble(row);
          if (measured >= min && measured <= max) {
            part[Math.min(bins - 1, (int) ((measured - min) * bins / (max - min)))]++;
          }
        },
        (total, part) -> Arrays.setAll(total, bin -> total[bin] + part[bin]));
  }

  @Override
  public final void forEachShuffled(Rng rng, Consumer<? super R> action) {
    given(rng, "rng");
    given(action, "action");
    try (Cursor cursor = rows.open()) {
      cursor.restartShuffled(rng);
      visitSorted(cursor, action);
    }
  }

  @Override
  public final void forEachParentFirst(Consumer<? super R> action) {
    given(action, "action");
    try (Cursor cursor = rows.openParentFirst()) {
      visit(cursor, action);
    }
  }

  @Override
  public final void forEachSorted(ToDoubleFunction<? super R> key, Consumer<? super R> action) {
    given(key, "key");
    given(action, "action");
    try (Cursor cursor = rows.open()) {
      cursor.beginKeys();
      visit(cursor, measuring(cursor, key));
      cursor.restartSorted();
      visitSorted(cursor, action);
    }
  }

  @Override
  public final void forEachSorted(
      List<? extends ToDoubleFunction<? super R>> keys, Consumer<? super R> action) {
    given(keys, "keys").forEach(key -> given(key, "keys"));
    given(action, "action");
    try (Cursor cursor = rows.open()) {
      cursor.beginKeys();
      visit(cursor, measuring(cursor, keys.isEmpty() ? row -> 0 : keys.get(0)));
      for (int i = 1; i < keys.size(); i++) {
        cursor.beginTieBreak();
        visit(cursor, measuring(cursor, keys.get(i)));
      }
      cursor.restartSorted();
      visitSorted(cursor, action);
    }
  }

  private void visitSorted(Cursor cursor, Consumer<? super R> action) {
    if (cursor.guarded()) {
      guarded(cursor, action);
    } else {
      sorted(cursor, action);
    }
  }

  @Override
  @SuppressWarnings("try") // The cursor only holds off structural changes.
  public final void forEachSortedWith(Comparator<? super R> order, Consumer<? super R> action) {
    given(order, "order");
    given(action, "action");
    try (Cursor unused = rows.openDense()) {
      entities().stream()
          .sorted()
          .map(entity -> fetch(rows, entity.toLong()))
          .sorted(order)
          .forEachOrdered(action);
    }
  }

  @Override
  public final Optional<R> minBy(ToDoubleFunction<? super R> key) {
    given(key, "key");
    long entity;
    try (Cursor cursor = rows.open()) {
      LeastKey least = cursor.beginLeast();
      visit(cursor, measuring(cursor, key));
      entity = least.entity();
    }
    return entity == Handles.NONE ? Optional.empty() : Optional.of(fetch(rows, entity));
  }

  @Override
  public final void forEachBlock(Consumer<? super Query.Block> action) {
    given(action, "action");
    try (Cursor cursor = rows.openDense()) {
      cursor.blocks().visit(action);
    }
  }

  @Override
  public final String toString() {
    return "Query[" + rows.matcher.spec + "]";
  }
}
