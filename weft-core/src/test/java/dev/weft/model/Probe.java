package dev.weft.model;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.Selection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A random query that is kept across operations, with what the model says that it matches. */
final class Probe {
  private final Episode episode;
  private final Filter filter;
  private final Kind first;
  private Selection.Of2<Object, Object> query;
  private Comparator<Entity> order = Comparator.comparingInt(entity -> 0);

  Probe(Episode episode) {
    this.episode = episode;
    filter = new Filter(episode, Filter.Asks.TICKS);
    first = filter.first;
    query = filter.select(episode.world::query);
    addOrder(episode.rng, episode.kind(ChildOf.class));
  }

  private void addOrder(Rng rng, @Nullable Kind childOf) {
    if (first.isNumber() && rng.chance(0.4)) {
      Key key = Key.pick(rng);
      query =
          rng.nextBoolean()
              ? query.sortedBy(first.type, key::of)
              : query.sortedWith(first.type, key.ascending());
      order = by(key.ascending());
      for (int i = rng.nextInt(3); i > 0; i--) {
        Key next = Key.pick(rng);
        query = query.thenBy(first.type, next::of);
        order = order.thenComparing(by(next.ascending()));
      }
      order = order.thenComparing(Comparator.naturalOrder());
    } else if (childOf != null && rng.chance(0.25)) {
      query = query.parentFirst();
      order = Comparator.comparingInt(entity -> episode.model.ancestors(entity, childOf).size());
    }
  }

  private Comparator<Entity> by(Comparator<Object> values) {
    return Comparator.comparing(entity -> episode.model.value(entity, first), values);
  }

  void check() {
    List<Entity> expected = episode.world.entities().stream().filter(filter).sorted(order).toList();
    List<Entity> visited = new ArrayList<>();
    query.forEach(
        (entity, a, b) -> {
          visited.add(entity);
          Comparison.same(a, episode.model.value(entity, first), query);
          Comparison.same(b, episode.model.value(entity, filter.second), query);
        });
    Comparison.same(visited, expected, query);
    Comparison.same(query.entities(), expected, query);
    Comparison.same(query.count(), expected.size(), query);
    Comparison.same(query.first(), expected.stream().findFirst(), query);
    Entity any = episode.entity();
    Comparison.same(query.contains(any), expected.contains(any), query);
    if (first.isNumber() && episode.rng.chance(0.1)) {
      checkExtremes(expected, Key.pick(episode.rng));
    }
  }

  private void checkExtremes(List<Entity> matches, Key key) {
    Comparison.same(
        query.minBy(first.type, key::of),
        matches.stream().min(by(key.ascending()).thenComparing(Comparator.naturalOrder())),
        "the least of " + key);
    Comparison.same(
        query.maxBy(first.type, key::of),
        matches.stream().min(by(key.descending()).thenComparing(Comparator.naturalOrder())),
        "the greatest of " + key);
  }
}
