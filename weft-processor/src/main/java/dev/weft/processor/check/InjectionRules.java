package dev.weft.processor.check;

import dev.weft.processor.model.Api;
import dev.weft.processor.model.Declaration;
import dev.weft.processor.model.Filter;
import dev.weft.processor.model.Injection;
import dev.weft.processor.model.LocalDefault;
import dev.weft.processor.model.Misuse;
import dev.weft.processor.model.RowModel;
import dev.weft.processor.model.TypeRef;
import dev.weft.processor.model.TypeUse;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Refuses an injected parameter that an app could not supply. */
final class InjectionRules {
  private InjectionRules() {}

  static void check(Injection injection, TypeRules types) {
    types.requireVisible(injection.declaration(), injection.declared());
    if (!injection.kind().isGeneric()) {
      return;
    }
    TypeRules.requireConcreteArgument(injection);
    TypeUse subject = Objects.requireNonNull(injection.subject());
    switch (injection.kind()) {
      case LOCAL -> checkLocal(injection, subject);
      case INDEX -> checkIndex(injection, subject, types);
      case QUERY -> checkQuery(injection, subject, types);
      case ENTERED, EXITED -> checkFollowed(injection.declaration(), subject, injection.filters());
      case SPACE -> checkSpace(injection, subject, types);
      case LOOKUP, LOOKUP_MUT, REMOVED, SOURCES ->
          types.requireComponent(injection.declaration(), subject);
      default -> {}
    }
  }

  /** Checks the row type, with its filters, that entities are to enter or exit. */
  static void checkFollowed(Declaration user, TypeUse row, List<Filter> filters) {
    if (row.role() != TypeUse.Role.ROW) {
      throw new Misuse(
          user,
          "not-a-row",
          row.simpleName() + " is not a row type, so entities cannot enter or exit it.",
          "Declare an interface with @Row, and give it @With("
              + row.simpleName()
              + ".class) if that is a component.");
    }
    for (Filter filter : filters) {
      if (filter.kind().looksAtTicks()) {
        throw new Misuse(
            user,
            "bad-row",
            "Entities cannot enter or exit "
                + row.simpleName()
                + ", which has @"
                + filter.kind().annotation().simpleName()
                + ".",
            "Follow a row without that filter.");
      }
    }
  }

  /** Refuses two parameters that would be one resource under different type arguments. */
  static void checkResources(List<Injection> injections) {
    for (Injection later : injections) {
      for (Injection earlier : injections.subList(0, injections.indexOf(later))) {
        TypeRef one = earlier.resource();
        TypeRef other = later.resource();
        if (one != null
            && other != null
            && one.erased().equals(other.erased())
            && contradict(one, other)) {
          throw new Misuse(
              later.declaration(),
              "resource-type-clash",
              earlier.name()
                  + " and "
                  + later.name()
                  + " would be one and the same "
                  + one.simpleName()
                  + ", since a world holds one resource of each class.",
              "Wrap each in a record of its own.");
        }
      }
    }
  }

  private static boolean contradict(TypeRef one, TypeRef other) {
    if (!(one instanceof TypeRef.Declared a)
        || !(other instanceof TypeRef.Declared b)
        || a.is(Api.OBJECT)
        || b.is(Api.OBJECT)) {
      return false;
    }
    return !a.name().equals(b.name())
        || IntStream.range(0, Math.min(a.arguments().size(), b.arguments().size()))
            .anyMatch(i -> contradict(a.arguments().get(i), b.arguments().get(i)));
  }

  private static void checkLocal(Injection local, TypeUse subject) {
    if (!local.constructible() && LocalDefault.of(subject.type()) == null) {
      throw new Misuse(
          local.declaration(),
          "bad-signature",
          "Weft cannot make the first "
              + subject.simpleName()
              + " of the local "
              + local.name()
              + ".",
          "Give it a constructor without parameters that is not private, or hold it in a class that has one.");
    }
  }

  private static void checkQuery(Injection query, TypeUse subject, TypeRules types) {
    RowModel row = query.row();
    if (row == null) {
      throw new Misuse(
          query.declaration(),
          "not-a-row",
          subject.simpleName() + " is not a row type, which a Query needs.",
          "Declare an interface with @Row and a method for each thing to fetch.");
    }
    // The system's loops name the row's members, but only the row's own query names its filters.
    try {
      RowRules.checkMembers(row, types);
    } catch (Misuse misuse) {
      throw misuse.on(query.declaration());
    }
    types.requireComponents(query.filters());
  }

  private static void checkSpace(Injection space, TypeUse subject, TypeRules types) {
    types.requireComponent(space.declaration(), subject);
    for (Filter filter : space.filters()) {
      if (filter.kind() != Filter.Kind.WITH && filter.kind() != Filter.Kind.WITHOUT) {
        throw new Misuse(
            space.declaration(),
            "bad-signature",
            "A space cannot be narrowed by @" + filter.kind().annotation().simpleName() + ".",
            "Use @With or @Without on " + space.name() + ", or test each neighbour.");
      }
    }
    types.requireComponents(space.filters());
  }

  private static void checkIndex(Injection index, TypeUse key, TypeRules types) {
    Injection.IndexBy by = index.indexBy();
    if (by != null) {
      types.requireComponent(index.declaration(), by.component());
      checkKeyField(index, by, key);
    } else if (isFromJavaLang(key.type()) || key.type().is(Api.ENTITY)) {
      throw new Misuse(
          index.declaration(),
          "bad-signature",
          index.name() + " does not say which component's field is its key.",
          "Add @Index.By(type = ..., field = \"...\").");
    } else {
      types.requireComponent(index.declaration(), key);
    }
  }

  private static boolean isFromJavaLang(TypeRef type) {
    return type instanceof TypeRef.Array array
        ? isFromJavaLang(array.element())
        : type instanceof TypeRef.Declared declared
            && declared.name().qualifiedName().startsWith("java.lang.");
  }

  // Only a record shows all its fields to the compiler; the world checks any other type.
  private static void checkKeyField(Injection index, Injection.IndexBy by, TypeUse key) {
    TypeRef field = by.recordFields().get(by.field());
    if (by.recordFields().isEmpty()
        || (field != null && field.erased().equals(key.type().erased()))) {
      return;
    }
    List<String> known = new ArrayList<>();
    by.recordFields().forEach((name, type) -> known.add(type.simpleName() + " " + name));
    throw new Misuse(
        index.declaration(),
        "unknown-field",
        by.component().simpleName()
            + " has no field \""
            + by.field()
            + "\" of type "
            + key.simpleName()
            + ".",
        "Name one of " + known + ".");
  }
}
