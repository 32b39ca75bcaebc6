package dev.weft.processor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a component's annotations declare, for its generated descriptor.
 *
 * @param storage the name of a constant of {@code Storage}
 * @param onTargetDespawn the name of a relationship's policy, or null if it is no relationship
 */
public record DeclaredRules(
    String storage,
    List<TypeRef> required,
    List<Index> indexes,
    @Nullable String onTargetDespawn,
    boolean oneToOne) {
  /** An index of one field or, with none, of the whole value. */
  public record Index(@Nullable String field, boolean unique) {}
}
