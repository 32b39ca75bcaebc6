package dev.weft.model;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.internal.spi.Handles;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The operation that moves entities to a second world with the same rules, and back. */
final class Moves {
  private static final int MOST_AWAY = 12;

  private final Episode home;
  private final Episode away;

  Moves(Episode home) {
    this.home = home;
    away = new Episode(home);
  }

  void move() {
    if (away.model.entities.size() > MOST_AWAY) {
      away.world.clear();
      away.model.clear();
      away.conclude();
    }
    if (away.model.entities.isEmpty() || home.rng.nextBoolean()) {
      move(home, away);
    } else {
      move(away, home);
    }
    away.conclude();
    Comparison.checkContents(away);
    Linking linking = new Linking(away);
    away.linkKinds.forEach(kind -> linking.check(kind, away.world.links(kind.type())));
  }

  private static void move(Episode from, Episode to) {
    Model model = from.model;
    Entity root = from.remember(from.entity());
    List<Entity> originals = model.subtree(root, from.kind(ChildOf.class));
    List<Entity> moved = new ArrayList<>();
    from.attempt(() -> moved.add(to.remember(from.world.moveEntity(root, to.world))));
    if (!model.isAlive(root)) {
      model.fail(Set.of("dead-entity"));
    } else if (model.isHeld(model.doomedWith(root))) {
      model.fail(Set.of("despawn-refused"));
    } else if (originals.stream().anyMatch(entity -> hasKeyOf(model, entity, to.model))) {
      model.fail(Set.of("duplicate-key"));
    } else if (!moved.isEmpty()) {
      moved.addAll(originals.size() > 1 ? to.world.descendants(moved.get(0)) : List.of());
      Comparison.same(moved.size(), originals.size(), "the size of a moved tree");
      Twins twins = new Twins(model, originals, to.model, moved);
      twins.spawn(
          (kind, outside) -> kind.policy == null ? kind.to(Handles.dangling(outside)) : null, true);
      twins.copyLinks(false);
      model.despawn(root, originals);
    }
  }

  private static boolean hasKeyOf(Model model, Entity entity, Model other) {
    return model.entities.get(entity).keySet().stream()
        .anyMatch(
            kind ->
                kind.unique && !other.holders(kind, model.value(entity, kind)::equals).isEmpty());
  }
}
