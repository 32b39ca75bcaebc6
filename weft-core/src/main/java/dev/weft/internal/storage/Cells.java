package dev.weft.internal.storage;

import dev.weft.internal.spi.Lane;
import dev.weft.internal.spi.StoredColumn;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The values of one component type in one table or sparse set, with their change marks. */
@SuppressWarnings("NullAway.Init") // The owner attaches itself straight after construction.
public abstract class Cells<T> implements StoredColumn {
  public final Marks added = new Marks();
  public final Marks changed = new Marks();
  public final List<Lane> lanes;

  /** One array for each lane. They are replaced when the owner grows. */
  public final Object[] arrays;

  public ComponentType<T> type;
  public RowSet owner;

  protected Cells(List<Lane> lanes) {
    this.lanes = lanes;
    this.arrays = new Object[lanes.size()];
  }

  @Override
  public final Class<?> componentType() {
    return type.javaType;
  }

  @Override
  public final List<Lane> lanes() {
    return lanes;
  }

  @Override
  public final Object laneArray(int lane) {
    return arrays[lane];
  }

  @Override
  public boolean mayRefuseRows() {
    return false;
  }

  @Override
  public final Marks stamps(boolean ofAdding) {
    return ofAdding ? added : changed;
  }

  @Override
  public abstract T get(int row);

  /** Stores a value, and neither stamps it nor checks any rule. */
  public abstract void set(int row, T value);

  /** As {@link #set} if the value is of exactly this type's class, and otherwise false. */
  public boolean offer(int row, @Nullable Object value) {
    if (value == null || value.getClass() != type.javaType) {
      return false;
    }
    store(row, value);
    return true;
  }

  /** Empty cells of the same type. */
  public abstract Cells<T> fresh();

  /** Whether two values are equal exactly when their {@link #laneBits} are. */
  public boolean equalsByLanes() {
    return false;
  }

  /** What the lane of a primitive, entity or enum field would hold; see {@link Lane#bits}. */
  public long laneBits(T value, int lane) {
    return Lane.bits(type.descriptor.field(lanes.get(lane).path()).get(value));
  }

  /** Called after {@link #arrays} were replaced. */
  protected abstract void bind();

  /** Stores the values for indexes 0 to {@code count}, from a row on. */
  public void fill(int row, int count, IntFunction<? extends T> values) {
    for (int i = 0; i < count; i++) {
      set(row + i, type.present(values.apply(i)));
    }
  }

  @Override
  @SuppressWarnings("unchecked")
  public final void store(int row, Object value) {
    set(row, (T) value);
  }

  /** Stores one value in so many reserved rows, at least one, from the owner's size on. */
  public final void repeat(int count, Object value) {
    int first = owner.size;
    store(first, value);
    for (Object array : arrays) {
      for (int done = 1; done < count; done *= 2) {
        System.arraycopy(array, first, array, first + done, Math.min(done, count - done));
      }
    }
  }

  /** Copies a row of another column of this type to the reserved row at the owner's size. */
  public final void copyNext(Cells<?> source, int row) {
    for (int i = 0; i < arrays.length; i++) {
      System.arraycopy(source.arrays[i], row, arrays[i], owner.size, 1);
    }
  }

  /** Records a write in place. */
  public final void wrote(int row, int stamp) {
    changed.stamp(row, stamp);
    DirtyLog dirty = type.dirty;
    if (dirty != null) {
      dirty.add(owner.entities[row]);
    }
  }

  /** Records writes in place to the rows {@code [from, to)}. */
  public final void wrote(int from, int to, int stamp) {
    changed.stamp(from, to, owner.size, stamp);
    DirtyLog dirty = type.dirty;
    if (dirty != null) {
      dirty.addAll(owner.entities, from, to);
    }
  }

  /** Replaces a whole value, under the type's rules. */
  public final void overwrite(int row, T value, int stamp) {
    WriteRules<T> rules = type.rules;
    if (rules == null) {
      set(row, value);
      changed.stamp(row, stamp);
    } else {
      rules.overwrite(owner.entities[row], this, row, value, stamp);
    }
  }

  /** Makes the marks count from the births of the rows that this column is part of. */
  public final void share(Stamps births) {
    added.share(births);
    changed.share(births);
  }

  /** Marks the new last row as added now. */
  public final void appended(int row, int stamp) {
    added.append(row, stamp);
    changed.append(row, stamp);
  }

  // Each array is replaced by an equal one, so running out of memory midway does no harm.
  final void resize(int size, int capacity) {
    Object[] larger = new Object[arrays.length];
    for (int i = 0; i < arrays.length; i++) {
      larger[i] = lanes.get(i).newArray(capacity);
      if (size > 0) {
        System.arraycopy(arrays[i], 0, larger[i], 0, size);
      }
    }
    System.arraycopy(larger, 0, arrays, 0, arrays.length);
    bind();
    added.resize(capacity);
    changed.resize(capacity);
  }

  /**
   * Takes over the arrays and marks of detached cells of that capacity; see {@link RowSet#adopt}.
   */
  public final void adopt(Cells<?> detached) {
    System.arraycopy(detached.arrays, 0, arrays, 0, arrays.length);
    added.adopt(detached.added);
    changed.adopt(detached.changed);
    bind();
  }
}
