package dev.weft.internal.storage;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.Counter;
import dev.weft.internal.spi.IntList;
import dev.weft.internal.spi.WorldAccess;
import java.util.Arrays;

/**
 * The reverse index of one relationship: for each target, a ring of its sources in the order
 * attached. Everything is by entity index, plus one, so that zero means none.
 */
public final class SourceLists implements WorldAccess.LinkOrder {
  private static final int STRIDE = 4;
  private static final int FIRST = 0;
  private static final int TARGET = 1;
  private static final int NEXT = 2;
  private static final int PREVIOUS = 3;

  private final Counter version;
  private final PlaceLog log;
  private int[] nodes = new int[0];
  private long changes;

  // The depth plus one, or 0 while it is unknown; empty until one is asked for. Where a depth is
  // known, so is that of the target.
  private int[] depths = new int[0];

  private final IntList stale = new IntList();

  /** Lists that belong to no world. */
  public SourceLists() {
    this(new Counter(), new PlaceLog());
  }

  /** The counter is bumped, and the log is told, on every change. */
  public SourceLists(Counter version, PlaceLog log) {
    this.version = version;
    this.log = log;
  }

  private void changed(int source) {
    version.value++;
    changes++;
    log.add(PlaceLog.RELINKED, source);
    forgetDepths(source);
  }

  private void changedAll() {
    version.value++;
    changes++;
    log.addEverything();
    Arrays.fill(depths, 0);
  }

  /** Grows whenever a link is made or ended. */
  public long changes() {
    return changes;
  }

  /**
   * What {@link #depth} has found so far, by index and plus one, or 0. An index past the end has no
   * link. Systems on several threads may use it at once, as they would all store the same.
   */
  public synchronized int[] knownDepths() {
    if (depths.length < nodes.length / STRIDE) {
      depths = Arrays.copyOf(depths, nodes.length / STRIDE);
    }
    return depths;
  }

  /** How many links lead from an index to a root. There must be no cycle. */
  public int depth(int index, int[] known) {
    int steps = 0;
    int top = index;
    for (; top >= 0 && known[top] == 0; top = target(top)) {
      steps++;
    }
    int own = steps + (top < 0 ? 0 : known[top]);
    for (int at = index, depth = own; at != top; at = target(at)) {
      known[at] = depth--;
    }
    return own - 1;
  }

  // It does not descend below an unknown depth, so it costs no more than finding the depths did.
  private void forgetDepths(int root) {
    int[] known = depths;
    if (root < known.length && known[root] != 0) {
      for (stale.add(root); stale.size() > 0; ) {
        int index = stale.pop();
        if (index < known.length && known[index] != 0) {
          known[index] = 0;
          pushSources(index, stale);
        }
      }
    }
  }

  /** The index of a source's target, or -1. */
  @Override
  public int target(int source) {
    return read(source, TARGET);
  }

  /** The index of a target's first source, or -1. */
  @Override
  public int first(int target) {
    return read(target, FIRST);
  }

  /** The index of the source attached after this one, or -1. */
  @Override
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

  /** Makes room for links between the indexes up to this one. */
  public void cover(int index) {
    if (index >= nodes.length / STRIDE) {
      nodes = Arrays.copyOf(nodes, Capacity.atLeast(index + 1) * STRIDE);
    }
  }

  /** Attaches a source that has no target, after the target's other sources. */
  public void link(int source, int target) {
    cover(Math.max(source, target));
    changed(source);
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
    changed(source);
    int next = read(source, NEXT);
    join(read(source, PREVIOUS), next);
    if (first(target) == source) {
      write(target, FIRST, next == source ? -1 : next);
    }
    write(source, TARGET, -1);
  }

  @Override
  public void moveLast(int source) {
    int target = target(source);
    unlink(source);
    link(source, target);
  }

  public void clear() {
    changedAll();
    Arrays.fill(nodes, 0);
  }

  /** Makes the room that {@link #copyFrom} will need. */
  public void expectCopy(SourceLists other) {
    if (nodes.length < other.nodes.length) {
      nodes = Arrays.copyOf(nodes, other.nodes.length);
    }
  }

  /** Becomes equal to other links, reusing its own array where that is large enough. */
  public void copyFrom(SourceLists other) {
    changedAll();
    expectCopy(other);
    System.arraycopy(other.nodes, 0, nodes, 0, other.nodes.length);
    Arrays.fill(nodes, other.nodes.length, nodes.length, 0);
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
