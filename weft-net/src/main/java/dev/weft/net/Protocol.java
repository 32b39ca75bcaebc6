package dev.weft.net;

import static dev.weft.internal.spi.Arguments.allGiven;
import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Disabled;
import dev.weft.Links;
import dev.weft.World;
import dev.weft.internal.value.LibraryTypes;
import dev.weft.net.internal.schema.Quantiser;
import dev.weft.net.internal.schema.Schema;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * What a server and its clients exchange. Both list the same types, in any order; peers whose
 * protocols differ are refused when they connect. Immutable, and any thread may use it.
 *
 * <p>A type is known by its simple name and its fields. It may hold primitives, text, entities,
 * enums, records, plain classes, sealed types, arrays and collections. {@link Owner} and {@link
 * Disabled} are always replicated.
 *
 * <pre>{@code
 * record Position(float x, float y) {}
 * record Stick(byte x, byte y) {}
 *
 * Protocol protocol = Protocol.builder()
 *     .replicate(Position.class)
 *     .quantise(Position.class, 0, 4000, 1 / 16.0)
 *     .inputs(Stick.class)
 *     .build();
 * }</pre>
 */
public final class Protocol {
  /** How an event travels. */
  public enum Delivery {
    /** It arrives once, and in order with the other reliable events, while the connection lasts. */
    RELIABLE,
    /** It arrives once or not at all. */
    UNRELIABLE
  }

  final Schema schema;

  private Protocol(Schema schema) {
    this.schema = schema;
  }

  /** Starts a protocol. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns all that two peers must agree on, with a line for each type. */
  @Override
  public String toString() {
    return schema.toString();
  }

  /** Collects a protocol's types. Mistakes are {@code bad-protocol}. */
  public static final class Builder {
    private final Set<Schema.Listing> listings = new LinkedHashSet<>();
    private final Map<Class<?>, Map<String, Quantiser>> quantisers = new LinkedHashMap<>();
    private LibraryTypes library = LibraryTypes.NONE;
    private int packetBytes = 1_200;

    private Builder() {
      list(Schema.Role.COMPONENT, false, Owner.class, Disabled.class);
    }

    private Builder list(Schema.Role role, boolean reliable, Class<?>... types) {
      for (Class<?> type : allGiven(types, "types")) {
        listings.add(new Schema.Listing(type, role, reliable));
      }
      return this;
    }

    /** Lists components, relationships too, that go to every client that sees their entity. */
    public Builder replicate(Class<?>... types) {
      return list(Schema.Role.COMPONENT, false, types);
    }

    /** Lists components that go only to their entity's {@link Owner}. */
    public Builder ownerOnly(Class<?>... types) {
      return list(Schema.Role.OWNER_ONLY, false, types);
    }

    /** Lists types of many-to-many {@link Links}, which go with their source. */
    public Builder links(Class<?>... types) {
      return list(Schema.Role.LINKS, false, types);
    }

    /**
     * Sends floats and doubles of a replicated component as a whole number of steps from {@code
     * min}. A value outside the range arrives as its nearer end. The server's own values stay
     * exact.
     *
     * @param fields their names, with dots where they are nested; with none, all of them
     */
    public Builder quantise(Class<?> type, double min, double max, double step, String... fields) {
      given(type, "type");
      Quantiser quantiser = new Quantiser(min, max, step);
      if (!quantiser.isUsable()) {
        throw Schema.refusal(
            type.getSimpleName()
                + " cannot go from "
                + min
                + " to "
                + max
                + " in steps of "
                + step
                + ".",
            "Give a finite range that has from one step to four billion.");
      }
      for (String field : allGiven(fields, "fields").length == 0 ? List.of("") : List.of(fields)) {
        quantisers.computeIfAbsent(type, unused -> new HashMap<>()).put(field, quantiser);
      }
      return this;
    }

    /** Lists components that a client sets on the entities it owns, by {@link NetClient#input}. */
    public Builder inputs(Class<?>... types) {
      return list(Schema.Role.INPUT, false, types);
    }

    /** Lists events that clients send to the server. */
    public Builder toServer(Delivery delivery, Class<?>... types) {
      return list(Schema.Role.TO_SERVER, given(delivery, "delivery") == Delivery.RELIABLE, types);
    }

    /** Lists events that the server sends to clients. */
    public Builder toClients(Delivery delivery, Class<?>... types) {
      return list(Schema.Role.TO_CLIENTS, given(delivery, "delivery") == Delivery.RELIABLE, types);
    }

    /**
     * Sends a library's data classes by their content, without their caches and spare room. Give
     * the call of one of Weft's adapters: for libGDX, {@code library(GdxTypes::addTo)}.
     */
    public Builder library(Consumer<World> adapter) {
      World scratch = new World();
      given(adapter, "adapter").accept(scratch);
      library =
          scratch
              .findResource(LibraryTypes.class)
              .orElseThrow(
                  () ->
                      Schema.refusal(
                          "The call that was given to library describes no library's types.",
                          "For libGDX, give GdxTypes::addTo."));
      return this;
    }

    /** Sets the most bytes in a packet, from 256 to 65,000; 1,200 by default. */
    public Builder packetBytes(int bytes) {
      if (bytes < 256 || bytes > 65_000) {
        throw Schema.refusal(
            "A packet cannot have " + bytes + " bytes.", "Give from 256 to 65000.");
      }
      packetBytes = bytes;
      return this;
    }

    /** Returns the protocol. */
    public Protocol build() {
      return new Protocol(new Schema(listings, quantisers, library, packetBytes));
    }
  }
}
