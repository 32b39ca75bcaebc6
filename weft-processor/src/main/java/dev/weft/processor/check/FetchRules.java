package dev.weft.processor.check;

import dev.weft.processor.model.Api;
import dev.weft.processor.model.Declaration;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Misuse;
import dev.weft.processor.model.Parameter;
import dev.weft.processor.model.QueryShape;
import dev.weft.processor.model.TypeUse;

/** The rules that methods and rows share, about what they take from each entity. */
final class FetchRules {
  private FetchRules() {}

  /**
   * Checks a parameter, a result or a member of a row that is the entity or one of its components.
   */
  static void check(Parameter parameter, TypeRules types) {
    Declaration at = parameter.declaration();
    types.requireVisible(at, parameter.declared());
    if (!(parameter instanceof Fetch fetch)) {
      if (at.isAnnotated(Api.VIA)) {
        throw badVia(
            at, "gives an entity", "Take the relationship itself, which holds its target.");
      }
      return;
    }
    if (fetch.form() == Fetch.Form.RESULT && fetch.component().role() == TypeUse.Role.VIEW) {
      throw TypeRules.notAComponent(at, "A view", "Write through the view and return void.");
    }
    if (fetch.form() == Fetch.Form.MUT) {
      TypeRules.requireConcreteArgument(fetch);
    }
    TypeUse via = fetch.via();
    if (via != null) {
      types.requireComponent(at, via);
    }
    types.requireComponent(at, fetch.component());
    if (via != null && fetch.writes()) {
      throw badVia(
          at,
          "writes, and several entities may share a target",
          "Take the value or its Ref view, and write through a LookupMut or Commands.");
    }
  }

  /** Refuses filters that no entity can pass. */
  static void requireCanMatch(Declaration at, QueryShape shape) {
    if (shape.excludes(shape)) {
      throw new Misuse(
          at,
          "never-matches",
          at.name() + " excludes, with @Without, a component that it needs.",
          "Drop one of the two, or make the component @Nullable.");
    }
  }

  private static Misuse badVia(Declaration at, String problem, String remedy) {
    return new Misuse(
        at,
        "bad-signature",
        "@Via reads a component, but " + at.name() + " " + problem + ".",
        remedy);
  }
}
