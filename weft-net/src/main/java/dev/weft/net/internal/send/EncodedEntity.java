package dev.weft.net.internal.send;

import dev.weft.net.internal.wire.Bits;
import java.util.Arrays;

/**
 * One entity's fields as they are sent, each with the round in which it last changed. A round is
 * one sending to all clients. What only the owner gets has rounds of its own, so that others cannot
 * tell even that it has changed.
 */
final class EncodedEntity {
  private static final long[] NO_FIELDS = {};
  private static final Bits[] NO_STRINGS = {};

  long handle;
  int owner;
  int changed;
  int changedForOwner;

  // When a type last came or went.
  int reshaped;
  int reshapedForOwner;

  /** False while it is too large for a packet, or has a value that cannot be encoded. */
  boolean sendable;

  Layout layout;

  /** By position in the layout: the round in the high half, and the field's bits in the low. */
  long[] fields = NO_FIELDS;

  Bits[] strings = NO_STRINGS;

  EncodedEntity(Layout layout) {
    this.layout = layout;
  }

  void touch(boolean ownerOnly, int round) {
    changedForOwner = round;
    changed = ownerOnly ? changed : round;
  }

  /** Adds the room for a type's fields, or takes it away. */
  void toggle(int type, boolean ownerOnly, int round) {
    Layout next = layout.toggle(type);
    int from = layout.starts[type + 1];
    int to = next.starts[type + 1];
    int rest = layout.fields.length - from;
    if (fields.length < next.fields.length) {
      fields = Arrays.copyOf(fields, next.fields.length);
    }
    System.arraycopy(fields, from, fields, to, rest);
    Arrays.fill(fields, next.starts[type], to, (long) round << Integer.SIZE);
    if (next.hasStrings) {
      if (strings.length < fields.length) {
        strings = Arrays.copyOf(strings, fields.length);
      }
      System.arraycopy(strings, from, strings, to, rest);
      Arrays.fill(strings, next.starts[type], to, Bits.EMPTY);
    }
    layout = next;
    reshapedForOwner = round;
    reshaped = ownerOnly ? reshaped : round;
    touch(ownerOnly, round);
  }

  /** The new owner lacks all that only an owner gets, and the old one must lose it. */
  void giveTo(int newOwner, int round) {
    owner = newOwner;
    reshaped = round;
    reshapedForOwner = round;
    for (int at = 0; at < layout.fields.length; at++) {
      if (layout.ownerOnly[at]) {
        fields[at] = (long) round << Integer.SIZE | Integer.toUnsignedLong((int) fields[at]);
      }
    }
    touch(false, round);
  }

  int mostBits() {
    int bits = layout.mostBits;
    for (int at = 0; layout.hasStrings && at < layout.widths.length; at++) {
      bits += layout.widths[at] == 0 ? strings[at].sizeOnWire() : 0;
    }
    return bits;
  }
}
