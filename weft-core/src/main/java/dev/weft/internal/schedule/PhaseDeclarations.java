package dev.weft.internal.schedule;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One phase's declarations, flattened: its systems, its groups, and who is in which. */
public final class PhaseDeclarations {
  final PhaseKey phase;
  final List<Node> leaves = new ArrayList<>();
  final List<Node> nodes = new ArrayList<>();
  final Map<String, Node> named = new LinkedHashMap<>();
  final List<List<Node>> chains = new ArrayList<>();
  final Problems problems;

  /** Flattens {@code specs}, reporting names that are used twice. */
  public PhaseDeclarations(PhaseKey phase, List<SystemSpec> specs, Problems problems) {
    this.phase = phase;
    this.problems = problems;
    specs.forEach(this::declare);
    for (int i = 0; i < leaves.size(); i++) {
      trace(i);
    }
  }

  private Node declare(SystemSpec spec) {
    Node node = nodeFor(spec);
    node.options.addAll(spec.options());
    for (SystemSpec.Option option : spec.options()) {
      if (option instanceof SystemSpec.InSet in) {
        node.parents.add(
            nodeFor(new SystemSpec(SystemSpec.Kind.SET, in.set(), null, List.of(), List.of())));
      }
    }
    List<Node> members = new ArrayList<>();
    for (SystemSpec member : spec.members()) {
      Node child = declare(member);
      child.parents.add(node);
      members.add(child);
    }
    if (spec.kind() == SystemSpec.Kind.CHAIN) {
      chains.add(members);
    }
    return node;
  }

  private Node nodeFor(SystemSpec spec) {
    Node known = spec.name() == null ? null : named.get(spec.name());
    if (known != null && isGroup(spec) && isGroup(known.spec)) {
      return known;
    }
    Node node = new Node(spec);
    if (known != null) {
      // It stays out of the order, so that one mistake is not reported as several.
      problems.add(
          "duplicate-system",
          spec.name()
              + (isGroup(spec) || isGroup(known.spec)
                  ? " names both a system and a set in "
                  : " was added twice to ")
              + phase.name()
              + ".",
          "Add it once, or give one of them another name with named(\"...\").");
      return node;
    }
    nodes.add(node);
    if (spec.name() != null) {
      named.put(spec.name(), node);
    }
    if (!isGroup(spec)) {
      leaves.add(node);
    }
    return node;
  }

  private static boolean isGroup(SystemSpec spec) {
    return spec.kind() == SystemSpec.Kind.CHAIN || spec.kind() == SystemSpec.Kind.SET;
  }

  private void trace(int index) {
    Node leaf = leaves.get(index);
    Set<Node> seen = new HashSet<>();
    Deque<Node> path = new ArrayDeque<>();
    path.push(leaf);
    seen.add(leaf);
    while (!path.isEmpty()) {
      Node node = path.getFirst();
      Node unseen = node.parents.stream().filter(p -> !seen.contains(p)).findFirst().orElse(null);
      if (unseen == null) {
        path.pop().leaves.set(index);
        leaf.ancestry.add(node);
      } else {
        seen.add(unseen);
        path.push(unseen);
      }
    }
  }
}
