package dev.weft;

import static dev.weft.internal.spi.Arguments.allGiven;
import static dev.weft.internal.spi.Arguments.given;

import dev.weft.internal.binding.Timeline;
import dev.weft.internal.query.Access;
import dev.weft.internal.schedule.SystemSpec;
import dev.weft.internal.spi.Unmodifiable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A system, or a chain or set of systems, ready to be added to an {@link App}. It is identified by
 * its name. What is said of a group holds for each of its members.
 *
 * <p>It is immutable, and safe on any thread and in any number of apps: each method returns a copy.
 */
public final class SystemDef {
  final SystemSpec spec;

  SystemDef(SystemSpec spec) {
    this.spec = spec;
  }

  /** Returns its name; {@code Class.method} for an annotated method. */
  public String name() {
    return spec.label();
  }

  /** Returns it under another name. A chain that has a name is also the set of that name. */
  public SystemDef named(String name) {
    return new SystemDef(spec.named(Systems.checkName(name)));
  }

  /** Returns it ordered before the others, which must be in the same phase. */
  public SystemDef before(SystemDef... others) {
    return ordered(true, targets(others));
  }

  /** Returns it ordered before the system or set of this name, in the same phase. */
  public SystemDef before(String name) {
    return ordered(true, List.of(given(name, "name")));
  }

  /** Returns it ordered after the others, which must be in the same phase. */
  public SystemDef after(SystemDef... others) {
    return ordered(false, targets(others));
  }

  /** Returns it ordered after the system or set of this name, in the same phase. */
  public SystemDef after(String name) {
    return ordered(false, List.of(given(name, "name")));
  }

  /** Returns it as a member of the named set, whose order and conditions then apply to it. */
  public SystemDef inSet(String name) {
    return with(new SystemSpec.InSet(Systems.checkName(name)));
  }

  /**
   * Returns it gated by a condition, besides any that it has. A group's condition is evaluated once
   * for each run of the phase, just before the first member.
   */
  public SystemDef runIf(Condition condition) {
    return with(new SystemSpec.RunIf(given(condition, "condition").spec));
  }

  /**
   * Returns it run only once in so many seconds of its phase's time, first after that many. Its
   * {@link Time#dt} is then the time since the last run, and the events and removals of that time
   * wait for it. Its conditions are tested when it is due. The members of a group run together.
   *
   * <p>A system has one interval at most, in a phase that runs each frame or step; otherwise the
   * schedule fails with {@code bad-interval}.
   *
   * @throws WeftException {@code bad-time}
   */
  public SystemDef every(double seconds) {
    Timeline.requirePositive("An interval", seconds);
    return with(new SystemSpec.Every(seconds));
  }

  /** Returns it declared to read these components of any entity, beyond its parameters. */
  public SystemDef reads(Class<?>... components) {
    return touching(allGiven(components, "components"), false, false);
  }

  /** Returns it declared to write these components of any entity, beyond its parameters. */
  public SystemDef writes(Class<?>... components) {
    return touching(allGiven(components, "components"), false, true);
  }

  /**
   * Returns it declared to read these resources, beyond its parameters. The type need not be in the
   * world: it can stand for anything that systems share.
   */
  public SystemDef readsResource(Class<?>... resources) {
    return touching(allGiven(resources, "resources"), true, false);
  }

  /** Returns it declared to write these resources; see {@link #readsResource}. */
  public SystemDef writesResource(Class<?>... resources) {
    return touching(allGiven(resources, "resources"), true, true);
  }

  /** Returns it kept on the thread that called the app, its parallel loops included. */
  public SystemDef onCallingThread() {
    return with(SystemSpec.Flag.CALLING_THREAD);
  }

  /**
   * Returns it exempt from the guards, for a plugin's internals: it may change the world through a
   * captured reference, and mutate what it took read-only. As its access is then unknown, it runs
   * alone, on the calling thread.
   */
  public SystemDef unchecked() {
    return with(SystemSpec.Flag.UNCHECKED);
  }

  private SystemDef with(SystemSpec.Option option) {
    return new SystemDef(spec.with(List.of(option)));
  }

  private SystemDef ordered(boolean before, List<String> targets) {
    return new SystemDef(
        spec.with(
            targets.stream()
                .map(t -> new SystemSpec.Order(before, t))
                .collect(Unmodifiable.list())));
  }

  private SystemDef touching(Class<?>[] types, boolean resource, boolean write) {
    List<SystemSpec.Touches> touches = new ArrayList<>();
    for (Class<?> type : types) {
      touches.add(new SystemSpec.Touches(new Access.Use(type, resource, write, null)));
    }
    return new SystemDef(spec.with(touches));
  }

  private static List<String> targets(SystemDef... others) {
    return Systems.specs(others).stream()
        .flatMap(other -> other.targets().stream())
        .collect(Unmodifiable.list());
  }

  /** Returns whether {@code other} is a system or group of the same name. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SystemDef system && name().equals(system.name());
  }

  @Override
  public int hashCode() {
    return name().hashCode();
  }

  @Override
  public String toString() {
    return name();
  }
}
