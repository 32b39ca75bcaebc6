package dev.weft.save.internal.delta;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.internal.spi.ChangeFeed;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Compares a world with what its replica is known to have. The feed of changes says where to look.
 * With a filter, or when the feed has lost track, every slot is looked at. A filter may pass few of
 * the entities that change, so the marks of those that pass are then read in place of the feed.
 */
public final class Sender {
  public @Nullable Predicate<Entity> filter;

  private final Mapping mapping;
  private final World world;
  private final WorldAccess access;
  private final Map<Class<?>, SentValues> sent = new LinkedHashMap<>();

  /** The slots in which an entity may have come or gone. */
  private final BitSet touched = new BitSet();

  /** Opened by the first delta, since opening it takes a change tick. */
  private @Nullable ChangeFeed feed;

  /** By slot, the entity that the replica has. */
  private long[] known = new long[0];

  private long base = Delta.FULL;

  /** Whether the last delta had a filter, and so may have left out any entity. */
  private boolean filtered;

  private long since;
  private long replacements;

  public Sender(Mapping mapping, World world, List<Class<?>> types) {
    this.mapping = mapping;
    this.world = world;
    access = WorldAccess.of(world);
    try {
      for (Class<?> type : new LinkedHashSet<>(types)) {
        sent.put(type, new SentValues(mapping, world, type));
      }
    } catch (TreeError error) {
      throw error.toError("Cannot write deltas");
    }
  }

  public byte[] write(boolean full) {
    // The filter and the codecs are users' code.
    return access.withFixedStructure("write a delta", () -> writeFixed(full));
  }

  private byte[] writeFixed(boolean full) {
    // After a restore or a load, the marks say nothing about what the replica has.
    long follows = full || replacements != access.replacements() ? Delta.FULL : base;
    base = Delta.FULL; // Where it stays if this fails half-way.
    long tick = world.changeTick();
    boolean everySlot = !poll() || follows == Delta.FULL || filter != null || filtered;
    filtered = filter != null;
    if (follows == Delta.FULL) {
      Arrays.fill(known, Handles.NONE);
      sent.values().forEach(SentValues::forgetAll);
    }
    byte[] bytes;
    try {
      bytes = compare(follows, tick, everySlot).toBytes();
    } catch (TreeError error) {
      throw error.toError("Cannot write the delta");
    }
    base = Delta.name(bytes);
    replacements = access.replacements();
    since = tick;
    return follows == Delta.FULL ? new FullDeltaHead(access.origin(), bytes).toBytes() : bytes;
  }

  /** Notes where something has changed, and returns false if that may be anywhere. */
  private boolean poll() {
    if (feed == null) {
      feed = access.changes(() -> filter == null ? sent.keySet() : List.of());
      return false;
    }
    boolean complete =
        feed.poll(
            new ChangeFeed.Listener() {
              @Override
              public void despawned(long entity) {
                touched.set(Handles.index(entity));
              }

              @Override
              public void spawned(long entity) {
                touched.set(Handles.index(entity));
              }

              @Override
              public void removed(Class<?> type, long entity) {
                Objects.requireNonNull(sent.get(type)).touched.set(Handles.index(entity));
              }

              @Override
              public void written(Class<?> type, long entity, boolean added) {
                Objects.requireNonNull(sent.get(type)).written.set(Handles.index(entity));
              }
            });
    if (!complete) {
      sent.values().forEach(values -> values.touched.set(0, access.slots()));
    }
    return complete;
  }

  private Delta compare(long follows, long tick, boolean everySlot) {
    int slots = access.slots();
    if (known.length < slots) {
      known = Arrays.copyOf(known, Math.max(slots, known.length + known.length / 4));
    }
    List<Integer> despawned = new ArrayList<>();
    List<Entity> spawned = new ArrayList<>();
    BitSet entered = new BitSet();
    Predicate<Entity> test = filter;
    for (int slot = everySlot ? 0 : touched.nextSetBit(0);
        slot >= 0 && slot < slots;
        slot = everySlot ? slot + 1 : touched.nextSetBit(slot + 1)) {
      long entity = access.at(slot);
      if (entity != Handles.NONE && test != null && !test.test(Entity.fromLong(entity))) {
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
      } else if (entity != Handles.NONE && test != null) {
        readMarks(entity);
      }
    }
    touched.clear();
    List<Delta.Section> sections = new ArrayList<>();
    for (SentValues values : sent.values()) {
      Delta.Section section = values.compare(known, despawned, entered, since);
      if (follows == Delta.FULL || !section.isEmpty()) {
        sections.add(section);
      }
    }
    return new Delta(mapping.version, follows, tick, despawned, spawned, sections);
  }

  private void readMarks(long entity) {
    for (SentValues values : sent.values()) {
      values.readMark(entity, since);
    }
  }
}
