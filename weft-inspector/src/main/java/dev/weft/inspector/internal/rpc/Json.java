package dev.weft.inspector.internal.rpc;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.POJONode;
import dev.weft.WeftException;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Reads requests within the limits, and makes and writes trees. */
public final class Json {
  /** How deeply a request may nest. */
  public static final int MAX_DEPTH = 32;

  private static final ObjectMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private Json() {}

  public static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  public static ArrayNode array() {
    return JsonNodeFactory.instance.arrayNode();
  }

  public static ArrayNode texts(Iterable<String> texts) {
    ArrayNode array = array();
    texts.forEach(array::add);
    return array;
  }

  /** Wraps data that nobody will change, so that the client's thread pays for writing it out. */
  public static JsonNode later(Object data) {
    return new POJONode(data);
  }

  static JsonNode read(byte[] body) {
    try (JsonParser parser = new ExactNumbers(MAPPER.createParser(body))) {
      JsonNode tree = MAPPER.readTree(parser);
      if (tree == null) {
        throw unreadable("It is empty.");
      }
      return tree;
    } catch (StreamConstraintsException e) {
      throw new RpcError(
          RpcError.INVALID_REQUEST,
          new WeftException(
              "request-too-large",
              "The request nests more than " + MAX_DEPTH + " deep, or has a huge number or name.",
              "Change one field at a time, with a path.",
              e));
    } catch (JsonProcessingException e) {
      throw unreadable(e.getOriginalMessage());
    } catch (IOException | NumberFormatException e) {
      throw unreadable("Its encoding or one of its numbers is broken.");
    }
  }

  private static RpcError unreadable(String why) {
    return new RpcError(
        RpcError.PARSE_ERROR,
        new WeftException("bad-request", "The request is not JSON. " + why, "Send JSON in UTF-8."));
  }

  public static byte[] write(JsonNode tree) {
    try {
      return MAPPER.writeValueAsBytes(tree);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
