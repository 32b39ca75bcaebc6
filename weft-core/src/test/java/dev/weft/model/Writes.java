package dev.weft.model;

import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.Selection;
import dev.weft.World;
import dev.weft.behaviour.ColumnBMut;
import dev.weft.behaviour.Parts.ColumnB;
import dev.weft.behaviour.Parts.Num;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** The operations that write in place, which no observer sees. */
final class Writes {
  private final Episode episode;
  private final World world;
  private final Rng rng;

  Writes(Episode episode) {
    this.episode = episode;
    world = episode.world;
    rng = episode.rng;
  }

  void byHandle() {
    Entity entity = episode.entity();
    Kind kind = episode.kind();
    Object old = episode.model.value(entity, kind);
    if (old != null && rng.chance(0.3)) {
      world.markChanged(entity, kind.type);
      episode.model.write(entity, kind, old);
    } else if (old != null) {
      Object value = next(entity, kind);
      episode.attempt(() -> world.lookup(kind.type).set(entity, value));
    }
  }

  /** Gives an entity another shape, which alone can make it enter or exit a query. */
  void ofVariant() {
    Kind kind = episode.kind(Shape.class);
    List<Entity> holders = episode.model.holders(kind, value -> true);
    if (!holders.isEmpty()) {
      Entity entity = rng.pick(holders);
      world.lookup(kind.type).set(entity, next(entity, kind));
    }
  }

  void inLoop() {
    Kind kind = episode.kind();
    double share = share(rng);
    Selection.Of1<Object> query = narrowed(world.query(kind.type));
    episode.attempt(
        () ->
            query.update(
                (entity, old) -> {
                  Comparison.same(old, episode.model.value(entity, kind), kind);
                  return rng.chance(share) ? next(entity, kind) : null;
                }));
  }

  void throughViews() {
    Kind kind = episode.kind(ColumnB.class);
    if (kind.unique) {
      return;
    }
    double share = share(rng);
    BiConsumer<Entity, ColumnBMut> body =
        (entity, view) -> {
          Comparison.same(view.get(), episode.model.value(entity, kind), kind);
          if (rng.chance(share)) {
            view.n(((Num) next(entity, kind)).n());
          }
          Entity other = episode.entity();
          if (rng.chance(0.05) && episode.model.cell(other, kind) != null) {
            Map<Kind, Object> change = Map.of(kind, episode.value(kind));
            world.insert(other, change.get(kind));
            episode.model.change(other, change, false);
          }
        };
    narrowed(world.query(ColumnBMut.class)).forEach(body);
  }

  /** Loops that write all rows, most, few or none each keep their marks in another way. */
  static double share(Rng rng) {
    return rng.pick(List.of(1.0, 1.0, 0.95, 0.5, 0.05, 0.0));
  }

  private <A> Selection.Of1<A> narrowed(Selection.Of1<A> query) {
    return switch (rng.nextInt(6)) {
      case 0 -> query.without(episode.kind().type);
      case 1 -> query.changedSince(episode.model.tick - rng.nextInt(6));
      case 2 -> query.includeDisabled();
      default -> query;
    };
  }

  /** Picks a value and gives it to the model, which may refuse it. */
  private Object next(Entity entity, Kind kind) {
    Object value = episode.value(kind);
    if (episode.model.allows(entity, Map.of(kind, value), false)) {
      episode.model.write(entity, kind, value);
    }
    return value;
  }
}
