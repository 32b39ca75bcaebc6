package dev.weft.model;

import dev.weft.ChildOf;
import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.Selection;
import dev.weft.behaviour.Parts.Num;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A random query that is kept across operations, with what the model says that it matches. */
final class Probe {
  private final Episode episode;
  private final Kind first;
  private final Kind second;
  private final List<Predicate<Entity>> tests = new ArrayList<>();
  private final Set<Kind> named = new HashSet<>();
  private Selection.Of2<Object, Object> query;
  private Comparator<Entity> order = Comparator.comparingInt(entity -> 0);

  Probe(Episode episode) {
    this.episode = episode;
    Rng rng = episode.rng;
    first = episode.kind();
    second = rng.pick(episode.kinds.stream().filter(kind -> kind != first).toList());
    query = episode.world.query(first.type, second.type);
    tests.add(has(first));
    named.addAll(List.of(first, second));
    if (rng.chance(0.8)) {
      query = query.optional(second.type);
    } else {
      tests.add(has(second));
    }
    for (int i = rng.nextInt(3); i > 0; i--) {
      addFilter(rng, rng.nextBoolean() ? first : episode.kind());
    }
    Kind disabled = episode.kind(Disabled.class);
    if (rng.chance(0.3)) {
      query = query.includeDisabled();
    } else if (!named.contains(disabled)) {
      tests.add(has(disabled).negate());
    }
    addOrder(rng, episode.kind(ChildOf.class));
  }

  private Predicate<Entity> has(Kind kind) {
    return entity -> episode.model.cell(entity, kind) != null;
  }

  private void addFilter(Rng rng, Kind kind) {
    Kind other = episode.kind();
    long since = episode.model.tick + rng.nextInt(-8, 3);
    switch (rng.nextInt(5)) {
      case 0 -> narrow(query.with(other.type), has(other), other);
      case 1 -> narrow(query.without(other.type), has(other).negate());
      case 2 -> narrow(query.anyOf(kind.type, other.type), has(kind).or(has(other)), kind, other);
      case 3 ->
          narrow(
              query.addedSince(kind.type, since),
              has(kind).and(entity -> episode.model.cell(entity, kind).added() > since),
              kind);
      default ->
          narrow(
              query.changedSince(kind.type, since),
              has(kind).and(entity -> episode.model.cell(entity, kind).changed() > since),
              kind);
    }
  }

  private void narrow(Selection.Of2<Object, Object> next, Predicate<Entity> test, Kind... wanted) {
    query = next;
    tests.add(test);
    named.addAll(List.of(wanted));
  }

  private void addOrder(Rng rng, @Nullable Kind childOf) {
    if (first.isNumber() && rng.chance(0.4)) {
      query = query.sortedBy(first.type, value -> ((Num) value).n());
      order =
          Comparator.<Entity>comparingInt(entity -> ((Num) episode.model.value(entity, first)).n())
              .thenComparing(Comparator.naturalOrder());
    } else if (childOf != null && rng.chance(0.25)) {
      query = query.parentFirst();
      order = Comparator.comparingInt(entity -> episode.model.ancestors(entity, childOf).size());
    }
  }

  void check() {
    List<Entity> expected =
        episode.world.entities().stream()
            .filter(entity -> tests.stream().allMatch(test -> test.test(entity)))
            .sorted(order)
            .toList();
    List<Entity> visited = new ArrayList<>();
    query.forEach(
        (entity, a, b) -> {
          visited.add(entity);
          Comparison.same(a, episode.model.value(entity, first), query);
          Comparison.same(b, episode.model.value(entity, second), query);
        });
    Comparison.same(visited, expected, query);
    Comparison.same(query.entities(), expected, query);
    Comparison.same(query.count(), expected.size(), query);
    Comparison.same(query.first(), expected.stream().findFirst(), query);
    Entity any = episode.entity();
    Comparison.same(query.contains(any), expected.contains(any), query);
  }
}
