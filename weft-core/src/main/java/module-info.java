/** Weft, an entity component system. Start at {@link dev.weft.World} and {@code dev.weft.App}. */
module dev.weft {
  requires static jdk.jfr;
  requires static org.jspecify;

  exports dev.weft;
  exports dev.weft.runtime;
}
