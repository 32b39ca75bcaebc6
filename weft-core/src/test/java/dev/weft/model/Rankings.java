package dev.weft.model;

import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.Query;
import dev.weft.Row;
import dev.weft.behaviour.ColumnCRef;
import dev.weft.behaviour.Parts.ColumnC;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Checks the orders and the extremes of a row type, whose loops are generated. */
final class Rankings {
  @Row
  interface Ranked {
    Entity entity();

    ColumnCRef c();
  }

  private final Episode episode;
  private final Kind kind;
  private final Kind disabled;

  Rankings(Episode episode) {
    this.episode = episode;
    kind = episode.kind(ColumnC.class);
    disabled = episode.kind(Disabled.class);
  }

  void check() {
    Query<Ranked> rows = episode.world.rows(Ranked.class);
    Key first = Key.pick(episode.rng);
    Key second = Key.pick(episode.rng);
    Comparator<Object> both = first.ascending().thenComparing(second.ascending());
    List<Entity> visited = new ArrayList<>();
    if (episode.rng.nextBoolean()) {
      rows.forEachSorted(List.of(ofRow(first), ofRow(second)), row -> visited.add(row.entity()));
    } else {
      rows.forEachSortedWith(
          Comparator.comparing(row -> row.c().get(), both), row -> visited.add(row.entity()));
    }
    Comparison.same(visited, sorted(both), "rows by " + first + " and " + second);
    Comparison.same(
        rows.minBy(ofRow(first)).map(Ranked::entity),
        sorted(first.ascending()).stream().findFirst(),
        "the least row by " + first);
    Comparison.same(
        rows.maxBy(ofRow(first)).map(Ranked::entity),
        sorted(first.descending()).stream().findFirst(),
        "the greatest row by " + first);
  }

  private static ToDoubleFunction<Ranked> ofRow(Key key) {
    return row -> key.of(row.c().get());
  }

  // The model lists entities by handle, and the sort is stable.
  private List<Entity> sorted(Comparator<Object> order) {
    Model model = episode.model;
    return model.holders(kind, value -> true).stream()
        .filter(entity -> model.cell(entity, disabled) == null)
        .sorted(Comparator.comparing(entity -> model.value(entity, kind), order))
        .toList();
  }
}
