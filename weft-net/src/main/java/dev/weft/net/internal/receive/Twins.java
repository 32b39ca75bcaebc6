package dev.weft.net.internal.receive;

import dev.weft.Entity;
import dev.weft.internal.spi.Handles;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which entity of a client's world stands for which of the server's. */
public final class Twins {
  final Map<Entity, RemoteEntity> byLocal = new HashMap<>();
  private final RemoteWorld remote;

  public Twins(RemoteWorld remote) {
    this.remote = remote;
  }

  /** The entity here for one of the server's handles, if any. */
  public @Nullable Entity local(long handle) {
    RemoteEntity entity = remote.byHandle.getOrDefault(handle, remote.departed.get(handle));
    return entity == null ? null : entity.local;
  }

  /** As {@link #local}, with a handle that no world issues for an entity that is not here. */
  public long toLocal(long handle) {
    Entity local = local(handle);
    return (local == null ? Handles.dangling(Entity.fromLong(handle)) : local).toLong();
  }

  /** The server's handle for an entity here, or none. */
  public long source(Entity local) {
    RemoteEntity entity = byLocal.get(local);
    return entity == null ? Handles.NONE : entity.handle;
  }

  /** The inverse of {@link #toLocal}. An entity that the server does not know is dead there. */
  public long toSource(long local) {
    long source = source(Entity.fromLong(local));
    return source != Handles.NONE ? source : Handles.undangled(local);
  }

  public boolean isOwned(Entity local) {
    RemoteEntity entity = byLocal.get(local);
    return entity != null && remote.isOwned(entity);
  }

  /** The value of a type at one of the server's moments, unless the entity is owned or lacks it. */
  public @Nullable Object interpolated(Entity local, int type, double tick) {
    if (!remote.sampled[type]) {
      remote.startSampling(type);
    }
    RemoteEntity entity = byLocal.get(local);
    Part part = entity == null || remote.isOwned(entity) ? null : entity.parts[type];
    return part == null ? null : part.at(tick, remote.schema.components.get(type), this::toLocal);
  }
}
