package dev.weft.net.internal.send;

import dev.weft.net.internal.schema.Schema;
import dev.weft.net.internal.wire.BitWriter;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A set of replicated types, and where their fields lie in the record of an entity that has them.
 */
final class Layout {
  final int number;

  /** By type. */
  final boolean[] has;

  // The same as lists, of those that an owner gets and of those that others do.
  final int[] ownersTypes;
  final int[] othersTypes;

  /** By type: the position of its first field or, if it is absent, where that would go. */
  final int[] starts;

  // By position: the field's number in the schema, its width, and whether only an owner gets it.
  final int[] fields;
  final int[] widths;
  final boolean[] ownerOnly;

  // The positions that an owner gets, and those that others do.
  final int[] ownersPositions;
  final int[] othersPositions;

  /** No entry has more bits than this, but for its strings of bits. */
  final int mostBits;

  final boolean hasStrings;

  private final BitSet types;
  private final Schema schema;
  private final Map<BitSet, Layout> all;
  private final List<Layout> numbered;
  private final @Nullable Layout[] toggled;

  /** Adds the layout with no type to a list, which the others join as they are reached from it. */
  static void addEmpty(Schema schema, List<Layout> numbered) {
    numbered.add(new Layout(schema, new BitSet(), new HashMap<>(), numbered));
    numbered.get(0).all.put(new BitSet(), numbered.get(0));
  }

  private Layout(Schema schema, BitSet types, Map<BitSet, Layout> all, List<Layout> numbered) {
    this.numbered = numbered;
    number = numbered.size();
    this.schema = schema;
    this.types = types;
    this.all = all;
    has = new boolean[schema.components.size()];
    types.stream().forEach(type -> has[type] = true);
    ownersTypes = types.stream().toArray();
    othersTypes = types.stream().filter(type -> !schema.components.get(type).ownerOnly).toArray();
    toggled = new Layout[schema.components.size()];
    fields =
        IntStream.range(0, schema.componentOfField.length)
            .filter(field -> types.get(schema.componentOfField[field]))
            .toArray();
    starts =
        IntStream.of(schema.firstFields)
            .map(first -> (int) IntStream.of(fields).filter(field -> field < first).count())
            .toArray();
    widths = new int[fields.length];
    ownerOnly = new boolean[fields.length];
    int bits = Long.SIZE + BitWriter.sizeOfNumber(toggled.length) * (types.cardinality() + 1);
    for (int at = 0; at < fields.length; at++) {
      int type = schema.componentOfField[fields[at]];
      widths[at] = schema.components.get(type).widths[at - starts[type]];
      ownerOnly[at] = schema.components.get(type).ownerOnly;
      bits += widths[at] + BitWriter.sizeOfNumber(fields[at] - (at == 0 ? 0 : fields[at - 1] + 1));
    }
    ownersPositions = IntStream.range(0, fields.length).toArray();
    othersPositions = IntStream.of(ownersPositions).filter(at -> !ownerOnly[at]).toArray();
    mostBits = bits;
    hasStrings = IntStream.of(widths).anyMatch(width -> width == 0);
  }

  /** The layout that has a type if this lacks it, and the reverse. */
  Layout toggle(int type) {
    Layout other = toggled[type];
    if (other == null) {
      BitSet changed = (BitSet) types.clone();
      changed.flip(type);
      other = all.get(changed);
      if (other == null) {
        other = new Layout(schema, changed, all, numbered);
        numbered.add(other);
        all.put(changed, other);
      }
      toggled[type] = other;
    }
    return other;
  }
}
