/** Trees and arrays as checksummed bytes. */
@NullMarked
package dev.weft.save.internal.binary;

import org.jspecify.annotations.NullMarked;
