package dev.weft;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.internal.spi.PrefabBundle;
import dev.weft.internal.storage.Refusals;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A prefab and its descendants, evaluated whole before any of them is spawned. */
final class PrefabTree {
  static final int MOST_ENTITIES = 100_000;

  /** One entity to be. */
  final class Node {
    private final Prefab prefab;
    private final int parent;
    private final int index = nodes.size();
    private final List<Object> components = new ArrayList<>();

    private Node(Prefab prefab, int parent) {
      this.prefab = prefab;
      this.parent = parent;
    }

    void put(@Nullable Object[] parts) {
      for (Object part : parts) {
        if (part == null) {
          throw Refusals.nullComponent("a component of the prefab " + prefab.name());
        }
        components.add(part);
      }
    }

    void remove(Class<?> type) {
      components.add(new PrefabBundle.Removal(type));
    }

    void addChild(Prefab child) {
      if (nodes.size() == MOST_ENTITIES) {
        throw new WeftException(
            "prefab-too-large",
            nodes.get(0).prefab + " would make more than " + MOST_ENTITIES + " entities.",
            "Look for a prefab that contains itself.");
      }
      nodes.add(new Node(child, index));
    }
  }

  /** Parents come before their children. */
  private final List<Node> nodes = new ArrayList<>();

  PrefabTree(@Nullable Prefab prefab, Object[] overrides) {
    // A null first argument of spawn picks the overload for prefabs.
    if (prefab == null) {
      throw Refusals.nullComponent("a component or a prefab");
    }
    nodes.add(new Node(prefab, -1));
    for (int i = 0; i < nodes.size(); i++) {
      nodes.get(i).prefab.applyTo(nodes.get(i));
    }
    nodes.get(0).put(given(overrides, "overrides"));
  }

  /** Gives an entity the root's transient components. */
  void insertTransient(World world, Entity entity) {
    world.insert(entity, new PrefabBundle(nodes.get(0).components, true));
  }

  /** Queues every entity, and returns the root. */
  Entity spawn(Commands commands) {
    List<Entity> made = new ArrayList<>(nodes.size());
    for (Node node : nodes) {
      made.add(commands.spawn(attached(node, made)));
    }
    return made.get(0);
  }

  /** Spawns every entity, or despawns those that it has made, and returns the root. */
  Entity spawn(World world) {
    List<Entity> made = new ArrayList<>(nodes.size());
    Entity root = world.spawn(attached(nodes.get(0), made));
    made.add(root);
    try {
      for (Node node : nodes.subList(1, nodes.size())) {
        Entity parent = made.get(node.parent);
        // An observer may have despawned the parent; a dead handle then stands for the child too.
        made.add(world.isAlive(parent) ? world.spawn(attached(node, made)) : parent);
      }
    } catch (RuntimeException refused) {
      world.despawn(root);
      throw refused;
    }
    return root;
  }

  private static PrefabBundle attached(Node node, List<Entity> made) {
    if (node.parent >= 0) {
      node.components.add(new ChildOf(made.get(node.parent)));
    }
    return new PrefabBundle(node.components, false);
  }
}
