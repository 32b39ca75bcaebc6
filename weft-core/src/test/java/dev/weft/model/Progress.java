package dev.weft.model;

import dev.weft.Entity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What a {@link Follower} has been told so far. It is part of a model, so it is rolled back. */
final class Progress {
  /** The entities that matched at its last run, each with its identity. */
  Map<Entity, Object> matched = Map.of();

  /** Those that were dead until a restore, so that the world may take each for another entity. */
  final Set<Entity> revived = new HashSet<>();

  /** The events and the losses since its last run. */
  final List<Object> unread = new ArrayList<>();

  int steps;
  int stepsAtLastRun;

  /** The change tick of its last run, or 0. */
  long lastRun;

  Progress copy() {
    Progress copy = new Progress();
    copy.matched = matched;
    copy.revived.addAll(revived);
    copy.unread.addAll(unread);
    copy.steps = steps;
    copy.stepsAtLastRun = stepsAtLastRun;
    copy.lastRun = lastRun;
    return copy;
  }

  /**
   * What is left after going back to a snapshot from before the system was added. An entity that
   * the snapshot lacks has exited for good, even if a later restore brings it back.
   */
  Progress restarted(Model before, Model restored) {
    Progress fresh = new Progress();
    fresh.revived.addAll(revived);
    matched.keySet().stream().filter(entity -> !before.isAlive(entity)).forEach(fresh.revived::add);
    fresh.matched = new TreeMap<>(matched);
    fresh.matched.replaceAll(
        (entity, identity) ->
            identity.equals(restored.identities.get(entity)) ? identity : new Object());
    return fresh;
  }
}
