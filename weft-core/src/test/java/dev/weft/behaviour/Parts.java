package dev.weft.behaviour;

import dev.weft.Component;
import dev.weft.Entity;

/** Components that come in twins, with and without generated columns, behind common interfaces. */
public final class Parts {
  private Parts() {}

  /** A component that holds a number. */
  public interface Num {
    int n();
  }

  /** A component that can be registered as a relationship. */
  public interface Link {
    Entity target();
  }

  /** Has a lane of each common kind, all of which follow from the number. */
  @Component
  public record ColumnA(int n, float half, String text, long wide, boolean odd) implements Num {
    public static ColumnA of(int n) {
      return new ColumnA(n, n / 2f, "#" + n, (long) n << 32, n % 2 != 0);
    }
  }

  @Component
  public record ColumnB(int n) implements Num {}

  @Component
  public record ColumnC(int n) implements Num {}

  @Component
  public record ColumnTag() {}

  @Component
  public record ColumnLink(Entity target) implements Link {}

  public record ObjectA(int n) implements Num {}

  public record ObjectB(int n) implements Num {}

  public record ObjectC(int n) implements Num {}

  public record ObjectTag() {}

  public record ObjectLink(Entity target) implements Link {}
}
