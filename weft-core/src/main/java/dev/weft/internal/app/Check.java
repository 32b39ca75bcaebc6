package dev.weft.internal.app;

import dev.weft.internal.query.Scope;
import java.util.ArrayList;
import java.util.List;

/** A run condition, bound to a world. */
sealed interface Check {
  String label();

  boolean holds(long tick, Sentry sentry);

  /** Returns the bindings of the tests in it. */
  List<Binding> bindings();

  /** A single test, which remembers when it last ran, as a system does. */
  record Test(String label, String phase, Binding binding) implements Check {
    @Override
    public boolean holds(long tick, Sentry sentry) {
      binding.requireResources(phase);
      binding.scope.pin(tick);
      Scope outer = sentry.enter(binding.number);
      try {
        boolean result = binding.test.getAsBoolean();
        binding.scope.since(tick);
        return result;
      } finally {
        sentry.exit(outer);
      }
    }

    @Override
    public List<Binding> bindings() {
      return List.of(binding);
    }
  }

  /** The opposite of another check. */
  record Not(String label, Check inner) implements Check {
    @Override
    public boolean holds(long tick, Sentry sentry) {
      return !inner.holds(tick, sentry);
    }

    @Override
    public List<Binding> bindings() {
      return inner.bindings();
    }
  }

  /** Both checks, or either. */
  record Pair(String label, boolean both, Check first, Check second) implements Check {
    @Override
    public boolean holds(long tick, Sentry sentry) {
      return both
          ? first.holds(tick, sentry) && second.holds(tick, sentry)
          : first.holds(tick, sentry) || second.holds(tick, sentry);
    }

    @Override
    public List<Binding> bindings() {
      List<Binding> all = new ArrayList<>(first.bindings());
      all.addAll(second.bindings());
      return all;
    }
  }
}
