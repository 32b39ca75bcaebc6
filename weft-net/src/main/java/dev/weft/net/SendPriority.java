package dev.weft.net;

import dev.weft.Described;
import dev.weft.WeftException;

/**
 * Makes an entity go more often than others when a client's changes do not fit in one packet.
 * Insert it on the server.
 *
 * @param weight from 1, which is that of an entity without it, to 100
 */
@Described
public record SendPriority(int weight) {
  /** Fails with {@code bad-range} if the weight is outside its range. */
  public SendPriority {
    if (weight < 1 || weight > 100) {
      throw new WeftException(
          "bad-range", "A priority cannot be " + weight + ".", "Give a weight from 1 to 100.");
    }
  }
}
