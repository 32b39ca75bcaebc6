package dev.weft.internal.change;

import dev.weft.internal.query.Warnings;
import dev.weft.internal.spi.Lane;
import dev.weft.internal.spi.Warning;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Types;
import dev.weft.internal.value.Immutability;
import java.util.HashSet;
import java.util.Set;

/** Warns when a builder gives one mutable object to several entities. */
public final class SharingCheck {
  private final Types types;
  private final Warnings warnings;
  private final Set<Class<?>> seen = new HashSet<>();

  public SharingCheck(Types types, Warnings warnings) {
    this.types = types;
    this.warnings = warnings;
  }

  void shared(ComponentType<?> type, Object value) {
    if (seen.add(value.getClass())
        && holdsReferences(type)
        && !Immutability.allowsSharing(value.getClass(), types::isOpaque)) {
      warnings.add(
          new Warning(
              "shared-batch-value",
              "A builder gave one "
                  + type
                  + ", which may hold a mutable object, to several entities.",
              "Make one for each with insertEach. To share it on purpose, return it from there."));
    }
  }

  private static boolean holdsReferences(ComponentType<?> type) {
    boolean any = false;
    for (Lane lane : type.prototype.lanes) {
      any |= lane.kind() == Lane.Kind.REFERENCE;
    }
    return any;
  }
}
