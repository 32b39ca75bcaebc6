/** Save files, migrations, scenes and deltas. Start at {@link dev.weft.save.SaveFormat}. */
module dev.weft.save {
  requires transitive dev.weft;
  requires com.fasterxml.jackson.core;
  requires static org.jspecify;

  exports dev.weft.save;
}
