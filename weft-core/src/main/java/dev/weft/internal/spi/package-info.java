/**
 * All that Weft's other modules see of the engine, beside {@code internal.value}. It is not for
 * users, and changes with the core.
 *
 * <p>{@code WorldAccess} is the way in. It reads and replaces a world's state as {@code WorldData},
 * opens a {@code ChangeFeed}, and leads to the {@code AttachedApp} and its {@code AppControl}. The
 * engine implements those interfaces, and uses the data and the few helpers here itself.
 */
@NullMarked
package dev.weft.internal.spi;

import org.jspecify.annotations.NullMarked;
