package dev.weft.save.internal.file;

import dev.weft.internal.spi.Lane;
import dev.weft.internal.spi.StoredColumn;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.value.Shape;
import dev.weft.internal.value.Shapes;
import dev.weft.save.internal.binary.Source;
import dev.weft.save.internal.binary.ValueReader;
import dev.weft.save.internal.mapping.Decoder;
import dev.weft.save.internal.mapping.FormatTypes;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.state.TickRuns;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one column: straight into a world's arrays where they match, and otherwise as trees. */
final class ColumnReader {
  /** The lanes of one record's own fields. */
  private static final class Level {
    final List<Integer> lanes = new ArrayList<>();
    String[] names = {};
    int depth;
  }

  final String type;
  final TickRuns added = new TickRuns();
  final TickRuns changed = new TickRuns();

  private final List<StoredLane> lanes = new ArrayList<>();
  private final Map<String, Level> levels = new HashMap<>(Map.of("", new Level()));
  private final Object[] arrays;

  /** Reads the column's description. */
  ColumnReader(ValueReader in) {
    type = in.readName();
    arrays = new Object[BinaryFile.bounded(in.source.readCount(2))];
    Set<String> paths = new HashSet<>();
    while (lanes.size() < arrays.length) {
      StoredLane lane = StoredLane.read(in);
      Level parent =
          levels.get(lane.path().substring(0, Math.max(0, lane.path().lastIndexOf('.'))));
      boolean whole = lane.path().isEmpty();
      if (parent == null
          || parent.depth >= Tree.MAX_VALUE_DEPTH
          || !paths.add(lane.path())
          || (whole && (arrays.length > 1 || lane.code() != StoredLane.VALUES))) {
        throw TreeError.corrupt("The fields of " + Tree.quote(type) + " do not make a record.");
      }
      parent.lanes.add(lanes.size());
      lanes.add(lane);
      if (lane.code() == StoredLane.NESTED) {
        levels.computeIfAbsent(lane.path(), path -> new Level()).depth = parent.depth + 1;
      }
    }
    levels.forEach(
        (path, level) ->
            level.names =
                level.lanes.stream()
                    .map(at -> lanes.get(at).path())
                    .map(full -> full.substring(full.lastIndexOf('.') + 1))
                    .toArray(String[]::new));
  }

  /** Reads the rows, for {@link #tree}. */
  void keep(ValueReader in, int rows) {
    for (int i = 0; i < arrays.length; i++) {
      arrays[i] = lanes.get(i).newArray(in.source, rows);
      lanes.get(i).readInto(in, arrays[i], rows);
    }
  }

  @Nullable Object tree(int row) {
    boolean whole = arrays.length == 1 && lanes.get(0).path().isEmpty();
    return whole ? lanes.get(0).node(arrays[0], row) : struct(type, "", row);
  }

  private Struct struct(String name, String path, int row) {
    Level level = Objects.requireNonNull(levels.get(path));
    @Nullable Object[] values = new Object[level.names.length];
    for (int i = 0; i < values.length; i++) {
      int at = level.lanes.get(i);
      StoredLane lane = lanes.get(at);
      if (lane.code() != StoredLane.NESTED) {
        values[i] = lane.node(arrays[at], row);
      } else if (((boolean[]) arrays[at])[row]) {
        values[i] = struct(lane.type(), lane.path(), row);
      }
    }
    return new Struct(name, level.names, values);
  }

  /** Reads the rows into a column that is not yet part of a world. */
  void fill(ValueReader in, int rows, StoredColumn column, Mapping mapping) {
    try {
      int[] places = match(column, mapping.formatTypes);
      if (places == null) {
        keep(in, rows);
        for (int row = 0; row < rows; row++) {
          column.store(row, mapping.decoder.decode(column.componentType(), tree(row)));
        }
        return;
      }
      for (int i = 0; i < places.length; i++) {
        fillLane(in, rows, lanes.get(i), column, places[i], mapping);
      }
      if (column.mayRefuseRows()) {
        construct(column, rows);
      }
    } catch (TreeError error) {
      throw error.in(type);
    }
  }

  /** The place of each stored lane among the column's, or null unless all pair up. */
  private int @Nullable [] match(StoredColumn column, FormatTypes formatTypes) {
    if (column.lanes().size() != lanes.size() || !ColumnWriter.hasPlainLanes(column, formatTypes)) {
      return null;
    }
    List<String> paths = column.lanes().stream().map(Lane::path).collect(Unmodifiable.list());
    int[] places = new int[lanes.size()];
    for (int i = 0; i < places.length; i++) {
      places[i] = paths.indexOf(lanes.get(i).path());
      if (places[i] < 0
          || StoredLane.of(column.lanes().get(places[i]), formatTypes).code()
              != lanes.get(i).code()) {
        return null;
      }
    }
    return places;
  }

  private static void fillLane(
      ValueReader in, int rows, StoredLane lane, StoredColumn column, int place, Mapping mapping) {
    Object array = column.laneArray(place);
    lane.readInto(in, array, rows);
    Shapes shapes = mapping.formatTypes.shapes;
    try {
      if (lane.code() == StoredLane.ENUM) {
        renumber(
            (int[]) array, rows, lane.constants(), shapes.of(column.lanes().get(place).type()));
      } else if (lane.code() == StoredLane.VALUES) {
        Shape shape = ColumnWriter.fieldOf(shapes.of(column.componentType()), lane).shape();
        @Nullable Object[] values = (Object[]) array;
        for (int row = 0; row < rows; row++) {
          values[row] = mapping.decoder.decode(shape, values[row]);
        }
      }
    } catch (TreeError error) {
      throw error.in(lane.path());
    }
  }

  // A constant that is gone matters only if some row has it.
  @SuppressWarnings("EnumOrdinal")
  private static void renumber(int[] numbers, int rows, List<String> stored, Shape shape) {
    int[] today = new int[stored.size() + 1];
    for (int row = 0; row < rows; row++) {
      int number = numbers[row];
      if (number != 0 && today[number] == 0) {
        today[number] = Decoder.constant(shape, stored.get(number - 1)).ordinal() + 1;
      }
      numbers[row] = today[number];
    }
  }

  private static void construct(StoredColumn column, int rows) {
    try {
      for (int row = 0; row < rows; row++) {
        column.store(row, column.get(row));
      }
    } catch (RuntimeException | AssertionError e) {
      throw TreeError.refused(column.componentType().getSimpleName(), e);
    }
  }

  void readMarks(Source source, int rows) {
    for (TickRuns runs : List.of(added, changed)) {
      for (int left = rows; left > 0; ) {
        long count = source.readUnsigned();
        if (count < 1 || count > left) {
          throw TreeError.corrupt(
              "The change marks of " + Tree.quote(type) + " do not fit its rows.");
        }
        runs.add((int) count, source.readUnsigned());
        left -= (int) count;
      }
    }
  }
}
