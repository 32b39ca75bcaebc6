package dev.weft.save.internal.mapping;

import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.value.Shape;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Says which values must be loaded once before they are saved. A record's list or array, or an
 * object's field, may have changed since it was made, to something that its constructor refuses.
 * Values that need a codec are not tried, since a codec may acquire what only a real load should.
 */
final class TrialLoad {
  private final FormatTypes formatTypes;
  private final Map<Shape, Boolean> needed = new ConcurrentHashMap<>();

  TrialLoad(FormatTypes formatTypes) {
    this.formatTypes = formatTypes;
  }

  boolean isNeeded(Shape shape) {
    return !shape.immutable() && needed.computeIfAbsent(shape, this::search);
  }

  private boolean search(Shape root) {
    boolean found = false;
    Set<Shape> seen = new HashSet<>();
    Deque<Shape> open = new ArrayDeque<>(List.of(root));
    while (!open.isEmpty()) {
      Shape shape = open.remove();
      boolean anyType = shape.kind() == Shape.Kind.OPEN;
      if (formatTypes.codec(shape.type()) != null || (anyType && formatTypes.hasCodecs())) {
        return false;
      }
      found |= anyType || (shape.constructorTakesValues() && !shape.immutable());
      if (seen.add(shape)) {
        open.addAll(parts(shape));
      }
    }
    return found;
  }

  private List<Shape> parts(Shape shape) {
    return switch (shape.kind()) {
      case RECORD, OBJECT ->
          shape.members().stream().map(Shape.Member::shape).collect(Unmodifiable.list());
      case SEALED -> shape.variants();
      case MAP -> List.of(shape.key(), shape.element());
      case ARRAY, COLLECTION, OPTIONAL -> List.of(shape.element());
      case STAND_IN -> formatTypes.isOfLibrary(shape.type()) ? List.of(shape.element()) : List.of();
      default -> List.of();
    };
  }
}
