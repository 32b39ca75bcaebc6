package dev.weft.benchmarks.workload;

/** What an entity of a living world starts with, given its random id. Axes are 0, 1 and 2. */
public final class Traits {
  private static final float EXTENT = 1024;
  private static final String[] NAMES = {"ant", "bat", "cat", "dog", "eel", "fox", "gnu", "hen"};

  private Traits() {}

  public static float position(long id, int axis) {
    return (id >>> (13 * axis) & 0xFFFF) * (EXTENT / 0x10000);
  }

  public static float velocity(long id, int axis) {
    return ((byte) (id >>> (40 + 8 * axis)) + 0.5f) / 128;
  }

  public static int points(long id) {
    return 100 + (int) (id & 63);
  }

  public static double armour(long id) {
    return (id >>> 6 & 15) / 16.0;
  }

  public static String name(long id) {
    return NAMES[(int) (id >>> 10 & 7)];
  }

  public static int tile(long id, int axis, int side) {
    return (int) (id >>> (20 * axis) & 0xFFFFF) % side;
  }

  /** Keeps a height in bounds, so that sprites go on passing one another however long they move. */
  public static float wrap(float height) {
    return height < 0 ? height + EXTENT : height >= EXTENT ? height - EXTENT : height;
  }

  /** Adds a sprite to a total that depends on the order of the heights, but not on that of ties. */
  public static long drawn(long total, float height) {
    return total * 31 + Float.floatToRawIntBits(height);
  }
}
