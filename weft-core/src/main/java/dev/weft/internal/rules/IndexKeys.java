package dev.weft.internal.rules;

import dev.weft.Entity;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.Lane;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.value.FieldAccess;
import dev.weft.internal.value.Reflect;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How an index holds its keys. A key whose fields are numbers and fit in two longs is flattened
 * into those words, which are equal exactly when the keys are. Any other is held as an object.
 */
final class IndexKeys<T> {
  private static final int MOST_WORDS = 2;

  /** One lane's share of a word. */
  private record Part(int lane, int shift, long mask, @Nullable Part next) {}

  /** How many words a flattened key has, or 0 if keys are objects. */
  final int words;

  private final ComponentType<T> type;
  private final Cells<T> prototype;
  private final @Nullable String field;
  private final @Nullable FieldAccess access;
  private final Class<?> keyClass;
  private final boolean nullable;
  private final @Nullable Part[] parts = new Part[MOST_WORDS];

  IndexKeys(ComponentType<T> type, @Nullable String field) {
    this.type = type;
    this.field = field;
    access = field == null ? null : type.descriptor.field(field);
    prototype = type.prototype;
    int[] lanes = flatLanes();
    Class<?> declared =
        field == null || lanes.length == 0 ? type.javaType : prototype.lanes.get(lanes[0]).type();
    keyClass = Reflect.boxed(declared);
    nullable = field != null && !declared.isPrimitive();
    words = pack(lanes);
  }

  private int[] flatLanes() {
    if (field == null) {
      return IntStream.range(0, prototype.equalsByLanes() ? prototype.lanes.size() : 0).toArray();
    }
    int lane = type.lane(field);
    Lane.Kind kind = lane < 0 ? Lane.Kind.REFERENCE : prototype.lanes.get(lane).kind();
    return kind == Lane.Kind.REFERENCE || kind == Lane.Kind.NESTED ? new int[0] : new int[] {lane};
  }

  private int pack(int[] lanes) {
    int[] used = new int[MOST_WORDS];
    for (int lane : lanes) {
      int bits = Byte.SIZE * prototype.lanes.get(lane).bytes();
      int word = used[0] + bits <= Long.SIZE ? 0 : 1;
      if (used[word] + bits > Long.SIZE) {
        return 0;
      }
      long mask = lanes.length == 1 ? -1L : -1L >>> (Long.SIZE - bits);
      parts[word] = new Part(lane, used[word], mask, parts[word]);
      used[word] += bits;
    }
    return used[1] > 0 ? 2 : used[0] > 0 ? 1 : 0;
  }

  /** A value's key as users see it. */
  @Nullable Object of(T value) {
    return access == null ? value : access.get(value);
  }

  /** A word of a value's flattened key. */
  long word(T value, int word) {
    long bits = 0;
    for (Part part = parts[word]; part != null; part = part.next) {
      bits |= (prototype.laneBits(value, part.lane) & part.mask) << part.shift;
    }
    return bits;
  }

  /** A word of a row's flattened key. */
  long word(Cells<?> column, int row, int word) {
    long bits = 0;
    for (Part part = parts[word]; part != null; part = part.next) {
      bits |= (Lane.bits(column.arrays[part.lane], row) & part.mask) << part.shift;
    }
    return bits;
  }

  /** Whether what a user asks for can be flattened. If not, no entity has it as its key. */
  boolean isKey(@Nullable Object key) {
    if (key == null) {
      return nullable;
    }
    // A lane has the same bits for null as for the handle 0, which no world issues.
    return (key.getClass() == keyClass || keyClass.isInstance(key))
        && !(key instanceof Entity entity && entity.toLong() == Handles.NONE);
  }

  /** A word of something that {@link #isKey}. */
  @SuppressWarnings({"unchecked", "NullAway"}) // Only a field's key can be null.
  long wordOfKey(@Nullable Object key, int word) {
    return field == null ? word((T) key, word) : Lane.bits(key);
  }
}
