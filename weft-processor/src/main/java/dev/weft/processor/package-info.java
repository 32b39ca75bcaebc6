/** The annotation processor. It reads a model, checks it, and writes code from it. */
@NullMarked
package dev.weft.processor;

import org.jspecify.annotations.NullMarked;
