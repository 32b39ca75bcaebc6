/** Replication over a lossy network. Start at {@link dev.weft.net.Protocol}. */
module dev.weft.net {
  requires transitive dev.weft;
  requires static org.jspecify;

  exports dev.weft.net;

  // The core reads and makes this package's components, as it does a user's.
  opens dev.weft.net to
      dev.weft;
}
