/** Turns the compiler's elements into the model. */
@NullMarked
package dev.weft.processor.read;

import org.jspecify.annotations.NullMarked;
