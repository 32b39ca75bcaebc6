package dev.weft.save.internal.mapping;

import dev.weft.save.internal.tree.Struct;

/** One change that a migration makes. It works on a holder: a struct of values by type name. */
public interface MigrationStep {
  /** What a holder holds. */
  enum Role {
    ENTITY,
    RESOURCES,
    /** One event, state or local value, or only a type's name. */
    VALUE,
    /** Systems' ids, in place of type names. */
    SYSTEMS
  }

  /** Returns the holder after the change, which may be the same one. */
  Struct apply(Struct holder, Role role);
}
