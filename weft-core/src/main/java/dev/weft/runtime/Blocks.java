package dev.weft.runtime;

import dev.weft.Query;
import dev.weft.WeftException;
import dev.weft.internal.query.Matcher;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import java.util.Objects;
import java.util.function.Consumer;

/** Shows a dense cursor's runs as blocks of raw arrays, to the thread that opened it. */
public final class Blocks implements Query.Block {
  private final Rows source;
  private final Cursor cursor;
  private final boolean[] taken;
  private boolean open;

  Blocks(Rows source, Cursor cursor) {
    this.source = source;
    this.cursor = cursor;
    taken = new boolean[source.matcher.types.length];
  }

  /** Returns the column of a block that holds a type, for reading. */
  public static Object read(Query.Block block, Class<?> type) {
    Blocks blocks = (Blocks) block;
    return blocks.cells(blocks.require(type));
  }

  /** Returns the column of a block that holds a type, and marks the block as changed. */
  public static Object write(Query.Block block, Class<?> type) {
    Blocks blocks = (Blocks) block;
    int term = blocks.require(type);
    if (!blocks.source.matcher.spec.terms().get(term).write()) {
      throw blocks.source.scope.undeclaredWrite(type);
    }
    Cells<?> cells = blocks.cells(term);
    Views.checkFieldWrites(cells.type);
    if (!blocks.taken[term]) {
      blocks.taken[term] = true;
      blocks.cursor.writes.mark(cells, blocks.from(), blocks.to());
    }
    return cells;
  }

  void visit(Consumer<? super Query.Block> action) {
    while (cursor.next()) {
      open = true;
      try {
        action.accept(this);
      } finally {
        leave();
      }
    }
  }

  private void leave() {
    for (int term = 0; term < taken.length; term++) {
      // An index may have caught up between the taking of the array and the last write to it.
      if (taken[term] && cells(term).type.dirty != null) {
        cursor.writes.mark(cells(term), from(), to());
      }
      taken[term] = false;
    }
    open = false;
  }

  @Override
  public int from() {
    return cursor.from();
  }

  @Override
  public int to() {
    return cursor.to();
  }

  @Override
  public long entity(int index) {
    checkOpen();
    return cursor.entities()[from() + Objects.checkIndex(index - from(), to() - from())];
  }

  @Override
  public boolean has(Class<?> type) {
    return term(type) >= 0;
  }

  private int term(Class<?> type) {
    checkOpen();
    Matcher matcher = source.matcher;
    for (int term = 0; term < taken.length; term++) {
      ComponentType<?> held = matcher.types[term];
      if (held.javaType == type && held.sparse == null && cursor.column(term) != null) {
        return term;
      }
    }
    return -1;
  }

  private int require(Class<?> type) {
    int term = term(type);
    if (term < 0) {
      throw new WeftException(
          "not-in-block",
          String.format(
              "This block of [%s] has no arrays of %s.",
              source.matcher.spec, ComponentType.name(type)),
          "Name the component in the row type, and test has(type) if it is optional. Sparse"
              + " components and those read with @Via have no arrays: use forEach.");
    }
    return term;
  }

  private Cells<?> cells(int term) {
    return (Cells<?>) Objects.requireNonNull(cursor.column(term));
  }

  private void checkOpen() {
    if (!open) {
      throw new WeftException(
          "stale-view",
          String.format(
              "%s used a block of [%s] after its visit.",
              source.scope.subject(), source.matcher.spec),
          "Use a block and its arrays only inside forEachBlock.");
    }
  }
}
