package dev.weft.internal.space;

/** The cells that a {@link Search} covers along one axis, from its low end and across any seam. */
final class Reach {
  /** It takes in this much more, so that rounding never hides a point that passes the test. */
  private static final double MARGIN = 1e-12;

  final Axis axis;
  final Extent extent;

  /** The centre of a ball or the low side of a box, and the high side of a box; both reduced. */
  double start;

  double end;

  /** The first cell, and how many there are. */
  int first;

  int span = 1;

  /** Whether no two of the cells share a bucket, and {@link #shift} gives the shorter way. */
  boolean simple = true;

  private int beforeSeam = Integer.MAX_VALUE;
  private double shiftBefore;
  private double shiftAfter;

  Reach(Axis axis, Extent extent) {
    this.axis = axis;
    this.extent = extent;
  }

  void around(double centre, double radius) {
    start = axis.reduce(centre);
    cover(start - radius, start + radius);
  }

  void between(double min, double max) {
    boolean allAround = axis.wraps && max - min >= axis.size;
    start = allAround ? 0 : axis.reduce(min);
    end = allAround ? axis.size : axis.reduce(max);
    cover(start, end < start ? end + axis.size : end);
  }

  private void cover(double from, double to) {
    double margin = MARGIN * (Math.abs(from) + Math.abs(to) + axis.size);
    double least = axis.whole ? Math.ceil(from - margin) : from - margin;
    double greatest = axis.whole ? Math.floor(to + margin) : to + margin;
    beforeSeam = Integer.MAX_VALUE;
    shiftBefore = 0;
    if (!axis.wraps || (least >= 0 && greatest < axis.size)) {
      first = Math.max(extent.low, axis.cellOf(least));
      span = Math.min(extent.high, axis.cellOf(greatest)) - first + 1;
      simple = span <= extent.width;
    } else {
      coverAcrossSeam(least, greatest);
    }
  }

  private void coverAcrossSeam(double least, double greatest) {
    if (greatest - least < axis.size - 2 * axis.cellWidth) {
      first = axis.cellOf(axis.reduce(least));
      int last = axis.cellOf(axis.reduce(greatest));
      span = last - first + 1;
      if (last < first) {
        span += axis.cells;
        beforeSeam = axis.cells - first;
        shiftBefore = least < 0 ? axis.size : 0;
        shiftAfter = shiftBefore - axis.size;
      }
      simple = span <= extent.width;
    } else {
      first = 0;
      span = axis.cells;
      simple = false;
    }
  }

  /** One of the cells, counted from the first. */
  int cell(int index) {
    return index < beforeSeam ? first + index : index - beforeSeam;
  }

  /** The inverse of {@link #cell}. */
  int indexOf(int cell) {
    return cell < first ? cell - first + axis.cells : cell - first;
  }

  /** What to take from the difference between a point in a cell and the centre, to wrap it. */
  double shift(int index) {
    return index < beforeSeam ? shiftBefore : shiftAfter;
  }

  /** The first cell's bucket if the others follow it with no seam or fold between, or else -1. */
  int firstOfAdjoiningBuckets() {
    int bucket = extent.fold(first);
    return span <= beforeSeam && span <= extent.width - bucket ? bucket : -1;
  }

  /** Whether a coordinate is between the sides of a box. */
  boolean encloses(double value) {
    return end < start ? value >= start || value <= end : value >= start && value <= end;
  }
}
