package dev.weft.internal.space;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.spi.Handles;
import java.util.Arrays;

/**
 * Points in numbered buckets. Each bucket is a range of one array, in the order of the slots.
 *
 * <p>A counting sort fills them all, end to end. A single point changes its bucket in place, and a
 * bucket that has no room moves to the end.
 */
final class Buckets {
  /** A bucket with more points than this is sorted once it is full, and not as it fills. */
  private static final int FEW = 48;

  /** Stands for a size above 15. A sum of eight sizes is negative if one of them is this. */
  private static final byte MANY = Byte.MIN_VALUE;

  /** The length of an entry: its handle, and then the bits of each coordinate. */
  final int stride;

  /** An entry with no handle is free, and any bucket that ends there may grow into it. */
  long[] entries = new long[0];

  /** By bucket: where its first entry starts, and where its last ends. */
  int[] ranges = new int[2];

  /**
   * By bucket, if the points are whole numbers: how many it has, or {@link #MANY}. It is an eighth
   * the size of the ranges, and so stays in the cache.
   */
  byte[] sizes = new byte[0];

  int count = 1;

  /** Where the entries end, free ones included. */
  int end;

  /** How many points there are. */
  int size;

  /** Whether each bucket starts where the one before it ends. */
  boolean packed;

  /** How much work single changes have taken since the last sort, roughly in entries. */
  long work;

  private final boolean keepsSizes;
  private boolean anyCrowded;
  private long[] scratch = new long[0];

  Buckets(int dimensions, boolean keepsSizes) {
    this.keepsSizes = keepsSizes;
    stride = dimensions + 1;
  }

  double coordinate(int entry, int axis) {
    return Double.longBitsToDouble(entries[entry + 1 + axis]);
  }

  /** Starts a sort into so many buckets. Each point is {@link #expect}ed, and later appended. */
  void clear(int buckets) {
    if (ranges.length < 2 * buckets) {
      ranges = new int[2 * Capacity.atLeast(buckets)];
    }
    Arrays.fill(ranges, 0, 2 * buckets, 0);
    if (keepsSizes && sizes.length < buckets) {
      sizes = new byte[ranges.length / 2];
    }
    count = buckets;
  }

  void expect(int bucket) {
    ranges[2 * bucket + 1]++;
  }

  /** Gives each bucket the room for the points that it expects. */
  void layOut() {
    int[] own = ranges;
    int points = 0;
    for (int at = 0; at < 2 * count; at += 2) {
      int expected = own[at + 1];
      own[at] = stride * points;
      own[at + 1] = stride * points;
      points += expected;
      keepSize(at >> 1, expected);
    }
    reserve((long) stride * points);
    size = points;
    end = stride * points;
    packed = true;
    work = 0;
    anyCrowded = false;
  }

  /** Adds a point that was expected, and returns its entry, whose coordinates are to be set. */
  int append(int bucket, long handle) {
    long[] own = entries;
    int first = ranges[2 * bucket];
    int entry = ranges[2 * bucket + 1];
    ranges[2 * bucket + 1] = entry + stride;
    if (entry - first >= FEW * stride) {
      anyCrowded = true;
    } else {
      for (; entry > first && Handles.index(own[entry - stride]) > Handles.index(handle); ) {
        entry -= stride;
        own[entry + stride] = own[entry];
        own[entry + stride + 1] = own[entry + 1];
        own[entry + stride + 2] = own[entry + 2];
        own[entry + 2 * stride - 1] = own[entry + stride - 1];
      }
    }
    own[entry] = handle;
    return entry;
  }

  void set(int entry, int axis, double coordinate) {
    entries[entry + 1 + axis] = Double.doubleToRawLongBits(coordinate);
  }

  /** Ends a sort. */
  void finish() {
    for (int at = 0; anyCrowded && at < 2 * count; at += 2) {
      if (ranges[at + 1] - ranges[at] > FEW * stride) {
        sortBySlot(ranges[at], ranges[at + 1] - ranges[at]);
      }
    }
  }

  // The scratch array has a copy of the entries, and then each one's slot above its position.
  private void sortBySlot(int first, int length) {
    int points = length / stride;
    if (scratch.length < length + points) {
      scratch = new long[Capacity.atLeast(length + points)];
    }
    System.arraycopy(entries, first, scratch, 0, length);
    for (int i = 0; i < points; i++) {
      scratch[length + i] = (long) Handles.index(scratch[stride * i]) << 32 | (long) stride * i;
    }
    Arrays.sort(scratch, length, length + points);
    for (int i = 0; i < points; i++) {
      System.arraycopy(scratch, (int) scratch[length + i], entries, first + stride * i, stride);
    }
  }

  /** The entry of a slot in a bucket, or where it would go. */
  int find(int bucket, int slot) {
    int first = ranges[2 * bucket];
    int last = ranges[2 * bucket + 1];
    while (first < last) {
      int middle = last - first == stride ? first : first + (last - first) / (2 * stride) * stride;
      if (Handles.index(entries[middle]) < slot) {
        first = middle + stride;
      } else {
        last = middle;
      }
    }
    return first;
  }

  void remove(int bucket, int slot) {
    int entry = find(bucket, slot);
    int last = ranges[2 * bucket + 1] - stride;
    copy(entry + stride, entry, last - entry);
    entries[last] = Handles.NONE;
    ranges[2 * bucket + 1] = last;
    size--;
    work++;
    keepSize(bucket, (last - ranges[2 * bucket]) / stride);
    packed = false;
  }

  /** Makes an entry for a slot in a bucket, and returns it to be filled. */
  int insert(int bucket, int slot) {
    int first = ranges[2 * bucket];
    int length = ranges[2 * bucket + 1] - first;
    if (first + length == end || entries[first + length] != Handles.NONE) {
      int room = 2 * length + stride;
      reserve((long) end + room);
      Arrays.fill(entries, end, end + room, Handles.NONE);
      copy(first, end, length);
      Arrays.fill(entries, first, first + length, Handles.NONE);
      ranges[2 * bucket] = end;
      ranges[2 * bucket + 1] = end + length;
      end += room;
      work += room / stride;
    }
    int entry = find(bucket, slot);
    copy(entry, entry + stride, ranges[2 * bucket + 1] - entry);
    ranges[2 * bucket + 1] += stride;
    size++;
    keepSize(bucket, length / stride + 1);
    packed = false;
    return entry;
  }

  private void keepSize(int bucket, int points) {
    if (keepsSizes) {
      sizes[bucket] = points > 15 ? MANY : (byte) points;
    }
  }

  private void copy(int from, int to, int length) {
    if (length > 0) {
      work += length / 64;
      System.arraycopy(entries, from, entries, to, length);
    }
  }

  private void reserve(long length) {
    if (entries.length < length) {
      if (length > 1 << 30) {
        throw new OutOfMemoryError("A space has more entities than an array has room for.");
      }
      entries = Arrays.copyOf(entries, Capacity.atLeast((int) length));
    }
  }
}
