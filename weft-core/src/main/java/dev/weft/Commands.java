package dev.weft;

import java.util.function.Consumer;

/**
 * Changes to the world that are queued now and applied later, in the order queued.
 *
 * <p>An app applies a system's commands at the end of the phase, before an exclusive system and at
 * a sync point. A command whose entity has died by then is skipped. If one throws, the rest still
 * apply. Use it in the system or observer that was given it or, if it came from {@link
 * World#commands}, on the thread that owns the world.
 *
 * <pre>{@code
 * @Component
 * record Health(int points) {}
 *
 * final class Deaths {
 *   @EcsSystem
 *   static void bury(Entity entity, Health health, Commands commands) {
 *     if (health.points() <= 0) {
 *       commands.despawn(entity);
 *     }
 *   }
 * }
 *
 * App app = new App().add(Phase.FIXED, DeathsSystems.bury());
 * Entity orc = app.world().spawn(new Health(0));
 * app.step(1);
 * assert !app.world().isAlive(orc);
 * }</pre>
 */
public interface Commands {
  /**
   * Queues a spawn and returns the entity's real handle, which may be stored and used in later
   * commands. The entity is not alive until the command applies.
   *
   * @throws WeftException {@code null-component}
   */
  Entity spawn(Object... components);

  /** Queues {@link World#spawn(Prefab, Object...)}. The recipe is evaluated at once. */
  default Entity spawn(Prefab prefab, Object... overrides) {
    return new PrefabTree(prefab, overrides).spawn(this);
  }

  /**
   * Queues a spawn whose handle is not needed. It never waits for another thread.
   *
   * @throws WeftException {@code null-component}
   */
  void spawnLater(Object... components);

  /** Queues {@link World#despawn}. */
  void despawn(Entity entity);

  /**
   * Queues {@link World#insert(Entity, Object)}.
   *
   * @throws WeftException {@code null-component}
   */
  void insert(Entity entity, Object component);

  /**
   * Queues {@link World#insert(Entity, Class, Object)}.
   *
   * @throws WeftException {@code null-component}
   */
  <T> void insert(Entity entity, Class<T> type, T component);

  /**
   * Queues {@link World#insertIfAbsent}.
   *
   * @throws WeftException {@code null-component}
   */
  void insertIfAbsent(Entity entity, Object component);

  /** Queues {@link World#remove}. */
  void remove(Entity entity, Class<?> type);

  /**
   * Queues {@link World#tryInsert}. Of several that claim one thing, the first in the queue gets
   * it.
   */
  default void tryInsert(Entity entity, Object component) {
    run(world -> world.tryInsert(entity, component));
  }

  /**
   * Queues {@link LinksMut#set}, for the links of the value's type. If the target has died by then,
   * their policy applies.
   */
  default void link(Entity source, Entity target, Object value) {
    throw Unimplemented.method(this, "link");
  }

  /** Queues {@link LinksMut#remove}. */
  default void unlink(Entity source, Entity target, Class<?> type) {
    run(world -> world.links(type).remove(source, target));
  }

  /** Queues {@link World#trigger(Object)}. */
  void trigger(Object event);

  /** Queues {@link World#trigger(Entity, Object)}. */
  void trigger(Entity target, Object event);

  /** Queues {@link World#bubble}. */
  void bubble(Entity target, Object event);

  /**
   * Queues {@link World#send(Object)}.
   *
   * @throws WeftException {@code not-an-event}
   */
  void send(Object event);

  /**
   * Queues {@link World#scheduleAt} and returns the real handle, pending once this applies.
   *
   * @throws WeftException {@code bad-time} or {@code not-an-event}
   */
  Deadline scheduleAt(double time, Object event);

  /**
   * Queues {@link World#scheduleAfter}, counting from when this applies, and returns the handle.
   *
   * @throws WeftException {@code bad-time} or {@code not-an-event}
   */
  Deadline scheduleAfter(double seconds, Object event);

  /** Queues {@link World#cancel}. */
  void cancel(Deadline deadline);

  /** Queues any change at all. */
  void run(Consumer<World> change);
}
