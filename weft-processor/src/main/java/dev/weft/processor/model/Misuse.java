package dev.weft.processor.model;

import javax.lang.model.element.Element;

/** A mistake in the user's code, to be reported on their own element. */
public final class Misuse extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Element element;
  private final boolean mayResolve;

  public Misuse(Element element, String code, String problem, String remedy) {
    this(element, "[" + code + "] " + problem + " " + remedy, false);
  }

  private Misuse(Element element, String message, boolean mayResolve) {
    super(message, null, false, false);
    this.element = element;
    this.mayResolve = mayResolve;
  }

  /** A type is unknown, which is only a mistake if no later round generates it. */
  public static Misuse unresolved(Element element, String problem, String remedy) {
    return new Misuse(element, "unresolved-type", problem, remedy).deferred();
  }

  /** A type lacks its generated code, which is only a mistake if no later round writes that. */
  public static Misuse notGenerated(Element element, String type) {
    return new Misuse(
            element,
            "processor-not-run",
            type + " was compiled without Weft's processor.",
            "Put dev.weft:weft-processor on the processor path of its own build, and rebuild that.")
        .deferred();
  }

  private Misuse deferred() {
    return new Misuse(element, text(), true);
  }

  /** The same mistake, reported on another element. */
  public Misuse on(Element other) {
    return new Misuse(other, text(), mayResolve);
  }

  public String text() {
    return String.valueOf(getMessage());
  }

  public Element element() {
    return element;
  }

  public boolean mayResolve() {
    return mayResolve;
  }
}
