package dev.weft.processor.check;

import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Injection;
import dev.weft.processor.model.MethodModel;
import dev.weft.processor.model.Misuse;
import dev.weft.processor.model.Parameter;
import dev.weft.processor.model.QueryShape;
import dev.weft.processor.model.RowModel;
import dev.weft.processor.model.TypeUse;

/** Refuses a system that would lose a write, race, or quietly ignore part of its declaration. */
final class SystemRules {
  private SystemRules() {}

  static void check(MethodModel system) {
    FetchRules.requireCanMatch(system.declaration(), system.shape());
    for (Injection injection : system.all(Injection.class)) {
      checkInjection(system, injection);
    }
    if (!system.isPerEntity()) {
      checkRunsOnce(system);
    }
    Fetch result = system.result();
    if (result != null) {
      system.parameters().forEach(parameter -> checkResult(system, result, parameter));
    }
    if (system.parallel()) {
      checkParallel(system);
    }
  }

  private static void checkInjection(MethodModel system, Injection injection) {
    RowModel row = injection.row();
    if (row != null) {
      FetchRules.requireCanMatch(
          injection.declaration(), row.shape().withFilters(injection.filters()));
    }
    if (injection.kind() == Injection.Kind.TRIGGER) {
      throw new Misuse(
          injection.declaration(),
          "bad-signature",
          system.title() + " is a system, and only observers are given a Trigger.",
          "Use @EcsObserver(On.TRIGGER), or take an EventReader.");
    }
    if (injection.kind().isExclusive() && system.isPerEntity()) {
      throw new Misuse(
          injection.declaration(),
          "bad-signature",
          system.title()
              + " runs for each entity, so it cannot have the "
              + injection.kind().type().simpleName()
              + " to itself.",
          "Take Commands or a ReadWorld instead, or take a Query in place of the components.");
    }
  }

  private static void checkRunsOnce(MethodModel system) {
    QueryShape shape = system.shape();
    if (system.parallel()
        || system.parentFirst()
        || shape.includeDisabled()
        || !shape.filters().isEmpty()) {
      throw new Misuse(
          system.declaration(),
          "not-per-entity",
          system.title()
              + " takes no component or entity, so it runs once and its filters and options have no effect.",
          "Add an Entity parameter to run it for each entity. For a Query, put filters on that"
              + " parameter, and call forEachParallel or forEachParentFirst.");
    }
  }

  private static void checkResult(MethodModel system, Fetch result, Parameter parameter) {
    TypeUse component = result.component();
    boolean losesWrite = false;
    if (parameter instanceof Fetch fetch && fetch.sharesTerm(result)) {
      if (fetch.optional()) {
        throw new Misuse(
            fetch.declaration(),
            "bad-signature",
            system.title()
                + " returns "
                + component.simpleName()
                + ", so it only visits entities that have one.",
            "Remove @Nullable, or add the component with Commands.");
      }
      losesWrite = fetch.writes();
    } else if (parameter instanceof Injection injection) {
      losesWrite = injection.writes(component) && !isDisjoint(system.shape(), injection);
    }
    if (losesWrite) {
      throw new Misuse(
          parameter.declaration(),
          "lost-write",
          system.title()
              + " returns "
              + component.simpleName()
              + " and can also write it through "
              + parameter.name()
              + ", so one write would be lost.",
          "Return void, and write the entity's own through a Mut view.");
    }
  }

  private static boolean isDisjoint(QueryShape own, Injection injection) {
    RowModel row = injection.row();
    if (row == null) {
      return false;
    }
    QueryShape other = row.shape().withFilters(injection.filters());
    return own.excludes(other) || other.excludes(own);
  }

  private static void checkParallel(MethodModel system) {
    if (system.parentFirst()) {
      throw new Misuse(
          system.declaration(),
          "unsafe-in-split",
          system.title()
              + " cannot be both parallel and parentFirst: each child waits for its parent.",
          "Drop one of the two.");
    }
    for (Injection injection : system.all(Injection.class)) {
      if (!isThreadSafe(injection.kind()) || !injection.written().isEmpty()) {
        throw unsafe(system, injection, "is shared by all threads and is not safe for that");
      }
    }
    for (Fetch written : system.shape().fetches()) {
      for (Parameter parameter : system.parameters()) {
        if (written.writes() && readsOtherEntities(parameter, written.component())) {
          throw unsafe(
              system,
              parameter,
              "reads the " + written.component().simpleName() + " that other threads are writing");
        }
      }
    }
  }

  private static boolean isThreadSafe(Injection.Kind kind) {
    return switch (kind) {
      case TIME, COMMANDS, WRITER, RES, LOOKUP, QUERY, LINKS, SOURCES, SPACE -> true;
      default -> false;
    };
  }

  private static boolean readsOtherEntities(Parameter parameter, TypeUse component) {
    if (parameter instanceof Fetch fetch) {
      return fetch.via() != null && fetch.component().sameAs(component);
    }
    return parameter instanceof Injection injection && injection.reads(component);
  }

  private static Misuse unsafe(MethodModel system, Parameter parameter, String problem) {
    return new Misuse(
        parameter.declaration(),
        "unsafe-in-split",
        system.title()
            + " is parallel, but its parameter "
            + parameter.name()
            + " "
            + problem
            + ".",
        "Read from a Res that an earlier system fills, write through Commands or an EventWriter, or"
            + " remove parallel = true.");
  }
}
