/**
 * Replicates a server's world to many clients over a lossy network, with prediction. Both sides
 * build one {@link dev.weft.net.Protocol}. A {@link dev.weft.net.NetServer} and a {@link
 * dev.weft.net.NetClient} turn it into packets, which your transport carries.
 */
@NullMarked
package dev.weft.net;

import org.jspecify.annotations.NullMarked;
