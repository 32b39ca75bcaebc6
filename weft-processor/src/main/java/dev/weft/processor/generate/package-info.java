/** The entry point that every front end calls with the model that it has read. */
@NullMarked
package dev.weft.processor.generate;

import org.jspecify.annotations.NullMarked;
