package dev.weft.examples.arena.game;

import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.Storage;

/**
 * Cooldowns. Each is a marker that a deadline takes off again, so nothing counts down, and a system
 * skips what is not ready with {@code @Without}. They are sparse because they come and go so often.
 */
public final class Timers {
  /** Has just fired or struck. */
  @Component(storage = Storage.SPARSE)
  public record Reloading() {}

  /** Is in the middle of a dash, and cannot be steered or hurt. */
  @Component(storage = Storage.SPARSE)
  public record Dashing() {}

  /** Cannot dash again yet. */
  @Component(storage = Storage.SPARSE)
  public record Winded() {}

  /** Has just been hurt: an enemy flashes, and the hero is safe. */
  @Component(storage = Storage.SPARSE)
  public record Reeling() {}

  enum Cooldown {
    RELOAD(new Reloading()),
    DASH(new Dashing()),
    BREATH(new Winded()),
    REEL(new Reeling());

    @SuppressWarnings("ImmutableEnumChecker") // Markers have no fields.
    private final Record marker;

    Cooldown(Record marker) {
      this.marker = marker;
    }

    void start(Commands commands, Entity entity, double seconds) {
      commands.insert(entity, marker);
      commands.scheduleAfter(seconds, new Cooled(entity, this));
    }
  }

  record Cooled(Entity entity, Cooldown cooldown) {}

  record Expired(Entity entity) {}

  private Timers() {}

  static void despawnAfter(Commands commands, Entity entity, double seconds) {
    commands.scheduleAfter(seconds, new Expired(entity));
  }

  /**
   * The entity may have died while its deadline waited. Commands skip the dead, so that is safe.
   */
  @EcsSystem
  static void expire(EventReader<Cooled> cooled, EventReader<Expired> expired, Commands commands) {
    for (Cooled event : cooled.read()) {
      commands.remove(event.entity(), event.cooldown().marker.getClass());
    }
    for (Expired event : expired.read()) {
      commands.despawn(event.entity());
    }
  }
}
