package dev.weft.processor.model;

import javax.lang.model.element.Element;

/** A mistake in the user's code, to be reported on their own element. */
public final class Misuse extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final String UNRESOLVED = "unresolved-type";

  private final transient Element element;
  private final String code;

  public Misuse(Element element, String code, String problem, String remedy) {
    super("[" + code + "] " + problem + " " + remedy, null, false, false);
    this.element = element;
    this.code = code;
  }

  /** A type is unknown, which is only a mistake if no later round generates it. */
  public static Misuse unresolved(Element element, String problem, String remedy) {
    return new Misuse(element, UNRESOLVED, problem, remedy);
  }

  public Element element() {
    return element;
  }

  public boolean mayResolve() {
    return code.equals(UNRESOLVED);
  }
}
