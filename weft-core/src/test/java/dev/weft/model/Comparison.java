package dev.weft.model;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Name;
import dev.weft.Rng;
import dev.weft.Row;
import dev.weft.Via;
import dev.weft.World;
import dev.weft.behaviour.ColumnCRef;
import dev.weft.behaviour.Parts.ColumnA;
import dev.weft.behaviour.Parts.ColumnC;
import dev.weft.behaviour.Parts.Num;
import dev.weft.behaviour.Parts.ObjectLink;
import dev.weft.internal.rules.Validator;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import dev.weft.internal.world.Kernel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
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
  @Row(includeDisabled = true)
  interface Related {
    Entity entity();

    @Via(ChildOf.class)
    ColumnCRef inherited();

    @Via(ObjectLink.class)
    @Nullable ColumnA linked();
  }

  private static final int LOSSES_KEPT = 300;

  private final Episode episode;
  private final World world;
  private final Rng rng;
  private final Linking linking;
  private final Rankings rankings;
  private final List<Probe> probes = new ArrayList<>();

  Comparison(Episode episode) {
    this.episode = episode;
    world = episode.world;
    rng = episode.rng;
    linking = new Linking(episode);
    rankings = new Rankings(episode);
    for (int i = 0; i < 4; i++) {
      probes.add(new Probe(episode));
    }
  }

  static void same(@Nullable Object actual, @Nullable Object expected, Object what) {
    if (!Objects.equals(actual, expected)) {
      throw new AssertionError(what + ": the world has " + actual + ", the model " + expected);
    }
  }

  private static void sameTick(long actual, long expected, String what) {
    if (actual != expected) {
      same(actual, expected, what);
    }
  }

  static void checkContents(Episode episode) {
    World world = episode.world;
    Validator.validate(world);
    same(world.entityCount(), episode.model.entities.size(), "the entity count");
    same(world.skippedCommands(), episode.model.skipped, "skipped commands");
    episode.model.entities.forEach((entity, cells) -> checkCells(episode, entity, cells));
  }

  void check() {
    Model model = episode.model;
    checkContents(episode);
    if (!episode.linkKinds.isEmpty() && rng.chance(0.3)) {
      LinkKind linkKind = rng.pick(episode.linkKinds);
      linking.check(linkKind, world.links(linkKind.type()));
    }
    if (rng.chance(0.02)) {
      rankings.check();
    }
    if (rng.chance(0.05)) {
      probes.set(rng.nextInt(probes.size()), new Probe(episode));
    }
    rng.pick(probes).check();
    if (episode.kind(ChildOf.class) != null && rng.chance(0.3)) {
      checkRelatedRows();
    }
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

  private static void checkCells(Episode episode, Entity entity, Map<Kind, Model.Cell> cells) {
    World world = episode.world;
    same(world.isAlive(entity), true, entity);
    Store store = Kernel.of(world).store;
    int table = store.entities.table(entity.toLong());
    var ticks = store.ticks.capture();
    for (Kind kind : episode.kinds) {
      Model.Cell cell = cells.get(kind);
      same(world.has(entity, kind.type), cell != null, kind);
      if (cell != null) {
        same(world.get(entity, kind.type), cell.value(), entity);
        ComponentType<?> type = store.types.of(kind.type);
        int row = type.row(entity.toLong(), table, store.entities);
        sameTick(ticks.tickOf(type.cells(table).added.get(row)), cell.added(), "added");
        sameTick(ticks.tickOf(type.cells(table).changed.get(row)), cell.changed(), "changed");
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
    List<Entity> expected = new ArrayList<>();
    for (int at = losses.size() - 1; at >= 0 && losses.get(at).tick() > since; at--) {
      if (losses.get(at).kind() == kind) {
        expected.add(losses.get(at).entity());
      }
    }
    expected.sort(null);
    same(logged.stream().sorted().toList(), expected, kind == null ? "despawns" : kind);
  }

  private void checkRelatedRows() {
    Model model = episode.model;
    Map<Entity, List<Object>> expected = new HashMap<>();
    for (Entity entity : model.entities.keySet()) {
      Object inherited = related(entity, ChildOf.class, ColumnC.class);
      if (inherited != null) {
        expected.put(
            entity, Arrays.asList(inherited, related(entity, ObjectLink.class, ColumnA.class)));
      }
    }
    Map<Entity, List<Object>> seen = new HashMap<>();
    world
        .rows(Related.class)
        .forEach(row -> seen.put(row.entity(), Arrays.asList(row.inherited().get(), row.linked())));
    same(seen, expected, "related rows");
  }

  private @Nullable Object related(Entity entity, Class<?> relationship, Class<?> type) {
    Entity target = Kind.target(episode.model.value(entity, episode.kind(relationship)));
    return target == null ? null : episode.model.value(target, episode.kind(type));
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
