package dev.weft.processor.read;

import dev.weft.processor.model.Origin;
import javax.lang.model.element.Element;

/** The place in the user's source that a Java compiler knows as an element. */
public record ElementOrigin(Element element) implements Origin {
  /** The element behind an origin that this front end made. */
  public static Element elementOf(Origin origin) {
    return ((ElementOrigin) origin).element();
  }
}
