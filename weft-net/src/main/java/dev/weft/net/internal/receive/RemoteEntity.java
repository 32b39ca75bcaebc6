package dev.weft.net.internal.receive;

import dev.weft.Entity;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** What the server has said of one entity, and which entity stands for it here. */
final class RemoteEntity {
  final long handle;

  /** By type. */
  final @Nullable Part[] parts;

  /** The types in which the world may differ from this. */
  final BitSet stale = new BitSet();

  /** The id that the server uses for it. */
  int id;

  /** Whether a packet has spoken of it since it was last put in the world. */
  boolean fresh;

  @Nullable Entity local;

  RemoteEntity(long handle, int types) {
    this.handle = handle;
    parts = new Part[types];
  }
}
