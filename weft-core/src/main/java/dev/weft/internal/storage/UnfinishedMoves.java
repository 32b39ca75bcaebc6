package dev.weft.internal.storage;

import dev.weft.internal.spi.IntList;

/**
 * The edges on which moves wait for their values to be copied. A table takes part in one of them at
 * a time, so they can be finished in any order.
 */
final class UnfinishedMoves {
  private final Tables tables;

  /** The ids of the edges' sources. Some may have been finished since. */
  private final IntList sources = new IntList();

  UnfinishedMoves(Tables tables) {
    this.tables = tables;
  }

  /** Makes ready for one more move to wait on an edge. */
  @SuppressWarnings("ReferenceEquality")
  void expect(Edge edge) {
    if (edge.from.unfinished != edge) {
      finish(edge.from);
      finish(edge.to);
      sources.add(edge.from.id);
      edge.from.unfinished = edge;
      edge.to.unfinished = edge;
    }
    edge.expectWaiting();
  }

  void finishAll() {
    while (sources.size() > 0) {
      finish(tables.get(sources.pop()));
    }
  }

  /** A column that an edge adds is filled at once, so it needs nothing finished. */
  void finishFor(int table, ComponentType<?> type) {
    Edge edge = tables.get(table).unfinished;
    if (edge != null && type.column(edge.from.id) != null) {
      finish(edge.from);
    }
  }

  private static void finish(Table table) {
    Edge edge = table.unfinished;
    if (edge != null) {
      edge.from.unfinished = null;
      edge.to.unfinished = null;
      edge.copyWaiting();
    }
  }
}
