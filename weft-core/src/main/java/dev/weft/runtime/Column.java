package dev.weft.runtime;

import dev.weft.internal.spi.Lane;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.value.Descriptor;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The base of a generated column, which holds one record type for one table. It is found by name,
 * and has one public constructor, without parameters. Threads are the engine's concern.
 *
 * @param <T> the record
 */
@SuppressWarnings("exports") // The hidden superclass lets the engine reach the arrays directly.
public abstract class Column<T> extends Cells<T> implements Descriptor.Code<T> {
  private final Layout layout;

  /** Creates a column with no rows. */
  protected Column(Layout layout) {
    super(layout.lanes);
    this.layout = layout;
  }

  /** Returns the current array of a field of the layout. */
  protected final Object array(int index) {
    return arrays[index];
  }

  /** Returns a value that user code produced, or fails with {@code null-component}. */
  protected final T present(@Nullable T value) {
    return type.present(value);
  }

  /** Copies each {@link #array} to a typed field. */
  @Override
  protected abstract void bind();

  /** Builds the record of a row. */
  @Override
  public abstract T get(int row);

  /** Stores a record's fields in a row, and marks nothing. */
  @Override
  public abstract void set(int row, T value);

  /** As {@link #set} if the value is of this record type, and otherwise false. */
  @Override
  public abstract boolean offer(int row, @Nullable Object value);

  /** Stores {@code count} values from a row on; each type has its own loop, for the JIT. */
  @Override
  public abstract void fill(int row, int count, IntFunction<? extends T> values);

  /** Returns another column of this type with no rows. */
  @Override
  public abstract Column<T> fresh();

  /** Returns the record's field of that name, boxed. */
  @Override
  public abstract @Nullable Object field(T value, String name);

  /** Makes a record from its fields, boxed. A column whose layout describes its record has this. */
  @Override
  public T construct(@Nullable Object[] fields) {
    throw new UnsupportedOperationException();
  }

  /** For the engine: returns what the layout says of the record, or null if it says nothing. */
  @Override
  public final @Nullable Descriptor describe(Class<?> record) {
    return layout.describe(record, this);
  }

  /** For the engine: a record whose view has setters has no checks of its own. */
  @Override
  public final boolean mayRefuseRows() {
    ViewOf view = newView(true).getClass().getSuperclass().getAnnotation(ViewOf.class);
    return !lanes.isEmpty()
        && (!view.setters() || lanes.stream().anyMatch(lane -> lane.kind() == Lane.Kind.NESTED));
  }

  /**
   * Returns whether the record has only plain fields, and the {@code equals} that Java gives it.
   */
  @Override
  public boolean equalsByLanes() {
    return false;
  }

  /**
   * Returns what the array of a primitive, entity or enum field would hold for a value: widened,
   * and for floating point as its bits.
   */
  @Override
  public long laneBits(T value, int lane) {
    return super.laneBits(value, lane);
  }

  /** Returns a new guarded {@code Mut} or {@code Ref} view that points nowhere yet. */
  public abstract View newView(boolean mutable);

  /** Returns a new lookup whose reads the JIT can inline, as they see only this column class. */
  public abstract ColumnLookup<T> newLookup();
}
