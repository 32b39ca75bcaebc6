/** Refuses systems that are well formed but would lose a write or race. */
@NullMarked
package dev.weft.processor.check;

import org.jspecify.annotations.NullMarked;
