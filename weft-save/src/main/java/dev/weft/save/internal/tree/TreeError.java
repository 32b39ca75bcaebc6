package dev.weft.save.internal.tree;

import dev.weft.WeftException;
import dev.weft.internal.spi.Nearest;
import org.jspecify.annotations.Nullable;

/**
 * A refusal on its way out of a tree. It gathers where it happened, and ends as the public error.
 */
public final class TreeError extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int MAX_PATH = 200;

  private final String code;
  private final String remedy;
  private String path = "";
  private long place;

  public TreeError(String code, String problem, String remedy) {
    this(code, problem, remedy, null);
  }

  public TreeError(String code, String problem, String remedy, @Nullable Throwable cause) {
    super(problem, cause, false, false);
    this.code = code;
    this.remedy = remedy;
  }

  public static TreeError corrupt(String problem) {
    return new TreeError("save-corrupt", problem, "Use another copy, or undo the edit.");
  }

  public static TreeError tooDeep(int limit) {
    return new TreeError(
        "save-too-large",
        "It nests more than " + limit + " levels deep.",
        "Keep long chains in a list or as entities, and let no value contain itself.");
  }

  public static TreeError tooLarge(long limit) {
    return new TreeError(
        "save-too-large",
        "It is larger than the limit of " + limit + " bytes.",
        "Raise the limit with maxBytes on the format's builder.");
  }

  public static TreeError outOfMemory(OutOfMemoryError cause) {
    return new TreeError(
        "save-too-large",
        "It does not fit in the memory that is free.",
        "Give the JVM a larger heap.",
        cause);
  }

  public static TreeError expected(String wanted, @Nullable Object found) {
    return new TreeError(
        "bad-value",
        "Expected " + wanted + ", but found " + Tree.describe(found) + ".",
        "Correct the value. If its type has changed, convert it in a migration.");
  }

  /** A name that is none of the known ones, with the nearest of them. */
  public static TreeError unknown(
      String code, String kind, String name, Iterable<String> known, String remedy) {
    return new TreeError(
        code,
        "There is no " + kind + " " + Tree.quote(name) + ".",
        Nearest.hint(name, known) + remedy);
  }

  /** What a user's constructor or codec threw when it was given a value. */
  public static TreeError refused(String who, Throwable cause) {
    return new TreeError(
        "bad-value",
        who + " refused the value: " + cause,
        "Correct the value, or convert it in a migration.",
        cause);
  }

  /** Packs a line and a column, both from 1. */
  public static long place(int line, int column) {
    return (long) line << 32 | Integer.toUnsignedLong(column);
  }

  /** Notes where in the text it happened, unless a closer place is known. */
  public TreeError at(long where) {
    place = place == 0 ? where : place;
    return this;
  }

  /** Notes that it happened inside a field or at an index. */
  public TreeError in(String step) {
    if (path.length() < MAX_PATH) {
      String start = step.substring(0, Math.min(step.length(), MAX_PATH));
      path = start + (path.isEmpty() || path.startsWith("[") ? "" : ".") + path;
    }
    return this;
  }

  public TreeError in(Struct struct, int at) {
    return in(struct.name(at)).at(struct.place(at));
  }

  /** The public error; {@code attempt} is as in "Cannot load slot1.json". */
  public WeftException toError(String attempt) {
    String where = place == 0 ? "" : ", line " + (place >>> 32) + ", column " + (int) place;
    String inside = path.isEmpty() ? "" : ", at " + path;
    return new WeftException(
        code, attempt + where + inside + ": " + getMessage(), remedy, getCause());
  }
}
