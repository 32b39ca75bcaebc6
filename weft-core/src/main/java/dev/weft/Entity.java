package dev.weft;

import org.jspecify.annotations.Nullable;

/**
 * A handle to an entity: a slot index and the generation of that slot.
 *
 * <p>A handle is a value, so compare it with {@link #equals}. Once its entity is despawned it is
 * dead for good, even when the slot is reused. Immutable; any thread may use it.
 *
 * <pre>{@code
 * World world = new World();
 * Entity first = world.spawn();
 * world.despawn(first);
 * Entity second = world.spawn();
 * assert second.index() == first.index() && !world.isAlive(first);
 * }</pre>
 */
public final class Entity implements Comparable<Entity> {
  private final long bits;

  private Entity(long bits) {
    this.bits = bits;
  }

  /** Returns the handle whose {@link #toLong()} is {@code bits}. */
  public static Entity fromLong(long bits) {
    return new Entity(bits);
  }

  /** Returns the handle as one number. No world issues 0, so it can stand for "no entity". */
  public long toLong() {
    return bits;
  }

  /** Returns the slot, which no two living entities of a world share. */
  public int index() {
    return (int) bits;
  }

  /** Returns which use of the slot this is, as an unsigned number that starts at 1. */
  public int generation() {
    return (int) (bits >>> 32);
  }

  /** Orders by index, then by generation. */
  @Override
  public int compareTo(Entity other) {
    return Long.compareUnsigned(Long.rotateLeft(bits, 32), Long.rotateLeft(other.bits, 32));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Entity that && bits == that.bits;
  }

  @Override
  public int hashCode() {
    return index() + generation() * 0x9E3779B9;
  }

  /** Returns the index and the generation, as in {@code 12v3}. */
  @Override
  public String toString() {
    return Integer.toUnsignedString(index()) + "v" + Integer.toUnsignedString(generation());
  }
}
