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
      out.number(id - next);
      next = id + 1;
      long handle = view.handles[id];
      EncodedEntity entity =
          handle == Handles.NONE ? null : encoder.entities[Handles.index(handle)];
      if (entity == null) {
        writeKind(out, EntryKind.DEPARTURE);
      } else {
        write(out, entity, view.acknowledged[id], entity.owner == view.client);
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

  private void write(BitWriter out, EncodedEntity entity, int known, boolean isOwner) {
    Layout layout = entity.layout;
    long[] fields = entity.fields;
    int count = 0;
    boolean asLast = true;
    for (int at = 0; at < layout.fields.length; at++) {
      if ((int) (fields[at] >>> Integer.SIZE) > known && (isOwner || !layout.ownerOnly[at])) {
        asLast &= lastFields[count] == layout.fields[at];
        lastFields[count] = layout.fields[at];
        positions[count++] = at;
      }
    }
    if (known == View.NEVER) {
      writeKind(out, EntryKind.ARRIVAL);
      out.write(entity.handle, Long.SIZE);
      writeTypes(out, layout, isOwner);
    } else if ((isOwner ? entity.reshapedForOwner : entity.reshaped) > known) {
      writeKind(out, EntryKind.RESHAPE);
      writeTypes(out, layout, isOwner);
      writeAscending(out, lastFields, count);
    } else if (asLast && count == lastCount) {
      out.flag(true);
    } else {
      writeKind(out, EntryKind.UPDATE);
      writeAscending(out, lastFields, count);
    }
    lastCount = count;
    for (int i = 0; i < count; i++) {
      int at = positions[i];
      if (layout.widths[at] == 0) {
        out.sized(entity.strings[at]);
      } else {
        out.write(Integer.toUnsignedLong((int) fields[at]), layout.widths[at]);
      }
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
