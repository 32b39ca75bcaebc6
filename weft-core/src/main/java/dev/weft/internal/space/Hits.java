package dev.weft.internal.space;

import dev.weft.Entity;
import dev.weft.internal.base.Capacity;
import dev.weft.internal.spi.Handles;
import java.util.Arrays;
import java.util.List;

/** What a {@link Search} has found. It is a copy, so entities may move while it is read. */
final class Hits {
  /** The length of a hit: its handle, and then the bits of the way to it along each axis. */
  final int stride;

  long[] found = new long[64];

  /** Where the hits end. */
  int end;

  Hits(int stride) {
    this.stride = stride;
  }

  int count() {
    return stride == 3 ? end / 3 : end / 4;
  }

  long handle(int hit) {
    return found[stride * hit];
  }

  double way(int hit, int axis) {
    return axis + 1 < stride ? Double.longBitsToDouble(found[stride * hit + 1 + axis]) : 0;
  }

  double squaredDistance(int hit) {
    return way(hit, 0) * way(hit, 0) + way(hit, 1) * way(hit, 1) + way(hit, 2) * way(hit, 2);
  }

  /** Returns the array, with room for hits of that total length. */
  long[] reserve(int length) {
    if (length > found.length - end) {
      found = Arrays.copyOf(found, Capacity.atLeast(end + length));
    }
    return found;
  }

  /** Leaves out those that are at the centre itself. */
  void dropCentre() {
    int kept = 0;
    for (int hit = 0, count = count(); hit < count; hit++) {
      if (squaredDistance(hit) != 0) {
        for (int i = 0; i < stride; i++) {
          found[kept++] = found[stride * hit + i];
        }
      }
    }
    end = kept;
  }

  List<Entity> byHandle() {
    long[] handles = new long[count()];
    // With its halves swapped, a handle sorts by its slot.
    Arrays.setAll(handles, hit -> Long.rotateLeft(handle(hit), 32));
    Arrays.sort(handles);
    Arrays.setAll(handles, hit -> Long.rotateLeft(handles[hit], 32));
    return Handles.list(handles);
  }
}
