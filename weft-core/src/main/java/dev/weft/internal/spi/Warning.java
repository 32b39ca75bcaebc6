package dev.weft.internal.spi;

import dev.weft.Described;

/** A likely mistake that cannot be refused, because a correct program may look the same. */
@Described
public record Warning(String code, String problem, String remedy) {
  @Override
  public String toString() {
    return "[" + code + "] " + problem + " " + remedy;
  }
}
