package dev.weft.internal.value;

import static dev.weft.internal.value.Hasher.fold;

import dev.weft.Entity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hashes a value that has both a cycle and a set or a map.
 *
 * <p>The {@link Hasher} cuts a cycle where its walk meets it, so the result can depend on the order
 * in which a set hands out its elements. This makes the same walk in an order that the content
 * alone decides. Where the order makes no difference, the result is therefore the same.
 *
 * <p>Each object gets a colour, at first from its own fields. Round by round it takes in the
 * colours of those that it refers to and that refer to it, until no more are told apart. Sets are
 * then walked by colour. Objects that still share a colour are put in order by {@link #rank}, if
 * they are provably interchangeable. If not, each of them in turn is given a colour of its own, and
 * the least of the resulting hashes counts. Where that is too much work, the colours are the hash.
 */
final class ValueGraph {
  /** A field or an element: another node, or else a finished hash. */
  private static final class Part {
    final long name;
    @Nullable Node node;
    long hash;

    Part(long name) {
      this.name = name;
    }
  }

  private static final class Node {
    final Object value;
    final HashForm form;
    final long salt;
    final List<Part> parts = new ArrayList<>();

    /** One for each part that refers to this node. */
    final List<Node> holders = new ArrayList<>();

    int unhashedParts;
    long colour;
    long incoming;
    int rank;
    @Nullable List<Node> group;
    boolean visited;
    int nextPart;
    long hash;

    Node(Object value, HashForm form, long salt) {
      this.value = value;
      this.form = form;
      this.salt = salt;
    }

    /** Whether the order of the parts is no part of the content. */
    boolean isUnordered() {
      return (form == HashForm.SET || form == HashForm.MAP) && !ContainerCopies.isSorted(value);
    }

    /** Makes one number of the parts' hashes, or else of their colours. */
    long combine(boolean colours) {
      long sum = form.start;
      for (Part part : parts) {
        sum = form.add(sum, part.name, colours && part.node != null ? part.node.colour : part.hash);
      }
      return form.end(sum, salt);
    }
  }

  /** How many nodes may be coloured again in all. Hashes depend on it, so it must stay. */
  private static final int MOST_WORK = 20_000;

  private final Hasher hasher;
  private final Values values;
  private final IdentityHashMap<Object, Node> byValue = new IdentityHashMap<>();
  private final List<Node> nodes = new ArrayList<>();
  private long work;

  private ValueGraph(Hasher hasher, Values values) {
    this.hasher = hasher;
    this.values = values;
  }

  static long hash(Object value, Hasher hasher, Values values) {
    ValueGraph graph = new ValueGraph(hasher, values);
    Node root = Objects.requireNonNull(graph.nodeOf(value));
    for (int i = 0; i < graph.nodes.size(); i++) {
      graph.addParts(graph.nodes.get(i));
    }
    graph.removeThoseThatReachNoCycle();
    graph.singleOut(root);
    long ofColours = fold(root.colour, Arrays.stream(graph.colours()).sum());
    long least = graph.leastHash(root);
    return graph.work > MOST_WORK ? ofColours : least;
  }

  // Equal graphs have the same choices to try, so they either all run out of work or none does.
  private long leastHash(Node root) {
    List<Node> unranked = rank();
    if (unranked.isEmpty()) {
      return walk(root);
    }
    long[] colours = colours();
    long chosen = unranked.stream().mapToLong(node -> node.colour).min().orElseThrow();
    unranked.removeIf(node -> node.colour != chosen);
    work += (long) unranked.size() * nodes.size();
    long least = Long.MAX_VALUE;
    for (int i = 0; i < unranked.size() && work <= MOST_WORK; i++) {
      setColours(colours);
      singleOut(unranked.get(i));
      least = Math.min(least, leastHash(root));
    }
    return least;
  }

  private long[] colours() {
    return nodes.stream().mapToLong(node -> node.colour).toArray();
  }

  private void setColours(long[] colours) {
    for (int i = 0; i < colours.length; i++) {
      nodes.get(i).colour = colours[i];
      nodes.get(i).incoming = 0;
    }
  }

  /** Returns null for a value that can hold no cycle. */
  private @Nullable Node nodeOf(@Nullable Object value) {
    Node known = byValue.get(value);
    if (known != null || value == null) {
      return known;
    }
    Values.Treatment treatment = values.treatment(value.getClass());
    HashForm form = treatment.form();
    if (form == null || treatment.shape().immutable()) {
      return null;
    }
    Node node = new Node(treatment.content(value), form, treatment.salt());
    byValue.put(value, node);
    nodes.add(node);
    return node;
  }

  private void addParts(Node node) {
    if (node.form == HashForm.FIELDS) {
      Values.Treatment treatment = values.treatment(node.value.getClass());
      @Nullable Object[] fields = Hasher.fields(treatment, node.value, values);
      for (int i = 0; i < fields.length; i++) {
        int name = treatment.shape().members().get(i).name().hashCode();
        addPart(node, name, fields[i], nodeOf(fields[i]));
      }
    } else if (node.form == HashForm.MAP) {
      @Nullable Object[] parts = Containers.parts(node.value);
      for (int i = 0; i < parts.length; i += 2) {
        Node entry = new Node(Arrays.copyOfRange(parts, i, i + 2), HashForm.ENTRY, 0);
        nodes.add(entry);
        addPart(node, node.isUnordered() ? 0 : i, null, entry);
      }
    } else {
      for (Object element : Containers.elements(node.value)) {
        addPart(node, node.isUnordered() ? 0 : node.parts.size(), element, nodeOf(element));
      }
    }
  }

  private void addPart(Node holder, long name, @Nullable Object value, @Nullable Node node) {
    Part part = new Part(name);
    holder.parts.add(part);
    if (node == null) {
      part.hash = hasher.hash(value);
    } else {
      part.node = node;
      node.holders.add(holder);
      holder.unhashedParts++;
    }
  }

  /** Their hashes are the same wherever the walk comes from, so they become plain numbers. */
  private void removeThoseThatReachNoCycle() {
    Deque<Node> ready = new ArrayDeque<>();
    nodes.stream().filter(node -> node.unhashedParts == 0).forEach(ready::add);
    while (!ready.isEmpty()) {
      Node node = ready.remove();
      takeFinishedParts(node);
      node.hash = node.combine(false);
      for (Node holder : node.holders) {
        if (--holder.unhashedParts == 0) {
          ready.add(holder);
        }
      }
    }
    nodes.removeIf(node -> node.unhashedParts == 0);
    nodes.forEach(ValueGraph::takeFinishedParts);
  }

  private static void takeFinishedParts(Node node) {
    for (Part part : node.parts) {
      if (part.node != null && part.node.unhashedParts == 0) {
        part.hash = part.node.hash;
        part.node = null;
      }
    }
  }

  /** Gives a node a colour of its own, and lets that tell the others apart as far as it can. */
  private void singleOut(Node single) {
    single.colour = fold(single.colour, 1);
    long[] colours = new long[nodes.size()];
    int distinct = 0;
    for (int before = -1; distinct > before && distinct < colours.length; ) {
      for (Node node : nodes) {
        for (Part part : node.parts) {
          if (part.node != null) {
            part.node.incoming += fold(node.colour, part.name);
          }
        }
      }
      for (int i = 0; i < colours.length; i++) {
        Node node = nodes.get(i);
        colours[i] = fold(fold(fold(0, node.colour), node.combine(true)), node.incoming);
      }
      setColours(colours);
      before = distinct;
      distinct = countDistinct(colours);
    }
  }

  private static int countDistinct(long[] colours) {
    Arrays.sort(colours);
    int distinct = 0;
    for (int i = 0; i < colours.length; i++) {
      distinct += i == 0 || colours[i] != colours[i - 1] ? 1 : 0;
    }
    return distinct;
  }

  /**
   * Numbers the nodes so that any numbering it might give leads to one hash. A node whose colour is
   * unique in its group needs no choice. Without those, the rest fall into connected groups, and
   * groups of the same colours can be swapped whole, so their order is free. That fails at a group
   * with no unique colour, such as a ring of objects that are alike in every way.
   *
   * @return the nodes of such groups
   */
  private List<Node> rank() {
    List<Node> unranked = new ArrayList<>();
    Deque<List<Node>> groups = new ArrayDeque<>(List.of(nodes));
    int next = 0;
    while (!groups.isEmpty()) {
      List<Node> group = groups.remove();
      Map<Long, Integer> counts = new HashMap<>();
      group.forEach(node -> counts.merge(node.colour, 1, Integer::sum));
      if (!counts.containsValue(1)) {
        unranked.addAll(group);
        continue;
      }
      for (Node node : group) {
        node.group = null;
        node.rank = counts.getOrDefault(node.colour, 0) == 1 ? next++ : -1;
      }
      for (Node node : group) {
        if (node.rank < 0 && node.group == null) {
          groups.add(connectedTo(node));
        }
      }
    }
    return unranked;
  }

  private static List<Node> connectedTo(Node first) {
    List<Node> group = new ArrayList<>();
    join(first, group);
    for (int i = 0; i < group.size(); i++) {
      group.get(i).holders.forEach(holder -> join(holder, group));
      group.get(i).parts.forEach(part -> join(part.node, group));
    }
    return group;
  }

  private static void join(@Nullable Node node, List<Node> group) {
    if (node != null && node.rank < 0 && node.group == null) {
      node.group = group;
      group.add(node);
    }
  }

  /** The hasher's walk, with a stack of its own since this order may go deeper than that did. */
  private long walk(Node root) {
    nodes.forEach(node -> node.visited = false);
    Deque<Node> path = new ArrayDeque<>();
    enter(root, path);
    while (!path.isEmpty()) {
      Node node = path.getLast();
      if (node.nextPart == node.parts.size()) {
        node.hash = node.combine(false);
        path.removeLast();
        continue;
      }
      Part part = node.parts.get(node.nextPart);
      Node target = part.node;
      if (target != null && !target.visited) {
        enter(target, path);
        continue;
      }
      if (target != null) {
        part.hash = target.hash;
      }
      node.nextPart++;
    }
    return root.hash;
  }

  private static void enter(Node node, Deque<Node> path) {
    node.visited = true;
    node.nextPart = 0;
    node.hash = Hasher.UNFINISHED;
    path.addLast(node);
    if (node.isUnordered()) {
      Comparator<Node> order =
          Comparator.<Node>comparingLong(n -> n.colour).thenComparingInt(n -> n.rank);
      if (node.form == HashForm.MAP && hasPlainKeys((Map<?, ?>) node.value)) {
        order = ((Comparator<Node>) ValueGraph::compareKeys).thenComparing(order);
      }
      Comparator<@Nullable Node> parts = Comparator.nullsFirst(order);
      node.parts.sort((one, other) -> parts.compare(one.node, other.node));
    }
  }

  /** Such a map is walked as a {@code TreeMap} or an {@code EnumMap} of the same keys would be. */
  private static boolean hasPlainKeys(Map<?, ?> map) {
    Set<?> keys = map.keySet();
    return keys.stream().allMatch(ValueGraph::isPlain)
        && keys.stream().map(Reflect::classOf).distinct().count() == 1;
  }

  private static boolean isPlain(@Nullable Object key) {
    return key instanceof Enum
        || key instanceof Entity
        || key instanceof String
        || key instanceof Character
        || (key instanceof Number
            && key instanceof Comparable
            && Reflect.isPlatform(key.getClass()));
  }

  @SuppressWarnings("unchecked") // The keys are plain, and of one class.
  private static int compareKeys(Node entry, Node other) {
    return ((Comparable<Object>) ((Object[]) entry.value)[0])
        .compareTo(((Object[]) other.value)[0]);
  }
}
