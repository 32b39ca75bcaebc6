/** Weft, an entity component system. Start at {@link dev.weft.World} and {@code dev.weft.App}. */
@SuppressWarnings("module") // The modules named below are built after this one.
module dev.weft {
  requires static jdk.jfr;
  requires static org.jspecify;

  exports dev.weft;
  exports dev.weft.runtime;
  exports dev.weft.internal.app to
      dev.weft.save,
      dev.weft.inspector;
  exports dev.weft.internal.access to
      dev.weft.save,
      dev.weft.inspector;
  exports dev.weft.internal.change to
      dev.weft.save,
      dev.weft.inspector;
  exports dev.weft.internal.rules to
      dev.weft.save;
  exports dev.weft.internal.debug to
      dev.weft.inspector;
  exports dev.weft.internal.frame to
      dev.weft.inspector;
  exports dev.weft.internal.describe to
      dev.weft.inspector;
  exports dev.weft.internal.base to
      dev.weft.save,
      dev.weft.inspector;
  exports dev.weft.internal.event to
      dev.weft.save,
      dev.weft.inspector;
  exports dev.weft.internal.query to
      dev.weft.save,
      dev.weft.inspector;
  exports dev.weft.internal.state to
      dev.weft.save,
      dev.weft.inspector;
  exports dev.weft.internal.storage to
      dev.weft.save,
      dev.weft.inspector;
  exports dev.weft.internal.value to
      dev.weft.save,
      dev.weft.inspector;
  exports dev.weft.internal.world to
      dev.weft.save,
      dev.weft.inspector;
}
