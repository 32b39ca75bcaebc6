package dev.weft.net.internal.schema;

import dev.weft.WeftException;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.value.Hasher;
import dev.weft.internal.value.LibraryTypes;
import dev.weft.internal.value.Shape;
import dev.weft.internal.value.Shapes;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A protocol's types, numbered in the order of their simple names. Any thread may use it. */
public final class Schema {
  /** What a type has been listed as. */
  public enum Role {
    COMPONENT,
    OWNER_ONLY,
    LINKS,
    INPUT,
    TO_SERVER,
    TO_CLIENTS
  }

  /** One listing of a type. */
  public record Listing(Class<?> type, Role role, boolean reliable) {}

  public final int packetBytes;
  public final List<ComponentCodec> components;
  public final MessageTypes inputs;
  public final MessageTypes toServer;
  public final MessageTypes toClients;

  /** By component, and then once more: the number of its first field among those of all. */
  public final int[] firstFields;

  /** By that number: the field's component. */
  public final int[] componentOfField;

  public final long fingerprint;

  private final Shapes shapes;
  private final List<Listing> listings;
  private final String text;

  public Schema(
      Collection<Listing> listed,
      Map<Class<?>, Map<String, Quantiser>> quantisers,
      LibraryTypes library,
      int packetBytes) {
    shapes = new Shapes(library);
    this.packetBytes = packetBytes;
    listings =
        listed.stream()
            .sorted(
                Comparator.comparing((Listing one) -> one.type().getSimpleName())
                    .thenComparing(Listing::role))
            .collect(Unmodifiable.list());
    requireDistinct();
    components =
        listings.stream()
            .filter(one -> one.role().compareTo(Role.INPUT) < 0)
            .map(
                one ->
                    new ComponentCodec(
                        shapes.of(one.type()),
                        one.role() == Role.OWNER_ONLY,
                        one.role() == Role.LINKS,
                        one.role() == Role.LINKS
                            ? Map.of()
                            : quantisers.getOrDefault(one.type(), Map.of())))
            .collect(Unmodifiable.list());
    quantisers.keySet().forEach(type -> requireComponent(type));
    int half = Byte.SIZE * packetBytes / 2;
    inputs = messages(Role.INPUT, "an input", half / 2);
    toServer = messages(Role.TO_SERVER, "an event for the server", half);
    toClients = messages(Role.TO_CLIENTS, "an event for clients", half);
    firstFields = new int[components.size() + 1];
    Arrays.setAll(
        firstFields, i -> i == 0 ? 0 : firstFields[i - 1] + components.get(i - 1).widths.length);
    componentOfField =
        IntStream.range(0, components.size())
            .flatMap(i -> Arrays.stream(components.get(i).widths).map(unused -> i))
            .toArray();
    text =
        Stream.of(
                Stream.of("packets of " + packetBytes + " bytes"),
                components.stream().map(ComponentCodec::toString),
                inputs.lines(),
                toServer.lines(),
                toClients.lines())
            .flatMap(lines -> lines)
            .collect(Collectors.joining("\n"));
    fingerprint = Hasher.text(text);
  }

  private void requireDistinct() {
    Map<String, Listing> seen = new HashMap<>();
    for (Listing listing : listings) {
      Role group =
          listing.role() == Role.OWNER_ONLY || listing.role() == Role.INPUT
              ? Role.COMPONENT
              : listing.role();
      Listing other = seen.put(group + " " + listing.type().getSimpleName(), listing);
      if (other != null) {
        throw other.type() == listing.type()
            ? refusal(
                listing.type().getSimpleName() + " is listed in two ways that exclude each other.",
                "List it once.")
            : refusal(
                other.type().getName()
                    + " and "
                    + listing.type().getName()
                    + " have the same simple name.",
                "Rename one.");
      }
    }
  }

  private MessageTypes messages(Role role, String noun, int mostBits) {
    List<Listing> own =
        listings.stream().filter(one -> one.role() == role).collect(Unmodifiable.list());
    List<Shape> ownShapes =
        own.stream().map(one -> shapes.of(one.type())).collect(Unmodifiable.list());
    return new MessageTypes(
        noun,
        ownShapes,
        own.stream().filter(Listing::reliable).map(Listing::type).collect(Collectors.toSet()),
        mostBits);
  }

  /** The number of a component type, or of a type of link, or -1. */
  public int numberOf(Class<?> type, boolean isLinks) {
    for (int number = 0; number < components.size(); number++) {
      if (components.get(number).type == type && components.get(number).isLinks == isLinks) {
        return number;
      }
    }
    return -1;
  }

  /** The number of a component type, or {@code not-in-protocol}. */
  public int requireComponent(Class<?> type) {
    int number = numberOf(type, false);
    if (number < 0) {
      throw unlisted(type, "a replicated component");
    }
    return number;
  }

  /** The replicated component types, or else the types of link. */
  public List<Class<?>> types(boolean ofLinks) {
    return components.stream()
        .filter(codec -> codec.isLinks == ofLinks)
        .<Class<?>>map(codec -> codec.type)
        .collect(Unmodifiable.list());
  }

  public static WeftException refusal(String problem, String remedy) {
    return new WeftException("bad-protocol", problem, remedy);
  }

  static WeftException unlisted(Class<?> type, String noun) {
    return new WeftException(
        "not-in-protocol",
        "The protocol does not list " + type.getName() + " as " + noun + ".",
        "List it when you build the protocol, on both sides.");
  }

  public static WeftException tooLarge(String subject, int bits, int mostBits) {
    return new WeftException(
        "unsendable-value",
        subject
            + " takes "
            + (bits + 7) / 8
            + " bytes, and at most "
            + mostBits / 8
            + " can be sent in one piece.",
        "Split it into smaller parts, or raise the protocol's packetBytes.");
  }

  @Override
  public String toString() {
    return text;
  }
}
