package dev.weft.internal.frame;

import dev.weft.internal.schedule.PhaseKey;
import dev.weft.internal.schedule.PhaseKey.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The phases of a valid schedule, each with those that were placed beside it. */
public final class CompiledSchedule {
  private static final PhaseRunner[] NONE = {};

  /** Every phase that has systems, in the order in which they are described. */
  public final List<PhaseRunner> all = new ArrayList<>();

  final PhaseRunner[] startup;
  public final PhaseRunner[] input;
  public final PhaseRunner[] fixed;

  /** UPDATE and LATE. */
  public final PhaseRunner[] update;

  /** EXTRACT and RENDER. */
  public final PhaseRunner[] draw;

  private final Map<PhaseKey, PhaseRunner[]> groups = new HashMap<>();

  CompiledSchedule(Map<PhaseKey, PhaseRunner> runners) {
    Set<PhaseKey> keys = new LinkedHashSet<>();
    for (PhaseKey key : runners.keySet()) {
      for (PhaseKey at = key; at != null; at = at.anchor()) {
        keys.add(at);
      }
    }
    for (PhaseKey key : keys) {
      List<PhaseRunner> group = new ArrayList<>();
      expand(key, keys, runners, group);
      groups.put(key, group.toArray(NONE));
      if (key.anchor() == null) {
        all.addAll(group);
      }
    }
    all.sort(Comparator.comparing(runner -> runner.key.kind()));
    startup = of(Kind.STARTUP, Kind.STARTUP);
    input = of(Kind.INPUT, Kind.INPUT);
    fixed = of(Kind.FIXED, Kind.FIXED);
    update = of(Kind.UPDATE, Kind.LATE);
    draw = of(Kind.EXTRACT, Kind.RENDER);
  }

  /** Returns a phase and those beside it, in running order. */
  PhaseRunner[] group(PhaseKey key) {
    return groups.getOrDefault(key, NONE);
  }

  private PhaseRunner[] of(Kind one, Kind other) {
    return all.stream()
        .filter(runner -> runner.key.kind() == one || runner.key.kind() == other)
        .toArray(PhaseRunner[]::new);
  }

  private static void expand(
      PhaseKey key,
      Collection<PhaseKey> keys,
      Map<PhaseKey, PhaseRunner> runners,
      List<PhaseRunner> into) {
    for (PhaseKey other : keys) {
      if (other.early() && key.equals(other.anchor())) {
        expand(other, keys, runners, into);
      }
    }
    PhaseRunner own = runners.get(key);
    if (own != null) {
      into.add(own);
    }
    for (PhaseKey other : keys) {
      if (!other.early() && key.equals(other.anchor())) {
        expand(other, keys, runners, into);
      }
    }
  }
}
