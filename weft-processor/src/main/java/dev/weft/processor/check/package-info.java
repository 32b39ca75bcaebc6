/** The rules that a model must obey before code is written from it. */
@NullMarked
package dev.weft.processor.check;

import org.jspecify.annotations.NullMarked;
