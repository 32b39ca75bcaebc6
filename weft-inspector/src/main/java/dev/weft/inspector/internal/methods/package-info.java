/** The protocol's methods. All of it runs on the app's thread. Not for users. */
@NullMarked
package dev.weft.inspector.internal.methods;

import org.jspecify.annotations.NullMarked;
