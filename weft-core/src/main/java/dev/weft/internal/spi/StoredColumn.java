package dev.weft.internal.spi;

import java.util.List;

/** The values of one component type in one table, as an array for each lane. */
public interface StoredColumn {
  /** When each row was added, or written, as the stamps of a {@link TickState}. */
  interface RowStamps {
    int get(int row);

    boolean anyAbove(int stamp);

    boolean allAbove(int stamp);

    /** Gives every row one stamp. */
    void reset(int stamp);

    /** Stamps the row after the last that has a stamp. */
    void append(int row, int stamp);
  }

  Class<?> componentType();

  /** One lane with an empty path if each value is held as an object. */
  List<Lane> lanes();

  Object laneArray(int lane);

  Object get(int row);

  /** Stores a value, and neither marks it nor checks any rule. */
  void store(int row, Object value);

  /** Whether the type's constructor may refuse, or change, what the lanes of a row hold. */
  boolean mayRefuseRows();

  /** When each row was {@code added}, or else when it was last written. */
  RowStamps stamps(boolean added);
}
