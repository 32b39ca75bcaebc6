package dev.weft.internal.binding;

import dev.weft.internal.query.Scope;
import dev.weft.internal.schedule.ConditionSpec;
import dev.weft.internal.spi.Unmodifiable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run condition, bound to a world.
 *
 * @param test that of a single test, which remembers when it last ran, as a system does
 */
public record BoundCondition(
    ConditionSpec spec, String phase, @Nullable Binding test, List<BoundCondition> parts) {
  public boolean holds(long tick, CurrentSystem current) {
    if (test == null) {
      boolean first = parts.get(0).holds(tick, current);
      return switch (spec.kind()) {
        case AND -> first && parts.get(1).holds(tick, current);
        case OR -> first || parts.get(1).holds(tick, current);
        default -> !first;
      };
    }
    test.requireResources(phase);
    test.scope.pin(tick);
    Scope outer = current.enter(test.number);
    try {
      test.beginRun(null);
      boolean result = test.test.getAsBoolean();
      test.endRun();
      test.scope.since(tick);
      return result;
    } finally {
      current.exit(outer);
    }
  }

  /** Returns the bindings of the tests in it. */
  public List<Binding> bindings() {
    return test != null
        ? List.of(test)
        : parts.stream().flatMap(part -> part.bindings().stream()).collect(Unmodifiable.list());
  }
}
