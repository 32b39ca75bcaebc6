/**
 * What a server makes of its world: each entity encoded once, and what each client lacks of them.
 */
@NullMarked
package dev.weft.net.internal.send;

import org.jspecify.annotations.NullMarked;
