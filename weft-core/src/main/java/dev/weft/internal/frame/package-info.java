/** Compiles what was added to an app into steps, and runs them frame by frame. */
@NullMarked
package dev.weft.internal.frame;

import org.jspecify.annotations.NullMarked;
