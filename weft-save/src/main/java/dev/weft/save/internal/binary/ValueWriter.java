package dev.weft.save.internal.binary;

import dev.weft.Entity;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import java.lang.reflect.Array;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes trees. Each name, and each struct's list of names, is spelt out only the first time. */
public final class ValueWriter {
  private record Layout(String type, List<String> names) {}

  public final Sink sink;
  private final Map<String, Integer> names = new HashMap<>();
  private final Map<Layout, Integer> layouts = new HashMap<>();

  public ValueWriter(Sink sink) {
    this.sink = sink;
  }

  public void writeName(String name) {
    Integer known = names.putIfAbsent(name, names.size() + 1);
    sink.writeUnsigned(known == null ? 0 : known);
    if (known == null) {
      sink.writeString(name);
    }
  }

  public void write(@Nullable Object node) {
    if (node == null) {
      sink.writeByte(Tags.NULL);
    } else if (node instanceof Float value) {
      sink.writeByte(Tags.FLOAT);
      sink.writeInt(Float.floatToRawIntBits(value));
    } else if (node instanceof Double value) {
      sink.writeByte(Tags.DOUBLE);
      sink.writeLong(Double.doubleToRawLongBits(value));
    } else if (node instanceof Number value) {
      sink.writeByte(Tags.WHOLE);
      sink.writeSigned(value.longValue());
    } else if (node instanceof Struct struct) {
      writeStruct(struct);
    } else if (node instanceof Boolean value) {
      sink.writeByte(value ? Tags.TRUE : Tags.FALSE);
    } else if (node instanceof String || node instanceof Character) {
      sink.writeByte(Tags.STRING);
      sink.writeString(node.toString());
    } else if (node instanceof Entity entity) {
      sink.writeByte(Tags.ENTITY);
      sink.writeUnsigned(Integer.toUnsignedLong(entity.index()));
      sink.writeUnsigned(Integer.toUnsignedLong(entity.generation()));
    } else if (node instanceof Tree.Constant constant) {
      sink.writeByte(Tags.CONSTANT);
      writeName(constant.type());
      writeName(constant.name());
    } else if (node instanceof Tree.Tagged tagged) {
      sink.writeByte(Tags.TAGGED);
      writeName(tagged.type());
      write(tagged.value());
    } else {
      writeMany(node);
    }
  }

  private void writeMany(Object node) {
    if (node instanceof List<?> list) {
      sink.writeByte(Tags.LIST);
      sink.writeUnsigned(list.size());
      list.forEach(this::write);
    } else if (node instanceof Tree.Pairs pairs) {
      sink.writeByte(Tags.MAP);
      sink.writeUnsigned(pairs.keys().size());
      for (int i = 0; i < pairs.keys().size(); i++) {
        write(pairs.keys().get(i));
        write(pairs.values().get(i));
      }
    } else if (node instanceof Tree.HandleList list) {
      sink.writeByte(Tags.HANDLES);
      sink.writeUnsigned(list.handles().length);
      sink.writeArray(list.handles(), list.handles().length);
    } else {
      sink.writeByte(Tags.ARRAY);
      sink.writeByte(Packed.of(node.getClass().getComponentType()).code());
      sink.writeUnsigned(Array.getLength(node));
      sink.writeArray(node, Array.getLength(node));
    }
  }

  private void writeStruct(Struct struct) {
    Layout layout = new Layout(Objects.requireNonNullElse(struct.type, ""), struct.names());
    Integer known = layouts.putIfAbsent(layout, layouts.size() + 1);
    sink.writeByte(Tags.STRUCT);
    sink.writeUnsigned(known == null ? 0 : known);
    if (known == null) {
      writeName(layout.type());
      sink.writeUnsigned(struct.size());
      layout.names().forEach(this::writeName);
    }
    for (int i = 0; i < struct.size(); i++) {
      write(struct.value(i));
    }
  }
}
