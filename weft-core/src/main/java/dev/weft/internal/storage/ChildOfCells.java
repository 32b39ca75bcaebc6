package dev.weft.internal.storage;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.Lane;
import java.util.List;

/** Holds {@link ChildOf} as the processor would: one handle a row. */
public final class ChildOfCells extends Cells<ChildOf> {
  private static final List<Lane> LANES = List.of(Lane.of("parent", Entity.class));

  private long[] parents = new long[0];

  ChildOfCells() {
    super(LANES);
  }

  @Override
  public ChildOf get(int row) {
    return new ChildOf(Entity.fromLong(parents[row]));
  }

  @Override
  public void set(int row, ChildOf value) {
    parents[row] = Handles.pack(value.parent());
  }

  @Override
  public Cells<ChildOf> fresh() {
    return new ChildOfCells();
  }

  @Override
  protected void bind() {
    parents = (long[]) arrays[0];
  }
}
