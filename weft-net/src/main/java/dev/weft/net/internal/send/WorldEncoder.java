package dev.weft.net.internal.send;

import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.World;
import dev.weft.internal.spi.ChangeFeed;
import dev.weft.internal.spi.Failures;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.IntList;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.internal.spi.WorldAccess.LinkOrder;
import dev.weft.net.internal.schema.Schema;
import dev.weft.net.internal.wire.Packets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;

/**
 * Encodes a world for all clients at once. The feed of changes marks what is stale, and only the
 * stale entities that some client sees are read, in the order of their slots.
 */
public final class WorldEncoder implements ChangeFeed.Listener {
  private static final int ALL_TYPES = -1;

  final Schema schema;

  /** A record is up to date if its slot was wanted in this round. */
  final EncodedEntities entities;

  /** The slots that some client sees in this round. */
  final SlotSet wanted = new SlotSet();

  /** Counts the sendings, from 1. */
  public int round;

  private final WorldAccess access;
  private final TypeEncoder[] types;
  private final TypeEncoder ownerType;
  private final ToIntFunction<Object> clientOf;

  private final ChangeFeed feed;

  /** By slot, the marks of the types that may have changed since it was encoded. */
  private int[] stale = new int[0];

  /** Every slot whose entity has an owner, and some others. */
  private final SlotSet owned = new SlotSet();

  private final IntList listed = new IntList();
  private boolean isListed;
  private TypeEncoder lastWritten;
  private final Failures failure;

  /** The slots whose entities are unsendable, and have been reported. */
  private final BitSet reported = new BitSet();

  /** {@code clientOf} gives the number of the client in a value of the owner type. */
  public WorldEncoder(
      World world,
      Schema schema,
      Class<?> owner,
      ToIntFunction<Object> clientOf,
      Failures failure) {
    this.failure = failure;
    this.schema = schema;
    this.clientOf = clientOf;
    access = WorldAccess.of(world);
    types = new TypeEncoder[schema.components.size()];
    Arrays.setAll(types, number -> new TypeEncoder(world, schema.components.get(number), number));
    ownerType = types[schema.requireComponent(owner)];
    lastWritten = ownerType;
    entities = new EncodedEntities(schema);
    List<Class<?>> components = schema.types(false);
    feed = access.changes(() -> components, schema.types(true));
  }

  /** Learns what has changed. It returns true if the rounds have run out, and start again. */
  public boolean beginRound() {
    boolean again = round == Integer.MAX_VALUE;
    if (again) {
      round = 0;
      entities.clear();
    }
    cover(access.slots());
    if (!feed.poll(this) || round == 0) {
      lookAtAll();
    }
    round++;
    for (TypeEncoder type : types) {
      if (type.ranks != null) {
        type.ranks.update(stale, type.mark);
      }
    }
    wanted.clear();
    isListed = false;
    return again;
  }

  private void cover(int slots) {
    if (stale.length < slots) {
      int length = slots + slots / 4;
      entities.cover(length);
      wanted.cover(length);
      owned.cover(length);
      stale = Arrays.copyOf(stale, length);
    }
  }

  private void lookAtAll() {
    Arrays.fill(stale, ALL_TYPES);
    for (TypeEncoder type : types) {
      if (type.reader != null) {
        type.reader.forEachHolder(entity -> written(type.codec.type, entity, true));
      }
    }
  }

  @Override
  public void spawned(long entity) {
    stale[Handles.index(entity)] = ALL_TYPES;
    reported.clear(Handles.index(entity));
  }

  @Override
  public void removed(Class<?> type, long entity) {
    mark(types[schema.numberOf(type, false)], entity);
  }

  @Override
  public void linksChanged(Class<?> type, long source) {
    mark(types[schema.numberOf(type, true)], source);
  }

  // After a load, the logs may name slots that the world no longer has.
  private void mark(TypeEncoder type, long entity) {
    if (Handles.index(entity) < stale.length) {
      stale[Handles.index(entity)] |= type.mark;
    }
  }

  @Override
  public void written(Class<?> javaType, long entity, boolean added) {
    TypeEncoder type = lastWritten.codec.type == javaType ? lastWritten : turnTo(javaType);
    int slot = Handles.index(entity);
    stale[slot] |= type.mark;
    if (type.ranks != null) {
      type.ranks.written(slot);
    } else if (javaType == ownerType.codec.type) {
      owned.add(slot);
    }
  }

  // A type can be registered as a relationship until its first value is written.
  private TypeEncoder turnTo(Class<?> javaType) {
    TypeEncoder type = types[schema.numberOf(javaType, false)];
    LinkOrder order = type.reader == null ? null : type.reader.linkOrder();
    if (order != null && type.ranks == null) {
      type.ranks = new SiblingRanks(order);
    }
    lastWritten = type;
    return type;
  }

  /** The first slot from one on whose entity has an owner, or -1. */
  public int nextOwned(int from) {
    int slot = owned.next(from);
    for (; slot >= 0 && ownerAt(slot) == 0; slot = owned.next(slot)) {
      owned.remove(slot);
    }
    return slot;
  }

  boolean isAlive(long entity) {
    return access.at(Handles.index(entity)) == entity;
  }

  /** The number of the client that owns the entity in a slot, or 0. */
  public int ownerAt(int slot) {
    Object owner = Objects.requireNonNull(ownerType.reader).find(access.at(slot));
    return owner == null ? 0 : clientOf.applyAsInt(owner);
  }

  /** The slots, with repeats, of the entities that have a component which any client may get. */
  IntList listed() {
    if (!isListed) {
      listed.clear();
      for (TypeEncoder type : types) {
        if (type.reader != null && !type.codec.ownerOnly && type.codec.type != Disabled.class) {
          type.reader.forEachHolder(entity -> listed.add(Handles.index(entity)));
        }
      }
      isListed = true;
    }
    return listed;
  }

  /** Brings the wanted entities up to date. */
  public void encode() {
    for (int slot = wanted.next(0); slot >= 0; slot = wanted.next(slot + 1)) {
      if (stale[slot] != 0) {
        encode(slot, stale[slot]);
        stale[slot] = 0;
      }
    }
  }

  private void encode(int slot, int staleTypes) {
    long entity = access.at(slot);
    int marks = entities.isSendable(entities.open(entity)) ? staleTypes : ALL_TYPES;
    boolean sendable = false;
    try {
      encodeTypes(entity, marks);
      sendable = true;
      if (marks == ALL_TYPES) {
        reported.clear(slot);
      }
    } catch (Exception refusal) {
      if (!reported.get(slot)) {
        failure.add(refusal);
      }
      reported.set(slot);
    } finally {
      entities.setSendable(entities.at(slot), sendable);
    }
  }

  private void encodeTypes(long entity, int marks) {
    for (int rest = marks; rest != 0; rest &= rest - 1) {
      int first = Integer.numberOfTrailingZeros(rest);
      int end = first == Integer.SIZE - 1 ? types.length : Math.min(first + 1, types.length);
      for (int number = first; number < end; number++) {
        types[number].encode(entities, entity, round);
      }
    }
    int slot = Handles.index(entity);
    int record = entities.at(slot);
    if ((marks & ownerType.mark) != 0) {
      int owner = ownerAt(slot);
      if (owner != entities.owner(record)) {
        entities.giveTo(record, owner, round);
      }
    }
    int room = Byte.SIZE * (schema.packetBytes - Packets.OVERHEAD_BYTES);
    if (entities.mostBits(record) > room) {
      throw Schema.tooLarge(
          "Entity " + Entity.fromLong(entity) + ", with its replicated components and links,",
          entities.mostBits(record),
          room);
    }
  }
}
