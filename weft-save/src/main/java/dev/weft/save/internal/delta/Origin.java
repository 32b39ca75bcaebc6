package dev.weft.save.internal.delta;

import dev.weft.World;
import dev.weft.internal.world.Kernel;
import java.security.SecureRandom;

/**
 * Tells one world's entities from another's, which have the same handles. It is random, since two
 * worlds may have had the same history so far, and it is no part of the world's state.
 */
public final class Origin {
  /** Made when it is first needed, since most worlds never write a delta. */
  private long id = FullDeltaHead.NO_ORIGIN;

  private Origin() {}

  public static Origin of(World world) {
    return Kernel.of(world).extension(Origin.class, kernel -> new Origin());
  }

  long id() {
    if (id == FullDeltaHead.NO_ORIGIN) {
      id = new SecureRandom().nextLong() | 1;
    }
    return id;
  }

  /** Notes that the world's entities have been replaced by unrelated ones. */
  public void renew() {
    id = FullDeltaHead.NO_ORIGIN;
  }
}
