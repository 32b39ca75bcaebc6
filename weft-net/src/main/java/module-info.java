/** Replication over a lossy network. Start at {@link dev.weft.net.Protocol}. */
module dev.weft.net {
  requires transitive dev.weft;
  requires static org.jspecify;

  exports dev.weft.net;
}
