package dev.weft.model;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Name;
import dev.weft.Rng;
import dev.weft.World;
import dev.weft.behaviour.Parts.Num;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import dev.weft.internal.world.Kernel;
import dev.weft.internal.world.Validator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Holds a world against its model: all values and marks every time, and a sample of the answers
 * that the world caches, so that those have several operations to catch up on.
 */
final class Comparison {
  private static final int LOSSES_KEPT = 300;

  private final Episode episode;
  private final World world;
  private final Rng rng;
  private final List<Probe> probes = new ArrayList<>();

  Comparison(Episode episode) {
    this.episode = episode;
    world = episode.world;
    rng = episode.rng;
    for (int i = 0; i < 4; i++) {
      probes.add(new Probe(episode));
    }
  }

  static void same(@Nullable Object actual, @Nullable Object expected, Object what) {
    if (!Objects.equals(actual, expected)) {
      throw new AssertionError(what + ": the world has " + actual + ", the model " + expected);
    }
  }

  void check() {
    Model model = episode.model;
    Validator.validate(world);
    same(world.entityCount(), model.entities.size(), "the entity count");
    same(world.skippedCommands(), model.skipped, "skipped commands");
    model.entities.forEach(this::checkCells);
    if (rng.chance(0.05)) {
      probes.set(rng.nextInt(probes.size()), new Probe(episode));
    }
    rng.pick(probes).check();
    Kind kind = episode.kind();
    Entity entity = episode.entity();
    same(world.isAlive(entity), model.isAlive(entity), entity);
    checkLosses(rng.chance(0.2) ? null : kind);
    if (kind.policy != null) {
      same(world.sources(entity, kind.type), model.sources(entity, kind), kind);
    } else if (kind.indexed) {
      Num key = (Num) episode.value(kind);
      List<Entity> found = world.index(kind.type, "n", Integer.class).all(key.n());
      same(found, model.holders(kind, key::equals), key);
    } else if (kind == episode.kind(Name.class)) {
      checkPath(kind, (Name) episode.value(kind), (Name) episode.value(kind));
    }
  }

  private void checkCells(Entity entity, Map<Kind, Model.Cell> cells) {
    same(world.isAlive(entity), true, entity);
    Store store = Kernel.of(world).store;
    int table = store.entities.table(entity.toLong());
    for (Kind kind : episode.kinds) {
      Model.Cell cell = cells.get(kind);
      same(world.has(entity, kind.type), cell != null, kind);
      if (cell != null) {
        same(world.get(entity, kind.type), cell.value(), entity);
        ComponentType<?> type = store.types.of(kind.type);
        int row = type.row(entity.toLong(), table, store.entities);
        same(store.ticks.tickOf(type.cells(table).added.get(row)), cell.added(), "added");
        same(store.ticks.tickOf(type.cells(table).changed.get(row)), cell.changed(), "changed");
      }
    }
  }

  private void checkLosses(@Nullable Kind kind) {
    List<Model.Loss> losses = episode.model.losses;
    int excess = Math.max(0, losses.size() - LOSSES_KEPT);
    losses.subList(0, excess).clear();
    long oldest = losses.isEmpty() ? 0 : losses.get(0).tick();
    long since = Math.max(oldest, episode.model.tick - rng.nextInt(1, 6));
    List<Entity> logged =
        kind == null ? world.despawnedSince(since) : world.removedSince(kind.type, since);
    same(
        logged.stream().sorted().toList(),
        losses.stream()
            .filter(loss -> loss.kind() == kind && loss.tick() > since)
            .map(Model.Loss::entity)
            .sorted()
            .toList(),
        "losses of " + kind);
  }

  private void checkPath(Kind names, Name rootName, Name childName) {
    Model model = episode.model;
    Kind childOf = episode.kind(ChildOf.class);
    Optional<Entity> expected =
        model.holders(names, rootName::equals).stream()
            .filter(root -> model.cell(root, childOf) == null)
            .flatMap(root -> model.sources(root, childOf).stream().sorted())
            .filter(child -> childName.equals(model.value(child, names)))
            .findFirst();
    same(world.findByPath(rootName.value() + "/" + childName.value()), expected, "a path");
  }
}
