package dev.weft.net.internal.send;

import dev.weft.internal.spi.Handles;
import dev.weft.net.internal.wire.BitWriter;
import dev.weft.net.internal.wire.EntryKind;

/** Writes the entries of packets: for each entity, what a client lacks of it. */
final class EntryWriter {
  private final WorldEncoder encoder;

  // The positions of the fields of this entry, and the schema's numbers for those of the last.
  private final int[] positions;
  private final int[] lastFields;
  private int lastCount;

  EntryWriter(WorldEncoder encoder) {
    this.encoder = encoder;
    positions = new int[encoder.schema.componentOfField.length];
    lastFields = new int[positions.length];
  }

  /** Writes the entries of ascending ids until they pass a limit, and returns how many did not. */
  int write(BitWriter out, View view, Ints ids, int limit) {
    out.number(ids.size);
    lastCount = -1;
    for (int i = 0, next = 0; i < ids.size; i++) {
      int id = ids.items[i];
      int gap = id - next; next = id + 1;
      long handle = view.handles[id];
      EncodedEntity entity =
          handle == Handles.NONE ? null : encoder.entities[Handles.index(handle)];
      if (entity == null) { out.number(gap); writeKind(out, EntryKind.DEPARTURE);
      } else { write(out, gap, entity, view.acknowledged[id], entity.owner == view.client);
      }
      if (out.size() > limit) {
        return i;
      }
    }
    return ids.size;
  }

  private static void writeKind(BitWriter out, int kind) {
    out.write((long) kind << 1, 1 + EntryKind.BITS);
  }

  private void write(BitWriter out, int gap, EncodedEntity entity, int known, boolean isOwner) {
  Layout layout = entity.layout;
  long[] fields = entity.fields;
  int[] allowed = isOwner ? layout.ownersPositions : layout.othersPositions;
  int count = 0;
  int differs = 0;
  for (int at : allowed) {
    if ((int) (fields[at] >>> Integer.SIZE) > known) {
      differs |= lastFields[count] ^ layout.fields[at];
      lastFields[count] = layout.fields[at];
      positions[count++] = at;
    }
  }
  boolean plain = known != View.NEVER && (isOwner ? entity.reshapedForOwner : entity.reshaped) <= known;
  boolean asLast = plain && differs == 0 && count == lastCount;
  lastCount = count;
  // The bits gather here, since each write costs more than adding to them.
  long bits = 0b11; // No gap, and the fields of the last entry.
  int size = 2;
  if (gap != 0 || !asLast) {
    writeHead(out, gap, entity, known, isOwner, asLast);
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
      out.sized(entity.strings[at]);
    } else {
      bits |= (fields[at] & 0xFFFFFFFFL) << size;
      size += width;
    }
  }
  out.write(bits, size);
}

private void writeHead(BitWriter out, int gap, EncodedEntity entity, int known, boolean isOwner, boolean asLast) {
  out.number(gap);
  if (asLast) {
    out.flag(true);
  } else if (known == View.NEVER) {
    writeKind(out, EntryKind.ARRIVAL);
    out.write(entity.handle, Long.SIZE);
    writeTypes(out, entity.layout, isOwner);
  } else if ((isOwner ? entity.reshapedForOwner : entity.reshaped) > known) {
    writeKind(out, EntryKind.RESHAPE);
    writeTypes(out, entity.layout, isOwner);
    writeAscending(out, lastFields, lastCount);
  } else {
    writeKind(out, EntryKind.UPDATE);
    writeAscending(out, lastFields, lastCount);
  }
}

private static void writeTypes(BitWriter out, Layout layout, boolean isOwner) {
    int[] types = isOwner ? layout.ownersTypes : layout.othersTypes;
    writeAscending(out, types, types.length);
  }

  private static void writeAscending(BitWriter out, int[] numbers, int count) {
    out.number(count);
    for (int i = 0, next = 0; i < count; next = numbers[i++] + 1) {
      out.number(numbers[i] - next);
    }
  }
}
