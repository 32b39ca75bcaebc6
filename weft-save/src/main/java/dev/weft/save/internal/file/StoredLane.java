package dev.weft.save.internal.file;

import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.Lane;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.save.internal.binary.Packed;
import dev.weft.save.internal.binary.Sink;
import dev.weft.save.internal.binary.Source;
import dev.weft.save.internal.binary.ValueReader;
import dev.weft.save.internal.binary.ValueWriter;
import dev.weft.save.internal.mapping.FormatTypes;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One array of a column in a binary file.
 *
 * @param path the field, dotted inside a nested record, or empty for the whole value
 * @param code a primitive's code, or one of the constants here
 * @param type the name of the enum or of the nested record, and otherwise empty
 * @param constants an enum's constants, which the rows count from 1
 */
record StoredLane(String path, int code, String type, List<String> constants) {
  static final int ENTITY = 8;
  static final int ENUM = 9;
  static final int NESTED = 10;
  static final int VALUES = 11;

  private static final int MOST_IN_A_BYTE = 255;

  /** How a lane of storage is written. */
  static StoredLane of(Lane lane, FormatTypes formatTypes) {
    return switch (lane.kind()) {
      case PRIMITIVE -> plain(lane.path(), Packed.of(lane.type()).code());
      case ENTITY -> plain(lane.path(), ENTITY);
      case REFERENCE -> plain(lane.path(), VALUES);
      case NESTED -> new StoredLane(lane.path(), NESTED, formatTypes.name(lane.type()), List.of());
      case ENUM ->
          new StoredLane(
              lane.path(),
              ENUM,
              formatTypes.name(lane.type()),
              formatTypes.shapes.of(lane.type()).constants().stream()
                  .map(Enum::name)
                  .collect(Unmodifiable.list()));
    };
  }

  static StoredLane plain(String path, int code) {
    return new StoredLane(path, code, "", List.of());
  }

  void describe(ValueWriter out) {
    out.writeName(path);
    out.sink.writeByte(code);
    if (code == ENUM || code == NESTED) {
      out.writeName(type);
    }
    if (code == ENUM) {
      out.sink.writeUnsigned(constants.size());
      constants.forEach(out::writeName);
    }
  }

  static StoredLane read(ValueReader in) {
    String path = in.readName();
    int code = in.source.readByte();
    if (code > VALUES) {
      throw TreeError.corrupt("A column has the unknown encoding " + code + ".");
    }
    String type = code == ENUM || code == NESTED ? in.readName() : "";
    List<String> constants = new ArrayList<>();
    for (int left = code == ENUM ? in.source.readCount(1) : 0; left > 0; left--) {
      constants.add(in.readName());
    }
    return new StoredLane(path, code, type, constants);
  }

  /** Writes an array of any lane but one of values. */
  void write(Sink sink, Object array, int rows) {
    if (code == ENUM && constants.size() <= MOST_IN_A_BYTE) {
      int[] numbers = (int[]) array;
      byte[] narrow = new byte[rows];
      for (int row = 0; row < rows; row++) {
        narrow[row] = (byte) numbers[row];
      }
      sink.writeArray(narrow, rows);
    } else {
      sink.writeArray(array, rows);
    }
  }

  /** A new array for so many rows, if the file can hold them. Values are trees in an Object[]. */
  Object newArray(Source source, int rows) {
    return switch (code) {
      case VALUES -> new Object[source.expect(rows, 1)];
      case ENUM -> new int[source.expect(rows, 1)];
      case ENTITY -> new long[source.expect(rows, Long.BYTES)];
      case NESTED -> new boolean[source.expect(rows, 1)];
      default -> source.newArray(Packed.ofCode(code), rows);
    };
  }

  void readInto(ValueReader in, Object array, int rows) {
    if (code == VALUES) {
      @Nullable Object[] values = (Object[]) array;
      for (int row = 0; row < rows; row++) {
        values[row] = in.read();
      }
    } else if (code == ENUM) {
      readNumbers(in.source, (int[]) array, rows);
    } else {
      in.source.readInto(array, rows);
    }
  }

  private void readNumbers(Source source, int[] numbers, int rows) {
    if (constants.size() <= MOST_IN_A_BYTE) {
      byte[] narrow = (byte[]) source.readArray(Packed.BYTE, rows);
      for (int row = 0; row < rows; row++) {
        numbers[row] = Byte.toUnsignedInt(narrow[row]);
      }
    } else {
      source.readInto(numbers, rows);
    }
    for (int row = 0; row < rows; row++) {
      if (numbers[row] < 0 || numbers[row] > constants.size()) {
        throw TreeError.corrupt("A row has no constant of " + Tree.quote(type) + ".");
      }
    }
  }

  /** The node in one row of any lane but a nested one. */
  @Nullable Object node(Object array, int row) {
    if (code == ENUM) {
      int number = ((int[]) array)[row];
      return number == 0 ? null : new Tree.Constant(type, constants.get(number - 1));
    }
    return code == ENTITY ? Handles.unpack(((long[]) array)[row]) : Array.get(array, row);
  }
}
