package dev.weft.save.internal.delta;

import dev.weft.Entity;
import dev.weft.EntityEdit;
import dev.weft.World;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.spi.WorldAccess;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes one delta's changes, through the same operations as any user's code. Creating it changes
 * nothing.
 */
final class WorldUpdate {
  private final World world;
  private final WorldAccess access;
  private final Translation translation;
  private final Map<Class<?>, ExpectedValues> expected;
  private final List<Entity> leaving;

  /** One move for each entity. Relationships are not here, and go in one at a time before these. */
  private final Map<Entity, EntityEdit> edits = new LinkedHashMap<>();

  /** The replicated types that an inserted component may bring along. */
  private final List<ExpectedValues> required;

  /** The relationships that keep their targets from being despawned. */
  private final List<Class<?>> holding;

  private @Nullable Throwable firstFailure;

  WorldUpdate(
      World world,
      Translation translation,
      Set<Long> doomed,
      Map<Class<?>, ExpectedValues> expected) {
    this.world = world;
    this.translation = translation;
    this.expected = expected;
    access = WorldAccess.of(world);
    leaving = doomed.stream().map(Entity::fromLong).collect(Unmodifiable.list());
    holding =
        access.componentTypes().stream()
            .filter(type -> !doomed.isEmpty() && access.rules(type).holdsTargets())
            .sorted(Comparator.comparing(Class::getName))
            .collect(Unmodifiable.list());
    required =
        translation.changes.stream()
            .flatMap(changes -> requiredBy(changes.type()).stream())
            .distinct()
            .map(expected::get)
            .filter(Objects::nonNull)
            .collect(Unmodifiable.list());
    for (Translation.Changes changes : translation.changes) {
      Class<?> type = changes.type();
      if (changes.rules().links() == null) {
        changes
            .values()
            .forEach(
                (entity, value) ->
                    attempt(() -> with(edits.computeIfAbsent(entity, world::edit), type, value)));
      }
    }
  }

  /** The types whose defaults may come with a component, directly or through one another. */
  private List<Class<?>> requiredBy(Class<?> type) {
    List<Class<?>> found = new ArrayList<>(List.of(type));
    for (int i = 0; i < found.size(); i++) {
      for (Class<?> next : access.rules(found.get(i)).required()) {
        if (!found.contains(next)) {
          found.add(next);
        }
      }
    }
    return found.subList(1, found.size());
  }

  /** Makes all the changes that it can, and returns the first failure, if there was one. */
  @Nullable Throwable run() {
    try {
      change();
    } catch (OutOfMemoryError e) {
      edits.clear();
      // A full delta can mend the rest, but it would not know of these entities.
      despawnLeaving();
      return e;
    }
    return firstFailure;
  }

  /** The order lets a key, a target or a place in the hierarchy pass from one entity to another. */
  private void change() {
    translation.arriving.values().forEach(pair -> world.spawn());
    translation.changes.forEach(this::takeAway);
    despawnLeaving();
    insertValues();
    for (Translation.Changes changes : translation.changes) {
      Objects.requireNonNull(expected.get(changes.type())).restoreOrder(changes.values().keySet());
    }
  }

  private void takeAway(Translation.Changes changes) {
    for (Entity entity : changes.removed()) {
      if (!changes.values().containsKey(entity)) {
        attempt(() -> world.remove(entity, changes.type()));
      }
    }
    if (changes.rules().validatesWrites()) {
      changes
          .values()
          .forEach((entity, value) -> attempt(() -> release(entity, changes.type(), value)));
    }
  }

  /** Takes away a value whose target or unique key is about to change. */
  private void release(Entity entity, Class<?> type, Object next) {
    Object now = world.find(entity, type).orElse(null);
    if (now != null && access.claimsDiffer(type, now, next)) {
      world.remove(entity, type);
    }
  }

  private void despawnLeaving() {
    // Those that go together must not hold each other back.
    for (Class<?> type : holding) {
      leaving.forEach(entity -> attempt(() -> world.remove(entity, type)));
    }
    leaving.forEach(entity -> attempt(() -> world.despawn(entity)));
  }

  private void insertValues() {
    for (Translation.Changes changes : translation.changes) {
      Class<?> type = changes.type();
      attempt(() -> setResource(type, changes));
      if (changes.rules().links() != null) {
        changes
            .values()
            .forEach(
                (entity, value) ->
                    insert(entity, () -> with(world.edit(entity), type, value).apply()));
      }
    }
    edits.forEach((entity, edit) -> insert(entity, edit::apply));
  }

  private static <T> EntityEdit with(EntityEdit edit, Class<T> type, Object value) {
    return edit.insert(type, type.cast(value));
  }

  /** Makes an insertion, and takes back the required defaults that the source's entity lacks. */
  private void insert(Entity entity, Runnable insertion) {
    if (!world.isAlive(entity)) {
      return;
    }
    List<Class<?>> unwanted = new ArrayList<>();
    for (ExpectedValues expectation : required) {
      if (!expectation.includes(entity) && !world.has(entity, expectation.type)) {
        unwanted.add(expectation.type);
      }
    }
    attempt(insertion);
    unwanted.forEach(type -> attempt(() -> world.remove(entity, type)));
  }

  private <R> void setResource(Class<R> type, Translation.Changes changes) {
    Object value = changes.resourceValue();
    if (value != null) {
      world.insertResource(type, type.cast(value));
    } else if (changes.resource() == Delta.Resource.ABSENT) {
      world.tryTakeResource(type);
    }
  }

  private void attempt(Runnable change) {
    try {
      change.run();
    } catch (RuntimeException failure) {
      firstFailure = firstFailure == null ? failure : firstFailure;
    }
  }
}
