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
import java.util.ArrayList;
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

  /** For each type that the source replicates. */
  private final Map<ComponentType<?>, Expectation> expected = new LinkedHashMap<>();

  /** Whether the last delta was refused or cut short, or none has come yet. */
  private boolean behind = true;

  private long origin = Envelope.NO_ORIGIN;
  private long base = Delta.FULL;
  private long replacements;
  private @Nullable RuntimeException firstFailure;

  public Receiver(Mapping mapping, World world) {
    this.mapping = mapping;
    this.world = world;
    kernel = Kernel.of(world);
  }

  /** The living entity that stands for one of the source's, if there is one. */
  public @Nullable Entity local(Entity source) {
    Entity local = twins.local(source);
    return local != null && isAlive(local) ? local : null;
  }

  private boolean isAlive(Entity entity) {
    return kernel.store.entities.isAlive(entity.toLong());
  }

  /** Whether the world may differ from the source as of the last delta that was offered. */
  public boolean needsFull() {
    kernel.guard.owner("compare a replica with its deltas");
    return behind
        || wasReplaced()
        || !twins.bySlot.values().stream().allMatch(pair -> isAlive(pair.local()))
        || !expected.values().stream().allMatch(expectation -> expectation.isMet(twins));
  }

  private boolean wasReplaced() {
    return replacements != WorldState.of(world).replacements();
  }

  public void apply(byte[] bytes) {
    kernel.guard.structure("apply a delta");
    behind = true;
    Envelope envelope;
    Delta delta;
    Translation translation;
    Set<Long> doomed;
    kernel.guard.loops++; // Constructors and codecs are users' code.
    try {
      envelope = Envelope.open(bytes);
      delta = Delta.read(envelope.delta());
      checkHeader(delta);
      translation = new Translation(mapping, kernel, twins, delta, envelope.origin() == origin);
      doomed = rehearse(translation);
    } catch (Fault fault) {
      throw fault.toError("Cannot apply the delta");
    } finally {
      kernel.guard.loops--;
    }
    base = Delta.FULL;
    origin = translation.full ? envelope.origin() : origin;
    tick = delta.tick();
    replacements = WorldState.of(world).replacements();
    firstFailure = null;
    expect(translation);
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
    base = Delta.name(envelope.delta());
    behind = false;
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
    if (delta.base() != Delta.FULL && (delta.base() != base || wasReplaced())) {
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

  private void expect(Translation translation) {
    if (translation.full) {
      expected.clear();
    }
    for (Expectation expectation : expected.values()) {
      translation.leaving.values().forEach(pair -> expectation.forget(pair.local()));
    }
    for (Translation.Changes changes : translation.changes) {
      expectationOf(changes.type()).add(changes);
    }
  }

  private Expectation expectationOf(ComponentType<?> type) {
    return expected.computeIfAbsent(type, key -> new Expectation(kernel, mapping.encoder, key));
  }

  /** The order lets a key, a target or a place in the hierarchy pass from one entity to another. */
  private void change(Translation translation, Set<Long> doomed) {
    translation.leaving.values().forEach(twins::remove);
    translation.arriving.values().forEach(pair -> world.spawn());
    translation.arriving.values().forEach(twins::add);
    translation.changes.forEach(this::takeAway);
    despawn(doomed.stream().map(Entity::fromLong).toList());
    insertValues(translation.changes);
    for (Translation.Changes changes : translation.changes) {
      expectationOf(changes.type()).restoreOrder(changes.values().keySet());
    }
  }

  private void takeAway(Translation.Changes changes) {
    for (Entity entity : changes.removed()) {
      if (!changes.values().containsKey(entity)) {
        attempt(() -> world.remove(entity, changes.type().javaType));
      }
    }
    if (changes.type().wholeOnly) {
      changes
          .values()
          .forEach((entity, value) -> attempt(() -> release(entity, changes.type(), value)));
    }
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
  private void insertValues(List<Translation.Changes> all) {
    List<Expectation> required =
        all.stream()
            .flatMap(changes -> kernel.rules.required(changes.type()).stream())
            .distinct()
            .filter(expected::containsKey)
            .map(this::expectationOf)
            .toList();
    Map<Entity, EntityEdit> edits = new LinkedHashMap<>();
    for (Translation.Changes changes : all) {
      ComponentType<?> type = changes.type();
      attempt(() -> setResource(type.javaType, changes));
      changes
          .values()
          .forEach(
              (entity, value) -> {
                if (type.links == null) {
                  attempt(() -> with(edits.computeIfAbsent(entity, world::edit), type, value));
                } else {
                  insert(entity, () -> with(world.edit(entity), type, value).apply(), required);
                }
              });
    }
    edits.forEach((entity, edit) -> insert(entity, edit::apply, required));
  }

  private static <T> EntityEdit with(EntityEdit edit, ComponentType<T> type, Object value) {
    return edit.insert(type.javaType, type.checked(value));
  }

  /** Makes an insertion, and takes back the required defaults that the source's entity lacks. */
  private void insert(Entity entity, Runnable insertion, List<Expectation> required) {
    if (!isAlive(entity)) {
      return;
    }
    List<Class<?>> unwanted = new ArrayList<>();
    for (Expectation expectation : required) {
      if (!expectation.includes(entity) && !world.has(entity, expectation.type.javaType)) {
        unwanted.add(expectation.type.javaType);
      }
    }
    attempt(insertion);
    unwanted.forEach(type -> attempt(() -> world.remove(entity, type)));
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
