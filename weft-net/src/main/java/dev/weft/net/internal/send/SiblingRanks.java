package dev.weft.net.internal.send;

import dev.weft.internal.spi.WorldAccess.LinkOrder;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Numbers the sources of one relationship so that the numbers rise among each target's. A client
 * can then order whichever of them it sees. A source keeps its number while that still fits.
 */
final class SiblingRanks {
  private final BitSet targets = new BitSet();
  private final LinkOrder order;
  private int[] ranks = new int[0];

  SiblingRanks(LinkOrder order) {
    this.order = order;
  }

  int of(int source) {
    return source < ranks.length ? ranks[source] : 0;
  }

  /** Notes that a source may have been attached anew. */
  void written(int source) {
    if (order.target(source) >= 0) {
      targets.set(order.target(source));
    }
  }

  /** Renumbers where it must, and marks those sources in an array by slot. */
  void update(int[] stale, int mark) {
    if (ranks.length < stale.length) {
      ranks = Arrays.copyOf(ranks, stale.length);
    }
    for (int target = targets.nextSetBit(0); target >= 0; target = targets.nextSetBit(target + 1)) {
      int before = -1;
      for (int source = order.first(target); source >= 0; source = order.next(source)) {
        if (before != -1 && Integer.compareUnsigned(ranks[source], before) <= 0) {
          ranks[source] = before + 1;
          stale[source] |= mark;
        }
        before = ranks[source];
      }
    }
    targets.clear();
  }
}
