package dev.weft.internal.space;

/** How one coordinate is cut into cells, and where it wraps. */
final class Axis {
  /** Far-flung coordinates share the outermost cells, so that differences of cells fit an int. */
  static final int LAST_CELL = 1 << 29;

  /** 0 if none was given. */
  final double size;

  final boolean wraps;

  /** How many cells a wrapping axis has. */
  final int cells;

  final double cellWidth;
  private final double perUnit;

  /** Whether every point's coordinate is a whole number. */
  final boolean whole;

  /** Whole numbers lie in the middle of their units, so that rounding never moves them a cell. */
  private final double shift;

  Axis(double cell, double size, boolean wraps, boolean whole) {
    this.size = size;
    this.wraps = wraps;
    cells = wraps ? (int) Math.max(1, Math.min(LAST_CELL, size / cell)) : 0;
    cellWidth = wraps ? size / cells : cell;
    perUnit = 1 / cellWidth;
    this.whole = whole;
    shift = whole ? 0.5 : 0;
  }

  /** A coordinate as it is stored: from 0 up to the size, if the axis wraps. */
  double reduce(double value) {
    if (!wraps || (value >= 0 && value < size)) {
      return value;
    }
    double rest = value % size;
    double reduced = rest < 0 ? rest + size : rest;
    return reduced == size ? 0 : reduced;
  }

  /** Whether all of so many coordinates are finite, and as {@link #reduce} leaves them. */
  boolean areReduced(double[] values, int count) {
    double least = wraps ? 0 : -Double.MAX_VALUE;
    double bound = wraps ? size : Double.POSITIVE_INFINITY;
    for (int i = 0; i < count; i++) {
      if (!(values[i] >= least && values[i] < bound)) {
        return false;
      }
    }
    return true;
  }

  /** The cell of a reduced coordinate. It never falls as the coordinate rises. */
  int cellOf(double value) {
    int cell = (int) Math.floor(inCells(value));
    return Math.max(-LAST_CELL, Math.min(cell, wraps ? cells - 1 : LAST_CELL));
  }

  /** A coordinate in units of cells, whose whole part is the cell unless that is far-flung. */
  double inCells(double value) {
    return (value + shift) * perUnit;
  }

  /** The way from one reduced coordinate to another; the shorter one, if the axis wraps. */
  double between(double from, double to) {
    double way = to - from;
    if (wraps && 2 * Math.abs(way) > size) {
      return way - Math.copySign(size, way);
    }
    return way;
  }
}
