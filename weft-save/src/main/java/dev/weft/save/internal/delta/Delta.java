package dev.weft.save.internal.delta;

import dev.weft.Entity;
import dev.weft.internal.spi.Handles;
import dev.weft.save.internal.binary.Sink;
import dev.weft.save.internal.binary.Source;
import dev.weft.save.internal.binary.TableCrc32c;
import dev.weft.save.internal.binary.ValueReader;
import dev.weft.save.internal.binary.ValueWriter;
import dev.weft.save.internal.tree.TreeError;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import java.util.zip.Checksum;
import org.jspecify.annotations.Nullable;

/**
 * A delta as data, and its bytes. Entities are the source's, named by slot once they have spawned.
 *
 * @param base the {@link #name} of the delta that it follows, or {@link #FULL}
 */
record Delta(
    int version,
    long base,
    long tick,
    List<Integer> despawned,
    List<Entity> spawned,
    List<Section> sections) {
  static final long FULL = 0;

  private static final byte[] MAGIC = {'W', 'F', 'T', 'D'};
  private static final int LAYOUT = 1;
  private static final int PREFIX = MAGIC.length + 1;

  /** What happens to a type's resource. The order is part of the format. */
  enum Resource {
    UNCHANGED,
    SET,
    ABSENT
  }

  /** A component's value, as a tree. */
  record Value(int slot, @Nullable Object tree) {}

  /**
   * The changes to one type. A relationship that is both removed and given a value has been
   * attached anew, behind its target's other sources.
   */
  record Section(
      String type,
      List<Integer> removed,
      List<Value> values,
      Resource resource,
      @Nullable Object tree) {
    boolean isEmpty() {
      return removed.isEmpty() && values.isEmpty() && resource == Resource.UNCHANGED;
    }
  }

  /** Names a delta by its bytes, which hold its base's name, and so names its whole history. */
  static long name(byte[] bytes) {
    // A CRC-32C over bytes that end in their own CRC-32C would be a constant.
    Checksum high = TableCrc32c.orTheJdks();
    high.update(bytes, 0, bytes.length - Integer.BYTES);
    CRC32 low = new CRC32();
    low.update(bytes, 0, bytes.length - Integer.BYTES);
    return (high.getValue() << 32 | low.getValue()) | 1;
  }

  byte[] toBytes() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(MAGIC, 0, MAGIC.length);
    out.write(LAYOUT);
    Sink sink = new Sink(out);
    ValueWriter writer = new ValueWriter(sink);
    sink.writeUnsigned(version);
    sink.writeLong(base);
    sink.writeUnsigned(tick);
    writeSlots(sink, despawned);
    sink.writeUnsigned(spawned.size());
    for (Entity entity : spawned) {
      sink.writeUnsigned(entity.index());
      sink.writeUnsigned(Integer.toUnsignedLong(entity.generation()));
    }
    sink.writeUnsigned(sections.size());
    for (Section section : sections) {
      writer.writeName(section.type());
      writeSlots(sink, section.removed());
      sink.writeUnsigned(section.values().size());
      for (Value value : section.values()) {
        sink.writeUnsigned(value.slot());
        writer.write(value.tree());
      }
      sink.writeByte(List.of(Resource.values()).indexOf(section.resource()));
      if (section.resource() == Resource.SET) {
        writer.write(section.tree());
      }
    }
    sink.finish();
    return out.toByteArray();
  }

  private static void writeSlots(Sink sink, List<Integer> slots) {
    sink.writeUnsigned(slots.size());
    slots.forEach(sink::writeUnsigned);
  }

  /** Reads a delta, or throws a {@link TreeError}. Lists grow only as their elements arrive. */
  static Delta read(byte[] bytes) {
    if (bytes.length < PREFIX || !Arrays.equals(bytes, 0, MAGIC.length, MAGIC, 0, MAGIC.length)) {
      throw corrupt("It is not a delta.");
    }
    if (bytes[MAGIC.length] != LAYOUT) {
      throw new TreeError(
          "delta-mismatch",
          "It has the unknown layout " + Byte.toUnsignedInt(bytes[MAGIC.length]) + ".",
          "Run the same release of Weft on both sides.");
    }
    int size = bytes.length - PREFIX;
    Source source = new Source(new ByteArrayInputStream(bytes, PREFIX, size), size);
    ValueReader reader = new ValueReader(source);
    Delta delta =
        new Delta(
            (int) below(source, 1L << 31),
            source.readLong(),
            below(source, Long.MAX_VALUE),
            list(source, () -> slot(source)),
            list(
                source,
                () -> Entity.fromLong(Handles.of(slot(source), (int) below(source, 1L << 32)))),
            list(source, () -> section(reader)));
    source.finish();
    return delta;
  }

  private static Section section(ValueReader reader) {
    Source source = reader.source;
    String type = reader.readName();
    List<Integer> removed = list(source, () -> slot(source));
    List<Value> values = list(source, () -> new Value(slot(source), reader.read()));
    Resource resource = Resource.values()[(int) below(source, Resource.values().length)];
    return new Section(
        type, removed, values, resource, resource == Resource.SET ? reader.read() : null);
  }

  private static <T> List<T> list(Source source, Supplier<T> element) {
    List<T> list = new ArrayList<>();
    for (int left = source.readCount(1); left > 0; left--) {
      list.add(element.get());
    }
    return list;
  }

  private static int slot(Source source) {
    return (int) below(source, Handles.SLOTS);
  }

  private static long below(Source source, long bound) {
    long number = source.readUnsigned();
    if (number < 0 || number >= bound) {
      throw corrupt("A number is out of range.");
    }
    return number;
  }

  static TreeError corrupt(String problem) {
    return new TreeError("save-corrupt", problem, "Send it again, or send a full delta.");
  }
}
