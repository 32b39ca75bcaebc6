package dev.weft.internal.rules;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Relationship;
import dev.weft.WeftException;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.IntList;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.SourceLists;
import dev.weft.internal.storage.Store;
import dev.weft.internal.value.Descriptor;
import dev.weft.internal.value.FieldAccess;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules of one relationship, over its reverse index. */
public final class Relation<T> implements Dependents {
  public final ComponentType<T> type;
  public final Relationship.Policy policy;
  final boolean oneToOne;
  final boolean hierarchy;
  public final SourceLists links;

  private final Store store;
  final FieldAccess field;

  Relation(Store store, ComponentType<T> type, Relationship.Policy policy, boolean oneToOne) {
    this.store = store;
    this.type = type;
    this.policy = policy;
    this.oneToOne = oneToOne;
    links = new SourceLists(store.linking, store.places);
    field = targetField(type.descriptor);
    hierarchy = type.javaType == ChildOf.class;
  }

  private static FieldAccess targetField(Descriptor type) {
    List<FieldAccess> found =
        type.fields().stream().filter(f -> f.type() == Entity.class).collect(Unmodifiable.list());
    if (!type.isRecord() || found.size() != 1) {
      throw new WeftException(
          "bad-relationship",
          type.name() + " cannot be a relationship.",
          "Make it a record with exactly one Entity field, the target.");
    }
    return found.get(0);
  }

  long target(T value) {
    return Handles.pack(
        value instanceof ChildOf child ? child.parent() : (Entity) field.get(value));
  }

  /** Refuses a link from a source, which is none or not yet alive while it is being spawned. */
  void check(long source, T value, boolean queued) {
    long target = target(value);
    if (target == Handles.NONE && !hierarchy) {
      return;
    }
    if (hierarchy && source != Handles.NONE && isAbove(source, target)) {
      throw cycle(source, target);
    }
    if (!store.entities.isAlive(target)) {
      if (queued && policy != Relationship.Policy.REFUSE && target != Handles.NONE) {
        return;
      }
      throw Handles.dead(target, "make it the target of " + type);
    }
    int holder = oneToOne ? links.first(Handles.index(target)) : -1;
    if (holder >= 0 && store.entities.at(holder) != source) {
      throw taken(target);
    }
    // So that tracking the link, which comes after the write, needs no memory.
    links.cover(
        Math.max(
            Handles.index(target),
            source == Handles.NONE ? store.entities.upcomingIndex() : Handles.index(source)));
  }

  static WeftException cycle(long source, long target) {
    return new WeftException(
        "hierarchy-cycle",
        String.format(
            "%s cannot be a child of %s, which is itself or one of its descendants.",
            Entity.fromLong(source), Entity.fromLong(target)),
        "Detach the descendant first.");
  }

  @Override
  public Relationship.Policy policy() {
    return policy;
  }

  @Override
  public Class<?> javaType() {
    return type.javaType;
  }

  @Override
  public boolean hasSources(int target) {
    return links.first(target) >= 0;
  }

  @Override
  public void pushSources(int target, IntList stack) {
    links.pushSources(target, stack);
  }

  WeftException taken(long target) {
    return new WeftException(
        "relationship-taken",
        type + " is one-to-one, and " + Entity.fromLong(target) + " already has a source.",
        "Remove it from the other source first.");
  }

  // Only a source with children can be above another, which keeps building a deep chain linear.
  private boolean isAbove(long source, long target) {
    if (!store.entities.isAlive(target)) {
      return source == target;
    }
    int index = Handles.index(source);
    int at = Handles.index(target);
    while (at != index && at >= 0 && links.first(index) >= 0) {
      at = links.target(at);
    }
    return at == index;
  }

  /** Makes the index agree with a source's value, or with its having none. */
  void track(long source, @Nullable T value) {
    long target = value == null ? Handles.NONE : target(value);
    int wanted = store.entities.isAlive(target) ? Handles.index(target) : -1;
    int index = Handles.index(source);
    if (links.target(index) != wanted) {
      links.unlink(index);
      if (wanted >= 0) {
        links.link(index, wanted);
      }
    }
  }

  /** As {@link #track}, for the value that the source has now. */
  public void trackStored(long source) {
    track(source, store.find(source, type));
  }

  public boolean dangles(long source) {
    if (links.target(Handles.index(source)) >= 0) {
      return false;
    }
    T value = store.find(source, type);
    return value != null && target(value) != Handles.NONE;
  }
}
