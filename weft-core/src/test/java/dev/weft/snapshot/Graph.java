package dev.weft.snapshot;

import dev.weft.Entity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * A generated tangle of ordinary objects. It can be changed and described through their own methods
 * alone, so what a test sees of it owes nothing to the code that copies it.
 */
final class Graph {
  enum Mark {
    RED,
    GREEN,
    BLUE
  }

  /** Hashes by a field that comes after the one that leads round a cycle. */
  static final class Door {
    Node node;
    String name;

    @Override
    public boolean equals(Object other) {
      return other instanceof Door door && name.equals(door.name);
    }

    @Override
    public int hashCode() {
      return name.hashCode();
    }
  }

  /** Its constructor insists on a node, and changes it. */
  static final class Guest {
    final Node host;

    Guest(Node host) {
      this.host = host;
      host.visits++;
      host.next.add(host);
    }
  }

  record Pair(Node node, List<Node> list) {}

  /** Its constructor changes its argument. */
  record Deck(List<Node> cards) {
    Deck {
      Collections.reverse(cards);
    }
  }

  /** Its constructor keeps a copy of its argument. */
  record Hand(List<Node> cards) {
    Hand {
      cards = new ArrayList<>(cards);
    }
  }

  /** Hashes by identity. Each view is declared on another side of what it shows. */
  static final class Node {
    int id;
    int visits;
    Object link;
    List<Node> viewOfList;
    final List<Node> next = new ArrayList<>();
    final Set<Node> byIdentity = new HashSet<>();
    final Set<Door> byValue = new LinkedHashSet<>();
    Set<Entity> viewOfKeys;
    final Map<Entity, Node> byEntity = new HashMap<>();
    final FlatMap<Object, Node> flat = new FlatMap<>();
    final Set<Mark> marks = EnumSet.noneOf(Mark.class);
    Set<Mark> viewOfMarks;
    Set<Integer> ranked;
  }

  private static final int KINDS_OF_CHANGE = 16;

  private final List<Node> nodes = new ArrayList<>();
  private List<Entity> entities;

  /** Spreads the seed, since the first draws of close seeds are alike. */
  static Random random(long seed) {
    return new Random(seed * 0x9e3779b97f4a7c15L);
  }

  /** Equal seeds give equal graphs; {@code order} decides only how their sets are filled. */
  static Graph of(long seed, long order, List<Entity> entities) {
    Random random = random(seed);
    Graph graph = new Graph();
    graph.entities = entities;
    for (int id = 0, count = 1 + random.nextInt(8); id < count; id++) {
      Node node = new Node();
      node.id = id;
      graph.nodes.add(node);
    }
    // Each graph uses only some kinds of change, so that no kind hides behind another.
    int kinds = random.nextInt();
    kinds &= random.nextInt();
    for (int i = random.nextInt(120); i > 0; i--) {
      int kind = random.nextInt(KINDS_OF_CHANGE);
      if ((kinds >> kind & 1) != 0) {
        graph.change(kind, random);
      }
    }
    Random shuffler = random(order);
    for (Node node : graph.nodes) {
      List<Door> doors = new ArrayList<>(node.byValue);
      doors.sort(Comparator.comparing(door -> door.name));
      Collections.shuffle(doors, shuffler);
      node.byValue.clear();
      node.byValue.addAll(doors);
    }
    return graph;
  }

  /** Makes changes that depend on the seed alone. */
  void play(long seed) {
    Random random = random(seed);
    for (int i = 0; i < 40; i++) {
      change(random.nextInt(KINDS_OF_CHANGE), random);
    }
  }

  private void change(int kind, Random random) {
    Node node = nodes.get(random.nextInt(nodes.size()));
    Node other = nodes.get(random.nextInt(nodes.size()));
    Entity entity = entities.get(random.nextInt(entities.size()));
    Mark mark = Mark.values()[random.nextInt(3)];
    switch (kind) {
      case 0 -> node.next.add(other);
      case 1 -> node.byIdentity.add(other);
      case 2 -> node.byValue.add(doorTo(other));
      case 3 -> node.byEntity.put(entity, other);
      case 4 -> node.flat.put(List.of(other, entity, mark).get(random.nextInt(3)), other);
      case 5 -> node.viewOfList = Collections.unmodifiableList(other.next);
      case 6 -> node.viewOfKeys = Collections.unmodifiableSet(other.byEntity.keySet());
      case 7 -> node.viewOfMarks = Collections.unmodifiableSet(other.marks);
      case 8 -> other.marks.add(mark);
      case 9 -> node.link = new Guest(other);
      case 10 -> node.link = random.nextBoolean() ? new Deck(other.next) : new Hand(other.next);
      case 11 -> node.link = other.link;
      case 12 -> node.link = wrapped(new Pair(other, node.next), random);
      case 13 -> withHand(node, hand -> other.link = hand.cards());
      case 14 -> withHand(node, hand -> hand.cards().add(other));
      default -> rank(node, other.id);
    }
  }

  private static Object wrapped(Pair pair, Random random) {
    return List.of(pair, Optional.of(pair), List.of(pair), new Object[] {pair})
        .get(random.nextInt(4));
  }

  private static void withHand(Node node, Consumer<Hand> action) {
    if (node.link instanceof Hand hand) {
      action.accept(hand);
    }
  }

  private static void rank(Node node, int number) {
    if (node.ranked == null) {
      node.ranked = new TreeSet<>(Comparator.comparingInt((Integer n) -> n ^ node.id));
    }
    node.ranked.add(number);
  }

  private static Door doorTo(Node node) {
    Door door = new Door();
    door.node = node;
    door.name = "door " + node.id;
    return door;
  }

  /** Everything that can be seen. Nodes and entities are named by their places in the lists. */
  List<String> describe() {
    List<String> lines = new ArrayList<>();
    List<Object> links = new ArrayList<>();
    List<Object> keys = new ArrayList<>(nodes);
    keys.addAll(entities);
    keys.addAll(List.of(Mark.values()));
    for (Node node : nodes) {
      int alias = 0;
      links.add(node.link);
      while (!same(links.get(alias), node.link)) {
        alias++;
      }
      List<Object> seen = new ArrayList<>(List.of(node.id, node.visits, node.marks, alias));
      seen.addAll(List.of(node.byIdentity.size(), node.byValue.size(), node.byEntity.size()));
      seen.addAll(List.of(name(node.link), name(node.next), name(node.viewOfList)));
      seen.addAll(List.of(String.valueOf(node.viewOfMarks), String.valueOf(node.ranked)));
      for (Object key : keys) {
        seen.add(name(node.flat.get(key)));
      }
      for (Node other : nodes) {
        seen.add(node.byIdentity.contains(other) + "/" + node.byValue.contains(doorTo(other)));
      }
      for (Entity entity : entities) {
        boolean shown = node.viewOfKeys != null && node.viewOfKeys.contains(entity);
        seen.add(name(node.byEntity.get(entity)) + "/" + shown);
      }
      seen.add(node.byValue.stream().map(door -> name(door.node)).toList());
      lines.add(seen.toString());
    }
    return lines;
  }

  @SuppressWarnings("ReferenceEquality")
  private static boolean same(Object one, Object other) {
    return one == other;
  }

  private String name(Object value) {
    if (value instanceof Node node) {
      return "#" + nodes.indexOf(node);
    } else if (value instanceof List<?> list) {
      return list.stream().map(this::name).toList().toString();
    } else if (value instanceof Object[] array) {
      return "array " + name(array[0]);
    } else if (value instanceof Optional<?> optional) {
      return "optional " + name(optional.orElseThrow());
    } else if (value instanceof Pair pair) {
      return "pair " + name(pair.node()) + name(pair.list());
    } else if (value instanceof Deck deck) {
      return "deck " + name(deck.cards());
    } else if (value instanceof Hand hand) {
      return "hand " + name(hand.cards());
    }
    return value instanceof Guest guest ? "guest " + name(guest.host) : Objects.toString(value);
  }
}
