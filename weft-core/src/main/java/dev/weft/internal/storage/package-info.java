/**
 * Where components live.
 *
 * <p>Entities with the same table components share a {@code Table}; a sparse type has one {@code
 * SparseSet} beside them. Both are {@code RowSet}s: a packed array of handles, and {@code Cells}
 * for each type. Cells hold one array, a {@code Lane}, for each flattened field, and {@code Marks}
 * that say when each row was added and changed. {@code Entities} maps a handle to its table and
 * row. A row is removed by moving the last row into it, and an entity changes tables along a cached
 * {@code Edge}. The rules and the observers belong to the world. A whole-value write reaches the
 * rules through {@code WriteRules}.
 */
@NullMarked
package dev.weft.internal.storage;

import org.jspecify.annotations.NullMarked;
