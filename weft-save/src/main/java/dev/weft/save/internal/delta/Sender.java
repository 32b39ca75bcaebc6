package dev.weft.save.internal.delta;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.Handles;
import dev.weft.internal.state.WorldState;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.world.Kernel;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Compares a world with what its replica is known to have. Spawns, despawns and removals follow
 * from that comparison and not from the world's logs, so no history can expire.
 */
public final class Sender {
  public @Nullable Predicate<Entity> filter;

  private final Mapping mapping;
  private final Kernel kernel;
  private final WorldState state;
  private final Origin origin;
  private final List<SentValues> trackers = new ArrayList<>();

  /** By slot, the entity that the replica has. */
  private long[] known = new long[0];

  private long base = Delta.FULL;
  private long since;
  private long replacements;

  public Sender(Mapping mapping, World world, List<Class<?>> types) {
    this.mapping = mapping;
    kernel = Kernel.of(world);
    state = WorldState.of(world);
    origin = Origin.of(world);
    try {
      for (Class<?> type : new LinkedHashSet<>(types)) {
        trackers.add(new SentValues(mapping, kernel, type));
      }
    } catch (TreeError fault) {
      throw fault.toError("Cannot write deltas");
    }
  }

  public byte[] write(boolean full) {
    kernel.guard.structure("write a delta");
    // After a restore or a load, the marks say nothing about what the replica has.
    long follows = full || replacements != state.replacements() ? Delta.FULL : base;
    if (follows == Delta.FULL) {
      Arrays.fill(known, Handles.NONE);
      trackers.forEach(SentValues::forgetAll);
    }
    base = Delta.FULL; // Where it stays if this fails half-way.
    byte[] bytes;
    kernel.guard.loops++; // The filter and the codecs are users' code.
    try {
      bytes = compare(follows).toBytes();
    } catch (TreeError fault) {
      throw fault.toError("Cannot write the delta");
    } finally {
      kernel.guard.loops--;
    }
    byte[] sent = follows == Delta.FULL ? new FullDeltaHead(origin.id(), bytes).toBytes() : bytes;
    base = Delta.name(bytes);
    replacements = state.replacements();
    // Later writes must get a later tick than those that have just been sent.
    since = kernel.store.ticks.advance() - 1;
    return sent;
  }

  private Delta compare(long follows) {
    Entities entities = kernel.store.entities;
    if (known.length < entities.issued) {
      known = Arrays.copyOf(known, Capacity.atLeast(entities.issued));
    }
    List<Integer> despawned = new ArrayList<>();
    List<Entity> spawned = new ArrayList<>();
    BitSet entered = new BitSet();
    for (int slot = 0; slot < entities.issued; slot++) {
      long entity = entities.at(slot);
      if (entity != Handles.NONE && filter != null && !filter.test(Entity.fromLong(entity))) {
        entity = Handles.NONE;
      }
      if (entity != known[slot]) {
        if (known[slot] != Handles.NONE) {
          despawned.add(slot);
        }
        if (entity != Handles.NONE) {
          spawned.add(Entity.fromLong(entity));
          entered.set(slot);
        }
        known[slot] = entity;
      }
    }
    List<Delta.Section> sections = new ArrayList<>();
    for (SentValues tracker : trackers) {
      despawned.forEach(tracker::forget);
      Delta.Section section = tracker.compare(known, entered, since);
      if (follows == Delta.FULL || !section.isEmpty()) {
        sections.add(section);
      }
    }
    return new Delta(
        mapping.version, follows, kernel.store.ticks.now(), despawned, spawned, sections);
  }
}
