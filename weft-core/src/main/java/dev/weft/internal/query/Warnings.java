package dev.weft.internal.query;

import dev.weft.internal.spi.Warning;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A world's warnings. In checked mode each is also printed, once. */
public final class Warnings {
  private final Guard guard;
  private final Set<Warning> lasting = new LinkedHashSet<>();
  private final Set<Warning> printed = new HashSet<>();

  public Warnings(Guard guard) {
    this.guard = guard;
  }

  /** Keeps a warning about something that has happened. */
  public void add(Warning warning) {
    lasting.add(warning);
    print(warning);
  }

  /** Prints a warning without keeping it, for one that may cease to hold. */
  public void print(Warning warning) {
    if (guard.checked && printed.add(warning)) {
      System.err.println("Weft warning: " + warning);
    }
  }

  public List<Warning> lasting() {
    return List.copyOf(lasting);
  }
}
