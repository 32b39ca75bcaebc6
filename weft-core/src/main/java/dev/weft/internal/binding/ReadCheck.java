package dev.weft.internal.binding;

import dev.weft.Entity;
import dev.weft.WeftException;
import dev.weft.internal.query.Access;
import dev.weft.internal.query.Access.Use;
import dev.weft.internal.query.Matcher;
import dev.weft.internal.query.QuerySpec;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Table;
import dev.weft.internal.value.Fingerprint;
import dev.weft.internal.value.Immutability;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checked mode's search for mutation of what a system took read-only. */
public final class ReadCheck {
  /** How many entities are looked at, for each read of a component type. */
  private static final int MOST_ENTITIES = 1024;

  private record Sample(Use use, long entity, Object value, long print) {}

  private final WorldPort port;
  private final Fingerprint fingerprint;
  private final String system;
  private final List<Use> reads;
  private final List<Sample> samples = new ArrayList<>();

  private ReadCheck(WorldPort port, String system, List<Use> reads) {
    this.port = port;
    this.fingerprint = new Fingerprint(port.shapes, port.types::isOpaque);
    this.system = system;
    this.reads = reads;
  }

  /** Returns the check, or null if the binding only reads what cannot change. */
  public static @Nullable ReadCheck of(Binding binding, WorldPort port) {
    List<Use> all = new ArrayList<>(binding.scope.access.uses());
    all.addAll(binding.declared);
    List<Use> reads = new ArrayList<>();
    for (Use use : all) {
      boolean written =
          all.stream().anyMatch(other -> other.write() && other.overlaps(use, type -> true));
      if (!written && !reads.contains(use) && !Immutability.isProvable(use.type())) {
        reads.add(use);
      }
    }
    return reads.isEmpty() ? null : new ReadCheck(port, binding.name, reads);
  }

  public void before() {
    samples.clear();
    if (!port.guard.checked) {
      return;
    }
    for (Use use : reads) {
      if (use.kind() == Access.Kind.RESOURCE) {
        sample(use, 0, port.resources.find(use.type()));
      } else if (use.isComponent()) {
        sampleComponents(use);
      }
    }
  }

  // Only the tables that the filter matches: a system running beside this one may be writing the
  // rest.
  private void sampleComponents(Use use) {
    ComponentType<?> type = port.types.of(use.type());
    QuerySpec filter = use.filter() != null ? use.filter() : QuerySpec.EMPTY.andDisabled();
    Matcher matcher = port.queries.matcher(filter);
    matcher.order();
    int end = samples.size() + MOST_ENTITIES;
    for (int m = 0; m < matcher.count; m++) {
      Table table = matcher.matches[m].table();
      boolean mayHold = type.sparse != null || type.column(table.id) != null;
      for (int row = 0; mayHold && row < table.size && samples.size() < end; row++) {
        sample(use, table.entities[row], port.scope.store.find(table.entities[row], type));
      }
    }
  }

  private void sample(Use use, long entity, @Nullable Object value) {
    if (value != null) {
      samples.add(new Sample(use, entity, value, fingerprint.of(value)));
    }
  }

  /** Returns the error for the first value that has changed, if any has. */
  public @Nullable WeftException after() {
    for (int i = 0; i < samples.size(); i++) {
      Sample sample = samples.get(i);
      if (fingerprint.of(sample.value) != sample.print) {
        samples.clear();
        return mutated(sample);
      }
    }
    samples.clear();
    return null;
  }

  private WeftException mutated(Sample sample) {
    String type = ComponentType.name(sample.use.type());
    String optOut = ". If the change is harmless, mark the type with @Opaque or world.markOpaque.";
    return !sample.use.isComponent()
        ? new WeftException(
            "readonly-resource",
            "The resource " + type + " was changed by " + system + ", which took it read-only.",
            "Take it as ResMut" + optOut)
        : new WeftException(
            "readonly-write",
            String.format(
                "The %s of %s was changed by %s, which took it read-only.",
                type, Entity.fromLong(sample.entity), system),
            "Take it as Mut, or declare writes(type) on the query" + optOut);
  }
}
