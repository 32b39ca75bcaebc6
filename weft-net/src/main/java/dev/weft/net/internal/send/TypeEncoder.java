package dev.weft.net.internal.send;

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
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Brings the fields of one type up to date in the {@link EncodedEntities}. */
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

  void encode(EncodedEntities all, long entity, int round) {
    int slot = Handles.index(entity);
    Layout layout = all.layout(all.at(slot));
    boolean had = layout.has[number];
    int[] widths = codec.widths;
    for (int i = 0; had && hasStrings && i < widths.length; i++) {
      read.strings[i] = all.string(EncodedEntities.field(all.at(slot), layout.starts[number] + i));
    }
    boolean has = reader == null ? readLinks(entity) : readComponent(reader, entity);
    if (has != had) {
      all.toggle(slot, number, codec.ownerOnly, round);
    }
    if (has && store(all, EncodedEntities.field(all.at(slot), layout.starts[number]), round)) {
      all.touch(all.at(slot), codec.ownerOnly, round);
    }
  }

  /** Stores the fields that were read, from a position on, and returns whether any differed. */
  private boolean store(EncodedEntities all, int first, int round) {
    int[] data = all.data;
    boolean changed = false;
    for (int i = 0; i < read.numbers.length; i++) {
      int field = first + 2 * i;
      boolean isString = hasStrings && codec.widths[i] == 0;
      if (isString
          ? !read.strings[i].equals(all.string(field))
          : read.numbers[i] != data[field + 1]) {
        data[field] = round;
        data[field + 1] = read.numbers[i];
        if (isString) {
          all.setString(field, read.strings[i]);
        }
        changed = true;
      }
    }
    return changed;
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
