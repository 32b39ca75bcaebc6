package dev.weft.net.internal.receive;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.internal.spi.ChangeFeed;
import dev.weft.internal.spi.Failures;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.spi.WorldAccess;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Makes a client's world equal to what the server has said. It writes what packets have changed,
 * and what the feed of changes shows that the client's own code has.
 */
public final class WorldWriter implements ChangeFeed.Listener {
  /** After so many packets that lacked some, the client's own are written from older ones. */
  private static final int MOST_WAITS = 30;

  private final World world;
  private final WorldAccess access;
  private final RemoteWorld remote;
  private final Twins twins;
  private final EntityWriter writer;
  private final List<Class<?>> components;
  private final Class<?> localOnly;

  private final Failures failure;

  /** Entities that should be gone, and that a relationship of the client's own holds back. */
  private final List<Entity> held = new ArrayList<>();

  /** The entities that the client's steps have spawned since the last writing. */
  private final List<Entity> spawned = new ArrayList<>();

  private ChangeFeed feed;
  private int waits;
  private boolean corrected;

  /** Entities with a component of the type {@code localOnly} are never taken for predictions. */
  public WorldWriter(
      World world,
      RemoteWorld remote,
      Twins twins,
      Class<?> localOnly,
      Runnable onMalformed,
      Failures failure) {
    this.failure = failure;
    this.world = world;
    this.remote = remote;
    this.twins = twins;
    this.localOnly = localOnly;
    access = WorldAccess.of(world);
    components = remote.schema.types(false);
    writer = new EntityWriter(world, remote, twins, onMalformed);
    feed = openFeed();
  }

  private ChangeFeed openFeed() {
    return access.changes(() -> components, remote.schema.types(true));
  }

  /** Takes it that the world is as the last writing left it. */
  public void watchFromNow() {
    feed = openFeed();
  }

  @Override
  public void despawned(long entity) {
    touch(entity, 0, remote.sampled.length);
  }

  @Override
  public void spawned(long entity) {
    spawned.add(Entity.fromLong(entity));
  }

  @Override
  public void removed(Class<?> type, long entity) {
    written(type, entity, false);
  }

  @Override
  public void written(Class<?> type, long entity, boolean added) {
    int number = remote.schema.numberOf(type, false);
    touch(entity, number, number + 1);
  }

  @Override
  public void linksChanged(Class<?> type, long source) {
    int number = remote.schema.numberOf(type, true);
    touch(source, number, number + 1);
  }

  private void touch(long local, int fromType, int toType) {
    RemoteEntity entity = twins.byLocal.get(Entity.fromLong(local));
    if (entity != null && !remote.departed.containsKey(entity.handle)) {
      entity.stale.set(fromType, toType);
      remote.stale.add(entity);
    }
  }

  /** Notes what the client's own code has changed, and says whether its steps did that. */
  public void poll(boolean bySteps) {
    int before = spawned.size();
    if (!feed.poll(this)) {
      twins.byLocal.keySet().forEach(local -> despawned(local.toLong()));
    }
    if (!bySteps) {
      spawned.subList(before, spawned.size()).clear();
    }
  }

  /**
   * Writes all that is stale, and returns whether that has shown a prediction to be wrong.
   *
   * @param predicted whether the changes since the last writing were steps of prediction
   */
  public boolean write(boolean predicted) {
    poll(predicted);
    waits = remote.ownAreCurrent ? 0 : waits + 1;
    boolean ownWait = predicted && waits % MOST_WAITS != 0;
    corrected = false;
    // An own entity that the packet had no room for is better as it was predicted.
    List<RemoteEntity> due =
        remote.stale.stream()
            .filter(entity -> entity.fresh || !ownWait || !remote.isOwned(entity))
            .collect(Collectors.toCollection(ArrayList::new));
    List<Entity> leaving = predictedSpawns(due);
    Set<Long> moved = new HashSet<>(remote.departed.keySet());
    due.forEach(entity -> giveTwin(entity, moved));
    remote.departed.values().forEach(entity -> leaving.add(Objects.requireNonNull(entity.local)));
    addMentioners(moved, due);
    due.forEach(entity -> write(entity, predicted));
    despawn(leaving);
    // A key or a place in the hierarchy that was refused may be free by now.
    due.stream().filter(entity -> !entity.stale.isEmpty()).forEach(entity -> write(entity, false));
    writer.orderSiblings();
    return predicted && corrected;
  }

  /** They give way to the server's. One was right if an entity with the same types arrives. */
  private List<Entity> predictedSpawns(List<RemoteEntity> due) {
    List<Entity> found = new ArrayList<>();
    List<RemoteEntity> arriving =
        due.stream()
            .filter(entity -> entity.local == null)
            .collect(Collectors.toCollection(ArrayList::new));
    for (Entity entity : spawned) {
      List<Class<?>> types =
          components.stream().filter(type -> world.has(entity, type)).collect(Unmodifiable.list());
      if (!types.isEmpty() && !world.has(entity, localOnly)) {
        found.add(entity);
        corrected |=
            arriving.stream()
                .filter(other -> hasAll(other, types))
                .findFirst()
                .map(arriving::remove)
                .isEmpty();
      }
    }
    spawned.clear();
    return found;
  }

  private boolean hasAll(RemoteEntity entity, List<Class<?>> types) {
    return types.stream()
        .allMatch(type -> entity.parts[remote.schema.numberOf(type, false)] != null);
  }

  private void giveTwin(RemoteEntity entity, Set<Long> moved) {
    if (entity.local == null || !world.isAlive(entity.local)) {
      corrected |= twins.byLocal.remove(entity.local) != null;
      entity.local = world.spawn();
      entity.stale.set(0, entity.parts.length);
      twins.byLocal.put(entity.local, entity);
      moved.add(entity.handle);
    }
  }

  /**
   * A reference comes to life when its entity arrives, and a relationship ends when that leaves.
   */
  private void addMentioners(Set<Long> moved, List<RemoteEntity> due) {
    if (moved.isEmpty()) {
      return;
    }
    Set<RemoteEntity> known = new HashSet<>(due);
    for (RemoteEntity entity : remote.byHandle.values()) {
      for (int type = 0; type < entity.parts.length; type++) {
        Part part = entity.parts[type];
        if (part != null
            && !part.mentions.isEmpty()
            && !Collections.disjoint(moved, part.mentions)) {
          entity.stale.set(type);
          remote.stale.add(entity);
          if (known.add(entity)) {
            due.add(entity);
          }
        }
      }
    }
  }

  private void write(RemoteEntity entity, boolean predicted) {
    Entity local = entity.local;
    if (local != null && world.isAlive(local)) {
      BitSet types = (BitSet) entity.stale.clone();
      try {
        writer.write(entity, local, types);
      } catch (Exception thrown) {
        entity.stale.or(types);
        failure.add(thrown);
      }
      corrected |= predicted && writer.overwrote && remote.isOwned(entity);
      entity.fresh = false;
      if (entity.stale.isEmpty()) {
        remote.stale.remove(entity);
      }
    }
  }

  private void despawn(List<Entity> leaving) {
    leaving.stream()
        .filter(world::isAlive)
        .forEach(entity -> failure.attempt(() -> writer.detach(entity)));
    held.removeIf(entity -> tryDespawn(entity, false));
    leaving.stream().filter(entity -> !tryDespawn(entity, true)).forEach(held::add);
    leaving.forEach(twins.byLocal::remove);
    remote.departed.clear();
  }

  private boolean tryDespawn(Entity entity, boolean report) {
    try {
      world.despawn(entity);
    } catch (Exception thrown) {
      if (report) {
        failure.add(thrown);
      }
    }
    return !world.isAlive(entity);
  }

  /** Notes the replicated entities that have died along with others, so that they come back. */
  public void settle() {
    feed.poll(
        new ChangeFeed.Listener() {
          @Override
          public void despawned(long entity) {
            WorldWriter.this.despawned(entity);
          }
        });
  }
}
