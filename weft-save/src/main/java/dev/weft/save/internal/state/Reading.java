package dev.weft.save.internal.state;

import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.mapping.MigrationStep;
import dev.weft.save.internal.mapping.Upgrade;
import dev.weft.save.internal.tree.Scalars;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Reads the names and values of one file, through its migrations. */
public record Reading(Mapping mapping, Upgrade upgrade) {
  /** The listed type that a name in the file stands for, or none if a migration drops it. */
  Optional<Class<?>> type(@Nullable Object name) {
    return Optional.ofNullable(upgrade.typeName(Scalars.asString(name)))
        .map(mapping.formatTypes::listedType);
  }

  /** As {@link #type} where only bookkeeping is at stake: a migration may have merged it away. */
  Optional<Class<?>> typeIfListed(@Nullable Object name) {
    return Optional.ofNullable(upgrade.typeName(Scalars.asString(name)))
        .map(mapping.formatTypes.listed()::get);
  }

  /** A value of a listed type that no migration drops. */
  Object value(String type, @Nullable Object node) {
    Tree.Tagged today = Objects.requireNonNull(upgrade.value(type, node));
    return mapping.decoder.decode(mapping.formatTypes.listedType(today.type()), today.value());
  }

  /** Visits bookkeeping that may be absent, and whose keys are the names of types. */
  void forEachType(Struct parent, String key, BiConsumer<Class<?>, @Nullable Object> visitor) {
    parent.forEachIn(
        key, (name, node) -> typeIfListed(name).ifPresent(type -> visitor.accept(type, node)));
  }

  /** An entity's components as they are today. */
  Struct components(Struct row) {
    return row.read(
        "components",
        node -> upgrade.apply(Struct.of(node), MigrationStep.Role.ENTITY),
        new Struct());
  }
}
