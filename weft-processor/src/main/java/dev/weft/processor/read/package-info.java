/**
 * The front end for Java compilers. It turns their elements into the model, and fails only on what
 * they cannot find.
 */
@NullMarked
package dev.weft.processor.read;

import org.jspecify.annotations.NullMarked;
