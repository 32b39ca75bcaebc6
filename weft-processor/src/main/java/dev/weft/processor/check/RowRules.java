package dev.weft.processor.check;

import dev.weft.processor.model.Declaration;
import dev.weft.processor.model.Declaration.Trait;
import dev.weft.processor.model.Filter;
import dev.weft.processor.model.Misuse;
import dev.weft.processor.model.Parameter;
import dev.weft.processor.model.RowModel;
import dev.weft.processor.model.TypeRef;

/** Refuses a row type that cannot be implemented, or that no entity can match. */
final class RowRules {
  private RowRules() {}

  static void check(RowModel row) {
    Declaration type = row.declaration();
    if (type.kind() != Declaration.Kind.INTERFACE || type.has(Trait.SEALED)) {
      throw new Misuse(
          type,
          "bad-row",
          "Weft cannot implement " + type.name() + ".",
          "Make it an interface that is not sealed, with a method for each thing to fetch.");
    }
    if (type.has(Trait.HAS_TYPE_PARAMETERS)) {
      throw new Misuse(
          type,
          "generic-type",
          "The row type " + type.name() + " has type parameters.",
          "Put @Row on an interface that extends it with the arguments filled in.");
    }
    TypeRules.requireNotPrivate(type);
    TypeRules types = new TypeRules(row.type().packageName());
    checkMembers(row, types);
    types.requireComponents(row.filters());
    FetchRules.requireCanMatch(type, row.shape());
  }

  /** Checks the members for the package of the row itself, or of a system that queries it. */
  static void checkMembers(RowModel row, TypeRules types) {
    for (Parameter member : row.members()) {
      Declaration method = member.declaration();
      if (method.has(Trait.HAS_PARAMETERS)
          || method.has(Trait.HAS_TYPE_PARAMETERS)
          || member.declared() == TypeRef.Primitive.VOID) {
        throw new Misuse(
            method,
            "bad-row",
            method.name() + " does not name something to fetch.",
            "Give it no parameters and a component, a view or Entity as its type, or a default body.");
      }
      for (Filter.Kind filter : Filter.Kind.values()) {
        if (method.isAnnotated(filter.annotation())) {
          throw new Misuse(
              method,
              "misplaced-annotation",
              "@" + filter.annotation().simpleName() + " has no effect on a method of a row.",
              "Put it on the interface.");
        }
      }
      FetchRules.check(member, types);
    }
  }
}
