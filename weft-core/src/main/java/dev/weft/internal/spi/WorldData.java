package dev.weft.internal.spi;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All the state of a world that is not transient.
 *
 * @param generations by slot: that of its entity, or else of the next one
 * @param freeSlots in the order in which they will be used again
 * @param linkOrders for each relationship, the slots of its sources, with those of one target in
 *     the order attached. In a load, the sources that are left out follow in row order.
 */
@SuppressWarnings("ArrayRecordComponent") // None of these is compared.
public record WorldData(
    List<Table> tables,
    List<Table> sparse,
    int[] generations,
    int[] freeSlots,
    Map<Class<?>, int[]> linkOrders,
    Globals globals) {
  /**
   * The state that belongs to no single entity.
   *
   * @param links by type, and then in the order linked
   * @param ticks with none, the stamps mean nothing, and everything counts as added by the load
   */
  public record Globals(
      List<Resource> resources,
      LiveEvents events,
      List<PendingDeadline> deadlines,
      List<StoredLink> links,
      @Nullable TickState ticks,
      AttachedApp.@Nullable Memory app) {}

  /**
   * The first {@code size} rows of a table or a sparse set.
   *
   * @param bytes the memory of its arrays, where {@link WorldAccess#tables} made it
   */
  public record Table(List<StoredColumn> columns, long[] entities, int size, long bytes) {}

  /** A resource, with the tick of its last change. */
  public record Resource(Class<?> type, Object value, long changed) {}

  /**
   * Every live event. Render queues belong to the host, and are not part of it.
   *
   * @param epoch how many frames have ended
   * @param channels those that are not empty, by kind and then by the type's name
   */
  public record LiveEvents(long epoch, List<ChannelState> channels) {}

  /** What a channel carries. */
  public enum ChannelKind {
    EVENTS,
    REMOVALS,
    DESPAWNS
  }

  /**
   * One channel's live events.
   *
   * @param type the event type, the removed component's type, or {@code Entity} for despawns
   * @param events the events themselves, not copies, oldest first
   * @param previousFrame how many were sent in the previous frame
   * @param thisFrame how many were sent since
   */
  public record ChannelState(
      ChannelKind kind, Class<?> type, List<Object> events, int previousFrame, int thisFrame) {}

  /**
   * A deadline that has neither fired nor been cancelled.
   *
   * @param type the type that its event is sent as
   * @param event the event itself, not a copy
   */
  public record PendingDeadline(long id, double time, Class<?> type, Object event) {}
}
