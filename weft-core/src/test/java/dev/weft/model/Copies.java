package dev.weft.model;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Snapshot;
import dev.weft.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The operations that copy: clones of entities, and snapshots of the world. */
final class Copies {
  private record Moment(
      Snapshot snapshot, Model model, List<Runnable> queued, List<Entity> order, long hash) {}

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
            world.stateHash()));
  }

  void restore() {
    if (moments.isEmpty()) {
      return;
    }
    Moment moment = episode.rng.pick(moments);
    world.restore(moment.snapshot());
    long skipped = episode.model.skipped;
    episode.model = moment.model().copy();
    episode.model.skipped = skipped;
    episode.queued.clear();
    episode.queued.addAll(moment.queued());
    Comparison.same(world.entities(), moment.order(), "the order of entities");
    Comparison.same(world.stateHash(), moment.hash(), "the hash");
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
      clones.forEach(clone -> model.spawn(clone, Map.of(), false));
      for (int i = 0; i < originals.size(); i++) {
        Map<Kind, Object> components = new LinkedHashMap<>();
        model
            .entities
            .get(originals.get(i))
            .forEach(
                (kind, cell) -> {
                  int inner = originals.indexOf(Kind.target(cell.value()));
                  components.put(kind, inner < 0 ? cell.value() : kind.to(clones.get(inner)));
                });
        model.change(clones.get(i), components, false, false);
      }
      attachLikeOriginals(originals, clones);
    }
  }

  private void attachLikeOriginals(List<Entity> originals, List<Entity> clones) {
    Model model = episode.model;
    for (int i = 0; i < originals.size(); i++) {
      Map<Kind, Model.Cell> own = model.entities.get(originals.get(i));
      model
          .entities
          .get(clones.get(i))
          .replaceAll(
              (kind, cell) ->
                  clones.contains(Kind.target(cell.value()))
                      ? new Model.Cell(
                          cell.value(), cell.added(), cell.changed(), own.get(kind).attached())
                      : cell);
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
