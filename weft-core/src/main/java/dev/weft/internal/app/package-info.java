/** Binds systems to a world and runs them, frame after frame. */
@NullMarked
package dev.weft.internal.app;

import org.jspecify.annotations.NullMarked;
