package dev.weft.save;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.save.internal.delta.Receiver;
import java.util.Optional;

/**
 * Keeps a world in step with another, from a {@link DeltaWriter}'s bytes. It issues its own
 * handles, so the world may also have entities and components that the source knows nothing of.
 *
 * <p>Use it on the world's thread, between frames or in an exclusive system.
 */
public final class Replica {
  private final Receiver receiver;

  /** Creates a replica that waits for a full delta. The format must be like the writer's. */
  public Replica(SaveFormat format, World world) {
    receiver = new Receiver(given(format, "format").mapping(), given(world, "world"));
  }

  /**
   * Applies a delta as ordinary changes, which observers and filters see. One that is damaged, that
   * does not follow the last one ({@code delta-wrong-base}), or that breaks this world's
   * relationships or unique indexes ({@code delta-conflict}), is refused and changes nothing.
   */
  public void apply(byte[] delta) {
    receiver.apply(given(delta, "delta"));
  }

  /** Returns the source's change tick at the last delta, or 0 before the first. */
  public long tick() {
    return receiver.tick;
  }

  /**
   * Returns whether this world may differ from its source until it gets {@link DeltaWriter#full}.
   * That is so before the first delta, while the last one has failed, after a restore or a load
   * here, and once code here has despawned a replicated entity or changed what is replicated.
   *
   * <p>It takes time in proportion to the number of replicated components.
   */
  public boolean needsFull() {
    return receiver.needsFull();
  }

  /** Returns the entity here that stands for one of the source's, unless it has been despawned. */
  public Optional<Entity> local(Entity source) {
    return Optional.ofNullable(receiver.local(given(source, "source")));
  }

  /** Returns the source's entity that one here stands for. */
  public Optional<Entity> source(Entity local) {
    return Optional.ofNullable(receiver.handleMap.source(given(local, "local")));
  }
}
