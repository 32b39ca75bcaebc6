/** JSON-RPC 2.0, and the queue through which calls reach the app's thread. Not for users. */
@NullMarked
package dev.weft.inspector.internal.rpc;

import org.jspecify.annotations.NullMarked;
