package dev.weft.internal.query;

import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Marks;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Store;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The part of a query that a table cannot answer: sparse types, and related entities. */
final class RowFilter {
  /** Whether there is any such part. */
  final boolean applies;

  /** Whether the answer can change without a structural change. */
  final boolean volatileAnswer;

  /** Whether an entity that is in no sparse set must be looked at too. */
  final boolean looksAtEveryRow;

  final SparseSet[] required;

  /** Every sparse set that may change the answer for its members. */
  final SparseSet[] involved;

  private final Matcher matcher;
  private final SparseSet[] excluded;
  private final ComponentType<?>[][] anyOf;
  private final @Nullable SparseSet[] stamped;
  private final int[] related;

  RowFilter(
      Matcher matcher,
      List<ComponentType<?>> required,
      List<ComponentType<?>> excluded,
      List<List<ComponentType<?>>> anyOf) {
    this.matcher = matcher;
    this.required = sets(required.stream());
    this.excluded = sets(excluded.stream());
    this.anyOf =
        anyOf.stream()
            .filter(group -> sets(group.stream()).length > 0)
            .map(group -> group.toArray(new ComponentType<?>[0]))
            .toArray(ComponentType<?>[][]::new);
    involved = sets(Stream.concat(excluded.stream(), anyOf.stream().flatMap(List::stream)));
    Spec spec = matcher.spec;
    stamped = new SparseSet[spec.since().size()];
    for (int i = 0; i < stamped.length; i++) {
      stamped[i] = matcher.store.types.of(spec.since().get(i).type()).sparse;
    }
    related =
        java.util.stream.IntStream.range(0, matcher.via.length)
            .filter(term -> matcher.via[term] != null && !spec.terms().get(term).optional())
            .toArray();
    looksAtEveryRow = related.length > 0;
    applies = this.required.length > 0 || involved.length > 0 || looksAtEveryRow;
    volatileAnswer = Arrays.stream(stamped).anyMatch(Objects::nonNull);
  }

  private static SparseSet[] sets(Stream<ComponentType<?>> types) {
    return types.map(type -> type.sparse).filter(Objects::nonNull).toArray(SparseSet[]::new);
  }

  /** The answer for an entity of this table that is in none of the sparse sets. */
  boolean acceptsOutsider(int table) {
    if (required.length > 0) {
      return false;
    }
    for (ComponentType<?>[] group : anyOf) {
      boolean any = false;
      for (ComponentType<?> type : group) {
        any |= type.column(table) != null;
      }
      if (!any) {
        return false;
      }
    }
    return true;
  }

  boolean accepts(long entity, int table, long[] since) {
    Store store = matcher.store;
    for (SparseSet set : required) {
      if (set.row(entity) < 0) {
        return false;
      }
    }
    for (SparseSet set : excluded) {
      if (set.row(entity) >= 0) {
        return false;
      }
    }
    for (ComponentType<?>[] group : anyOf) {
      boolean any = false;
      for (ComponentType<?> type : group) {
        any |= type.row(entity, table, store.entities) >= 0;
      }
      if (!any) {
        return false;
      }
    }
    for (int term : related) {
      if (!store.has(matcher.holder(term, entity), matcher.types[term])) {
        return false;
      }
    }
    for (int i = 0; i < stamped.length; i++) {
      SparseSet set = stamped[i];
      if (set != null) {
        Marks marks =
            matcher.spec.since().get(i).added() ? set.columns[0].added : set.columns[0].changed;
        if (marks.get(set.row(entity)) <= store.ticks.stampOf(since[i])) {
          return false;
        }
      }
    }
    return true;
  }
}
