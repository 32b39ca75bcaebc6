package dev.weft.internal.binding;

import dev.weft.internal.query.Scope;
import java.util.ArrayList;
import java.util.List;

/** A run condition, bound to a world. */
public sealed interface BoundCondition {
  String label();

  boolean holds(long tick, CurrentSystem currentSystem);

  /** Returns the bindings of the tests in it. */
  List<Binding> bindings();

  /** A single test, which remembers when it last ran, as a system does. */
  record Test(String label, String phase, Binding binding) implements BoundCondition {
    @Override
    public boolean holds(long tick, CurrentSystem currentSystem) {
      binding.requireResources(phase);
      binding.scope.pin(tick);
      Scope outer = currentSystem.enter(binding.number);
      try {
        boolean result = binding.test.getAsBoolean();
        binding.scope.since(tick);
        return result;
      } finally {
        currentSystem.exit(outer);
      }
    }

    @Override
    public List<Binding> bindings() {
      return List.of(binding);
    }
  }

  /** The opposite of another check. */
  record Not(String label, BoundCondition inner) implements BoundCondition {
    @Override
    public boolean holds(long tick, CurrentSystem currentSystem) {
      return !inner.holds(tick, currentSystem);
    }

    @Override
    public List<Binding> bindings() {
      return inner.bindings();
    }
  }

  /** Both checks, or either. */
  record Pair(String label, boolean both, BoundCondition first, BoundCondition second)
      implements BoundCondition {
    @Override
    public boolean holds(long tick, CurrentSystem currentSystem) {
      return both
          ? first.holds(tick, currentSystem) && second.holds(tick, currentSystem)
          : first.holds(tick, currentSystem) || second.holds(tick, currentSystem);
    }

    @Override
    public List<Binding> bindings() {
      List<Binding> all = new ArrayList<>(first.bindings());
      all.addAll(second.bindings());
      return all;
    }
  }
}
