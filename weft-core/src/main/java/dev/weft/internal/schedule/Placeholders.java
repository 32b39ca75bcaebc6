package dev.weft.internal.schedule;

import dev.weft.internal.spi.Unmodifiable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Drops one phase's removed systems and groups where they can no longer order others. */
final class Placeholders {
  private final Set<String> taken = new HashSet<>();
  private final Set<String> targets = new HashSet<>();

  Placeholders(List<SystemSpec> phase) {
    for (SystemSpec spec :
        phase.stream().flatMap(SystemSpec::andMembers).collect(Unmodifiable.list())) {
      if (!spec.isRemoved() && spec.name() != null) {
        taken.add(spec.name());
      }
      for (SystemSpec.Option option : spec.options()) {
        if (option instanceof SystemSpec.Order order) {
          targets.add(order.target());
        }
      }
    }
  }

  List<SystemSpec> prune(List<SystemSpec> specs) {
    return prune(specs, false);
  }

  // A group with no name is known by its members' names, so they stay while it does.
  private List<SystemSpec> prune(List<SystemSpec> specs, boolean namesItsGroup) {
    List<SystemSpec> kept = new ArrayList<>();
    for (SystemSpec spec : specs) {
      boolean anyLive = spec.members().stream().anyMatch(member -> !member.isRemoved());
      SystemSpec pruned = spec.withMembers(prune(spec.members(), spec.name() == null && anyLive));
      if (spec.isRemoved() && spec.name() != null && !taken.add(spec.name())) {
        kept.addAll(pruned.members()); // Another has its name now.
      } else if (isNeeded(pruned) || namesItsGroup) {
        kept.add(pruned);
      }
    }
    return kept;
  }

  private boolean isNeeded(SystemSpec spec) {
    boolean onlyItsMembers = spec.kind() == SystemSpec.Kind.CHAIN && spec.name() == null;
    return !(spec.isRemoved() || onlyItsMembers)
        || !spec.members().isEmpty()
        || spec.options().stream().anyMatch(option -> option != SystemSpec.Flag.REMOVED)
        || targets.contains(spec.label());
  }
}
