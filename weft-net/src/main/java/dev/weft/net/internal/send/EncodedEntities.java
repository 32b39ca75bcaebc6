package dev.weft.net.internal.send;

import dev.weft.internal.spi.Handles;
import dev.weft.net.internal.schema.Schema;
import dev.weft.net.internal.wire.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The fields of each entity that a client has seen, as they are sent, each with the round in which
 * it last changed. A round is one sending to all clients.
 *
 * <p>All are records in one array, so that most take one cache line. A record is named by where it
 * starts. It has a head, and then the round and the bits of each field in its {@link Layout}.
 */
final class EncodedEntities {
  /** The record of a slot that has none. It has no handle, and is not sendable. */
  static final int NONE = 0;

  private static final int HANDLE = 0;
  private static final int OWNER = 2;
  private static final int LAYOUT = 3;

  // Each has two: that for others, and that for the owner. So others cannot tell even that a secret
  // has changed.
  private static final int CHANGED = 4;
  private static final int RESHAPED = 6;

  private static final int HEAD = 8;

  /** The bit, beside the layout's number, that says that the entity can be sent. */
  private static final int SENDABLE = 1;

  int[] data = new int[HEAD];

  /** At half the position of a field that is a string of bits; empty until there is one. */
  private Bits[] strings = new Bits[0];

  private final List<Layout> layouts = new ArrayList<>();
  private int end = HEAD;

  // By slot: its record, and how many fields that has room for.
  private int[] records = new int[0];
  private int[] rooms = new int[0];

  EncodedEntities(Schema schema) {
    Layout.addEmpty(schema, layouts);
  }

  void cover(int slots) {
    rooms = Arrays.copyOf(rooms, slots);
    records = Arrays.copyOf(records, slots);
  }

  int slots() {
    return records.length;
  }

  void clear() {
    Arrays.fill(records, NONE);
    Arrays.fill(rooms, 0);
    Arrays.fill(data, 0);
    end = HEAD;
  }

  int at(int slot) {
    return records[slot];
  }

  /** The position of a field's round, which its bits follow. */
  static int field(int record, int position) {
    return record + HEAD + 2 * position;
  }

  Bits string(int field) {
    return strings[field >> 1];
  }

  void setString(int field, Bits bits) {
    strings[field >> 1] = bits;
  }

  long handle(int record) {
    return Handles.of(data[record + HANDLE], data[record + HANDLE + 1]);
  }

  int owner(int record) {
    return data[record + OWNER];
  }

  Layout layout(int record) {
    return layouts.get(data[record + LAYOUT] >> 1);
  }

  /** False while it is too large for a packet, or has a value that cannot be encoded. */
  boolean isSendable(int record) {
    return (data[record + LAYOUT] & SENDABLE) != 0;
  }

  void setSendable(int record, boolean sendable) {
    data[record + LAYOUT] = (data[record + LAYOUT] & ~SENDABLE) | (sendable ? SENDABLE : 0);
  }

  /** The last round in which anything that a client may get has changed. */
  int changed(int record, int client) {
    return data[record + CHANGED + (owner(record) == client ? 1 : 0)];
  }

  /** The last round in which a type that a client may get has come or gone. */
  int reshaped(int record, int client) {
    return data[record + RESHAPED + (owner(record) == client ? 1 : 0)];
  }

  void touch(int record, boolean ownerOnly, int round) {
    stamp(record + CHANGED, ownerOnly, round);
  }

  private void stamp(int pair, boolean ownerOnly, int round) {
    data[pair + 1] = round;
    if (!ownerOnly) {
      data[pair] = round;
    }
  }

  /**
   * Gives a slot's record to an entity, and returns it. A new entity goes to each client whole, so
   * what the last one in the slot has left does no harm.
   */
  int open(long entity) {
    int slot = Handles.index(entity);
    if (records[slot] == NONE) {
      records[slot] = allocate(HEAD);
    }
    data[records[slot] + HANDLE] = slot;
    data[records[slot] + HANDLE + 1] = Handles.generation(entity);
    return records[slot];
  }

  private int allocate(int length) {
    if (data.length - end < length) {
      data = Arrays.copyOf(data, Math.addExact(end + length, end / 2));
    }
    end += length;
    return end - length;
  }

  /** Adds the room for a type's fields, or takes it away. The record may move. */
  void toggle(int slot, int type, boolean ownerOnly, int round) {
    Layout layout = layout(records[slot]);
    Layout next = layout.toggle(type);
    int record = makeRoom(slot, next);
    int first = field(record, next.starts[type]);
    int from = field(record, layout.starts[type + 1]);
    int to = field(record, next.starts[type + 1]);
    int rest = field(record, layout.fields.length) - from;
    System.arraycopy(data, from, data, to, rest);
    for (int field = first; field < to; field += 2) {
      data[field] = round;
    }
    if (next.hasStrings) {
      System.arraycopy(strings, from >> 1, strings, to >> 1, rest >> 1);
      Arrays.fill(strings, first >> 1, to >> 1, Bits.EMPTY);
    }
    data[record + LAYOUT] = next.number << 1;
    stamp(record + RESHAPED, ownerOnly, round);
    touch(record, ownerOnly, round);
  }

  // A record that moves doubles, so the holes that it leaves are smaller than it is.
  private int makeRoom(int slot, Layout layout) {
    int old = records[slot];
    int length = HEAD + 2 * rooms[slot];
    boolean moves = layout.fields.length > rooms[slot] && old + length != end;
    if (moves) {
      records[slot] = allocate(Math.max(2 * length, HEAD + 2 * layout.fields.length));
      rooms[slot] = (end - records[slot] - HEAD) / 2;
      System.arraycopy(data, old, data, records[slot], length);
    } else if (layout.fields.length > rooms[slot]) {
      allocate(2 * (layout.fields.length - rooms[slot]));
      rooms[slot] = layout.fields.length;
    }
    if (layout.hasStrings && strings.length < end >> 1) {
      strings = Arrays.copyOf(strings, data.length >> 1);
    }
    if (moves && layout.hasStrings) {
      System.arraycopy(strings, old >> 1, strings, records[slot] >> 1, length >> 1);
    }
    return records[slot];
  }

  /** The new owner lacks all that only an owner gets, and the old one must lose it. */
  void giveTo(int record, int owner, int round) {
    data[record + OWNER] = owner;
    Layout layout = layout(record);
    for (int position = 0; position < layout.fields.length; position++) {
      if (layout.ownerOnly[position]) {
        data[field(record, position)] = round;
      }
    }
    stamp(record + RESHAPED, false, round);
    touch(record, false, round);
  }

  /** No entry for it has more bits than this. */
  int mostBits(int record) {
    Layout layout = layout(record);
    int bits = layout.mostBits;
    for (int position = 0; layout.hasStrings && position < layout.widths.length; position++) {
      bits += layout.widths[position] == 0 ? string(field(record, position)).sizeOnWire() : 0;
    }
    return bits;
  }
}
