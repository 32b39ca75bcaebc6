package dev.weft.net.internal.send;

import dev.weft.internal.spi.IntList;
import dev.weft.net.internal.wire.BitWriter;
import dev.weft.net.internal.wire.EntryKind;

/** Writes the entries of packets: for each entity, what a client lacks of it. */
final class EntryWriter {
  private final EncodedEntities entities;

  // The positions of the fields of this entry, and the schema's numbers for those of the last.
  private final int[] positions;
  private final int[] lastFields;
  private int lastCount;

  EntryWriter(WorldEncoder encoder) {
    entities = encoder.entities;
    positions = new int[encoder.schema.componentOfField.length];
    lastFields = new int[positions.length];
  }

  /** Writes the entries of ascending ids until they pass a limit, and returns how many did not. */
  int write(BitWriter out, View view, IntList ids, int limit) {
    out.number(ids.size());
    lastCount = -1;
    for (int i = 0, next = 0; i < ids.size(); i++) {
      int id = ids.get(i);
      int gap = id - next;
      next = id + 1;
      int record = view.recordOf(id, entities);
      if (record == EncodedEntities.NONE) {
        out.number(gap);
        writeKind(out, EntryKind.DEPARTURE);
      } else {
        write(out, gap, record, view.acknowledged[id], view.client);
      }
      if (out.size() > limit) {
        return i;
      }
    }
    return ids.size();
  }

  private static void writeKind(BitWriter out, int kind) {
    out.write((long) kind << 1, 1 + EntryKind.BITS);
  }

  private void write(BitWriter out, int gap, int record, int known, int client) {
    Layout layout = entities.layout(record);
    int[] data = entities.data;
    boolean isOwner = entities.owner(record) == client;
    int[] allowed = isOwner ? layout.ownersPositions : layout.othersPositions;
    int count = 0;
    int differs = 0;
    for (int at : allowed) {
      if (data[EncodedEntities.field(record, at)] > known) {
        differs |= lastFields[count] ^ layout.fields[at];
        lastFields[count] = layout.fields[at];
        positions[count++] = at;
      }
    }
    int kind =
        known == View.NEVER
            ? EntryKind.ARRIVAL
            : entities.reshaped(record, client) > known ? EntryKind.RESHAPE : EntryKind.UPDATE;
    boolean asLast = kind == EntryKind.UPDATE && differs == 0 && count == lastCount;
    lastCount = count;
    // The bits gather here, since each write costs more than adding to them.
    long bits = 0b11; // No gap, and the fields of the last entry.
    int size = 2;
    if (gap != 0 || !asLast) {
      out.number(gap);
      if (asLast) {
        out.flag(true);
      } else {
        writeHead(out, kind, record, isOwner);
      }
      bits = 0;
      size = 0;
    }
    for (int i = 0; i < count; i++) {
      int at = positions[i];
      int width = layout.widths[at];
      if (width == 0 || size + width > Long.SIZE) {
        out.write(bits, size);
        bits = 0;
        size = 0;
      }
      if (width == 0) {
        out.sized(entities.string(EncodedEntities.field(record, at)));
      } else {
        bits |= Integer.toUnsignedLong(data[EncodedEntities.field(record, at) + 1]) << size;
        size += width;
      }
    }
    out.write(bits, size);
  }

  private void writeHead(BitWriter out, int kind, int record, boolean isOwner) {
    writeKind(out, kind);
    if (kind == EntryKind.ARRIVAL) {
      out.write(entities.handle(record), Long.SIZE);
    }
    if (kind != EntryKind.UPDATE) {
      int[] types =
          isOwner ? entities.layout(record).ownersTypes : entities.layout(record).othersTypes;
      writeAscending(out, types, types.length);
    }
    if (kind != EntryKind.ARRIVAL) {
      writeAscending(out, lastFields, lastCount);
    }
  }

  private static void writeAscending(BitWriter out, int[] numbers, int count) {
    out.number(count);
    for (int i = 0, next = 0; i < count; next = numbers[i++] + 1) {
      out.number(numbers[i] - next);
    }
  }
}
