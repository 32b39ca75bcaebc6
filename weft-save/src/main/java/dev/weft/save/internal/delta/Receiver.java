package dev.weft.save.internal.delta;

import dev.weft.Entity;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.tree.TreeError;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows a stream of deltas: checks each, has it applied, and knows what the world should hold.
 */
public final class Receiver {
  private record Prepared(
      WorldUpdate update, Collection<HandleMap.Pair> arriving, long origin, long tick, long name) {}

  public final HandleMap handleMap = new HandleMap();
  public long tick;

  private final Mapping mapping;

  /** Written to keep a value alive until then. Android lacks reachabilityFence below level 28. */
  @SuppressWarnings("UnusedVariable")
  private volatile @Nullable Object held;

  private final World world;
  private final WorldAccess access;

  /** For each type that the source replicates. */
  private final Map<Class<?>, ExpectedValues> expected = new LinkedHashMap<>();

  /** Whether the last delta was refused or cut short, or none has come yet. */
  private boolean behind = true;

  private long origin = FullDeltaHead.NO_ORIGIN;
  private long base = Delta.FULL;
  private long replacements;

  public Receiver(Mapping mapping, World world) {
    this.mapping = mapping;
    this.world = world;
    access = WorldAccess.of(world);
  }

  /** The living entity that stands for one of the source's, if there is one. */
  public @Nullable Entity local(Entity source) {
    Entity local = handleMap.local(source);
    return local != null && isAlive(local) ? local : null;
  }

  private boolean isAlive(Entity entity) {
    return world.isAlive(entity);
  }

  /** Whether the world may differ from the source as of the last delta that was offered. */
  public boolean needsFull() {
    access.requireOwner("compare a replica with its deltas");
    return behind
        || wasReplaced()
        || !handleMap.bySlot.values().stream().allMatch(pair -> isAlive(pair.local()))
        || !expected.values().stream().allMatch(expectation -> expectation.isMet(handleMap));
  }

  private boolean wasReplaced() {
    return replacements != access.replacements();
  }

  public void apply(byte[] bytes) {
    Prepared prepared;
    try {
      // Constructors and codecs are users' code.
      prepared = access.withFixedStructure("apply a delta", () -> prepare(bytes));
    } catch (TreeError error) {
      throw error.toError("Cannot apply the delta");
    } catch (OutOfMemoryError e) {
      handleMap.undoExchange();
      throw TreeError.outOfMemory(e).toError("Cannot apply the delta");
    }
    handleMap.keepExchange();
    origin = prepared.origin();
    tick = prepared.tick();
    replacements = access.replacements();
    Throwable failure = prepared.update().run();
    if (failure != null) {
      // A handle that was never issued must not be taken for a replicated entity when it is.
      prepared.arriving().stream()
          .filter(pair -> !isAlive(pair.local()))
          .forEach(handleMap::remove);
      throw new WeftException(
          "delta-interrupted",
          failure instanceof OutOfMemoryError
              ? "Memory ran out when a delta had been partly applied."
              : "An observer or a required component got in the way of a delta. The rest was applied: "
                  + failure.getMessage(),
          "Remove the cause, and send a full delta.",
          failure);
    }
    base = prepared.name();
    behind = false;
  }

  /** Checks a delta, and does all the allocating that can be done before the world changes. */
  private Prepared prepare(byte[] bytes) {
    Delta delta = null;
    Map<Class<?>, Map<Long, @Nullable Object>> planned = new LinkedHashMap<>();
    behind = true;
    try {
      FullDeltaHead head = FullDeltaHead.open(bytes);
      delta = Delta.read(head.delta());
      checkHeader(delta);
      Translation translation =
          new Translation(mapping, world, handleMap, delta, head.origin() == origin);
      Set<Long> doomed = validate(planned, translation);
      base = Delta.FULL;
      expect(translation);
      Prepared prepared =
          new Prepared(
              new WorldUpdate(world, translation, doomed, expected),
              translation.arriving.values(),
              translation.full ? head.origin() : origin,
              delta.tick(),
              Delta.name(head.delta()));
      handleMap.exchange(translation.leaving.values(), translation.arriving.values());
      return prepared;
    } finally {
      // These are let go only now, so that the memory they held is free for the world to grow into.
      held = delta;
      held = planned;
      held = null;
    }
  }

  private void checkHeader(Delta delta) {
    if (delta.version() != mapping.version) {
      throw new TreeError(
          "delta-mismatch",
          "It is of version "
              + delta.version()
              + ", and this format is of version "
              + mapping.version
              + ".",
          "Run the same version of the program on both sides; deltas are not migrated.");
    }
    if (delta.base() != Delta.FULL && (delta.base() != base || wasReplaced())) {
      throw new TreeError(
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
  private Set<Long> validate(
      Map<Class<?>, Map<Long, @Nullable Object>> planned, Translation translation) {
    for (Translation.Changes changes : translation.changes) {
      if (changes.rules().validatesWrites()) {
        Map<Long, @Nullable Object> values = new LinkedHashMap<>();
        changes.removed().forEach(entity -> values.put(entity.toLong(), null));
        changes.values().forEach((entity, value) -> values.put(entity.toLong(), value));
        planned.put(changes.type(), values);
      }
    }
    try {
      return access.validate(locals(translation.arriving), locals(translation.leaving), planned);
    } catch (WeftException refusal) {
      throw new WeftException(
          "delta-conflict",
          "The replica's world refuses a delta: " + refusal.getMessage(),
          "Nothing was changed. Remove the cause and apply it again, or send a full delta.",
          refusal);
    }
  }

  private static Set<Long> locals(Map<Integer, HandleMap.Pair> pairs) {
    Set<Long> locals = new LinkedHashSet<>();
    pairs.values().forEach(pair -> locals.add(pair.local().toLong()));
    return locals;
  }

  private void expect(Translation translation) {
    if (translation.full) {
      expected.clear();
    }
    for (ExpectedValues expectation : expected.values()) {
      translation.leaving.values().forEach(pair -> expectation.forget(pair.local()));
    }
    for (Translation.Changes changes : translation.changes) {
      expected
          .computeIfAbsent(changes.type(), type -> new ExpectedValues(world, mapping.encoder, type))
          .add(changes);
    }
  }
}
