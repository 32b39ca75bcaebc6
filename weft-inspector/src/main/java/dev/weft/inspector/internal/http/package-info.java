/** The HTTP server: who is let in, the limits, the page's files and the streams. Not for users. */
@NullMarked
package dev.weft.inspector.internal.http;

import org.jspecify.annotations.NullMarked;
