package dev.weft.internal.storage;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.Counter;
import dev.weft.internal.base.IntList;
import java.util.Arrays;

/**
 * The reverse index of one relationship: for each target, a ring of its sources in the order
 * attached. Everything is by entity index, plus one, so that zero means none.
 */
public final class Links {
  private static final int STRIDE = 4;
  private static final int FIRST = 0;
  private static final int TARGET = 1;
  private static final int NEXT = 2;
  private static final int PREVIOUS = 3;

  private final Counter version;
  private int[] nodes = new int[0];

  /** The counter is bumped on every change. */
  public Links(Counter version) {
    this.version = version;
  }

  /** The index of a source's target, or -1. */
  public int target(int source) {
    return read(source, TARGET);
  }

  /** The index of a target's first source, or -1. */
  public int first(int target) {
    return read(target, FIRST);
  }

  /** The index of the source attached after this one, or -1. */
  public int next(int source) {
    int next = read(source, NEXT);
    return next == first(target(source)) ? -1 : next;
  }

  /** Pushes a target's sources on a stack, so that they come off in the order attached. */
  public void pushSources(int target, IntList stack) {
    int first = first(target);
    int source = first;
    while (source >= 0) {
      source = read(source, PREVIOUS);
      stack.add(source);
      if (source == first) {
        return;
      }
    }
  }

  /** Attaches a source that has no target, after the target's other sources. */
  public void link(int source, int target) {
    int highest = Math.max(source, target);
    if (highest >= nodes.length / STRIDE) {
      nodes = Arrays.copyOf(nodes, Capacity.atLeast(highest + 1) * STRIDE);
    }
    version.value++;
    write(source, TARGET, target);
    int first = first(target);
    if (first < 0) {
      write(target, FIRST, source);
      join(source, source);
    } else {
      join(read(first, PREVIOUS), source);
      join(source, first);
    }
  }

  /** Detaches a source, if it is attached. */
  public void unlink(int source) {
    int target = target(source);
    if (target < 0) {
      return;
    }
    version.value++;
    int next = read(source, NEXT);
    join(read(source, PREVIOUS), next);
    if (first(target) == source) {
      write(target, FIRST, next == source ? -1 : next);
    }
    write(source, TARGET, -1);
  }

  public void clear() {
    version.value++;
    Arrays.fill(nodes, 0);
  }

  /** Becomes equal to other links, reusing its own array where that is large enough. */
  public void copyFrom(Links other) {
    version.value++;
    if (nodes.length < other.nodes.length) {
      nodes = other.nodes.clone();
    } else {
      System.arraycopy(other.nodes, 0, nodes, 0, other.nodes.length);
      Arrays.fill(nodes, other.nodes.length, nodes.length, 0);
    }
  }

  private void join(int before, int after) {
    write(before, NEXT, after);
    write(after, PREVIOUS, before);
  }

  private int read(int index, int field) {
    int at = index * STRIDE + field;
    return at < nodes.length ? nodes[at] - 1 : -1;
  }

  private void write(int index, int field, int value) {
    nodes[index * STRIDE + field] = value + 1;
  }
}
