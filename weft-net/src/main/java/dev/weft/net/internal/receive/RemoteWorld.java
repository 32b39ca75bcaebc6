package dev.weft.net.internal.receive;

import dev.weft.internal.spi.Handles;
import dev.weft.net.internal.schema.Schema;
import dev.weft.net.internal.wire.BitReader;
import dev.weft.net.internal.wire.EntryKind;
import dev.weft.net.internal.wire.Malformed;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The newest that the server has said of all that one client sees. It is apart from the client's
 * world, so that no rollback or wrong prediction there can lose any of it.
 */
public final class RemoteWorld {
  private static final long MOST_TICKS = 1L << 48;

  final Schema schema;
  final Map<Long, RemoteEntity> byHandle = new LinkedHashMap<>();

  /** Those with stale types, or that are not in the world yet. */
  final Set<RemoteEntity> stale = new LinkedHashSet<>();

  /** Those that the client no longer sees, and that are still in its world. */
  final Map<Long, RemoteEntity> departed = new LinkedHashMap<>();

  /** By type: whether its past values are kept, for interpolation. */
  final boolean[] sampled;

  /** Whether the last packet brought all of the client's own entities up to date. */
  boolean ownAreCurrent;

  private final Map<Integer, RemoteEntity> byId = new HashMap<>();
  private final int ownerType;
  private int client;
  private long tick;

  /** The tick of the last packet that left nothing out, or -1. */
  private long completeAt = -1;

  // What the last packet that was read has.
  private List<Entry> entries = List.of();
  private int itsClient;
  private long itsTick;
  private boolean itIsComplete;
  private boolean itHasAllOwn;

  /** The first field of the owner type is the number of a client. */
  public RemoteWorld(Schema schema, Class<?> owner) {
    this.schema = schema;
    ownerType = schema.requireComponent(owner);
    sampled = new boolean[schema.components.size()];
  }

  /** The client's number, or 0 before the first packet. */
  public int client() {
    return client;
  }

  /** How many steps the server had run when it sent the last packet. */
  public long tick() {
    return tick;
  }

  boolean isOwned(RemoteEntity entity) {
    Part owner = entity.parts[ownerType];
    return owner != null && owner.fields.numbers[0] == client;
  }

  /** Reads the rest of a packet, and changes nothing until it is taken. */
  public void read(BitReader in) {
    itsClient = in.numberBelow(Integer.MAX_VALUE);
    itsTick = in.number();
    Malformed.unless(itsTick < MOST_TICKS);
    itIsComplete = in.flag();
    itHasAllOwn = in.flag();
    entries = Entry.readAll(in, schema);
    entries.forEach(this::check);
  }

  private void check(Entry entry) {
    if (entry.kind() == EntryKind.ARRIVAL) {
      Malformed.unless(Handles.index(entry.handle()) >= 0 && entry.handle() != Handles.NONE);
    } else if (entry.kind() != EntryKind.DEPARTURE) {
      RemoteEntity entity = byId.get(entry.id());
      if (entity == null) {
        throw new Malformed();
      }
      for (int field : entry.fields()) {
        int type = schema.componentOfField[field];
        Malformed.unless(
            entry.kind() == EntryKind.RESHAPE
                ? entry.types().get(type)
                : entity.parts[type] != null);
      }
    }
  }

  /** Takes what was read. */
  public void take() {
    client = itsClient;
    tick = itsTick;
    ownAreCurrent = itHasAllOwn;
    for (Entry entry : entries) {
      if (entry.kind() == EntryKind.ARRIVAL || entry.kind() == EntryKind.DEPARTURE) {
        depart(byId.get(entry.id()));
      }
      RemoteEntity entity =
          entry.kind() == EntryKind.ARRIVAL ? arrive(entry) : byId.get(entry.id());
      if (entity != null) {
        change(entity, entry);
      }
    }
    completeAt = itIsComplete ? tick : completeAt;
  }

  /** Forgets all, for a new session. */
  public void clear() {
    List.copyOf(byHandle.values()).forEach(this::depart);
    client = 0;
    completeAt = -1;
  }

  private void depart(@Nullable RemoteEntity entity) {
    if (entity != null) {
      byId.remove(entity.id);
      byHandle.remove(entity.handle);
      stale.remove(entity);
      if (entity.local != null) {
        departed.put(entity.handle, entity);
      }
    }
  }

  // An arrival is repeated until it is acknowledged, and one that left may be back under another
  // id.
  private RemoteEntity arrive(Entry entry) {
    depart(byHandle.get(entry.handle()));
    RemoteEntity entity = departed.remove(entry.handle());
    if (entity == null) {
      entity = new RemoteEntity(entry.handle(), sampled.length);
    }
    entity.id = entry.id();
    byId.put(entity.id, entity);
    byHandle.put(entity.handle, entity);
    return entity;
  }

  private void change(RemoteEntity entity, Entry entry) {
    for (int type = 0; entry.kind() != EntryKind.UPDATE && type < sampled.length; type++) {
      if (entry.types().get(type) != (entity.parts[type] != null)) {
        entity.parts[type] =
            entry.types().get(type) ? new Part(schema.components.get(type).widths.length) : null;
        entity.stale.set(type);
      }
    }
    int[] fields = entry.fields();
    for (int i = 0; i < fields.length; ) {
      int type = schema.componentOfField[fields[i]];
      Part part = Objects.requireNonNull(entity.parts[type]);
      // It stood still until the last packet that would have said otherwise.
      if (!part.samples.isEmpty() && part.samples.getLast().tick() < completeAt) {
        part.sample(completeAt);
      }
      for (; i < fields.length && fields[i] < schema.firstFields[type + 1]; i++) {
        part.fields.numbers[fields[i] - schema.firstFields[type]] = entry.values().numbers[i];
        part.fields.strings[fields[i] - schema.firstFields[type]] = entry.values().strings[i];
      }
      if (sampled[type]) {
        part.sample(tick);
      }
      entity.stale.set(type);
    }
    entity.fresh = true;
    stale.add(entity);
  }

  /** From now on, keeps the past values of a type. */
  void startSampling(int type) {
    sampled[type] = true;
    for (RemoteEntity entity : byHandle.values()) {
      Part part = entity.parts[type];
      if (part != null) {
        part.sample(tick);
      }
    }
  }
}
