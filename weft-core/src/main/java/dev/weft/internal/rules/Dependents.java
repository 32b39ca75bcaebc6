package dev.weft.internal.rules;

import dev.weft.Entity;
import dev.weft.Relationship;
import dev.weft.WeftException;
import dev.weft.internal.spi.IntList;
import dev.weft.internal.storage.ComponentType;

/** A relationship or a type of link, as far as the despawn of its targets goes. */
public interface Dependents {
  Relationship.Policy policy();

  /** The class of the relationship, or of the links' values. */
  Class<?> javaType();

  boolean hasSources(int target);

  /** Pushes the slots of a target's sources on a stack, so that they come off in their order. */
  void pushSources(int target, IntList stack);

  /** The refusal to despawn {@code root}, which would take along a source's target. */
  default WeftException holds(long source, long target, long root) {
    return new WeftException(
        "despawn-refused",
        String.format(
            "Cannot despawn %s: the %s of %s points at %s.",
            Entity.fromLong(root),
            ComponentType.name(javaType()),
            Entity.fromLong(source),
            Entity.fromLong(target)),
        "Remove that relationship, or despawn its owner, first.");
  }
}
