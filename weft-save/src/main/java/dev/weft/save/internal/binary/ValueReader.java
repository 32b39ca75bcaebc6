package dev.weft.save.internal.binary;

import dev.weft.Entity;
import dev.weft.internal.spi.Handles;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the trees that a {@link ValueWriter} wrote. Lists grow as their elements arrive. */
public final class ValueReader {
  @SuppressWarnings("ArrayRecordComponent")
  private record Layout(@Nullable String type, String[] names) {}

  public final Source source;
  private final List<String> names = new ArrayList<>();
  private final List<Layout> layouts = new ArrayList<>();

  public ValueReader(Source source) {
    this.source = source;
  }

  public String readName() {
    long number = source.readUnsigned();
    if (number == 0) {
      names.add(source.readString());
      return names.get(names.size() - 1);
    }
    return earlier(names, number);
  }

  private static <T> T earlier(List<T> seen, long number) {
    if (number < 0 || number > seen.size()) {
      throw TreeError.corrupt("It refers to a name that it has not given.");
    }
    return seen.get((int) number - 1);
  }

  public @Nullable Object read() {
    return read(0);
  }

  private @Nullable Object read(int depth) {
    if (depth > Tree.MAX_DEPTH) {
      throw TreeError.tooDeep(Tree.MAX_DEPTH);
    }
    int tag = source.readByte();
    return switch (tag) {
      case Tags.NULL -> null;
      case Tags.FALSE -> false;
      case Tags.TRUE -> true;
      case Tags.WHOLE -> Long.valueOf(source.readSigned());
      case Tags.FLOAT -> Float.valueOf(Float.intBitsToFloat(source.readInt()));
      case Tags.DOUBLE -> Double.valueOf(Double.longBitsToDouble(source.readLong()));
      case Tags.STRING -> source.readString();
      case Tags.ENTITY ->
          Entity.fromLong(Handles.of((int) source.readUnsigned(), (int) source.readUnsigned()));
      case Tags.CONSTANT -> new Tree.Constant(readName(), readName());
      case Tags.STRUCT -> readStruct(depth + 1);
      case Tags.TAGGED -> new Tree.Tagged(readName(), read(depth + 1));
      case Tags.LIST -> readList(depth + 1);
      case Tags.MAP -> readMap(depth + 1);
      case Tags.ARRAY -> source.readArray(Packed.ofCode(source.readByte()), source.readCount(1));
      case Tags.HANDLES ->
          new Tree.HandleList((long[]) source.readArray(Packed.LONG, source.readCount(1)));
      default -> throw TreeError.corrupt("A value has the unknown tag " + tag + ".");
    };
  }

  private List<@Nullable Object> readList(int depth) {
    List<@Nullable Object> items = new ArrayList<>();
    for (int left = source.readCount(1); left > 0; left--) {
      items.add(read(depth));
    }
    return items;
  }

  private Tree.Pairs readMap(int depth) {
    Tree.Pairs pairs = new Tree.Pairs(new ArrayList<>(), new ArrayList<>());
    for (int left = source.readCount(2); left > 0; left--) {
      pairs.keys().add(read(depth));
      pairs.values().add(read(depth));
    }
    return pairs;
  }

  private Struct readStruct(int depth) {
    long number = source.readUnsigned();
    Layout layout = number == 0 ? readLayout() : earlier(layouts, number);
    @Nullable Object[] values = new Object[source.expect(layout.names().length, 1)];
    for (int i = 0; i < values.length; i++) {
      values[i] = read(depth);
    }
    return new Struct(layout.type(), layout.names(), values);
  }

  private Layout readLayout() {
    String type = readName();
    Set<String> fields = new LinkedHashSet<>();
    for (int left = source.readCount(1); left > 0; left--) {
      String name = readName();
      if (!fields.add(name)) {
        throw TreeError.corrupt("The name " + Tree.quote(name) + " is there twice.");
      }
    }
    Layout layout = new Layout(type.isEmpty() ? null : type, fields.toArray(new String[0]));
    layouts.add(layout);
    return layout;
  }
}
