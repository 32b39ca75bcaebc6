package dev.weft.inspector.internal.rpc;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One method of the protocol.
 *
 * @param params their names in positional order, each optional one with a {@code ?} after it
 * @param writes whether it changes the world or the app, so that read-only mode refuses it
 * @param start called on the app's thread
 */
public record Method(
    String name, String summary, List<String> params, boolean writes, Function<Args, Work> start) {

  /** A method that only looks, and is done at once. */
  public static Method read(String signature, String summary, Function<Args, JsonNode> body) {
    return of(signature, summary, false, args -> deadline -> body.apply(args));
  }

  /** A method that makes a change and has no result. */
  public static Method change(String signature, String summary, Consumer<Args> body) {
    return write(
        signature,
        summary,
        args -> {
          body.accept(args);
          return NullNode.getInstance();
        });
  }

  /** A method that makes a change and has a result. */
  public static Method write(String signature, String summary, Function<Args, JsonNode> body) {
    return of(signature, summary, true, args -> deadline -> body.apply(args));
  }

  /** A method from its name and parameters, separated by spaces. */
  public static Method of(
      String signature, String summary, boolean writes, Function<Args, Work> start) {
    List<String> words = List.of(signature.split(" "));
    return new Method(words.get(0), summary, words.subList(1, words.size()), writes, start);
  }

  List<String> paramNames() {
    return params.stream().map(param -> param.replace("?", "")).toList();
  }
}
