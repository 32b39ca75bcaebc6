package dev.weft.save.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import dev.weft.Entity;
import dev.weft.save.internal.tree.Scalars;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Writes trees as strict JSON, with the outer levels one item a line and the inner ones inline. */
public final class JsonWriter implements AutoCloseable {
  // The fast writer also gives the same digits on every JDK.
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .build();

  public final JsonGenerator json;
  private final Lines lines = new Lines();

  public JsonWriter(OutputStream out) throws IOException {
    json = FACTORY.createGenerator(out).setPrettyPrinter(lines);
  }

  /** A tree as compact JSON. */
  public static String toText(@Nullable Object node) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      write(json, node);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  /** From now on, objects and lists down to this depth put each item on a line. */
  public void breakLinesTo(int depth) {
    lines.broken = depth;
  }

  /** Writes a tree to any generator. */
  public static void write(JsonGenerator json, @Nullable Object node) throws IOException {
    if (node == null) {
      json.writeNull();
    } else if (node instanceof Float value) {
      json.writeNumber(value);
    } else if (node instanceof Double value) {
      json.writeNumber(value);
    } else if (node instanceof Number value) {
      json.writeNumber(value.longValue());
    } else if (node instanceof Tree.Decimal value) {
      json.writeNumber(value.text());
    } else if (node instanceof Boolean value) {
      json.writeBoolean(value);
    } else if (node instanceof String || node instanceof Character || node instanceof Entity) {
      json.writeString(node.toString());
    } else if (node instanceof Tree.Constant constant) {
      json.writeString(constant.name());
    } else if (node instanceof Struct struct) {
      writeObject(json, struct.names(), struct::value);
    } else if (node instanceof Tree.Tagged tagged) {
      writeObject(json, List.of(tagged.type()), at -> tagged.value());
    } else if (node instanceof Tree.Pairs pairs) {
      writeMap(json, pairs);
    } else {
      json.writeStartArray();
      for (Object item : Tree.list(node)) {
        write(json, item);
      }
      json.writeEndArray();
    }
  }

  private static void writeObject(
      JsonGenerator json, List<?> keys, IntFunction<@Nullable Object> values) throws IOException {
    json.writeStartObject();
    for (int i = 0; i < keys.size(); i++) {
      String name = Scalars.asString(keys.get(i));
      if (!isWholeText(name)) {
        throw new TreeError(
            "bad-value",
            "The name "
                + Tree.quote(name)
                + " has half of a surrogate pair, which JSON cannot read.",
            "Change the name, or save in the binary form.");
      }
      json.writeFieldName(name);
      write(json, values.apply(i));
    }
    json.writeEndObject();
  }

  private static void writeMap(JsonGenerator json, Tree.Pairs pairs) throws IOException {
    if (canBeNames(pairs.keys())) {
      writeObject(json, pairs.keys(), pairs.values()::get);
      return;
    }
    json.writeStartArray();
    for (int i = 0; i < pairs.keys().size(); i++) {
      write(json, Arrays.asList(pairs.keys().get(i), pairs.values().get(i)));
    }
    json.writeEndArray();
  }

  /**
   * Whether keys would be read back as an object's names, which must be whole text and distinct.
   */
  private static boolean canBeNames(List<@Nullable Object> keys) {
    Set<String> names = new HashSet<>();
    for (Object key : keys) {
      if (!(key instanceof String || key instanceof Tree.Constant)) {
        return false;
      }
      String name = Scalars.asString(key);
      if (!isWholeText(name) || !names.add(name)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isWholeText(String text) {
    for (int at = 0; at < text.length(); ) {
      int point = text.codePointAt(at);
      if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
        return false;
      }
      at += Character.charCount(point);
    }
    return true;
  }

  /** Flushes, and leaves the stream open. */
  @Override
  public void close() throws IOException {
    json.close();
  }

  private static final class Lines extends MinimalPrettyPrinter {
    private static final long serialVersionUID = 1L;

    int broken = 1;

    private static int depth(JsonGenerator json) {
      return json.getOutputContext().getNestingDepth();
    }

    private void newLine(JsonGenerator json, int indent) throws IOException {
      if (depth(json) <= broken) {
        json.writeRaw("\n" + "  ".repeat(indent));
      }
    }

    private void separate(JsonGenerator json) throws IOException {
      json.writeRaw(depth(json) <= broken ? "," : ", ");
      newLine(json, depth(json));
    }

    private void end(JsonGenerator json, int count, char bracket) throws IOException {
      if (count > 0) {
        newLine(json, depth(json) - 1);
      }
      json.writeRaw(bracket);
    }

    @Override
    public void beforeObjectEntries(JsonGenerator json) throws IOException {
      newLine(json, depth(json));
    }

    @Override
    public void beforeArrayValues(JsonGenerator json) throws IOException {
      newLine(json, depth(json));
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
      json.writeRaw(": ");
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
      separate(json);
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
      separate(json);
    }

    @Override
    public void writeEndObject(JsonGenerator json, int count) throws IOException {
      end(json, count, '}');
    }

    @Override
    public void writeEndArray(JsonGenerator json, int count) throws IOException {
      end(json, count, ']');
    }
  }
}
