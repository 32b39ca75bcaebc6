/** The parts behind {@code World}, one job each. {@code Kernel} holds them together. */
@NullMarked
package dev.weft.internal.world;

import org.jspecify.annotations.NullMarked;
