/** A flock with predators, births and deaths. Start reading at {@code Swarm}. */
@NullMarked
package dev.weft.examples.swarm;

import org.jspecify.annotations.NullMarked;
