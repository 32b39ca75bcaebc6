package dev.weft.internal.spi;

import dev.weft.Described;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An app's schedule as plain data, in running order. */
@Described
public record ScheduleView(
    int threads, List<PhaseView> phases, List<ComponentView> components, List<Warning> warnings) {

  /** A phase that has systems, and the pairs in it that share data with no order between them. */
  public record PhaseView(
      String name, String runs, List<SystemView> systems, List<Overlap> overlaps) {}

  /**
   * A system or a sync point.
   *
   * @param kind {@code system}, {@code exclusive}, {@code unchecked} or {@code sync}
   * @param reasons why it stands where it does
   * @param follows the positions of the systems that a constraint puts directly before it
   * @param waitsFor the nearest earlier systems that it cannot run beside
   * @param runsWith the systems that it can run beside
   */
  public record SystemView(
      String name,
      String kind,
      boolean enabled,
      boolean callingThread,
      List<String> sets,
      List<String> reads,
      List<String> writes,
      List<ConditionView> conditions,
      List<String> reasons,
      List<Integer> follows,
      List<Wait> waitsFor,
      List<String> runsWith) {}

  /** A run condition, and the system or group that it was put on. */
  public record ConditionView(String label, String on, List<String> reads) {}

  /** An earlier system, by name and position, and what keeps the two apart. */
  public record Wait(String system, int position, String because) {}

  /** Two unordered systems, and what one writes that the other uses. */
  public record Overlap(String first, String second, List<String> on) {}

  /**
   * A component type, where it is stored, and whether as columns, objects or a marker.
   *
   * @param reason why it is held as objects, where its author may have expected columns
   */
  public record ComponentView(
      String name, String storage, String layout, @Nullable String reason, List<Field> fields) {}

  /** A field of a component. */
  public record Field(String name, String type) {}
}
