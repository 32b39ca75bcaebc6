package dev.weft.save.internal.mapping;

import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings what a file holds from its version to the current one. */
public final class Upgrade {
  private final List<MigrationStep> steps;
  private final @Nullable Typing typing;

  /** Trees from JSON need a typing; binary ones carry their types. */
  public Upgrade(List<MigrationStep> steps, @Nullable Typing typing) {
    this.steps = steps;
    this.typing = typing;
  }

  public boolean isEmpty() {
    return steps.isEmpty();
  }

  public Struct apply(Struct holder, MigrationStep.Role role) {
    Struct result =
        typing == null || role == MigrationStep.Role.SYSTEMS ? holder : typing.typeAll(holder);
    for (MigrationStep step : steps) {
      result = step.apply(result, role);
    }
    return result;
  }

  /** A value and its type's name as they are today, or null if the type was dropped. */
  public Tree.@Nullable Tagged value(String type, @Nullable Object node) {
    Struct holder = apply(new Struct().put(type, node), MigrationStep.Role.VALUE);
    return holder.size() == 0 ? null : new Tree.Tagged(holder.name(0), holder.value(0));
  }

  /** A type's name today, or null if it was dropped. */
  public @Nullable String typeName(String type) {
    Tree.Tagged today = isEmpty() ? new Tree.Tagged(type, null) : value(type, null);
    return today == null ? null : today.type();
  }
}
