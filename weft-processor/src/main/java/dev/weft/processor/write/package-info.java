/** Turns the model into source files. */
@NullMarked
package dev.weft.processor.write;

import org.jspecify.annotations.NullMarked;
