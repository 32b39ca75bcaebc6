package dev.weft.internal.schedule;

import dev.weft.internal.spi.Unmodifiable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A system, sync point or group within one phase, with all that was said about it there. */
public final class Node {
  /** Its first declaration. */
  public final SystemSpec spec;

  /** The options of all its declarations: a set can have several. */
  public final List<SystemSpec.Option> options = new ArrayList<>();

  /** The groups that hold it, outermost first, and then itself. Empty for a group. */
  public final List<Node> ancestry = new ArrayList<>();

  /** Why it stands where it does. */
  public final Set<String> reasons = new LinkedHashSet<>();

  /** The running positions of all that a constraint puts before it, directly or not. */
  public final BitSet follows = new BitSet();

  /** Its place in the running order. */
  public int position;

  final List<Node> parents = new ArrayList<>();

  /** The systems and sync points at or under it, numbered in the order added. */
  final BitSet leaves = new BitSet();

  Node(SystemSpec spec) {
    this.spec = spec;
  }

  /** Returns what messages call it. */
  public String name() {
    return spec.label();
  }

  /** Returns whether every member of {@code group} is also a member of this. */
  public boolean holdsAllOf(Node group) {
    BitSet outside = (BitSet) group.leaves.clone();
    outside.andNot(leaves);
    return outside.isEmpty();
  }

  /** Returns its own options of one kind. */
  public <T> List<T> own(Class<T> kind) {
    return options.stream().filter(kind::isInstance).map(kind::cast).collect(Unmodifiable.list());
  }

  /** Returns its options of one kind, those of its groups included. */
  public <T> List<T> inherited(Class<T> kind) {
    return ancestry.stream().flatMap(node -> node.own(kind).stream()).collect(Unmodifiable.list());
  }
}
