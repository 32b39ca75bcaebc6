/** Trees as JSON text. */
@NullMarked
package dev.weft.save.internal.json;

import org.jspecify.annotations.NullMarked;
