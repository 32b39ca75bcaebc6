package dev.weft.save.internal.delta;

import dev.weft.Entity;
import dev.weft.EntityEdit;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.state.WorldState;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.world.Kernel;
import dev.weft.internal.world.Rehearsal;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.tree.Fault;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Applies deltas to a world, through the same operations as any user's code. */
public final class Receiver {
  public final Twins twins = new Twins();
  public long tick;

  private final Mapping mapping;
  private final World world;
  private final Kernel kernel;
  private long base = Delta.FULL;
  private long replacements;
  private @Nullable RuntimeException firstFailure;

  public Receiver(Mapping mapping, World world) {
    this.mapping = mapping;
    this.world = world;
    kernel = Kernel.of(world);
  }

  public void apply(byte[] bytes) {
    kernel.guard.structure("apply a delta");
    Delta delta;
    Translation translation;
    Set<Long> doomed;
    kernel.guard.loops++; // Constructors and codecs are users' code.
    try {
      delta = Delta.read(bytes);
      checkHeader(delta);
      translation = new Translation(mapping, kernel.store, twins, delta);
      doomed = rehearse(translation);
    } catch (Fault fault) {
      throw fault.toError("Cannot apply the delta");
    } finally {
      kernel.guard.loops--;
    }
    base = Delta.FULL;
    tick = delta.tick();
    replacements = WorldState.of(world).replacements();
    firstFailure = null;
    change(translation, doomed);
    RuntimeException failure = firstFailure;
    if (failure != null) {
      throw new WeftException(
          "delta-interrupted",
          "An observer or a required component got in the way of a delta. The rest was applied: "
              + failure.getMessage(),
          "Remove the cause, and send a full delta.",
          failure);
    }
    base = Delta.name(bytes);
  }

  private void checkHeader(Delta delta) {
    if (delta.version() != mapping.version) {
      throw new Fault(
          "delta-mismatch",
          "It is of version "
              + delta.version()
              + ", and this format is of version "
              + mapping.version
              + ".",
          "Run the same version of the program on both sides; deltas are not migrated.");
    }
    boolean replaced = replacements != WorldState.of(world).replacements();
    if (delta.base() != Delta.FULL && (delta.base() != base || replaced)) {
      throw new Fault(
          "delta-wrong-base",
          "It leads to tick "
              + delta.tick()
              + " from a state that this replica, last at tick "
              + tick
              + ", is not in.",
          "Apply each delta once and in order. After a loss, a restore or a load, send writer.full().");
    }
  }

  /** Refuses a delta that breaks the world's rules, and returns the entities that it despawns. */
  private Set<Long> rehearse(Translation translation) {
    Rehearsal rehearsal = new Rehearsal(kernel);
    translation.arriving.values().forEach(pair -> rehearsal.spawn(pair.local().toLong()));
    translation.leaving.values().forEach(pair -> rehearsal.despawn(pair.local().toLong()));
    for (Translation.Changes changes : translation.changes) {
      ComponentType<?> type = changes.type();
      changes.removed().forEach(entity -> rehearsal.put(entity.toLong(), type, null));
      changes.values().forEach((entity, value) -> rehearsal.put(entity.toLong(), type, value));
    }
    try {
      return rehearsal.check();
    } catch (WeftException refusal) {
      throw new WeftException(
          "delta-conflict",
          "The replica's world refuses a delta: " + refusal.getMessage(),
          "Nothing was changed. Remove the cause and apply it again, or send a full delta.",
          refusal);
    }
  }

  /** The order lets a key, a target or a place in the hierarchy pass from one entity to another. */
  private void change(Translation translation, Set<Long> doomed) {
    translation.leaving.values().forEach(twins::remove);
    translation.arriving.values().forEach(pair -> world.spawn());
    translation.arriving.values().forEach(twins::add);
    for (Translation.Changes changes : translation.changes) {
      Class<?> type = changes.type().javaType;
      changes.removed().forEach(entity -> attempt(() -> world.remove(entity, type)));
      if (changes.type().wholeOnly) {
        changes
            .values()
            .forEach((entity, value) -> attempt(() -> release(entity, changes.type(), value)));
      }
    }
    despawn(doomed.stream().map(Entity::fromLong).toList());
    Map<Entity, EntityEdit> edits = new LinkedHashMap<>();
    for (Translation.Changes changes : translation.changes) {
      attempt(() -> setResource(changes.type().javaType, changes));
      changes
          .values()
          .forEach((entity, value) -> attempt(() -> insert(entity, changes.type(), value, edits)));
    }
    edits.forEach(
        (entity, edit) -> {
          if (world.isAlive(entity)) {
            attempt(edit::apply);
          }
        });
  }

  /** Takes away a value whose target or unique key is about to change. */
  private void release(Entity entity, ComponentType<?> type, Object next) {
    Object now = kernel.store.find(entity.toLong(), type);
    if (now != null && kernel.rules.claimsDiffer(type, now, next)) {
      world.remove(entity, type.javaType);
    }
  }

  private void despawn(List<Entity> leaving) {
    // Those that go together must not hold each other back.
    kernel.rules.forEachRefusing(
        type -> leaving.forEach(entity -> attempt(() -> world.remove(entity, type.javaType))));
    leaving.forEach(entity -> attempt(() -> world.despawn(entity)));
  }

  // Relationships go in at once, to keep their order; the rest is one move for each entity.
  private <T> void insert(
      Entity entity, ComponentType<T> type, Object value, Map<Entity, EntityEdit> edits) {
    if (type.links == null) {
      edits.computeIfAbsent(entity, world::edit).insert(type.javaType, type.checked(value));
    } else if (world.isAlive(entity)) {
      world.insert(entity, type.javaType, type.checked(value));
    }
  }

  private <R> void setResource(Class<R> type, Translation.Changes changes) {
    Object value = changes.resourceValue();
    if (value != null) {
      world.insertResource(type, type.cast(value));
    } else if (changes.resource() == Delta.Resource.ABSENT) {
      world.tryTakeResource(type);
    }
  }

  private void attempt(Runnable change) {
    try {
      change.run();
    } catch (RuntimeException failure) {
      firstFailure = firstFailure == null ? failure : firstFailure;
    }
  }
}
