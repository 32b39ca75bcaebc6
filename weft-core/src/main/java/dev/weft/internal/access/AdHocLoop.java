package dev.weft.internal.access;

import dev.weft.Entity;
import dev.weft.internal.base.LongList;
import dev.weft.internal.query.LeastKey;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.Refusals;
import dev.weft.runtime.Column;
import dev.weft.runtime.Cursor;
import dev.weft.runtime.Rows;
import dev.weft.runtime.View;
import dev.weft.runtime.Views;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ObjLongConsumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The one loop that all ad-hoc selections run. */
final class AdHocLoop {
  /** Gets the fetched values, null where there is none, and may return a new first one. */
  interface Body {
    @Nullable Object visit(
        Entity entity, @Nullable Object a, @Nullable Object b, @Nullable Object c);
  }

  private enum Fetch {
    VALUE,
    REF,
    MUT
  }

  final Rows rows;

  private final Selector selector;
  private final Fetch[] fetches;
  private final boolean lends;

  AdHocLoop(Selector selector) {
    this.selector = selector;
    rows = selector.rows();
    fetches = new Fetch[selector.fetched().size()];
    Arrays.setAll(
        fetches,
        t -> !selector.isView(t) ? Fetch.VALUE : selector.isMutView(t) ? Fetch.MUT : Fetch.REF);
    lends = Arrays.stream(fetches).anyMatch(fetch -> fetch != Fetch.VALUE);
  }

  boolean isOrdered() {
    return selector.order() != Selector.Order.TABLES && selector.order() != Selector.Order.PARALLEL;
  }

  void run(Body body) {
    if (selector.order() == Selector.Order.PARALLEL) {
      rows.runParallel(cursor -> walk(cursor, body), false);
    } else {
      try (Cursor cursor =
          selector.order() == Selector.Order.PARENT_FIRST ? rows.openParentFirst() : rows.open()) {
        sort(cursor);
        walk(cursor, body);
      }
    }
  }

  List<Entity> entities() {
    if (!isOrdered()) {
      return rows.entities();
    }
    LongList found = new LongList();
    run(
        (entity, a, b, c) -> {
          found.add(entity.toLong());
          return null;
        });
    return Handles.list(found.toArray());
  }

  /** The entity with the least of the first key, which is a number, or none. */
  long least() {
    Selector.Key key = selector.keys().get(0);
    ToDoubleFunction<Object> number = Objects.requireNonNull(key.number());
    LeastKey least = new LeastKey();
    try (Cursor cursor = rows.open()) {
      forEachValue(
          cursor, key.term(), (value, entity) -> least.offer(entity, number.applyAsDouble(value)));
    }
    return least.entity();
  }

  private void sort(Cursor cursor) {
    List<Selector.Key> keys = selector.keys();
    for (int i = 0; i < keys.size(); i++) {
      if (i == 0) {
        cursor.beginKeys();
      } else {
        cursor.beginTieBreak();
      }
      Selector.Key key = keys.get(i);
      ToDoubleFunction<Object> number = key.number() != null ? key.number() : ranks(key);
      while (cursor.next()) {
        Object column = Objects.requireNonNull(cursor.column(key.term()));
        for (int at = cursor.from(); at < cursor.to(); at++) {
          Object value = Cursor.value(column, row(cursor, key.term(), at));
          cursor.key(entity(cursor, at), number.applyAsDouble(value));
        }
      }
    }
    if (!keys.isEmpty()) {
      cursor.restartSorted();
    } else if (selector.rng() != null) {
      cursor.restartShuffled(selector.rng());
    }
  }

  /**
   * Turns a comparator into a key: a value's position among all the values, once they are sorted.
   */
  private ToDoubleFunction<Object> ranks(Selector.Key key) {
    Comparator<Object> order = Objects.requireNonNull(key.order());
    List<Object> values = new ArrayList<>();
    try (Cursor cursor = rows.open()) {
      forEachValue(cursor, key.term(), (value, entity) -> values.add(value));
    }
    values.sort(order);
    // The search takes one path for all values that compare as equal, so they get one rank.
    return value -> Collections.binarySearch(values, value, order);
  }

  private static void forEachValue(Cursor cursor, int term, ObjLongConsumer<Object> action) {
    while (cursor.next()) {
      Object column = Objects.requireNonNull(cursor.column(term));
      for (int at = cursor.from(); at < cursor.to(); at++) {
        action.accept(Cursor.value(column, row(cursor, term, at)), entity(cursor, at));
      }
    }
  }

  private void walk(Cursor cursor, Body body) {
    while (cursor.next()) {
      Object first = cursor.column(0);
      Object second = fetches.length > 1 ? cursor.column(1) : null;
      Object third = fetches.length > 2 ? cursor.column(2) : null;
      for (int at = cursor.from(), to = cursor.to(); at < to; at++) {
        long entity = entity(cursor, at);
        Object a = fetch(cursor, 0, first, at);
        Object result =
            body.visit(
                Entity.fromLong(entity),
                a,
                fetch(cursor, 1, second, at),
                fetch(cursor, 2, third, at));
        if (result != null) {
          if (a == null || first == null) {
            throw Refusals.missing(entity, selector.spec().terms().get(0).type());
          }
          cursor.write(first, row(cursor, 0, at), result);
        }
        if (lends) {
          cursor.passed();
        }
      }
    }
  }

  private static long entity(Cursor cursor, int at) {
    return cursor.entities()[cursor.dense() ? at : cursor.rows()[at]];
  }

  private static int row(Cursor cursor, int term, int at) {
    return cursor.dense() ? at : cursor.rows(term)[at];
  }

  private @Nullable Object fetch(Cursor cursor, int term, @Nullable Object column, int at) {
    int row = column == null ? -1 : row(cursor, term, at);
    if (column == null || row < 0) {
      return null;
    }
    if (fetches[term] == Fetch.VALUE) {
      return Cursor.value(column, row);
    }
    View view = cursor.lend(((Column<?>) column).newView(fetches[term] == Fetch.MUT), column);
    Views.move(view, row);
    return view;
  }
}
