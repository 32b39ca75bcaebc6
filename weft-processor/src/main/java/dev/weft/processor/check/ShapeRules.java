package dev.weft.processor.check;

import dev.weft.processor.model.Misuse;
import dev.weft.processor.model.Shape;
import javax.lang.model.element.Element;

/** The rule that systems, rows and query parameters share. */
public final class ShapeRules {
  private ShapeRules() {}

  /** Refuses filters that no entity can pass. */
  public static void check(Shape shape, Element element) {
    if (shape.excludes(shape)) {
      throw new Misuse(
          element,
          "never-matches",
          element.getSimpleName() + " excludes, with @Without, a component that it needs.",
          "Drop one of the two, or make the component @Nullable.");
    }
  }
}
