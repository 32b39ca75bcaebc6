package dev.weft.internal.rules;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.spi.Handles;
import java.util.Arrays;

/** Doubly linked lists of links, one for each owner. Links count from 1, and 0 is none. */
final class LinkLists {
  private static final int STRIDE = 4;

  /** By link: the next, the previous, and the halves of its far end, in one line of the cache. */
  private int[] nodes = new int[0];

  /** By owner: the first, and then the last. */
  private int[] ends = new int[0];

  /** Makes the room that {@link #append} needs. */
  void cover(int owner, int link) {
    if (2 * owner >= ends.length) {
      ends = Arrays.copyOf(ends, 2 * Capacity.atLeast(owner + 1));
    }
    if (STRIDE * link >= nodes.length) {
      nodes = Arrays.copyOf(nodes, STRIDE * Capacity.atLeast(link + 1));
    }
  }

  int first(int owner) {
    return 2 * owner < ends.length ? ends[2 * owner] : 0;
  }

  int last(int owner) {
    return 2 * owner < ends.length ? ends[2 * owner + 1] : 0;
  }

  int next(int link) {
    return nodes[STRIDE * link];
  }

  int previous(int link) {
    return nodes[STRIDE * link + 1];
  }

  /** The entity that a link was appended with. */
  long farEnd(int link) {
    return Handles.of(nodes[STRIDE * link + 2], nodes[STRIDE * link + 3]);
  }

  void append(int owner, int link, long farEnd) {
    nodes[STRIDE * link + 2] = Handles.index(farEnd);
    nodes[STRIDE * link + 3] = Handles.generation(farEnd);
    join(owner, last(owner), link);
    join(owner, link, 0);
  }

  void remove(int owner, int link) {
    join(owner, previous(link), next(link));
  }

  private void join(int owner, int before, int after) {
    if (before == 0) {
      ends[2 * owner] = after;
    } else {
      nodes[STRIDE * before] = after;
    }
    if (after == 0) {
      ends[2 * owner + 1] = before;
    } else {
      nodes[STRIDE * after + 1] = before;
    }
  }

  void clear() {
    Arrays.fill(ends, 0);
  }
}
