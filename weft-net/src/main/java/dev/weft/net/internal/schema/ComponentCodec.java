package dev.weft.net.internal.schema;

import dev.weft.Entity;
import dev.weft.internal.spi.Lane;
import dev.weft.internal.spi.StoredColumn;
import dev.weft.internal.value.Shape;
import dev.weft.net.internal.wire.BitReader;
import dev.weft.net.internal.wire.BitWriter;
import dev.weft.net.internal.wire.Malformed;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes the values of one replicated type apart into {@link Fields}, and puts them together. */
public final class ComponentCodec {
  /** One of the many-to-many links from an entity. */
  public record Link(Entity target, Object value) {}

  /** A prediction starts from a rounded value and is compared with one, so it may be a step off. */
  private static final double STEPS_OFF = 1.01;

  public final Class<?> type;
  public final boolean ownerOnly;

  /** Whether a value is the list of an entity's {@link Link}s of the type, and not a component. */
  public final boolean isLinks;

  /** By field: its bits, or 0 for a string of bits. */
  public final int[] widths;

  /** The field with a relationship's place among its siblings, or -1 if this cannot be one. */
  public final int rankField;

  private final Node root;

  /** The nodes that have a field, in order. */
  private final Node[] nodes;

  private final String text;

  /** {@code quantisers} are by path, and that of the empty path is for every real number. */
  ComponentCodec(
      Shape shape, boolean ownerOnly, boolean isLinks, Map<String, Quantiser> quantisers) {
    type = shape.type();
    this.ownerOnly = ownerOnly;
    this.isLinks = isLinks;
    String described = ShapeText.of(shape);
    Planner plan = new Planner(quantisers);
    root = plan.add("", shape, isLinks);
    nodes = plan.nodes.toArray(new Node[0]);
    boolean refers = plan.nodes.stream().anyMatch(node -> node.shape.type() == Entity.class);
    rankField = refers ? plan.widths.size() : -1;
    widths =
        IntStream.concat(
                plan.widths.stream().mapToInt(width -> width),
                refers ? IntStream.of(Integer.SIZE) : IntStream.empty())
            .toArray();
    for (String path : quantisers.keySet()) {
      if (plan.nodes.stream()
          .noneMatch(
              node -> node.quantiser != null && (path.isEmpty() || node.path.equals(path)))) {
        throw Schema.refusal(
            shape
                + " has no float or double "
                + (path.isEmpty() ? "" : "named " + path + " ")
                + "to quantise.",
            "Name such a field, with dots if it is nested.");
      }
    }
    text =
        (isLinks ? "links " : ownerOnly ? "owner-only " : "component ")
            + described
            + plan.nodes.stream().map(ComponentCodec::describeSteps).collect(Collectors.joining());
  }

  private static String describeSteps(Node node) {
    Quantiser steps = node.quantiser;
    return steps == null
        ? ""
        : " "
            + node.path
            + " from "
            + exact(steps.min())
            + " to "
            + exact(steps.max())
            + " by "
            + exact(steps.step());
  }

  // JDKs differ in the shortest decimal form that they print for a double.
  private static String exact(double value) {
    return new BigDecimal(value).round(new MathContext(15)).stripTrailingZeros().toPlainString();
  }

  /** Gives the nodes their fields. */
  private static final class Planner {
    final List<Node> nodes = new ArrayList<>();
    final List<Integer> widths = new ArrayList<>();
    private final List<Shape> open = new ArrayList<>();
    private final Map<String, Quantiser> quantisers;

    Planner(Map<String, Quantiser> quantisers) {
      this.quantisers = quantisers;
    }

    Node add(String path, Shape shape, boolean whole) {
      Quantiser quantiser =
          Node.isReal(shape) ? quantisers.getOrDefault(path, quantisers.get("")) : null;
      Node node =
          new Node(path, shape, whole ? Node.Kind.WHOLE : kindOf(shape), widths.size(), quantiser);
      if (node.kind != Node.Kind.GROUP || !path.isEmpty()) {
        nodes.add(node);
        widths.addAll(
            node.width > Integer.SIZE ? List.of(Integer.SIZE, Integer.SIZE) : List.of(node.width));
      }
      if (node.kind == Node.Kind.GROUP) {
        open.add(shape);
        for (Shape.Member member : shape.members()) {
          node.children.add(
              add(
                  path.isEmpty() ? member.name() : path + "." + member.name(),
                  member.shape(),
                  false));
        }
        open.remove(shape);
      }
      return node;
    }

    private Node.Kind kindOf(Shape shape) {
      if (shape.kind() == Shape.Kind.RECORD || shape.kind() == Shape.Kind.OBJECT) {
        return open.contains(shape) ? Node.Kind.WHOLE : Node.Kind.GROUP;
      }
      return ValueCodec.width(shape) > 0 && !ValueCodec.hasNullBit(shape)
          ? Node.Kind.SCALAR
          : Node.Kind.WHOLE;
    }
  }

  /** Whether a column has an array for each node, so that no value need be made to read a row. */
  public boolean readsLanesOf(StoredColumn column) {
    List<Lane> lanes = column.lanes();
    return root.kind == Node.Kind.GROUP
        && lanes.size() == nodes.length
        && IntStream.range(0, nodes.length)
            .allMatch(
                i ->
                    lanes.get(i).path().equals(nodes[i].path)
                        && (lanes.get(i).kind() == Lane.Kind.REFERENCE)
                            == (nodes[i].kind == Node.Kind.WHOLE));
  }

  /** Reads a row of such a column. A string of bits that is already in the fields is kept. */
  public void readLanes(StoredColumn column, int row, Fields into, BitWriter scratch) {
    for (int lane = 0; lane < nodes.length; lane++) {
      Node node = nodes[lane];
      if (node.kind == Node.Kind.WHOLE) {
        read(node, ((Object[]) column.laneArray(lane))[row], into, scratch);
      } else {
        node.store(Lane.bits(column.laneArray(lane), row), into);
      }
    }
  }

  /** As {@link #readLanes}, for a value. */
  public void read(Object value, Fields into, BitWriter scratch) {
    read(root, value, into, scratch);
  }

  private void read(Node node, @Nullable Object value, Fields into, BitWriter scratch) {
    switch (node.kind) {
      case SCALAR -> node.store(Lane.bits(value), into);
      case WHOLE ->
          into.strings[node.field] = encode(node, value, scratch).toBits(into.strings[node.field]);
      case GROUP -> {
        if (value != null) {
          ValueCodec.requireExact(node.shape, value);
        }
        if (!node.path.isEmpty()) {
          node.store(value == null ? 0 : 1, into);
        }
        for (int i = 0; i < node.children.size(); i++) {
          read(
              node.children.get(i),
              value == null ? null : node.shape.members().get(i).get(value),
              into,
              scratch);
        }
      }
    }
  }

  private BitWriter encode(Node node, @Nullable Object value, BitWriter out) {
    out.truncate(0);
    ValueCodec codec = new ValueCodec(LongUnaryOperator.identity());
    if (isLinks && value instanceof List<?> links) {
      out.number(links.size());
      for (Object link : links) {
        out.write(((Link) link).target().toLong(), Long.SIZE);
        codec.write(node.shape, ((Link) link).value(), out);
      }
    } else {
      codec.write(node.shape, value, out);
    }
    return out;
  }

  /** Makes a value. What its constructor throws comes through. */
  public Object build(Fields fields, LongUnaryOperator handles) {
    return blend(fields, fields, 0, handles);
  }

  /** Makes a value whose real numbers are a share of the way to those of later fields. */
  public Object blend(Fields from, Fields to, double share, LongUnaryOperator handles) {
    Object value = blend(root, from, to, share, new ValueCodec(handles));
    if (value == null) {
      throw new Malformed();
    }
    return value;
  }

  private @Nullable Object blend(
      Node node, Fields from, Fields to, double share, ValueCodec codec) {
    if (node.kind == Node.Kind.WHOLE) {
      BitReader in = from.strings[node.field].reader();
      return isLinks ? links(in, codec) : codec.read(node.shape, in);
    }
    if (Node.isReal(node.shape)) {
      double start = node.real(from);
      double way = node.real(to) - start;
      double real = share > 0 && Double.isFinite(way) ? start + way * share : start;
      return codec.scalar(
          node.shape,
          node.shape.type() == float.class
              ? Float.floatToIntBits((float) real)
              : Double.doubleToLongBits(real));
    }
    if (node.kind == Node.Kind.SCALAR) {
      return codec.scalar(node.shape, node.bits(from));
    }
    boolean nested = !node.path.isEmpty();
    if (nested && node.bits(from) == 0) {
      return null;
    }
    @Nullable Object[] parts = new Object[node.children.size()];
    for (int i = 0; i < parts.length; i++) {
      parts[i] =
          blend(node.children.get(i), from, nested && node.bits(to) == 0 ? from : to, share, codec);
    }
    return node.shape.construct(parts);
  }

  private List<Link> links(BitReader in, ValueCodec codec) {
    List<Link> links = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      links.add(new Link(codec.reference(in.read(Long.SIZE)), codec.readPresent(root.shape, in)));
    }
    return links;
  }

  /** Whether two values are the same; with {@code roughly}, as far as their steps can tell. */
  public boolean areAlike(Object one, Object other, boolean roughly) {
    return areAlike(root, one, other, roughly);
  }

  private boolean areAlike(
      Node node, @Nullable Object one, @Nullable Object other, boolean roughly) {
    if (one == null || other == null) {
      return one == null && other == null;
    }
    if (node.kind == Node.Kind.WHOLE) {
      BitWriter out = new BitWriter();
      return encode(node, one, out).toBits(null).equals(encode(node, other, out).toBits(null));
    }
    if (roughly && node.quantiser != null) {
      return Math.abs(((Number) one).doubleValue() - ((Number) other).doubleValue())
          <= STEPS_OFF * node.quantiser.step();
    }
    for (int i = 0; i < node.children.size(); i++) {
      Shape.Member member = node.shape.members().get(i);
      if (!areAlike(node.children.get(i), member.get(one), member.get(other), roughly)) {
        return false;
      }
    }
    return node.kind == Node.Kind.GROUP || one.equals(other);
  }

  @Override
  public String toString() {
    return text;
  }
}
