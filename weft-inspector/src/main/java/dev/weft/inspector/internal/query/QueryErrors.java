package dev.weft.inspector.internal.query;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.weft.WeftException;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.RpcError;
import dev.weft.internal.spi.Nearest;
import java.util.Collection;
import java.util.List;

/** The errors of a query's text. */
final class QueryErrors {
  private QueryErrors() {}

  static RpcError at(int column, String problem, String remedy) {
    return RpcError.invalidParams(
            new WeftException("bad-query", "Column " + column + ": " + problem, remedy))
        .with("column", JsonNodeFactory.instance.numberNode(column));
  }

  static RpcError unknown(Word name, String problem, Collection<String> known, String otherwise) {
    List<String> nearest = Nearest.to(name.text(), known);
    String remedy = nearest.isEmpty() ? otherwise : Nearest.hint(name.text(), known).strip();
    return about(name, problem, remedy, nearest);
  }

  static RpcError ambiguous(Word name, List<String> meanings) {
    String remedy = "Did you mean " + String.join(" or ", meanings) + "?";
    return about(name, "several components are named " + name.text() + ".", remedy, meanings);
  }

  private static RpcError about(Word name, String problem, String remedy, List<String> nearest) {
    return at(name.column(), problem, remedy)
        .with("length", JsonNodeFactory.instance.numberNode(name.text().length()))
        .with("nearest", Json.texts(nearest));
  }
}
