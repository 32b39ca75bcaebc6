package dev.weft.save.internal.mapping;

import dev.weft.Entity;
import dev.weft.save.internal.tree.Scalars;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives the trees of a JSON file the types that its schema states, so that a migration finds the
 * same nodes as in a binary file. What does not fit is left for the decoder to refuse.
 */
public final class Typing {
  private final Map<String, @Nullable Object> definitions = new HashMap<>();

  /** Types that the file does not define are taken to be as they are today. */
  public Typing(Struct current, Struct stated) {
    current.forEach(definitions::put);
    stated.forEach(definitions::put);
    definitions.put("weft.ChildOf", new Struct().put("parent", "entity"));
    definitions.put("weft.Name", new Struct().put("value", "string"));
    definitions.put("weft.Disabled", new Struct());
    definitions.put("weft.State.Scoped", "any");
  }

  /** Types each value of a struct whose names are those of types. */
  public Struct typeAll(Struct holder) {
    Struct typed = holder.copy();
    for (int i = 0; i < typed.size(); i++) {
      String name = typed.name(i);
      Object node = typed.read(i, value -> type(name, value, 0));
      if (node instanceof Struct struct && struct.type == null && !definitions.containsKey(name)) {
        struct.type = name;
      }
      typed.setValue(i, node);
    }
    return typed;
  }

  private @Nullable Object type(String type, @Nullable Object node, int depth) {
    if (depth > Tree.MAX_DEPTH) {
      throw TreeError.tooDeep(Tree.MAX_DEPTH);
    }
    if (node == null) {
      return null;
    }
    Object definition = definitions.get(type);
    return definition == null
        ? unnamed(type, node, depth + 1)
        : named(baseName(type), definition, node, depth + 1);
  }

  private static String baseName(String type) {
    int number = type.indexOf('#');
    return number < 0 ? type : type.substring(0, number);
  }

  private @Nullable Object named(String name, Object definition, Object node, int depth) {
    if (definition instanceof String standIn) {
      return type(standIn, node, depth);
    }
    if (definition instanceof List && node instanceof String constant) {
      return new Tree.Constant(name, constant);
    }
    if (!(definition instanceof Struct fields) || !(node instanceof Struct struct)) {
      return node;
    }
    if (fields.get(Schema.ONE_OF) instanceof List<?> variants) {
      return tagged(struct, variants, depth);
    }
    Struct typed = struct.copy();
    typed.type = name;
    for (int i = 0; i < typed.size(); i++) {
      if (fields.get(typed.name(i)) instanceof String held) {
        typed.setValue(i, type(held, typed.value(i), depth));
      }
    }
    return typed;
  }

  private Object tagged(Struct struct, List<?> variants, int depth) {
    if (struct.size() != 1) {
      return struct;
    }
    String tag = struct.name(0);
    String type = tag;
    for (Object variant : variants) {
      if (variant instanceof String key && baseName(key).equals(tag)) {
        type = key;
      }
    }
    return new Tree.Tagged(tag, type(type, struct.value(0), depth));
  }

  private @Nullable Object unnamed(String type, Object node, int depth) {
    int open = type.indexOf('<');
    if (open > 0 && type.endsWith(">")) {
      String inside = type.substring(open + 1, type.length() - 1);
      int comma = outerComma(inside);
      return comma < 0
          ? list(inside, node, depth)
          : map(inside.substring(0, comma), inside.substring(comma + 1), node, depth);
    }
    if (type.endsWith("[]")) {
      return list(type.substring(0, type.length() - 2), node, depth);
    }
    Class<?> plain =
        PlatformTypeNames.type(type.endsWith("?") ? type.substring(0, type.length() - 1) : type);
    if (plain == null) {
      return node;
    }
    if (plain == Object.class) {
      return node instanceof Struct struct ? tagged(struct, List.of(), depth) : node;
    }
    if (Map.class.isAssignableFrom(plain)) {
      return map("any", "any", node, depth);
    }
    if (Collection.class.isAssignableFrom(plain) || plain == Optional.class) {
      return list("any", node, depth);
    }
    try {
      return plain.isPrimitive()
          ? Scalars.as(plain, node)
          : plain == Entity.class ? Scalars.asEntity(node) : node;
    } catch (TreeError doesNotFit) {
      return node;
    }
  }

  private static int outerComma(String arguments) {
    for (int i = 0, level = 0; i < arguments.length(); i++) {
      char c = arguments.charAt(i);
      level += c == '<' ? 1 : c == '>' ? -1 : 0;
      if (c == ',' && level == 0) {
        return i;
      }
    }
    return -1;
  }

  private Object list(String element, Object node, int depth) {
    if (Tree.ofMarkedSet(node) instanceof List<?> items) {
      return Tree.markedSet(typeEach(element, items, depth));
    }
    return node instanceof List<?> items ? typeEach(element, items, depth) : node;
  }

  private Object map(String key, String value, Object node, int depth) {
    Tree.Pairs pairs = Tree.pairs(node);
    return new Tree.Pairs(
        typeEach(key, pairs.keys(), depth), typeEach(value, pairs.values(), depth));
  }

  private List<@Nullable Object> typeEach(String type, List<?> nodes, int depth) {
    List<@Nullable Object> typed = new ArrayList<>(nodes.size());
    for (Object node : nodes) {
      typed.add(type(type, node, depth));
    }
    return typed;
  }
}
