/**
 * Rollback netcode between two peers on loopback UDP. {@code Duel} is the game, which knows nothing
 * of networks; {@code Peer} predicts and rolls back; {@code Link} is a socket made unreliable.
 */
@NullMarked
package dev.weft.examples.rollback;

import org.jspecify.annotations.NullMarked;
