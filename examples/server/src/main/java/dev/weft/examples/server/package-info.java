/** An authoritative server and predicting bots, over UDP on loopback. */
@NullMarked
package dev.weft.examples.server;

import org.jspecify.annotations.NullMarked;
