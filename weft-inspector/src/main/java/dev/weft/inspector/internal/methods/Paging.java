package dev.weft.inspector.internal.methods;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.inspector.internal.query.Filter;
import dev.weft.inspector.internal.query.Scan;
import dev.weft.inspector.internal.rpc.Args;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.Work;
import dev.weft.internal.spi.Handles;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Collects one page of a scan, and on request counts the rest. */
final class Paging implements Work {
  static final int USUAL_ROWS = 100;
  static final int MAX_ROWS = 1_000;

  private static final int ROWS_BETWEEN_CLOCKS = 16;

  private final Scan scan;
  private final LongFunction<JsonNode> row;
  private final int cursor;
  private final int limit;
  private final boolean wantTotal;
  private final boolean counting;
  private final ArrayNode rows = Json.array();
  private @Nullable Integer next;
  private int counted;

  Paging(Filter filter, Args args, LongFunction<JsonNode> row) {
    this.row = row;
    cursor = cursor(args);
    limit = limit(args);
    wantTotal = args.flag("count", false);
    counting = wantTotal && !filter.isByTable();
    scan = new Scan(filter, counting ? 0 : cursor);
  }

  static int cursor(Args args) {
    return args.whole("cursor", 0, Handles.SLOTS, 0);
  }

  static int limit(Args args) {
    return args.whole("limit", 1, MAX_ROWS, USUAL_ROWS);
  }

  static ObjectNode page(ArrayNode rows, @Nullable Integer next) {
    ObjectNode page = Json.object().set("rows", rows);
    return page.put("next", next);
  }

  @Override
  public @Nullable JsonNode advance(long deadline) {
    if (!scan.advance(deadline, this::visit)) {
      return null;
    }
    ObjectNode page = page(rows, next);
    return wantTotal ? page.put("total", counting ? counted : scan.candidates()) : page;
  }

  private boolean visit(long entity) {
    counted++;
    if (next == null && Handles.index(entity) >= cursor) {
      if (rows.size() == limit) {
        next = Handles.index(entity);
      } else {
        rows.add(row.apply(entity));
        if (rows.size() % ROWS_BETWEEN_CLOCKS == 0) {
          scan.tookLong();
        }
      }
    }
    return next == null || counting;
  }
}
