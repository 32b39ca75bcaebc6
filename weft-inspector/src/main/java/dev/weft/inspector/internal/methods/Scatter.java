package dev.weft.inspector.internal.methods;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.Entity;
import dev.weft.inspector.internal.query.Field;
import dev.weft.inspector.internal.query.Filter;
import dev.weft.inspector.internal.query.Scan;
import dev.weft.inspector.internal.rpc.Args;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.Work;
import dev.weft.internal.spi.Handles;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects two numbers from each matching entity, thinning out evenly to stay within a limit. */
final class Scatter implements Work {
  static final int USUAL_POINTS = 4_000;
  static final int MAX_POINTS = 20_000;

  private final Filter filter;
  private final Field x;
  private final Field y;
  private final Scan scan;
  private final long included;
  private final long[] entities;
  private final double[] xs;
  private final double[] ys;
  private int size;
  private int stride = 1;

  Scatter(InspectedApp inspected, Args args) {
    x = Field.numeric(inspected.registry, args.text("x"));
    y = Field.numeric(inspected.registry, args.text("y"));
    filter =
        Filter.of(inspected.registry, args.text("text", "")).require(x.type()).require(y.type());
    included =
        args.has("include") ? InspectedApp.entity(args.any("include")).toLong() : Handles.NONE;
    int limit = args.whole("limit", 16, MAX_POINTS, USUAL_POINTS);
    entities = new long[limit + 1];
    xs = new double[limit + 1];
    ys = new double[limit + 1];
    scan = new Scan(filter, 0);
    while (filter.isByTable() && scan.candidates() / stride > limit) {
      stride *= 2;
    }
    scan.sample(stride);
  }

  @Override
  public @Nullable JsonNode advance(long deadline) {
    if (!scan.advance(deadline, this::visit)) {
      return null;
    }
    if (filter.matches(included) && !Scan.inSample(Handles.index(included), stride)) {
      add(included);
    }
    ObjectNode result = Json.object().put("stride", stride);
    List<Entity> handles = Handles.list(Arrays.copyOf(entities, size));
    result.set("entities", Json.later((Iterable<String>) () -> texts(handles)));
    result.set("x", Json.later(Arrays.copyOf(xs, size)));
    return result.set("y", Json.later(Arrays.copyOf(ys, size)));
  }

  private static Iterator<String> texts(List<Entity> handles) {
    return handles.stream().map(Entity::toString).iterator();
  }

  private boolean visit(long entity) {
    add(entity);
    while (size == entities.length) {
      stride *= 2;
      scan.sample(stride);
      int kept = 0;
      for (int i = 0; i < size; i++) {
        if (Scan.inSample(Handles.index(entities[i]), stride)) {
          entities[kept] = entities[i];
          xs[kept] = xs[i];
          ys[kept++] = ys[i];
        }
      }
      size = kept;
    }
    return true;
  }

  private void add(long entity) {
    entities[size] = entity;
    xs[size] = x.number(entity);
    ys[size] = y.number(entity);
    size += Double.isFinite(xs[size]) && Double.isFinite(ys[size]) ? 1 : 0;
  }
}
