package dev.weft.save.internal.file;

import dev.weft.Entity;
import dev.weft.internal.base.Ticks;
import dev.weft.internal.state.Sheet;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.Lane;
import dev.weft.internal.storage.ObjectCells;
import dev.weft.internal.value.Shape;
import dev.weft.save.internal.binary.Packed;
import dev.weft.save.internal.binary.Sink;
import dev.weft.save.internal.binary.ValueWriter;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.mapping.Vocabulary;
import dev.weft.save.internal.state.Saving;
import dev.weft.save.internal.state.TickRuns;
import dev.weft.save.internal.tree.Fault;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes one column: its arrays as they are where it has them, and otherwise field by field. */
final class ColumnWriter {
  private final Saving saving;
  private final Vocabulary vocabulary;
  private final Sheet sheet;
  private final Cells<?> column;
  private final Shape shape;
  private final boolean bulk;
  private final List<StoredLane> lanes = new ArrayList<>();

  ColumnWriter(Saving saving, Sheet sheet, Cells<?> column) {
    this.saving = saving;
    this.sheet = sheet;
    this.column = column;
    vocabulary = saving.mapping.vocabulary;
    shape = vocabulary.shapes.of(column.type.javaType);
    bulk = hasPlainLanes(column, vocabulary);
    if (bulk) {
      column.lanes.forEach(lane -> lanes.add(StoredLane.of(lane, vocabulary)));
    } else if (shape.kind() == Shape.Kind.RECORD && vocabulary.codec(shape.type()) == null) {
      shape
          .members()
          .forEach(member -> lanes.add(StoredLane.plain(member.name(), code(member.shape()))));
    } else {
      lanes.add(StoredLane.plain("", StoredLane.VALUES));
    }
  }

  /** Whether a column has an array for each field, none of which a codec must see first. */
  static boolean hasPlainLanes(Cells<?> column, Vocabulary vocabulary) {
    return !(column instanceof ObjectCells)
        && vocabulary.codec(column.type.javaType) == null
        && column.lanes.stream()
            .allMatch(
                lane ->
                    lane.kind() == Lane.Kind.REFERENCE || vocabulary.codec(lane.type()) == null);
  }

  static Shape.Member member(Shape record, String name) {
    return record.members().stream()
        .filter(member -> member.name().equals(name))
        .findAny()
        .orElseThrow();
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
        || ColumnReader.mayRefuse(column)
        || shape.members().stream().anyMatch(member -> mapping.needsTrialLoad(member.shape()));
  }

  void write(ValueWriter out) {
    if (needsTrialLoad()) {
      for (int row = 0; row < sheet.size; row++) {
        saving.encode(column, sheet.entities[row], row);
      }
    }
    for (int i = 0; i < lanes.size(); i++) {
      StoredLane lane = lanes.get(i);
      if (lane.path().isEmpty()) {
        for (int row = 0; row < sheet.size; row++) {
          out.write(saving.encode(column, sheet.entities[row], row));
        }
      } else if (lane.code() == StoredLane.VALUES) {
        writeValues(out, member(shape, lane.path()), bulk ? (Object[]) column.arrays[i] : null);
      } else {
        lane.write(out.sink, bulk ? column.arrays[i] : gather(shape.members().get(i)), sheet.size);
      }
    }
    Ticks ticks = saving.ticks;
    if (ticks != null) {
      writeRuns(out.sink, TickRuns.of(column.added, sheet.size, ticks));
      writeRuns(out.sink, TickRuns.of(column.changed, sheet.size, ticks));
    }
  }

  private void writeValues(ValueWriter out, Shape.Member member, Object @Nullable [] stored) {
    for (int row = 0; row < sheet.size; row++) {
      try {
        Object value = stored != null ? stored[row] : member.get(column.get(row));
        out.write(saving.mapping.encoder.encodeField(member.shape(), value));
      } catch (Fault fault) {
        throw fault
            .in(member.name())
            .in(saving.name(column))
            .in(Entity.fromLong(sheet.entities[row]).toString());
      }
    }
  }

  private Object gather(Shape.Member member) {
    Object array = Array.newInstance(member.shape().type(), sheet.size);
    for (int row = 0; row < sheet.size; row++) {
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
