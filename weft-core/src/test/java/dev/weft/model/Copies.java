package dev.weft.model;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Snapshot;
import dev.weft.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The operations that copy: clones of entities, and snapshots of the world. */
final class Copies {
  private record Moment(
      Snapshot snapshot,
      Model model,
      List<Model.Command> queued,
      List<Entity> order,
      long hash,
      int schedule) {}

  private final Episode episode;
  private final World world;
  private final List<Moment> moments = new ArrayList<>();

  Copies(Episode episode) {
    this.episode = episode;
    world = episode.world;
  }

  void snapshot() {
    Snapshot snapshot =
        moments.size() < 2 ? world.snapshot() : world.snapshot(moments.remove(0).snapshot());
    moments.add(
        new Moment(
            snapshot,
            episode.model.copy(),
            List.copyOf(episode.queued),
            world.entities(),
            world.stateHash(),
            episode.scheduleChanges));
  }

  void restore() {
    if (moments.isEmpty()) {
      return;
    }
    Moment moment = episode.rng.pick(moments);
    world.restore(moment.snapshot());
    Model before = episode.model;
    Model after = moment.model().copy();
    after.skipped = before.skipped;
    // The schedule is no part of a snapshot.
    after.followers.keySet().retainAll(before.followers.keySet());
    before.followers.forEach(
        (name, own) -> after.followers.putIfAbsent(name, own.restarted(before, after)));
    after.departures.restored(before, after);
    episode.queued.forEach(after.departures::drop);
    moment.queued().forEach(after.departures::requeue);
    episode.model = after;
    episode.queued.clear();
    episode.queued.addAll(moment.queued());
    Comparison.same(world.entities(), moment.order(), "the order of entities");
    // The hash covers the memory of the systems that the app has now.
    if (moment.schedule() == episode.scheduleChanges) {
      Comparison.same(world.stateHash(), moment.hash(), "the hash");
    }
  }

  void cloneTree() {
    Model model = episode.model;
    Entity root = episode.entity();
    List<Entity> originals = model.subtree(root, episode.kind(ChildOf.class));
    List<Entity> clones = new ArrayList<>();
    episode.attempt(() -> clones.add(episode.remember(world.cloneEntity(root))));
    Set<String> refusals = model.isAlive(root) ? refusals(originals) : Set.of("dead-entity");
    if (!refusals.isEmpty()) {
      model.fail(refusals);
    } else if (!clones.isEmpty()) {
      clones.addAll(originals.size() > 1 ? world.descendants(clones.get(0)) : List.of());
      Twins twins = new Twins(model, originals, model, clones);
      twins.spawn(Kind::to, false);
      twins.copyLinks(true);
    }
  }

  private Set<String> refusals(List<Entity> originals) {
    Set<String> codes = new HashSet<>();
    for (Entity original : originals) {
      for (Kind kind : episode.model.entities.get(original).keySet()) {
        Entity target = Kind.target(episode.model.value(original, kind));
        if (kind.unique) {
          codes.add("duplicate-key");
        } else if (kind.oneToOne && target != null && !originals.contains(target)) {
          codes.add("relationship-taken");
        }
      }
    }
    return codes;
  }
}
