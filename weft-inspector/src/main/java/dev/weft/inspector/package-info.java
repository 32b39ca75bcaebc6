/** Opens a running app in the browser. Start at {@link dev.weft.inspector.Inspector}. */
@NullMarked
package dev.weft.inspector;

import org.jspecify.annotations.NullMarked;
