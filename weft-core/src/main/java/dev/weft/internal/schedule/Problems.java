package dev.weft.internal.schedule;

import dev.weft.WeftException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects a schedule's errors, so that one exception reports them all. */
public final class Problems {
  /** A hundred unordered writers make thousands of pairs; nobody reads that many. */
  private static final int SHOWN = 50;

  private record Problem(String code, String what, String remedy, @Nullable Throwable cause) {}

  private final List<Problem> shown = new ArrayList<>();
  private int count;

  /** Records an error. */
  public void add(String code, String what, String remedy) {
    add(code, what, remedy, null);
  }

  /** Records an error that has a cause. */
  public void add(String code, String what, String remedy, @Nullable Throwable cause) {
    if (count++ < SHOWN || shown.stream().noneMatch(problem -> problem.code.equals(code))) {
      shown.add(new Problem(code, what, remedy, cause));
    }
  }

  /** Throws with the first error's code and every error's text, if there was any. */
  public void throwIfAny() {
    if (shown.isEmpty()) {
      return;
    }
    Problem first = shown.get(0);
    List<WeftException> others = new ArrayList<>();
    StringBuilder rest = new StringBuilder(first.remedy);
    if (count > 1) {
      rest.append("\n\nThe schedule has ").append(count).append(" errors. The others");
      rest.append(count > shown.size() ? " include:" : ":");
    }
    for (Problem problem : shown.subList(1, shown.size())) {
      WeftException other =
          new WeftException(problem.code, problem.what, problem.remedy, problem.cause);
      others.add(other);
      rest.append("\n\n").append(other.getMessage());
    }
    WeftException all = new WeftException(first.code, first.what, rest.toString(), first.cause);
    others.forEach(all::addSuppressed);
    throw all;
  }
}
