package dev.weft.benchmarks.raw;

/** One array for each axis. */
final class Vectors {
  final float[] x;
  final float[] y;
  final float[] z;

  Vectors(int capacity) {
    x = new float[capacity];
    y = new float[capacity];
    z = new float[capacity];
  }

  void set(int row, float newX, float newY, float newZ) {
    x[row] = newX;
    y[row] = newY;
    z[row] = newZ;
  }

  void move(int from, int to) {
    set(to, x[from], y[from], z[from]);
  }
}
