/** Spawning, editing and despawning, at once or by commands, and running the observers. */
@NullMarked
package dev.weft.internal.change;

import org.jspecify.annotations.NullMarked;
