package dev.weft.model;

import dev.weft.AnyChanged;
import dev.weft.Changed;
import dev.weft.Disabled;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.Mut;
import dev.weft.Phase;
import dev.weft.Query;
import dev.weft.Rng;
import dev.weft.Row;
import dev.weft.WithVariant;
import dev.weft.World;
import dev.weft.behaviour.ColumnBMut;
import dev.weft.behaviour.ColumnBRef;
import dev.weft.behaviour.Parts.ColumnA;
import dev.weft.behaviour.Parts.ColumnB;
import dev.weft.behaviour.Parts.Num;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The operations that write through generated code, whose loops keep their own change marks. */
final class GeneratedLoops {
  @Row
  interface Both {
    Entity entity();

    ColumnBMut b();

    @Nullable Mut<ColumnA> a();
  }

  @Row
  interface Plain {
    ColumnBMut b();
  }

  private static final Phase REWRITE = Phase.onDemand("rewrite");
  private static final Phase REACT = Phase.onDemand("react");
  private static final Phase RESHAPE = Phase.onDemand("reshape");

  private final Episode episode;
  private final World world;
  private final Rng rng;
  private final Kind kindA;
  private final Kind kindB;
  private final Kind shape;
  private final boolean writable;
  private final Set<Entity> visited = new HashSet<>();
  private double share;

  GeneratedLoops(Episode episode) {
    this.episode = episode;
    world = episode.world;
    rng = episode.rng;
    kindA = episode.kind(ColumnA.class);
    kindB = episode.kind(ColumnB.class);
    shape = episode.kind(Shape.class);
    // A refusal midway through a loop is tested by the ad-hoc writes.
    writable = !kindA.unique && !kindB.unique;
    if (writable && episode.app != null) {
      episode
          .app
          .add(REWRITE, GeneratedLoopsSystems.rewrite(this))
          .add(REACT, GeneratedLoopsSystems.react(this))
          .add(RESHAPE, GeneratedLoopsSystems.reshape(this));
    }
  }

  @EcsSystem
  @Nullable ColumnB rewrite(Entity entity, ColumnB b) {
    return visit(entity, b) ? (ColumnB) next(entity, kindB) : null;
  }

  @EcsSystem
  @Changed(ColumnB.class)
  void react(Entity entity, ColumnBMut b, @Nullable Mut<ColumnA> a) {
    write(entity, b, a);
  }

  /** It writes what its filters read. */
  @EcsSystem
  @AnyChanged({ColumnA.class, Shape.class})
  @WithVariant({Shape.Circle.class, Shape.Square.class})
  @Nullable Shape reshape(Entity entity, Shape old) {
    Comparison.same(visited.add(entity), true, "a first visit");
    Comparison.same(old, episode.model.value(entity, shape), entity);
    return rng.chance(share) ? (Shape) next(entity, shape) : null;
  }

  /** Runs a system. The world's commands must have been applied, or the app would apply them. */
  void runSystem() {
    if (!writable || episode.app == null) {
      return;
    }
    begin();
    Phase phase = rng.pick(List.of(REWRITE, REACT, RESHAPE));
    long since = phase.equals(REWRITE) ? 0 : episode.model.lastRuns.getOrDefault(phase, 0L);
    Set<Entity> expected = phase.equals(RESHAPE) ? reshaped(since) : matches(since);
    episode.app.runPhase(phase);
    Comparison.same(visited, expected, "the rows of " + phase);
    episode.model.tick = world.changeTick();
    episode.model.lastRuns.put(phase, world.changeTick() - 1);
  }

  void runQuery() {
    if (!writable) {
      return;
    }
    begin();
    Set<Entity> expected = matches(0);
    int limit = rng.chance(0.3) ? rng.nextInt(expected.size() + 1) : Integer.MAX_VALUE;
    Query<Both> rows = world.rows(Both.class);
    Consumer<Both> body =
        row -> {
          write(row.entity(), row.b(), row.a());
          if (visited.size() == limit) {
            throw new ArithmeticException("Stops the loop");
          }
        };
    try {
      switch (rng.nextInt(kindB.sparse ? 4 : 5)) {
        case 0 -> rows.forEach(body);
        case 1 -> rows.iterator().forEachRemaining(body);
        case 2 -> rows.forEachSorted(row -> row.b().n(), body);
        case 3 -> rows.forEachParallel(body);
        default -> world.rows(Plain.class).forEachBlock(this::writeBlock);
      }
      Comparison.same(visited, expected, "the rows of a query");
    } catch (ArithmeticException stopped) {
      Comparison.same(expected.containsAll(visited), true, "the rows of a stopped query");
    }
  }

  private void begin() {
    visited.clear();
    share = Writes.share(rng);
  }

  private Set<Entity> matches(long since) {
    return enabled(entity -> episode.model.changedSince(entity, kindB, since));
  }

  private Set<Entity> reshaped(long since) {
    Model model = episode.model;
    return enabled(
        entity ->
            (model.value(entity, shape) instanceof Shape.Circle
                    || model.value(entity, shape) instanceof Shape.Square)
                && (model.changedSince(entity, kindA, since)
                    || model.changedSince(entity, shape, since)));
  }

  private Set<Entity> enabled(Predicate<Entity> test) {
    Kind disabled = episode.kind(Disabled.class);
    return new HashSet<>(
        episode.model.matches(test.and(entity -> episode.model.cell(entity, disabled) == null)));
  }

  private void write(Entity entity, ColumnBMut b, @Nullable Mut<ColumnA> a) {
    Comparison.same(a == null ? null : a.peek(), episode.model.value(entity, kindA), entity);
    if (visit(entity, b.get())) {
      b.n(((Num) next(entity, kindB)).n());
    }
    if (a != null && rng.chance(share)) {
      a.set((ColumnA) next(entity, kindA));
    }
  }

  private void writeBlock(Query.Block block) {
    boolean writes = rng.chance(share);
    int[] numbers = writes ? ColumnBMut.nArray(block) : ColumnBRef.nArray(block);
    for (int row = block.from(); row < block.to(); row++) {
      Entity entity = Entity.fromLong(block.entity(row));
      visit(entity, new ColumnB(numbers[row]));
      if (writes) {
        numbers[row] = ((Num) next(entity, kindB)).n();
      }
    }
  }

  /** Checks a row, and decides whether to write it. */
  private boolean visit(Entity entity, ColumnB b) {
    Comparison.same(visited.add(entity), true, "a first visit");
    Comparison.same(b, episode.model.value(entity, kindB), entity);
    return rng.chance(share);
  }

  private Object next(Entity entity, Kind kind) {
    Object value = episode.value(kind);
    episode.model.tick = world.changeTick();
    episode.model.write(entity, kind, value);
    return value;
  }
}
