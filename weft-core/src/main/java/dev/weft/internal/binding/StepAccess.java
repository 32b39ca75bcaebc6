package dev.weft.internal.binding;

import dev.weft.internal.event.Channel;
import dev.weft.internal.query.Access;
import dev.weft.internal.query.Access.Use;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** All that a step touches, its conditions included, and how that compares with another's. */
public final class StepAccess {
  private static final String EVERYTHING = "everything";

  private final List<Use> uses = new ArrayList<>();
  private final Set<Channel<?>> received = new LinkedHashSet<>();
  private final Set<Channel<?>> sent = new LinkedHashSet<>();
  private final Set<Class<?>> statesRead = new LinkedHashSet<>();
  private final Set<Class<?>> statesRequested = new LinkedHashSet<>();
  private final Set<Class<?>> mutable = new LinkedHashSet<>();
  private final Types types;
  private boolean exclusive;
  private boolean readsAll;
  private boolean commands;
  private boolean capturedWrites;

  public StepAccess(List<Binding> parts, Types types, Predicate<Class<?>> allowsConcurrentReads) {
    this.types = types;
    for (Binding part : parts) {
      uses.addAll(part.scope.access.uses());
      uses.addAll(part.declared);
      part.readPositions.forEach(cursor -> received.add(cursor.channel()));

      sent.addAll(part.output.channels());
      (part.role == Binding.Role.CONDITION ? statesRead : statesRequested).addAll(part.states);
      capturedWrites |= part.declared.stream().anyMatch(use -> use.write() && use.isComponent());
      exclusive |= part.exclusive;
      readsAll |= part.readsAll;
      commands |= part.output.hasCommands();
    }
    uses.forEach(use -> mutable.add(use.type()));
    received.forEach(channel -> mutable.add(channel.type()));
    mutable.removeIf(allowsConcurrentReads);
  }

  public List<String> reads() {
    Set<String> names = new LinkedHashSet<>();
    if (readsAll) {
      names.add(EVERYTHING);
    }
    uses.forEach(use -> names.add(name(use)));
    received.forEach(channel -> names.add(channel.name()));
    statesRead.forEach(type -> names.add("state " + ComponentType.name(type)));
    // A write implies a read, except of events.
    Set<String> implied = new HashSet<>(writes());
    received.forEach(channel -> implied.remove(channel.name()));
    names.removeAll(implied);
    return List.copyOf(names);
  }

  public List<String> writes() {
    Set<String> names = new LinkedHashSet<>();
    if (exclusive) {
      names.add(EVERYTHING);
    }
    uses.stream().filter(Use::write).forEach(use -> names.add(name(use)));
    sent.forEach(channel -> names.add(channel.name()));
    statesRequested.forEach(type -> names.add("state " + ComponentType.name(type)));
    if (commands) {
      names.add("commands");
    }
    return List.copyOf(names);
  }

  /** Returns what it takes that reaches entities, which a renderer may not. */
  public List<String> entityData() {
    Set<String> names = new LinkedHashSet<>();
    if (exclusive || readsAll) {
      names.add("the world");
    }
    uses.stream()
        .filter(use -> use.kind() != Access.Kind.RESOURCE)
        .forEach(use -> names.add(name(use)));
    if (commands) {
      names.add("commands");
    }
    return List.copyOf(names);
  }

  public List<String> componentsBothWrite(StepAccess other) {
    return pairs(
        other, (a, b) -> a.write() && b.write() && a.isComponent() && a.overlaps(b, type -> true));
  }

  /** Returns the data that one writes and the other uses, so that their order matters. */
  public List<String> overlap(StepAccess other) {
    Set<String> names = new LinkedHashSet<>();
    names.addAll(pairs(other, (a, b) -> (a.write() || b.write()) && a.overlaps(b, type -> true)));
    writesSeenBy(other, names);
    other.writesSeenBy(this, names);
    statesRequested.stream()
        .filter(other.statesRequested::contains)
        .forEach(type -> names.add("state " + ComponentType.name(type)));
    return List.copyOf(names);
  }

  private void writesSeenBy(StepAccess other, Set<String> names) {
    if (other.readsAll) {
      uses.stream().filter(Use::write).forEach(use -> names.add(name(use)));
    }
  }

  /** Returns the components whose marks or indexes both touch, even if for different entities. */
  public List<String> sharedStorage(StepAccess other) {
    return pairs(
        other,
        (a, b) ->
            (a.write() || b.write())
                && a.type().equals(b.type())
                && (a.sharesColumn(b, types) || isIndexed(a)));
  }

  private boolean isIndexed(Use use) {
    return use.isComponent() && types.of(use.type()).dirty != null;
  }

  /** Returns what both read that may not be safe to read from two threads. */
  public List<String> mutableReads(StepAccess other) {
    if (readsAll && other.readsAll) {
      return List.of(EVERYTHING);
    }
    Set<String> names = new LinkedHashSet<>();
    names.addAll(pairs(other, (a, b) -> mutable.contains(a.type()) && a.overlaps(b, type -> true)));
    StepAccess partial = readsAll ? other : this;
    for (Use use : partial.uses) {
      if ((readsAll || other.readsAll) && partial.mutable.contains(use.type())) {
        names.add(name(use));
      }
    }
    for (Channel<?> channel : received) {
      if (other.received.contains(channel)
          && mutable.contains(channel.type())
          && channel.carriesEvents()) {
        names.add(channel.name());
      }
    }
    return List.copyOf(names);
  }

  /**
   * Returns whether a write reaches what all systems share: the index of a relationship, the values
   * to discard, or the observers that an overwrite through a captured world runs.
   */
  public boolean writesBeyondColumns() {
    return capturedWrites
        || uses.stream()
            .anyMatch(
                use ->
                    use.write()
                        && use.isComponent()
                        && (types.of(use.type()).links != null || types.of(use.type()).discards));
  }

  public boolean sends() {
    return !sent.isEmpty();
  }

  public boolean sendsWhatItSends(StepAccess other) {
    return !Collections.disjoint(sent, other.sent);
  }

  public boolean sendsWhatItReads(StepAccess other) {
    return !Collections.disjoint(sent, other.received);
  }

  public List<String> eventsSentTo(StepAccess other) {
    return sent.stream()
        .filter(other.received::contains)
        .map(Channel::name)
        .collect(Unmodifiable.list());
  }

  /** Returns the events whose order, or frame of arrival, depends on which of the two is first. */
  public Set<String> eventsShared(StepAccess other) {
    Set<String> names = new LinkedHashSet<>(eventsSentTo(other));
    names.addAll(other.eventsSentTo(this));
    sent.stream().filter(other.sent::contains).forEach(channel -> names.add(channel.name()));
    return names;
  }

  private List<String> pairs(StepAccess other, BiPredicate<Use, Use> test) {
    List<String> names = new ArrayList<>(0);
    for (Use mine : uses) {
      for (Use theirs : other.uses) {
        if (test.test(mine, theirs) && !names.contains(name(mine))) {
          names.add(name(mine));
        }
      }
    }
    return names;
  }

  private static String name(Use use) {
    return (use.isComponent() ? "" : use.kind().name().toLowerCase(Locale.ROOT) + " ")
        + ComponentType.name(use.type());
  }
}
