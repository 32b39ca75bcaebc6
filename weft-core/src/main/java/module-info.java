/** Weft, an entity component system. Start at {@link dev.weft.World} and {@code dev.weft.App}. */
@SuppressWarnings("module") // The modules named below are built after this one.
module dev.weft {
  requires static jdk.jfr;
  requires static org.jspecify;

  exports dev.weft;
  exports dev.weft.runtime;
  exports dev.weft.internal.spi to
      dev.weft.net,
      dev.weft.save,
      dev.weft.inspector;
  exports dev.weft.internal.value to
      dev.weft.gdx,
      dev.weft.net,
      dev.weft.save,
      dev.weft.inspector;
}
