package dev.weft;

/**
 * The built-in hierarchy. Children keep the order in which they were attached and are despawned
 * with their parent, deepest first. A cycle is {@code hierarchy-cycle}.
 *
 * @param parent the living entity that the owner belongs to
 */
@Relationship(onTargetDespawn = Relationship.Policy.DESPAWN)
@Described
public record ChildOf(Entity parent) {}
