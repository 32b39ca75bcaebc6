/** Opens a running app in the browser. Start at {@link dev.weft.inspector.Inspector}. */
module dev.weft.inspector {
  requires transitive dev.weft;
  requires com.fasterxml.jackson.databind;
  requires jdk.httpserver;
  requires static org.jspecify;

  exports dev.weft.inspector;
}
