package dev.weft;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One thing in which two worlds differ; see {@link World#diff}. Immutable; any thread may use it.
 *
 * @param part what kind of thing differs
 * @param entity the entity, for {@link Part#ENTITY} and {@link Part#COMPONENT}
 * @param type the type of the component, resource, event or state, if there is one
 * @param field the path within the value, such as {@code items[2].count}; empty for all of it
 * @param here the value in the world that was asked, as text for people
 * @param there the value in the other world, likewise
 */
public record Difference(
    Part part,
    @Nullable Entity entity,
    @Nullable Class<?> type,
    String field,
    String here,
    String there) {
  /** The kinds of thing that can differ. */
  public enum Part {
    /** An entity is alive in one world only. */
    ENTITY,
    /** A component, or a link from the entity, is absent from one side, or has another value. */
    COMPONENT,
    /** A resource is absent from one side, or has another value. */
    RESOURCE,
    /** The pending events of a type. */
    EVENTS,
    /** The pending deadlines of a type. */
    DEADLINES,
    /** The order of rows or of a relationship's sources, or the handles that come next. */
    ORDER,
    /** The app's tick, pause or time scale, a state, or a system's local. */
    APP
  }

  /** Returns one line, as in {@code 3v1 Health.hp: 10 here, 7 there}. */
  @Override
  public String toString() {
    String subject = entity != null ? entity.toString() : part.name().toLowerCase(Locale.ROOT);
    if (type != null) {
      subject += " " + type.getSimpleName();
    }
    if (!field.isEmpty()) {
      subject += type == null ? " " : field.startsWith("[") ? "" : ".";
    }
    return subject + field + ": " + here + " here, " + there + " there";
  }
}
