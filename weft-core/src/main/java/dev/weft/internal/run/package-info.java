/** Shares tasks and loops between threads. It knows nothing of worlds or systems. */
@NullMarked
package dev.weft.internal.run;

import org.jspecify.annotations.NullMarked;
