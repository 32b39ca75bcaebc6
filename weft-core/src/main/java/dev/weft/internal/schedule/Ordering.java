package dev.weft.internal.schedule;

import dev.weft.internal.spi.Nearest;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** Turns one phase's constraints into its running order. */
public final class Ordering {
  private final PhaseDeclarations declarations;
  private final List<Node> leaves;
  private final BitSet[] predecessors;

  private Ordering(PhaseDeclarations declarations) {
    this.declarations = declarations;

    leaves = declarations.leaves;
    predecessors = new BitSet[leaves.size()];
    for (int i = 0; i < predecessors.length; i++) {
      predecessors[i] = new BitSet();
    }
  }

  /**
   * Returns the phase's systems and sync points in running order. After an error it still returns
   * them all, so that the checks that follow can run too.
   *
   * @param all every phase, to say where a misplaced target is
   */
  public static List<Node> of(PhaseDeclarations declarations, Collection<PhaseDeclarations> all) {
    Ordering ordering = new Ordering(declarations);
    declarations.chains.forEach(ordering::chain);
    declarations.nodes.forEach(node -> ordering.constrain(node, all));
    return ordering.sort();
  }

  private void chain(List<Node> members) {
    Node previous = null;
    for (Node member : members) {
      if (!member.leaves.isEmpty()) {
        if (previous != null) {
          link(previous, member, "follows " + previous.name() + " in a chain");
        }
        previous = member;
      }
    }
  }

  private void constrain(Node node, Collection<PhaseDeclarations> all) {
    for (SystemSpec.Order order : node.own(SystemSpec.Order.class)) {
      Node target = declarations.named.get(order.target());
      if (target == null) {
        if (!node.spec.isRemoved()) {
          unknown(node, order, all);
        }
      } else if (order.before()) {
        link(node, target, node.name() + " is declared before " + target.name());
      } else {
        link(target, node, node.name() + " is declared after " + target.name());
      }
    }
  }

  private void link(Node first, Node then, String reason) {
    then.leaves.stream()
        .forEach(
            leaf -> {
              predecessors[leaf].or(first.leaves);
              leaves.get(leaf).reasons.add(reason);
            });
  }

  private void unknown(Node node, SystemSpec.Order order, Collection<PhaseDeclarations> all) {
    String remedy =
        Nearest.hint(order.target(), declarations.named.keySet())
            + "Add it to this phase, or drop the constraint.";
    for (PhaseDeclarations other : all) {
      if (other.named.containsKey(order.target())) {
        remedy =
            "It is in "
                + other.phase.name()
                + ", and order matters only within a phase: drop the constraint, or move one.";
      }
    }
    declarations.problems.add(
        "unknown-order-target",
        String.format(
            "%s%s%s, but %s has no such system or set.",
            node.name(),
            (order.before() ? " is to run before " : " is to run after "),
            order.target(),
            declarations.phase.name()),
        remedy);
  }

  private List<Node> sort() {
    List<Node> order = new ArrayList<>();
    BitSet left = new BitSet();
    left.set(0, leaves.size());
    boolean cyclic = false;
    while (!left.isEmpty()) {
      int next = left.nextSetBit(0);
      while (next >= 0 && predecessors[next].intersects(left)) {
        next = left.nextSetBit(next + 1);
      }
      if (next < 0) {
        breakCycle(left);
        cyclic = true;
        continue;
      }
      Node node = leaves.get(next);
      predecessors[next].stream()
          .forEach(
              earlier -> {
                if (!leaves.get(earlier).spec.isRemoved()) {
                  node.follows.set(leaves.get(earlier).position);
                }
                node.follows.or(leaves.get(earlier).follows);
              });
      if (!node.spec.isRemoved()) {
        node.position = order.size();
        order.add(node);
      }
      left.clear(next);
    }
    if (cyclic) {
      // Counts every pair as ordered, so that a cycle is not also reported as write conflicts.
      for (int i = 0; i < order.size(); i++) {
        order.get(i).follows.set(0, i);
      }
    }
    return order;
  }

  private void breakCycle(BitSet left) {
    List<Integer> path = new ArrayList<>();
    int at = left.nextSetBit(0);
    while (!path.contains(at)) {
      path.add(at);
      BitSet waiting = (BitSet) predecessors[at].clone();
      waiting.and(left);
      at = waiting.nextSetBit(0);
    }
    List<Integer> cycle = new ArrayList<>(path.subList(path.indexOf(at), path.size()));
    cycle.add(at);
    Collections.reverse(cycle);
    List<String> names = new ArrayList<>();
    BitSet members = new BitSet();
    for (int leaf : cycle) {
      names.add(leaves.get(leaf).name());
      members.set(leaf);
    }
    members.stream().forEach(leaf -> predecessors[leaf].andNot(members));
    declarations.problems.add(
        "order-cycle",
        String.format(
            "The order in %s is circular: %s.",
            declarations.phase.name(), String.join(" -> ", names)),
        "Remove one of the before, after or chain constraints between them.");
  }
}
