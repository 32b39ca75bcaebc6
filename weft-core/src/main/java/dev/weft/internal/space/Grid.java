package dev.weft.internal.space;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.spi.Handles;
import java.util.Arrays;

/**
 * Files points under cells. Each bucket is a range of the entries, in the order of their slots.
 *
 * <p>Where the occupied cells are too many for the number of points, they fold onto fewer buckets,
 * so memory follows the points alone. After many moves, a counting sort files every point anew. A
 * single move changes its two buckets in place; one that has no room moves to the end.
 */
public final class Grid {
  private static final int BUCKETS_PER_POINT = 4;
  private static final int FEWEST_BUCKETS = 64;

  final Points<?> points;
  final Axis[] axes;
  final int dimensions;
  final Visits visits = new Visits(this);

  /** By axis: every point's cell lies from the low one to the high one. */
  final int[] low = new int[3];

  final int[] high = {-1, -1, -1};

  /** By axis: how many cells lie side by side before they fold, and the first of them. */
  final int[] width = {1, 1, 1};

  private final int[] origin = new int[3];

  /** By bucket: its first entry, and then the one after its last. */
  int[] ranges = new int[2];

  /** By entry: the entity, or none where any bucket that ends there may grow. */
  long[] handles = new long[0];

  /** By axis and entry. */
  final double[][] at;

  /** How many entries are in use or free, and how many in use. */
  int end;

  int size;

  /** By slot: its bucket plus one, or 0. */
  private int[] bucketOf = new int[0];

  /** How much work single moves may yet take, before filing anew is due. */
  private long allowance;

  public Grid(Points<?> points) {
    this.points = points;
    axes = points.axes;
    dimensions = points.dimensions;
    at = new double[dimensions][0];
  }

  int bucketCount() {
    return width[0] * width[1] * width[2];
  }

  /** Where a cell lies along one axis of the buckets. */
  int fold(int axis, int cell) {
    int offset = cell - origin[axis];
    return offset >= 0 && offset < width[axis] ? offset : Math.floorMod(offset, width[axis]);
  }

  /** Follows the points. Any number of readers may call it at once. */
  void catchUp() {
    if (points.pending) {
      follow();
    }
  }

  private synchronized void follow() {
    if (points.pending) {
      boolean anew = points.allMoved;
      points.allMoved = true; // It stays so if memory runs out midway.
      if (bucketOf.length < points.owners.length) {
        bucketOf = Arrays.copyOf(bucketOf, points.owners.length);
      }
      for (int i = 0; !anew && i < points.moved.size(); i++) {
        refile(points.moved.get(i));
        anew = --allowance < 0 || (size > bucketCount() * 2L + FEWEST_BUCKETS && isFolded());
      }
      if (anew) {
        fileAll();
      }
      points.moved.clear();
      points.allMoved = false;
      points.pending = false;
    }
  }

  private boolean isFolded() {
    return isFolded(0) || isFolded(1) || isFolded(2);
  }

  /** Whether two occupied cells along an axis may share a bucket. */
  boolean isFolded(int axis) {
    return high[axis] - low[axis] >= width[axis];
  }

  private int bucket(int slot) {
    int bucket = 0;
    for (int axis = dimensions - 1; axis >= 0; axis--) {
      bucket = bucket * width[axis] + fold(axis, axes[axis].cellOf(points.at[axis][slot]));
    }
    return bucket;
  }

  private void fileAll() {
    int slots = points.owners.length;
    size = 0;
    for (int slot = 0; slot < slots; slot++) {
      bucketOf[slot] = points.place(slot) ? 1 : 0;
      size += bucketOf[slot];
    }
    measure();
    int buckets = bucketCount();
    if (ranges.length < 2 * buckets) {
      ranges = new int[2 * Capacity.atLeast(buckets)];
    }
    Arrays.fill(ranges, 0, 2 * buckets, 0);
    for (int slot = 0; slot < slots; slot++) {
      if (bucketOf[slot] != 0) {
        bucketOf[slot] = bucket(slot) + 1;
        ranges[2 * bucketOf[slot] - 1]++;
      }
    }
    for (int bucket = 0, first = 0; bucket < buckets; bucket++) {
      int count = ranges[2 * bucket + 1];
      ranges[2 * bucket] = first;
      ranges[2 * bucket + 1] = first;
      first += count;
    }
    end = size;
    reserve(end);
    for (int slot = 0; slot < slots; slot++) {
      if (bucketOf[slot] != 0) {
        write(ranges[2 * bucketOf[slot] - 1]++, slot);
      }
    }
    allowance = 4L * slots + FEWEST_BUCKETS;
  }

  /** Finds the occupied cells, and folds the widest axes until the buckets are few enough. */
  private void measure() {
    high[2] = 0;
    for (int axis = 0; axis < dimensions; axis++) {
      double least = Double.POSITIVE_INFINITY;
      double greatest = Double.NEGATIVE_INFINITY;
      double[] values = points.at[axis];
      for (int slot = 0; slot < values.length && slot < bucketOf.length; slot++) {
        if (bucketOf[slot] != 0 && values[slot] < least) {
          least = values[slot];
        }
        if (bucketOf[slot] != 0 && values[slot] > greatest) {
          greatest = values[slot];
        }
      }
      low[axis] = axes[axis].cellOf(least);
      high[axis] = axes[axis].cellOf(greatest);
      origin[axis] = low[axis];
      width[axis] = Math.max(1, high[axis] - low[axis] + 1);
    }
    double most = Math.min((double) BUCKETS_PER_POINT * size + FEWEST_BUCKETS, 1 << 28);
    while ((double) width[0] * width[1] * width[2] > most) {
      int widest = width[0] >= width[1] && width[0] >= width[2] ? 0 : width[1] >= width[2] ? 1 : 2;
      // An odd width keeps points that lie a round distance apart out of one bucket.
      width[widest] = width[widest] / 2 | 1;
    }
  }

  private void refile(int slot) {
    int from = bucketOf[slot] - 1;
    int to = points.place(slot) ? bucket(slot) : -1;
    for (int axis = 0; to >= 0 && axis < dimensions; axis++) {
      int cell = axes[axis].cellOf(points.at[axis][slot]);
      low[axis] = Math.min(low[axis], cell);
      high[axis] = Math.max(high[axis], cell);
    }
    if (from >= 0 && from != to) {
      int entry = search(from, slot);
      int last = --ranges[2 * from + 1];
      copy(entry + 1, entry, last - entry);
      handles[last] = Handles.NONE;
      size--;
    }
    if (to >= 0) {
      write(from == to ? search(to, slot) : open(to, slot), slot);
    }
    bucketOf[slot] = to + 1;
  }

  /** The entry of a slot in a bucket, or where it would go. */
  private int search(int bucket, int slot) {
    int first = ranges[2 * bucket];
    for (int last = ranges[2 * bucket + 1]; first < last; ) {
      int middle = (first + last) >>> 1;
      if (Handles.index(handles[middle]) < slot) {
        first = middle + 1;
      } else {
        last = middle;
      }
    }
    return first;
  }

  /** Makes an entry for a slot in a bucket. */
  private int open(int bucket, int slot) {
    int first = ranges[2 * bucket];
    int count = ranges[2 * bucket + 1] - first;
    if (first + count == end || handles[first + count] != Handles.NONE) {
      int room = 2 * count + 1;
      reserve(end + room);
      Arrays.fill(handles, end, end + room, Handles.NONE);
      copy(first, end, count);
      Arrays.fill(handles, first, first + count, Handles.NONE);
      ranges[2 * bucket] = end;
      ranges[2 * bucket + 1] = end + count;
      end += room;
      allowance -= room;
    }
    int entry = search(bucket, slot);
    copy(entry, entry + 1, ranges[2 * bucket + 1]++ - entry);
    size++;
    return entry;
  }

  private void copy(int from, int to, int count) {
    if (count > 0) {
      allowance -= count / 16;
      System.arraycopy(handles, from, handles, to, count);
      for (double[] values : at) {
        System.arraycopy(values, from, values, to, count);
      }
    }
  }

  private void write(int entry, int slot) {
    handles[entry] = points.owners[slot];
    for (int axis = 0; axis < dimensions; axis++) {
      at[axis][entry] = points.at[axis][slot];
    }
  }

  private void reserve(int entries) {
    if (handles.length < entries) {
      int capacity = Capacity.atLeast(entries);
      Arrays.setAll(at, axis -> Arrays.copyOf(at[axis], capacity));
      handles = Arrays.copyOf(handles, capacity);
    }
  }

  /** Whether the entity in a slot is somewhere. */
  boolean has(int slot) {
    return bucketOf[slot] != 0;
  }
}
