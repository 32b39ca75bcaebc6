package dev.weft.save.internal.file;

import dev.weft.Entity;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.spi.WorldData;
import dev.weft.save.internal.binary.Packed;
import dev.weft.save.internal.binary.Sink;
import dev.weft.save.internal.binary.Source;
import dev.weft.save.internal.binary.TableCrc32c;
import dev.weft.save.internal.binary.ValueReader;
import dev.weft.save.internal.binary.ValueWriter;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.state.Header;
import dev.weft.save.internal.state.Loading;
import dev.weft.save.internal.state.Saving;
import dev.weft.save.internal.tree.Scalars;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.Checksum;
import org.jspecify.annotations.Nullable;

/** The binary form: a signature, and then in frames a head and a section for each table or set. */
public final class BinaryFile implements Document {
  static final int FIRST_BYTE = 0x89;

  private static final byte[] MAGIC = {(byte) FIRST_BYTE, 'W', 'E', 'F', 'T', '\r', '\n', 0x1A};
  private static final int SIGNATURE = MAGIC.length + 2 * Integer.BYTES;
  private static final int MAX_COLUMNS = 1 << 14;

  private static final int END = 0;
  private static final int TABLE = 1;
  private static final int SPARSE = 2;

  @SuppressWarnings("ArrayRecordComponent")
  private record Table(long[] entities, List<ColumnReader> columns) {}

  private record Cell(ColumnReader column, int row) {}

  private final ValueReader in;
  private final Struct head;

  private BinaryFile(Source source) {
    in = new ValueReader(source);
    head = Struct.of(in.read());
  }

  public static void write(Saving saving, OutputStream stream) throws IOException {
    ValueWriter out = start(saving.head, stream);
    bounded(saving.data.sparse().size());
    saving.data.tables().forEach(table -> writeTable(saving, TABLE, table, out));
    saving.data.sparse().forEach(table -> writeTable(saving, SPARSE, table, out));
    end(out);
  }

  /** Writes a file that is all head. */
  public static void write(Struct head, OutputStream stream) throws IOException {
    end(start(head, stream));
  }

  private static ValueWriter start(Struct head, OutputStream stream) throws IOException {
    stream.write(signature(head.read("format", Scalars::asInt)));
    ValueWriter out = new ValueWriter(new Sink(stream));
    out.write(head);
    return out;
  }

  private static void end(ValueWriter out) {
    out.sink.writeByte(END);
    out.sink.finish();
  }

  private static byte[] signature(int format) {
    ByteBuffer bytes =
        ByteBuffer.allocate(SIGNATURE).order(ByteOrder.LITTLE_ENDIAN).put(MAGIC).putInt(format);
    Checksum checksum = TableCrc32c.orTheJdks();
    checksum.update(bytes.array(), 0, bytes.position());
    return bytes.putInt((int) checksum.getValue()).array();
  }

  private static void writeTable(
      Saving saving, int section, WorldData.Table table, ValueWriter out) {
    List<ColumnWriter> columns =
        table.columns().stream()
            .map(column -> new ColumnWriter(saving, table, column))
            .collect(Unmodifiable.list());
    out.sink.writeByte(section);
    out.sink.writeUnsigned(table.size());
    out.sink.writeUnsigned(bounded(columns.size()));
    columns.forEach(column -> column.describe(out));
    out.sink.writeArray(table.entities(), table.size());
    columns.forEach(column -> column.write(out));
  }

  static int bounded(int count) {
    if (count > MAX_COLUMNS) {
      throw new TreeError(
          "save-too-large",
          "It has more than "
              + MAX_COLUMNS
              + " sparse types, types in one table, or fields in one type.",
          "Use fewer.");
    }
    return count;
  }

  static BinaryFile open(InputStream stream, long size, long limit) throws IOException {
    byte[] start = new byte[SIGNATURE];
    Source.fill(stream, start, SIGNATURE);
    int format = ByteBuffer.wrap(start).order(ByteOrder.LITTLE_ENDIAN).getInt(MAGIC.length);
    if (format == 0 || !Arrays.equals(start, signature(format))) {
      throw TreeError.corrupt("It is not a Weft file, or its start is damaged.");
    }
    Header.requireFormat(Integer.toUnsignedLong(format));
    return new BinaryFile(
        size < 0 ? Source.buffer(stream, SIGNATURE, limit) : new Source(stream, size - SIGNATURE));
  }

  @Override
  public Struct head() {
    return head;
  }

  @Override
  public @Nullable Struct statedTypes() {
    return null;
  }

  @Override
  public void forEachEntity(Consumer<@Nullable Object> visitor) {
    if (in.source.readByte() != END) {
      throw TreeError.corrupt("It goes on after its end.");
    }
    in.source.finish();
    head.readEach(
        "entities",
        row -> {
          visitor.accept(row);
          return true;
        });
  }

  @Override
  public void loadInto(Loading loading) {
    List<Table> tables = new ArrayList<>();
    Map<Long, List<Cell>> sparse = new HashMap<>();
    int sets = 0;
    for (int section = in.source.readByte(); section != END; section = in.source.readByte()) {
      int rows = in.source.readCount(Long.BYTES);
      List<ColumnReader> columns = describe();
      if (section != TABLE && (section != SPARSE || columns.size() != 1)) {
        throw TreeError.corrupt("It has a section of an unknown kind.");
      }
      sets = bounded(section == SPARSE ? sets + 1 : sets);
      if (loading.reading.upgrade().isEmpty()) {
        fill(loading, columns, rows, section == SPARSE);
      } else if (section == TABLE) {
        tables.add(keep(loading, columns, rows));
      } else {
        long[] entities = keep(loading, columns, rows).entities();
        loading.order(columns.get(0).type, entities);
        for (int row = 0; row < rows; row++) {
          sparse
              .computeIfAbsent(entities[row], key -> new ArrayList<>())
              .add(new Cell(columns.get(0), row));
        }
      }
    }
    in.source.finish();
    tables.forEach(table -> addRows(loading, table, sparse));
    if (!sparse.isEmpty()) {
      throw TreeError.corrupt("It has a sparse component of an entity that is not alive.");
    }
  }

  private List<ColumnReader> describe() {
    List<ColumnReader> columns = new ArrayList<>();
    Set<String> types = new HashSet<>();
    for (int left = bounded(in.source.readCount(2)); left > 0; left--) {
      ColumnReader column = new ColumnReader(in);
      if (!types.add(column.type)) {
        throw TreeError.corrupt("A table has " + Tree.quote(column.type) + " twice.");
      }
      columns.add(column);
    }
    return columns;
  }

  private void fill(Loading loading, List<ColumnReader> columns, int rows, boolean sparse) {
    Mapping mapping = loading.reading.mapping();
    List<Class<?>> types = new ArrayList<>();
    columns.forEach(column -> types.add(mapping.formatTypes.listedType(column.type)));
    WorldData.Table table = loading.addTable(types, rows, sparse);
    in.source.readInto(table.entities(), rows);
    for (int i = 0; i < columns.size(); i++) {
      ColumnReader column = columns.get(i);
      column.fill(in, rows, table.columns().get(i), mapping);
      if (loading.marked) {
        column.readMarks(in.source, rows);
        loading.mark(table.columns().get(i), column.added, column.changed);
      }
    }
  }

  private Table keep(Loading loading, List<ColumnReader> columns, int rows) {
    Table table = new Table((long[]) in.source.readArray(Packed.LONG, rows), columns);
    for (ColumnReader column : columns) {
      column.keep(in, rows);
      if (loading.marked) {
        column.readMarks(in.source, rows);
      }
    }
    return table;
  }

  /** Hands over the entities one at a time, as migrations see them. */
  private static void addRows(Loading loading, Table table, Map<Long, List<Cell>> sparse) {
    for (int row = 0; row < table.entities().length; row++) {
      Entity entity = Entity.fromLong(table.entities()[row]);
      List<Cell> cells = new ArrayList<>();
      for (ColumnReader column : table.columns()) {
        cells.add(new Cell(column, row));
      }
      cells.addAll(Objects.requireNonNullElse(sparse.remove(entity.toLong()), List.of()));
      String[] types = cells.stream().map(cell -> cell.column().type).toArray(String[]::new);
      if (cells.size() > table.columns().size()
          && new HashSet<>(Arrays.asList(types)).size() < types.length) {
        throw TreeError.corrupt("Entity " + entity + " has a component twice.");
      }
      Object[] values = cells.stream().map(cell -> cell.column().tree(cell.row())).toArray();
      Struct node =
          new Struct().put("id", entity).put("components", new Struct(null, types, values));
      if (loading.marked) {
        node.put("ticks", new Struct(null, types, cells.stream().map(BinaryFile::ticks).toArray()));
      }
      try {
        loading.addRow(node);
      } catch (TreeError error) {
        throw error.in(entity.toString());
      }
    }
  }

  private static List<Long> ticks(Cell cell) {
    return List.of(
        cell.column().added.tickOfRow(cell.row()), cell.column().changed.tickOfRow(cell.row()));
  }
}
