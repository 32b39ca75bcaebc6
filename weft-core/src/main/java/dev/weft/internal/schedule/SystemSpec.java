package dev.weft.internal.schedule;

import dev.weft.Params;
import dev.weft.internal.query.Access;
import dev.weft.internal.spi.Unmodifiable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A system, a sync point or a group, as declared.
 *
 * @param name null for a sync point and for a group that was given none
 * @param bind null for all but a system that has not been removed
 */
public record SystemSpec(
    Kind kind,
    @Nullable String name,
    @Nullable Function<Params, Runnable> bind,
    List<SystemSpec> members,
    List<Option> options) {

  /** What a spec declares. */
  public enum Kind {
    SYSTEM,
    SYNC,
    CHAIN,
    SET
  }

  /** Something said about a spec. On a group it holds for every member. */
  public sealed interface Option {}

  /** Runs before, or else after, the system or set of this name. */
  public record Order(boolean before, String target) implements Option {}

  /** Belongs to the set of this name. */
  public record InSet(String set) implements Option {}

  /** Runs only while the condition holds. */
  public record RunIf(ConditionSpec condition) implements Option {}

  /** Runs once in so many seconds. */
  public record Every(double seconds) implements Option {}

  /** Touches a type beyond its parameters. */
  public record Touches(Access.Use use) implements Option {}

  /** A switch. */
  public enum Flag implements Option {
    UNCHECKED,
    CALLING_THREAD,
    /** It never runs, and stays only to order others. */
    REMOVED
  }

  /** Returns this spec under another name. */
  public SystemSpec named(String newName) {
    return new SystemSpec(kind, newName, bind, members, options);
  }

  /** Returns this spec with more options. */
  public SystemSpec with(List<? extends Option> more) {
    List<Option> all = new ArrayList<>(options);
    all.addAll(more);
    return new SystemSpec(kind, name, bind, members, List.copyOf(all));
  }

  SystemSpec withMembers(List<SystemSpec> others) {
    return new SystemSpec(kind, name, bind, others, options);
  }

  /** Returns this spec, and all that it holds at any depth. */
  Stream<SystemSpec> andMembers() {
    return Stream.concat(Stream.of(this), members.stream().flatMap(SystemSpec::andMembers));
  }

  boolean isRemoved() {
    return options.contains(Flag.REMOVED);
  }

  /** Returns what stands for this spec once it has been removed: only its place in the order. */
  SystemSpec removed() {
    List<Option> kept =
        options.stream()
            .filter(option -> option instanceof Order || option instanceof InSet)
            .collect(Unmodifiable.list());
    return new SystemSpec(kind, name, null, members, kept).with(List.of(Flag.REMOVED));
  }

  /** Returns another system under this name, with the kinds of option that it has none of. */
  SystemSpec replacedBy(SystemSpec other) {
    List<Option> kept = new ArrayList<>(options);
    other.options.forEach(own -> kept.removeIf(option -> option.getClass() == own.getClass()));
    return new SystemSpec(kind, name, other.bind, members, List.copyOf(kept)).with(other.options);
  }

  /** Returns its name, or for want of one, what it holds. */
  public String label() {
    if (name != null) {
      return name;
    }
    List<String> labels = members.stream().map(SystemSpec::label).collect(Unmodifiable.list());
    return kind == Kind.SYNC ? "sync" : "chain(" + String.join(", ", labels) + ")";
  }

  /** Returns the names that an order against this spec refers to. */
  public List<String> targets() {
    return name != null
        ? List.of(name)
        : members.stream().flatMap(m -> m.targets().stream()).collect(Unmodifiable.list());
  }
}
