package dev.weft.runtime;

import dev.weft.internal.base.Counter;
import dev.weft.internal.query.Scope;
import dev.weft.internal.storage.Cells;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.jspecify.annotations.Nullable;

/**
 * The base of generated views. It declares no method, so none can clash with a record's field; {@link
 * Views} operates on it. A view is for the thread that fetched it.
 */
@SuppressWarnings("NullAway.Init") // A view is pointed at a row before users see it.
public abstract class View {
  Cells<?> cells;
  int row;
  boolean written;
  final boolean setters;

  // Both are null in a dense loop. The JIT then removes the checks, and the loop does the marking.
  @Nullable Scope scope;
  @Nullable Counter lease;
  long leased;

  /** Creates a view that points nowhere yet. */
  protected View() {
    this(false);
  }

  /** Creates a view that points nowhere yet, and says whether it can write single fields. */
  protected View(boolean setters) {
    this.setters = setters;
  }

  /** Says, on a generated view, what it is a view of. */
  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.TYPE)
  public @interface Of {
    /** The component. */
    Class<?> value();

    /** Whether the view writes. */
    boolean mutable();

    /** Whether it can write single fields. */
    boolean setters() default false;
  }
}
