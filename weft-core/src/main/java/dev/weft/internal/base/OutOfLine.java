package dev.weft.internal.base;

import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Calls rare work, such as growing an array, so that the JIT does not inline it.
 *
 * <p>JDK 17 inlines any call that has run a hundred times, in the order of the source, until the
 * compiled method is full. Rare work that comes early then leaves no room for the common path.
 */
public final class OutOfLine {
  /** HotSpot does not inline the methods of an exception into code that is inlined itself. */
  @SuppressWarnings("serial") // It has no instances.
  private static final class NeverInlined extends RuntimeException {
    static <T> T get(Supplier<T> work) {
      return work.get();
    }

    static <T> void accept(Consumer<T> work, T subject) {
      work.accept(subject);
    }
  }

  private OutOfLine() {}

  public static <T> T get(Supplier<T> work) {
    return NeverInlined.get(work);
  }

  public static void run(Runnable work) {
    NeverInlined.accept(Runnable::run, work);
  }

  /** Makes no garbage, if the work captures nothing. */
  public static <T> void accept(Consumer<T> work, T subject) {
    NeverInlined.accept(work, subject);
  }
}
