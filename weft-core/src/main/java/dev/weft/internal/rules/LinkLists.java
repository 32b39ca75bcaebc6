package dev.weft.internal.rules;

import dev.weft.internal.base.Capacity;
import java.util.Arrays;

/** Doubly linked lists of links, one for each owner. Links count from 1, and 0 is none. */
final class LinkLists {
  /** By link: the next, and then the previous. */
  private int[] neighbours = new int[0];

  /** By owner: the first, and then the last. */
  private int[] ends = new int[0];

  /** Makes the room that {@link #append} needs. */
  void cover(int owner, int link) {
    if (2 * owner >= ends.length) {
      ends = Arrays.copyOf(ends, 2 * Capacity.atLeast(owner + 1));
    }
    if (2 * link >= neighbours.length) {
      neighbours = Arrays.copyOf(neighbours, 2 * Capacity.atLeast(link + 1));
    }
  }

  int first(int owner) {
    return 2 * owner < ends.length ? ends[2 * owner] : 0;
  }

  int last(int owner) {
    return 2 * owner < ends.length ? ends[2 * owner + 1] : 0;
  }

  int next(int link) {
    return neighbours[2 * link];
  }

  int previous(int link) {
    return neighbours[2 * link + 1];
  }

  void append(int owner, int link) {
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
      neighbours[2 * before] = after;
    }
    if (after == 0) {
      ends[2 * owner + 1] = before;
    } else {
      neighbours[2 * after + 1] = before;
    }
  }

  void clear() {
    Arrays.fill(ends, 0);
  }
}
