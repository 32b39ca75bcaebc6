/** Reading a world by handle, by selection and through its relationships; and its resources. */
@NullMarked
package dev.weft.internal.access;

import org.jspecify.annotations.NullMarked;
