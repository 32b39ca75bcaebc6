/** The layout of whole files, in both forms, and their safe replacement. */
@NullMarked
package dev.weft.save.internal.file;

import org.jspecify.annotations.NullMarked;
