package dev.weft.processor.model;

/** A mistake in the user's code, to be reported on their own declaration. */
public final class Misuse extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Origin origin;
  private final boolean mayResolve;

  public Misuse(Declaration at, String code, String problem, String remedy) {
    this(at.origin(), "[" + code + "] " + problem + " " + remedy, false);
  }

  private Misuse(Origin origin, String message, boolean mayResolve) {
    super(message, null, false, false);
    this.origin = origin;
    this.mayResolve = mayResolve;
  }

  /** A type is unknown, which is only a mistake if no later round generates it. */
  public static Misuse unresolved(Declaration at, String problem, String remedy) {
    return new Misuse(at, "unresolved-type", problem, remedy).deferred();
  }

  /** A type lacks its generated code, which is only a mistake if no later round writes that. */
  public static Misuse notGenerated(Declaration at, ClassId type) {
    return new Misuse(
            at,
            "processor-not-run",
            type.qualifiedName() + " was compiled without Weft's processor.",
            "Put dev.weft:weft-processor on the processor path of its own build, and rebuild that.")
        .deferred();
  }

  private Misuse deferred() {
    return new Misuse(origin, text(), true);
  }

  /** The same mistake, reported on another declaration. */
  public Misuse on(Declaration other) {
    return new Misuse(other.origin(), text(), mayResolve);
  }

  public String text() {
    return String.valueOf(getMessage());
  }

  public Origin origin() {
    return origin;
  }

  /** Whether code that a later round generates could make the mistake go away. */
  public boolean mayResolve() {
    return mayResolve;
  }
}
