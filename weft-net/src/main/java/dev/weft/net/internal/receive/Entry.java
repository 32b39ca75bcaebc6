package dev.weft.net.internal.receive;

import dev.weft.internal.spi.Handles;
import dev.weft.net.internal.schema.Fields;
import dev.weft.net.internal.schema.Schema;
import dev.weft.net.internal.wire.BitReader;
import dev.weft.net.internal.wire.EntryKind;
import dev.weft.net.internal.wire.Malformed;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What one packet says about one entity.
 *
 * @param handle the server's, if it arrives
 * @param types those that it has, if it arrives or is reshaped
 * @param fields the schema's numbers for the fields that follow
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Entry(int id, int kind, long handle, BitSet types, int[] fields, Fields values) {
  private static final int[] NONE = {};

  /** Reads the entries of a packet. What they are, their bits alone decide. */
  static List<Entry> readAll(BitReader in, Schema schema) {
    List<Entry> entries = new ArrayList<>();
    int[] lastFields = null;
    int id = -1;
    for (int left = in.count(); left > 0; left--) {
      id += 1 + in.numberBelow(Handles.SLOTS - id - 1);
      boolean asLast = in.flag();
      int kind = asLast ? EntryKind.UPDATE : (int) in.read(EntryKind.BITS);
      long handle = kind == EntryKind.ARRIVAL ? in.read(Long.SIZE) : Handles.NONE;
      BitSet types = new BitSet(0);
      if (kind == EntryKind.ARRIVAL || kind == EntryKind.RESHAPE) {
        IntStream.of(readAscending(in, schema.components.size())).forEach(types::set);
      }
      int[] fields =
          switch (kind) {
            case EntryKind.DEPARTURE -> NONE;
            case EntryKind.ARRIVAL ->
                types.stream()
                    .flatMap(
                        type ->
                            IntStream.range(schema.firstFields[type], schema.firstFields[type + 1]))
                    .toArray();
            default -> asLast ? lastFields : readAscending(in, schema.componentOfField.length);
          };
      if (fields == null) {
        throw new Malformed();
      }
      lastFields = kind == EntryKind.DEPARTURE ? lastFields : fields;
      entries.add(new Entry(id, kind, handle, types, fields, readValues(in, schema, fields)));
    }
    return entries;
  }

  private static int[] readAscending(BitReader in, int bound) {
    int[] numbers = new int[in.numberBelow(bound + 1)];
    for (int i = 0, next = 0; i < numbers.length; next = numbers[i++] + 1) {
      numbers[i] = next + in.numberBelow(bound - next);
    }
    return numbers;
  }

  private static Fields readValues(BitReader in, Schema schema, int[] fields) {
    Fields values = new Fields(fields.length);
    for (int i = 0; i < fields.length; i++) {
      int type = schema.componentOfField[fields[i]];
      int width = schema.components.get(type).widths[fields[i] - schema.firstFields[type]];
      if (width == 0) {
        values.strings[i] = in.sized();
      } else {
        values.numbers[i] = (int) in.read(width);
      }
    }
    return values;
  }
}
