package dev.weft.save.internal.file;

import dev.weft.Entity;
import dev.weft.internal.spi.Lane;
import dev.weft.internal.spi.StoredColumn;
import dev.weft.internal.spi.TickState;
import dev.weft.internal.spi.WorldData;
import dev.weft.internal.value.Shape;
import dev.weft.save.internal.binary.Packed;
import dev.weft.save.internal.binary.Sink;
import dev.weft.save.internal.binary.ValueWriter;
import dev.weft.save.internal.mapping.FormatTypes;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.state.Saving;
import dev.weft.save.internal.state.TickRuns;
import dev.weft.save.internal.tree.TreeError;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes one column: its arrays as they are where it has them, and otherwise field by field. */
final class ColumnWriter {
  private final Saving saving;
  private final FormatTypes formatTypes;
  private final WorldData.Table table;
  private final StoredColumn column;
  private final Shape shape;
  private final boolean bulk;
  private final List<StoredLane> lanes = new ArrayList<>();

  ColumnWriter(Saving saving, WorldData.Table table, StoredColumn column) {
    this.saving = saving;
    this.table = table;
    this.column = column;
    formatTypes = saving.mapping.formatTypes;
    shape = formatTypes.shapes.of(column.componentType());
    bulk = hasPlainLanes(column, formatTypes);
    if (bulk) {
      column.lanes().forEach(lane -> lanes.add(StoredLane.of(lane, formatTypes)));
    } else if (shape.kind() == Shape.Kind.RECORD && formatTypes.codec(shape.type()) == null) {
      shape
          .members()
          .forEach(member -> lanes.add(StoredLane.plain(member.name(), code(member.shape()))));
    } else {
      lanes.add(StoredLane.plain("", StoredLane.VALUES));
    }
  }

  /** Whether a column has an array for each field, none of which a codec must see first. */
  static boolean hasPlainLanes(StoredColumn column, FormatTypes formatTypes) {
    return column.lanes().stream().noneMatch(lane -> lane.path().isEmpty())
        && formatTypes.codec(column.componentType()) == null
        && column.lanes().stream()
            .allMatch(
                lane ->
                    lane.kind() == Lane.Kind.REFERENCE || formatTypes.codec(lane.type()) == null);
  }

  /** The field of a record that a lane holds. */
  static Shape.Member fieldOf(Shape record, StoredLane lane) {
    return Objects.requireNonNull(record.member(lane.path()));
  }

  private static int code(Shape field) {
    return field.nullable() ? StoredLane.VALUES : Packed.of(field.type()).code();
  }

  void describe(ValueWriter out) {
    out.writeName(saving.name(column));
    out.sink.writeUnsigned(lanes.size());
    lanes.forEach(lane -> lane.describe(out));
  }

  /** Whether rows that are written field by field must also be checked as whole values. */
  private boolean needsTrialLoad() {
    Mapping mapping = saving.mapping;
    if (shape.kind() != Shape.Kind.RECORD || !mapping.needsTrialLoad(shape)) {
      return false;
    }
    return !bulk
        || column.mayRefuseRows()
        || shape.members().stream().anyMatch(member -> mapping.needsTrialLoad(member.shape()));
  }

  void write(ValueWriter out) {
    if (needsTrialLoad()) {
      for (int row = 0; row < table.size(); row++) {
        saving.encode(column, table.entities()[row], row);
      }
    }
    for (int i = 0; i < lanes.size(); i++) {
      StoredLane lane = lanes.get(i);
      if (lane.path().isEmpty()) {
        for (int row = 0; row < table.size(); row++) {
          out.write(saving.encode(column, table.entities()[row], row));
        }
      } else if (lane.code() == StoredLane.VALUES) {
        writeValues(out, fieldOf(shape, lane), bulk ? (Object[]) column.laneArray(i) : null);
      } else {
        lane.write(
            out.sink, bulk ? column.laneArray(i) : gather(shape.members().get(i)), table.size());
      }
    }
    TickState ticks = saving.ticks;
    if (ticks != null) {
      writeRuns(out.sink, TickRuns.of(column.stamps(true), table.size(), ticks));
      writeRuns(out.sink, TickRuns.of(column.stamps(false), table.size(), ticks));
    }
  }

  private void writeValues(ValueWriter out, Shape.Member member, Object @Nullable [] stored) {
    for (int row = 0; row < table.size(); row++) {
      try {
        Object value = stored != null ? stored[row] : member.get(column.get(row));
        out.write(saving.mapping.encoder.encodeField(member.shape(), value));
      } catch (TreeError error) {
        throw error
            .in(member.name())
            .in(saving.name(column))
            .in(Entity.fromLong(table.entities()[row]).toString());
      }
    }
  }

  private Object gather(Shape.Member member) {
    Object array = Array.newInstance(member.shape().type(), table.size());
    for (int row = 0; row < table.size(); row++) {
      Array.set(array, row, member.get(column.get(row)));
    }
    return array;
  }

  private static void writeRuns(Sink sink, TickRuns runs) {
    for (int run = 0; run < runs.count(); run++) {
      sink.writeUnsigned(runs.rows(run));
      sink.writeUnsigned(runs.tick(run));
    }
  }
}
