package dev.weft.save;

import static dev.weft.internal.spi.Arguments.allGiven;
import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.save.internal.delta.Sender;
import java.util.List;
import java.util.function.Predicate;

/**
 * Turns what changes in a world into deltas for a {@link Replica}. It remembers what it has sent,
 * so each delta builds on the one before; replicas that get the same bytes can share a writer.
 *
 * <p>Use it on the world's thread, between frames or in an exclusive system.
 */
public final class DeltaWriter {
  private final Sender sender;

  /**
   * Creates a writer for some component and resource types, which the format must list. It sends
   * every entity, unless {@link #only} says otherwise.
   */
  public DeltaWriter(SaveFormat format, World world, Class<?>... types) {
    sender =
        new Sender(
            given(format, "format").mapping(),
            given(world, "world"),
            List.of(allGiven(types, "types")));
  }

  /**
   * Limits the deltas to the entities that pass a test, which is put to each for every delta. On
   * the replica, an entity spawns when it begins to pass and despawns when it stops.
   */
  public DeltaWriter only(Predicate<Entity> test) {
    given(test, "test");
    sender.filter = test;
    return this;
  }

  /**
   * Returns what has changed since the last delta. The first is full, and so is the first after the
   * world was restored or loaded. This advances the world's change tick.
   */
  public byte[] next() {
    return sender.write(false);
  }

  /** Returns a delta that any replica accepts, whatever it has missed. Later ones build on it. */
  public byte[] full() {
    return sender.write(true);
  }
}
