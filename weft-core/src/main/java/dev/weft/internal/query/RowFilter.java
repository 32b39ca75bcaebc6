package dev.weft.internal.query;

import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Marks;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Store;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The part of a query that a table cannot answer: sparse types, values and related entities. */
final class RowFilter {
  /** Whether there is any such part. */
  final boolean applies;

  /** Whether it asks which entities have some sparse type. */
  final boolean hasSets;

  /** Whether a write can change its answer. */
  final boolean followsWrites;

  final ValueFilters values;

  final SparseSet[] required;
  final SparseSet[] excluded;

  /** The groups that have a sparse type among them. */
  final ComponentType<?>[][] anyOf;

  /** The terms that an entity's target must have. */
  final int[] related;

  private final Matcher matcher;
  private final SparseSet[] all;
  private final @Nullable SparseSet[] stamped;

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
    all = sets(Stream.concat(Stream.of(required, excluded), anyOf.stream()).flatMap(List::stream));
    QuerySpec spec = matcher.spec;
    stamped = new SparseSet[spec.since().size()];
    for (int i = 0; i < stamped.length; i++) {
      QuerySpec.Since filter = spec.since().get(i);
      stamped[i] =
          filter.isAnyOfSeveral() ? null : matcher.store.types.of(filter.types().get(0)).sparse;
    }
    related =
        IntStream.range(0, matcher.via.length)
            .filter(term -> matcher.via[term] != null && !spec.terms().get(term).optional())
            .toArray();
    hasSets = all.length > 0;
    values = new ValueFilters(matcher.store, spec);
    followsWrites = values.any() || Arrays.stream(stamped).anyMatch(Objects::nonNull);
    applies = hasSets || related.length > 0 || values.any();
  }

  private static SparseSet[] sets(Stream<ComponentType<?>> types) {
    return types.map(type -> type.sparse).filter(Objects::nonNull).toArray(SparseSet[]::new);
  }

  /** Grows whenever one of the sparse sets gains or loses a member. */
  long setsVersion() {
    long sum = 0;
    for (SparseSet set : all) {
      sum += set.layoutVersion();
    }
    return sum;
  }

  boolean accepts(long entity, int table, long[] since) {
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
        any |= type.isOn(entity, table);
      }
      if (!any) {
        return false;
      }
    }
    return hasRelated(entity)
        && passesTicks(entity, since)
        && (!values.any() || values.accepts(entity, table, since));
  }

  boolean hasRelated(long entity) {
    for (int term : related) {
      if (!matcher.store.has(matcher.holder(term, entity), matcher.types[term])) {
        return false;
      }
    }
    return true;
  }

  /** For an entity that is in all of the required sets. */
  boolean passesTicks(long entity, long[] since) {
    Store store = matcher.store;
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
