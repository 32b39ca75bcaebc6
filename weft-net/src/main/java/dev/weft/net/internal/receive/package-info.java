/**
 * What a client makes of the server's packets: a copy of what it sees, and that copy in its world.
 */
@NullMarked
package dev.weft.net.internal.receive;

import org.jspecify.annotations.NullMarked;
