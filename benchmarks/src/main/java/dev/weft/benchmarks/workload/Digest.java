package dev.weft.benchmarks.workload;

/** A fingerprint of every component value in a world, whatever their order. */
public final class Digest {
  private long sum;

  /** Adds a position, velocity, rotation or scale, named by its constant in {@link Start}. */
  public void vector(int component, float x, float y, float z) {
    sum += mix(mix(mix(mix(component) + bits(x)) + bits(y)) + bits(z));
  }

  public void health(float value) {
    vector(Start.HEALTH, value, 0, 0);
  }

  public void life(int frames, int serial) {
    sum += mix(mix(mix(Start.LIFE) + frames) + serial);
  }

  /** Adds a component of the living world's entity with this id. Its fields must fit a double. */
  public void part(long id, String component, double... fields) {
    long hash = mix(mix(id) + component.hashCode());
    for (double field : fields) {
      hash = mix(hash + Double.doubleToLongBits(field));
    }
    sum += hash;
  }

  /** Adds that one entity of the living world is another's parent or target. */
  public void link(long id, long other) {
    sum += mix(mix(id) + other);
  }

  /** Adds the total that a row keeps. A total of zero adds nothing. */
  public void total(long total) {
    sum += mix(total);
  }

  public long value() {
    return sum;
  }

  private static int bits(float value) {
    return Float.floatToIntBits(value);
  }

  private static long mix(long value) {
    long spread = value * 0x9E3779B97F4A7C15L;
    return (spread ^ (spread >>> 29)) * 0xD6E8FEB86659FD93L;
  }
}
