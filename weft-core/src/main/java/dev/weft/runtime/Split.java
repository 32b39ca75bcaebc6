package dev.weft.runtime;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.Pool;
import dev.weft.internal.query.Guard;
import dev.weft.internal.query.Matcher;
import dev.weft.internal.query.Scope;
import dev.weft.internal.query.Splitter;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Cuts one query's rows into chunks that depend on the rows alone, never on the threads. */
final class Split implements IntConsumer {
  private static final int CHUNKS_WANTED = 64;
  private static final int SMALLEST_CHUNK = 16;
  private static final int LARGEST_CHUNK = 8192;

  private final Rows source;
  private final Pool<Cursor> parts;
  private Rows.@Nullable Loop loop;
  private @Nullable Cursor whole;
  private int chunkRows;
  private int rows;
  private int[] firstMatch = new int[0];
  private int[] firstRow = new int[0];
  private double[] totals = new double[0];

  Split(Rows source) {
    this.source = source;
    parts = new Pool<>(() -> new Cursor(source));
  }

  double run(Rows.Loop body, boolean gathered, boolean sums) {
    Scope scope = source.scope;
    Guard guard = scope.guard;
    // Inside another split, or on the world's query in a shared phase, others may use this object.
    boolean nested = scope.splitWrites != null || (guard.shared && scope.system == null);
    try (Cursor cursor = gathered ? source.openGathered() : source.openSteady()) {
      if (nested) {
        return new Split(source).chunks(body, cursor, null);
      }
      boolean wasShared = guard.shared;
      scope.splitWrites(source.matcher.written);
      if (!wasShared) {
        guard.shared = true;
        guard.inSplit = true;
      }
      try {
        Splitter splitter = scope.splitter;
        boolean spread = splitter != null && isSafe() && splitter.worthSplitting(size(cursor));
        if (spread || sums) {
          return chunks(body, cursor, spread ? splitter : null);
        }
        body.run(cursor);
        return 0;
      } finally {
        scope.splitWrites(null);
        if (!wasShared) {
          guard.shared = false;
          guard.inSplit = false;
        }
      }
    }
  }

  // Rules update shared indexes, and a related entity's value may be another chunk's to write.
  private boolean isSafe() {
    Matcher matcher = source.matcher;
    for (ComponentType<?> type : matcher.written) {
      if (type.validatesWrites) {
        return false;
      }
      for (int term = 0; term < matcher.types.length; term++) {
        if (matcher.types[term] == type && matcher.spec.terms().get(term).via() != null) {
          return false;
        }
      }
    }
    return true;
  }

  private int size(Cursor cursor) {
    return cursor.dense() ? source.matcher.candidates() : cursor.plan().size;
  }

  private double chunks(Rows.Loop body, Cursor cursor, @Nullable Splitter splitter) {
    loop = body;
    whole = cursor;
    rows = size(cursor);
    int even = (rows / CHUNKS_WANTED + SMALLEST_CHUNK) / SMALLEST_CHUNK * SMALLEST_CHUNK;
    chunkRows = Math.min(even, LARGEST_CHUNK);
    int count = (rows + chunkRows - 1) / chunkRows;
    findStarts(count, cursor.dense());
    if (splitter == null || count < 2) {
      for (int chunk = 0; chunk < count; chunk++) {
        accept(chunk);
      }
    } else {
      allocateMarks();
      shareDirtyLogs(true);
      try {
        splitter.split(count, this);
      } finally {
        shareDirtyLogs(false);
      }
    }
    double sum = 0;
    for (int chunk = 0; chunk < count; chunk++) {
      sum += totals[chunk];
    }
    return sum;
  }

  private void findStarts(int count, boolean dense) {
    if (totals.length < count) {
      totals = new double[Capacity.atLeast(count)];
      firstMatch = new int[totals.length];
      firstRow = new int[totals.length];
    }
    int match = 0;
    int row = 0;
    for (int chunk = 0; chunk < count; chunk++) {
      while (dense && row >= source.matcher.matches[match].table().size) {
        row -= source.matcher.matches[match++].table().size;
      }
      firstMatch[chunk] = match;
      firstRow[chunk] = row;
      row += chunkRows;
    }
  }

  private void shareDirtyLogs(boolean shared) {
    for (ComponentType<?> type : source.matcher.written) {
      if (type.dirty != null) {
        type.dirty.share(shared);
      }
    }
  }

  private void allocateMarks() {
    Matcher matcher = source.matcher;
    for (int term = 0; term < matcher.types.length; term++) {
      if (matcher.spec.terms().get(term).write()) {
        for (int m = 0; m < matcher.count; m++) {
          Cells<?> column = matcher.matches[m].columns()[term];
          if (column != null) {
            column.changed.allocate();
          }
        }
      }
    }
  }

  @Override
  public void accept(int chunk) {
    Cursor part;
    synchronized (parts) {
      part = parts.take();
    }
    try {
      int count = Math.min(chunkRows, rows - chunk * chunkRows);
      part.startPart(Objects.requireNonNull(whole), firstMatch[chunk], firstRow[chunk], count);
      Objects.requireNonNull(loop).run(part);
      totals[chunk] = part.total;
    } finally {
      part.passed();
      synchronized (parts) {
        parts.give(part);
      }
    }
  }
}
