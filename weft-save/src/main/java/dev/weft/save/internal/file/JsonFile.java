package dev.weft.save.internal.file;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.weft.Entity;
import dev.weft.internal.spi.StoredColumn;
import dev.weft.internal.spi.TickState;
import dev.weft.internal.spi.WorldData;
import dev.weft.save.internal.binary.Source;
import dev.weft.save.internal.json.JsonReader;
import dev.weft.save.internal.json.JsonWriter;
import dev.weft.save.internal.json.Text;
import dev.weft.save.internal.mapping.FormatTypes;
import dev.weft.save.internal.mapping.Schema;
import dev.weft.save.internal.state.Loading;
import dev.weft.save.internal.state.Saving;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The JSON form: one object, which lists the entities in the order that queries visit them. */
public final class JsonFile implements Document {
  private static final String ENTITIES = "entities";

  /** The text must fit in one array. */
  public static final long MAX_BYTES = Integer.MAX_VALUE - 16;

  private record Cell(StoredColumn column, int row) {}

  private interface Body {
    void write(JsonGenerator json) throws IOException;
  }

  private final JsonReader reader;
  private final Struct head;

  private JsonFile(JsonReader reader) {
    this.reader = reader;
    head = reader.readWithout(ENTITIES);
  }

  static JsonFile open(InputStream in, long limit) throws IOException {
    int most = (int) Math.min(limit, MAX_BYTES);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] chunk = new byte[1 << 13];
    for (int read;
        (read = Source.fill(in, chunk, Math.min(chunk.length, most + 1 - bytes.size()))) > 0; ) {
      bytes.write(chunk, 0, read);
    }
    if (bytes.size() > most) {
      throw TreeError.tooLarge(most);
    }
    return new JsonFile(new JsonReader(Text.decode(bytes.toByteArray())));
  }

  @Override
  public Struct head() {
    return head;
  }

  @Override
  public Struct statedTypes() {
    return head.read("types", Struct::of, new Struct());
  }

  @Override
  public void loadInto(Loading loading) {
    head.read(ENTITIES, Tree::list);
    reader.forEachUnder(ENTITIES, loading::addRow);
  }

  @Override
  public void forEachEntity(Consumer<@Nullable Object> visitor) {
    head.read(ENTITIES, Tree::list);
    reader.forEachUnder(ENTITIES, visitor);
  }

  public static void write(Saving saving, OutputStream out) throws IOException {
    Map<Long, List<Cell>> sparse = new HashMap<>();
    Struct orders = new Struct();
    for (WorldData.Table set : saving.data.sparse()) {
      orders.put(
          saving.name(set.columns().get(0)),
          new Tree.HandleList(Arrays.copyOf(set.entities(), set.size())));
      for (int row = 0; row < set.size(); row++) {
        sparse
            .computeIfAbsent(set.entities()[row], key -> new ArrayList<>())
            .add(new Cell(set.columns().get(0), row));
      }
    }
    Struct head = new Struct();
    saving.head.forEach(
        (key, node) -> {
          head.put(key, node);
          if (key.equals("resources")) {
            head.put(ENTITIES, null).put("order", orders);
          }
        });
    write(
        head.put("types", Schema.of(saving.mapping.formatTypes)),
        out,
        json -> {
          json.writeStartArray();
          for (WorldData.Table table : saving.data.tables()) {
            for (int row = 0; row < table.size(); row++) {
              JsonWriter.write(json, entity(saving, table, row, sparse));
            }
          }
          json.writeEndArray();
        });
  }

  /** Writes a file that is all head. */
  public static void write(Struct head, FormatTypes formatTypes, OutputStream out)
      throws IOException {
    write(
        head.put("types", Schema.of(formatTypes)),
        out,
        json -> JsonWriter.write(json, head.get(ENTITIES)));
  }

  private static void write(Struct head, OutputStream out, Body entities) throws IOException {
    try (JsonWriter writer = new JsonWriter(out)) {
      writer.json.writeStartObject();
      for (int i = 0; i < head.size(); i++) {
        writer.json.writeFieldName(head.name(i));
        if (head.name(i).equals(ENTITIES)) {
          writer.breakLinesTo(4);
          entities.write(writer.json);
        } else {
          writer.breakLinesTo(head.name(i).equals("links") ? 3 : 2);
          JsonWriter.write(writer.json, head.value(i));
        }
      }
      writer.json.writeEndObject();
      writer.json.writeRaw('\n');
    }
  }

  private static Struct entity(
      Saving saving, WorldData.Table table, int row, Map<Long, List<Cell>> sparse) {
    long entity = table.entities()[row];
    List<Cell> cells = new ArrayList<>();
    table.columns().forEach(column -> cells.add(new Cell(column, row)));
    cells.addAll(sparse.getOrDefault(entity, List.of()));
    String[] types = cells.stream().map(cell -> saving.name(cell.column())).toArray(String[]::new);
    Object[] values =
        cells.stream().map(cell -> saving.encode(cell.column(), entity, cell.row())).toArray();
    Struct node =
        new Struct()
            .put("id", Entity.fromLong(entity))
            .put("components", new Struct(null, types, values));
    TickState clock = saving.ticks;
    return clock == null
        ? node
        : node.put(
            "ticks",
            new Struct(null, types, cells.stream().map(cell -> ticks(cell, clock)).toArray()));
  }

  private static List<Long> ticks(Cell cell, TickState clock) {
    return List.of(
        clock.tickOf(cell.column().stamps(true).get(cell.row())),
        clock.tickOf(cell.column().stamps(false).get(cell.row())));
  }
}
