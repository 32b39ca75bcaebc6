package dev.weft.runtime;

import dev.weft.internal.base.BorrowedView;
import dev.weft.internal.base.Counter;
import dev.weft.internal.query.Scope;
import dev.weft.internal.storage.Cells;
import org.jspecify.annotations.Nullable;

/**
 * The base of generated views. It declares no method that could clash with a record's field; {@link
 * Views} operates on it. A view is for the thread that fetched it.
 *
 * <p>A loop's own view is <em>plain</em>: it checks nothing, and only flags a write for the loop to
 * mark. Any other is a <em>guarded</em> subclass, which is lent, checks that it is still valid and
 * marks its own writes. They are separate classes so that the guards never weigh on the compiled
 * code of a body that only meets plain views, which would keep the JIT from inlining that body.
 */
// The fields are set before users see a view. BorrowedView is not exported, but has no members.
@SuppressWarnings({"NullAway.Init", "exports"})
public abstract class View implements BorrowedView {
  Object column;
  int row;
  boolean written;

  // Set when the view is lent.
  @Nullable Scope scope;
  @Nullable Counter lease;
  long leased;

  // In a walk: its term, whether it may write, and where its unmarked writes begin.
  int term;
  boolean writes;
  int spanStart;

  /** Creates a view that points nowhere yet. */
  protected View() {}

  static Cells<?> cells(View view) {
    return (Cells<?>) view.column;
  }
}
