/** Event channels, the cursors and buffers that systems use on them, and deadlines. */
@NullMarked
package dev.weft.internal.event;

import org.jspecify.annotations.NullMarked;
