package dev.weft.internal.space;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.IntList;
import java.util.Arrays;

/**
 * Files the members of a space under their cells. It is told which entities have changed, and reads
 * them when it is next asked: one by one if they are few, and otherwise all anew.
 *
 * <p>Where the occupied cells are too many for the number of entities, they fold onto fewer
 * buckets, so memory follows the entities alone.
 */
public final class Grid {
  private static final int BUCKETS_PER_ROW = 8;
  private static final int FEWEST_BUCKETS = 64;

  /** Following one entity costs about as much as filing so many anew. */
  private static final int COST_OF_ONE = 8;

  public final Filter filter;
  final Grids<?> owner;
  final Members<?> members;
  final Buckets buckets;
  final Extent[] extents = {new Extent(), new Extent(), new Extent()};
  final Visits visits = new Visits(this);

  /** The slots that have changed, perhaps with repeats, unless {@link #anew}. */
  private final IntList changed = new IntList();

  private boolean anew = true;

  /** Set by a change, and cleared once it has been followed. Readers on any thread look at it. */
  private volatile boolean pending = true;

  /** How many entities had the type when all were last filed. */
  private int rows;

  /**
   * By slot, its bucket plus one or else 0, once {@link #mapped}. While all are filed anew, it has
   * the members' buckets in the order in which they are read.
   */
  private int[] bucketOf = new int[0];

  private boolean mapped;

  /** Whether it is flat, and each cell of whole numbers has a bucket to itself. */
  boolean bucketPerCell;

  /** Whether it is flat, and the buckets lie end to end, row by row of the cells. */
  boolean inRows;

  private final double[] point = new double[3];

  <T> Grid(Grids<T> owner, Filter filter) {
    this.owner = owner;
    this.filter = filter;
    members = new Members<>(owner, filter);
    buckets = new Buckets(owner.dimensions, owner.axes[0].whole);
  }

  /** Notes that an entity may have come, gone or moved. It cannot fail. */
  public void changed(long entity) {
    if (!anew) {
      try {
        changed.add(Handles.index(entity));
        anew = changed.size() > rows / COST_OF_ONE + 16;
      } catch (OutOfMemoryError full) {
        anew = true;
      }
    }
    if (!pending) {
      pending = true;
    }
  }

  void allChanged() {
    anew = true;
    pending = true;
  }

  /** Follows the changes. Any number of readers may call it at once. */
  void catchUp() {
    if (pending) {
      follow();
    }
  }

  private synchronized void follow() {
    if (pending) {
      boolean all = anew;
      anew = true; // It stays so if memory runs out midway.
      if (!all) {
        mapSlots();
      }
      for (int i = 0; !all && i < changed.size(); i++) {
        refile(changed.get(i));
        all = isWorn();
      }
      if (all) {
        fileAll();
      }
      boolean plain = owner.dimensions == 2 && extents[0].isPlain() && extents[1].isPlain();
      bucketPerCell = plain && owner.axes[0].cellWidth == 1 && owner.axes[1].cellWidth == 1;
      inRows = plain && buckets.packed;
      changed.clear();
      anew = false;
      pending = false;
    }
  }

  /** Whether single changes have left it so scattered or crowded that filing anew is due. */
  private boolean isWorn() {
    return buckets.work > 4L * rows + FEWEST_BUCKETS
        || (buckets.size > 2L * buckets.count + FEWEST_BUCKETS && isFolded());
  }

  boolean isFolded() {
    return extents[0].isFolded() || extents[1].isFolded() || extents[2].isFolded();
  }

  private void fileAll() {
    mapped = false;
    rows = owner.rows();
    if (bucketOf.length < rows) {
      bucketOf = new int[Capacity.atLeast(rows)];
    }
    measure();
    buckets.clear(extents[0].width * extents[1].width * extents[2].width);
    members.rewind();
    for (int first = 0; members.nextBatch(); first += members.count) {
      findBuckets(first);
    }
    buckets.layOut();
    members.rewind();
    for (int first = 0; members.nextBatch(); first += members.count) {
      append(first);
    }
    buckets.finish();
  }

  /** Finds the occupied cells, and folds the widest axes until the buckets are few enough. */
  private void measure() {
    Axis[] axes = owner.axes;
    for (int axis = 0; axis < owner.dimensions; axis++) {
      extents[axis].reset(
          axes[axis].wraps ? 0 : Axis.LAST_CELL,
          axes[axis].wraps ? axes[axis].cells - 1 : -Axis.LAST_CELL);
    }
    if (!axes[0].wraps) {
      for (members.rewind(); members.nextBatch(); ) {
        for (int axis = 0; axis < owner.dimensions && members.count > 0; axis++) {
          include(members.at[axis], members.count, axis);
        }
      }
      for (Extent extent : extents) {
        extent.reset(extent.low, extent.high);
      }
    }
    double most = Math.min((double) BUCKETS_PER_ROW * rows + FEWEST_BUCKETS, 1 << 28);
    while ((double) extents[0].width * extents[1].width * extents[2].width > most) {
      Extent widest = extents[0];
      for (Extent extent : extents) {
        widest = extent.width > widest.width ? extent : widest;
      }
      // An odd width keeps points that lie a round distance apart out of one bucket.
      widest.width = widest.width / 2 | 1;
    }
  }

  private void include(double[] values, int count, int axis) {
    double least = values[0];
    double greatest = least;
    for (int i = 1; i < count; i++) {
      if (values[i] < least) {
        least = values[i];
      } else if (values[i] > greatest) {
        greatest = values[i];
      }
    }
    extents[axis].include(owner.axes[axis].cellOf(least));
    extents[axis].include(owner.axes[axis].cellOf(greatest));
  }

  private void findBuckets(int first) {
    int[] found = bucketOf;
    int count = members.count;
    Arrays.fill(found, first, first + count, 0);
    for (int index = owner.dimensions - 1; index >= 0; index--) {
      Axis axis = owner.axes[index];
      Extent extent = extents[index];
      double[] values = members.at[index];
      for (int i = 0; i < count; i++) {
        found[first + i] = found[first + i] * extent.width + extent.fold(axis.cellOf(values[i]));
      }
    }
    for (int i = 0; i < count; i++) {
      buckets.expect(found[first + i]);
    }
  }

  private void append(int first) {
    double[] xs = members.at[0];
    double[] ys = members.at[1];
    for (int i = 0; i < members.count; i++) {
      int entry = buckets.append(bucketOf[first + i], members.handles[i]);
      buckets.set(entry, 0, xs[i]);
      buckets.set(entry, 1, ys[i]);
      if (members.at.length > 2) {
        buckets.set(entry, 2, members.at[2][i]);
      }
    }
  }

  // A world in which everything moves never needs the map, so it is made at the first single
  // change.
  private void mapSlots() {
    if (bucketOf.length < members.slots()) {
      bucketOf = Arrays.copyOf(bucketOf, Capacity.atLeast(members.slots()));
    }
    if (!mapped) {
      Arrays.fill(bucketOf, 0);
      int[] ranges = buckets.ranges;
      for (int bucket = 0; bucket < buckets.count; bucket++) {
        for (int at = ranges[2 * bucket]; at < ranges[2 * bucket + 1]; at += buckets.stride) {
          bucketOf[Handles.index(buckets.entries[at])] = bucket + 1;
        }
      }
      mapped = true;
    }
  }

  private void refile(int slot) {
    long entity = members.read(slot, point);
    int from = bucketOf[slot] - 1;
    int to = entity == Handles.NONE ? -1 : 0;
    for (int axis = owner.dimensions - 1; to >= 0 && axis >= 0; axis--) {
      int cell = owner.axes[axis].cellOf(point[axis]);
      extents[axis].include(cell);
      to = to * extents[axis].width + extents[axis].fold(cell);
    }
    if (from >= 0 && from != to) {
      buckets.remove(from, slot);
    }
    if (to >= 0) {
      int entry = from == to ? buckets.find(to, slot) : buckets.insert(to, slot);
      buckets.entries[entry] = entity;
      for (int axis = 0; axis < owner.dimensions; axis++) {
        buckets.set(entry, axis, point[axis]);
      }
    }
    bucketOf[slot] = to + 1;
  }
}
