package dev.weft.net.internal.send;
import java.util.stream.IntStream;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.StoredColumn;
import dev.weft.internal.spi.TypeReader;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.net.internal.schema.ComponentCodec;
import dev.weft.net.internal.schema.ComponentCodec.Link;
import dev.weft.net.internal.schema.Fields;
import dev.weft.net.internal.wire.BitWriter;
import dev.weft.net.internal.wire.Bits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings the fields of one type up to date in an {@link EncodedEntity}. */
final class TypeEncoder {
  final ComponentCodec codec;

  /** The type's bit in a set of stale types. Those past the 31st share one. */
  final int mark;

  final @Nullable TypeReader reader;
  @Nullable SiblingRanks ranks;

  private final World world;
  private final int number;
  private final Fields read;
  private final BitWriter scratch = new BitWriter();
  private final boolean hasStrings;
private @Nullable Boolean byLanes;

  TypeEncoder(World world, ComponentCodec codec, int number) {
    this.world = world;
    this.codec = codec;
    this.number = number;
    mark = 1 << Math.min(number, Integer.SIZE - 1);
    reader = codec.isLinks ? null : WorldAccess.of(world).reader(codec.type);
    hasStrings = IntStream.of(codec.widths).anyMatch(width -> width == 0);
read = new Fields(codec.widths.length);
  }

  void encode(EncodedEntity entity, int round) {
    boolean had = entity.layout.has[number];
    int start = entity.layout.starts[number];
    int[] widths = codec.widths;
    for (int i = 0; had && hasStrings && i < widths.length; i++) {
read.strings[i] = entity.strings[start + i];
}
boolean has = reader == null ? readLinks(entity.handle) : readComponent(reader, entity.handle);
    if (has != had) {
      entity.toggle(number, codec.ownerOnly, round);
    }
    boolean changed = false;
    for (int i = 0; has && i < widths.length; i++) {
      boolean differs =
          widths[i] == 0
              ? !read.strings[i].equals(entity.strings[start + i])
              : read.numbers[i] != (int) entity.fields[start + i];
      if (differs) {
        entity.fields[start + i] =
            (long) round << Integer.SIZE | Integer.toUnsignedLong(read.numbers[i]);
        if (widths[i] == 0) {
          entity.strings[start + i] = read.strings[i];
        }
        changed = true;
      }
    }
    if (changed) {
      entity.touch(codec.ownerOnly, round);
    }
  }

  private boolean readComponent(TypeReader from, long entity) {
    StoredColumn column = from.column(entity);
    if (column == null) {
      return false;
    }
    if (byLanes == null) {
      byLanes = codec.readsLanesOf(column);
    }
    if (byLanes) {
      codec.readLanes(column, from.row(entity), read, scratch);
    } else {
      codec.read(column.get(from.row(entity)), read, scratch);
    }
    if (ranks != null && codec.rankField >= 0) {
      read.numbers[codec.rankField] = ranks.of(Handles.index(entity));
    }
    return true;
  }

  private boolean readLinks(long entity) {
    List<Link> links = new ArrayList<>();
    world
        .links(codec.type)
        .forEachTarget(
            Entity.fromLong(entity), (target, value) -> links.add(new Link(target, value)));
    codec.read(links, read, scratch);
    return !links.isEmpty();
  }
}
