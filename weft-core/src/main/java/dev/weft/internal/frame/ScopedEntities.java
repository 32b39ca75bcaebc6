package dev.weft.internal.frame;

import dev.weft.Entity;
import dev.weft.State;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.binding.WorldPort;
import dev.weft.internal.change.Flusher;
import dev.weft.internal.spi.Failures;
import dev.weft.internal.spi.Unmodifiable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Despawns the entities of a state that is being left. */
public record ScopedEntities(WorldPort port, World world) {
  /** How many times running observers may answer the despawns with new entities of the state. */
  private static final int MOST_ROUNDS = 100;

  /** Takes one change tick, whether or not this world has ever had a scoped entity. */
  public void despawn(State.Scoped scope) {
    Failures failures = new Failures();
    Set<Entity> held = new HashSet<>();
    List<Entity> due = scopedTo(scope, held);
    long allowed = (long) due.size() + Flusher.FOLLOW_UP_LIMIT;
    for (int round = 0; !due.isEmpty(); round++) {
      allowed -= due.size();
      if (round > MOST_ROUNDS || allowed < 0) {
        failures.add(endless(scope));
        break;
      }
      despawn(due, failures);
      due.stream().filter(world::isAlive).forEach(held::add);
      due = scopedTo(scope, held);
    }
    port.ticks.advance();
    failures.throwIfAny();
  }

  // Despawns singly where it can, since the order of despawns decides which handles come next.
  private void despawn(List<Entity> entities, Failures failures) {
    List<Entity> refused = new ArrayList<>();
    for (Entity entity : entities) {
      try {
        world.despawn(entity);
      } catch (Throwable t) {
        if (world.isAlive(entity)) {
          refused.add(entity);
        } else {
          failures.add(t);
        }
      }
    }
    failures.attempt(() -> port.despawnTogether(refused));
  }

  private List<Entity> scopedTo(State.Scoped scope, Set<Entity> except) {
    if (port.types.all.stream().noneMatch(type -> type.javaType == State.Scoped.class)) {
      return List.of();
    }
    return world.query(State.Scoped.class).includeDisabled().entities().stream()
        .filter(entity -> world.get(entity, State.Scoped.class).equals(scope))
        .filter(entity -> !except.contains(entity))
        .collect(Unmodifiable.list());
  }

  private static WeftException endless(State.Scoped scope) {
    return new WeftException(
        "command-loop",
        "Observers went on spawning entities scoped to "
            + scope.state()
            + " while that state was being left; the last of them stay.",
        "Look for an observer that replaces each entity that is despawned.");
  }
}
