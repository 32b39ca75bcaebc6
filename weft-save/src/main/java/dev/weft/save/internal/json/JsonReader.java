package dev.weft.save.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Parses JSON, as people write it, into trees that remember where each key was. */
public final class JsonReader {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          // A shared table of names would keep what one file held for the next.
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(Tree.MAX_DEPTH)
                  .maxStringLength(Integer.MAX_VALUE)
                  .maxNameLength(Integer.MAX_VALUE)
                  .build())
          .build();

  private interface Pass<T> {
    T run(JsonParser parser) throws IOException;
  }

  private final CharBuffer text;

  /** The buffer must have an array, as those of {@link Text} do. */
  public JsonReader(CharBuffer text) {
    this.text = text;
  }

  /** The tree of one JSON value. */
  public static @Nullable Object parse(String json) {
    return new JsonReader(CharBuffer.wrap(json.toCharArray()))
        .pass(
            parser -> {
              Object node = read(parser);
              expectEnd(parser);
              return Optional.ofNullable(node);
            })
        .orElse(null);
  }

  /** The top object, with an empty list in place of the list under one key. */
  public Struct readWithout(@Nullable String key) {
    return pass(
        parser -> {
          if (parser.currentToken() != JsonToken.START_OBJECT) {
            throw TreeError.corrupt("It is not a Weft file.");
          }
          Struct top = readObject(parser, key);
          expectEnd(parser);
          return top;
        });
  }

  /** Visits the elements that {@link #readWithout} left out, one in memory at a time. */
  public void forEachUnder(String key, Consumer<@Nullable Object> visitor) {
    pass(
        parser -> {
          while (parser.nextToken() == JsonToken.FIELD_NAME) {
            boolean wanted = parser.currentName().equals(key);
            if (parser.nextToken() == JsonToken.START_ARRAY && wanted) {
              visitElements(parser, key, visitor);
              break;
            }
            parser.skipChildren();
          }
          return key;
        });
  }

  private static void visitElements(
      JsonParser parser, String key, Consumer<@Nullable Object> visitor) throws IOException {
    for (int index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
      long place = place(parser.currentTokenLocation());
      try {
        visitor.accept(read(parser));
      } catch (TreeError error) {
        throw error.in(key + "[" + index + "]").at(place);
      }
    }
  }

  private <T> T pass(Pass<T> pass) {
    try (JsonParser parser =
        FACTORY.createParser(text.array(), text.position(), text.remaining())) {
      try {
        if (parser.nextToken() == null) {
          throw TreeError.corrupt("It is empty.");
        }
        return pass.run(parser);
      } catch (StreamConstraintsException e) {
        throw new TreeError(
                "save-too-large",
                "It nests more than "
                    + Tree.MAX_DEPTH
                    + " levels deep, or has a number of more than 1,000 digits.",
                "Use a smaller value.")
            .at(place(parser.currentLocation()));
      } catch (JsonProcessingException e) {
        String problem = e.getOriginalMessage().replaceAll("\\[Source: [^;]*; (.*?)]", "$1");
        throw TreeError.corrupt("It is not valid JSON. " + problem + ".")
            .at(place(Objects.requireNonNullElse(e.getLocation(), parser.currentLocation())));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void expectEnd(JsonParser parser) throws IOException {
    if (parser.nextToken() != null) {
      throw TreeError.corrupt("It goes on after its end.").at(place(parser.currentTokenLocation()));
    }
  }

  private static @Nullable Object read(JsonParser parser) throws IOException {
    return switch (parser.currentToken()) {
      case START_OBJECT -> readObject(parser, null);
      case START_ARRAY -> readList(parser);
      case VALUE_STRING -> parser.getText();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
          new Tree.Decimal(parser.getText().replace("INF", "Infinity"));
      case VALUE_TRUE -> true;
      case VALUE_FALSE -> false;
      default -> null;
    };
  }

  private static List<@Nullable Object> readList(JsonParser parser) throws IOException {
    List<@Nullable Object> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(read(parser));
    }
    return items;
  }

  private static Struct readObject(JsonParser parser, @Nullable String skipped) throws IOException {
    List<String> names = new ArrayList<>();
    List<@Nullable Object> values = new ArrayList<>();
    long[] places = new long[4];
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String name = parser.currentName();
      places = names.size() < places.length ? places : Arrays.copyOf(places, 2 * places.length);
      places[names.size()] = place(parser.currentTokenLocation());
      names.add(name);
      if (parser.nextToken() == JsonToken.START_ARRAY && name.equals(skipped)) {
        parser.skipChildren();
        values.add(List.of());
      } else {
        values.add(read(parser));
      }
    }
    return new Struct(names.toArray(new String[0]), values.toArray(), places);
  }

  private static long place(JsonLocation location) {
    return TreeError.place(location.getLineNr(), location.getColumnNr());
  }
}
