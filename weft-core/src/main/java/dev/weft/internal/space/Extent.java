package dev.weft.internal.space;

/** Which cells of one axis a {@link Grid} has points in, and how they fold onto its buckets. */
final class Extent {
  /** Every point's cell lies from the low one to the high one. */
  int low;

  int high;

  /** How many cells lie side by side before they fold. */
  int width = 1;

  private int origin;

  /** Starts again, unfolded. */
  void reset(int lowCell, int highCell) {
    low = lowCell;
    high = highCell;
    origin = lowCell;
    width = Math.max(1, highCell - lowCell + 1);
  }

  void include(int cell) {
    low = Math.min(low, cell);
    high = Math.max(high, cell);
  }

  /** Where a cell lies along this axis of the buckets. */
  int fold(int cell) {
    int offset = cell - origin;
    return offset >= 0 && offset < width ? offset : Math.floorMod(offset, width);
  }

  /** Whether two cells with points may share a bucket. */
  boolean isFolded() {
    return high - low >= width;
  }

  /** Whether the cells have buckets of their own, in order, and none has far-flung points. */
  boolean isPlain() {
    return low == origin && !isFolded() && low > -Axis.LAST_CELL && high < Axis.LAST_CELL;
  }
}
