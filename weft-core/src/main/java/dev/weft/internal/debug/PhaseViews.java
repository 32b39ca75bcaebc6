package dev.weft.internal.debug;

import dev.weft.Component;
import dev.weft.Disabled;
import dev.weft.internal.binding.Binding;
import dev.weft.internal.binding.BoundCondition;
import dev.weft.internal.binding.StepAccess;
import dev.weft.internal.frame.CompiledSchedule;
import dev.weft.internal.frame.PhaseRunner;
import dev.weft.internal.frame.Step;
import dev.weft.internal.schedule.Node;
import dev.weft.internal.schedule.PhaseKey;
import dev.weft.internal.spi.ScheduleView;
import dev.weft.internal.spi.ScheduleView.ComponentView;
import dev.weft.internal.spi.ScheduleView.ConditionView;
import dev.weft.internal.spi.ScheduleView.Overlap;
import dev.weft.internal.spi.ScheduleView.PhaseView;
import dev.weft.internal.spi.ScheduleView.SystemView;
import dev.weft.internal.spi.ScheduleView.Wait;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.spi.Warning;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.ObjectCells;
import dev.weft.internal.storage.Types;
import dev.weft.internal.value.FieldAccess;
import dev.weft.internal.value.KotlinClasses;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a compiled schedule into plain data. */
public final class PhaseViews {
  private final Types types;
  private final List<Step> steps = new ArrayList<>();

  /** For each system, the earlier ones that it cannot run beside, directly or through others. */
  private final List<BitSet> behind = new ArrayList<>();

  private final List<List<Wait>> waits = new ArrayList<>();

  private PhaseViews(PhaseRunner runner, Types types) {
    this.types = types;
    for (Step step : runner.steps) {
      if (step.kind != Step.Kind.GATE) {
        place(step);
      }
    }
  }

  public static ScheduleView of(
      CompiledSchedule compiled, int threads, Types types, List<Warning> warnings) {
    List<PhaseView> phases = new ArrayList<>();
    compiled.all.forEach(runner -> phases.add(new PhaseViews(runner, types).phase(runner.key)));
    // A query names Disabled without the user ever having done so.
    Stream<ComponentType<?>> met = types.all.stream().filter(t -> t.javaType != Disabled.class);
    return new ScheduleView(
        threads,
        phases,
        met.sorted().map(PhaseViews::component).collect(Unmodifiable.list()),
        warnings);
  }

  private static ComponentView component(ComponentType<?> type) {
    boolean objects = type.prototype instanceof ObjectCells<?>;
    String columns = type.prototype.lanes.isEmpty() ? "marker" : "columns";
    List<ScheduleView.Field> fields = new ArrayList<>();
    for (FieldAccess field : type.descriptor.fields()) {
      fields.add(new ScheduleView.Field(field.name(), field.type().getSimpleName()));
    }
    return new ComponentView(
        type.toString(),
        type.sparse == null ? "table" : "sparse",
        objects ? "objects" : columns,
        objects ? whyObjects(type.javaType) : null,
        fields);
  }

  // A Java record without its column is refused, but a Kotlin class must run as it did without one.
  private static @Nullable String whyObjects(Class<?> type) {
    if (!type.isAnnotationPresent(Component.class) || !KotlinClasses.isKotlin(type)) {
      return null;
    }
    if (type.getCanonicalName() == null) {
      return "it is declared inside a function";
    }
    return KotlinClasses.isDataClassOrObject(type)
        ? "it was compiled without weft-ksp"
        : "it is not a data class";
  }

  private void place(Step step) {
    BitSet all = new BitSet();
    List<Wait> nearest = new ArrayList<>();
    for (int i = steps.size() - 1; i >= 0; i--) {
      String reason = all.get(i) ? null : obstacle(steps.get(i), step);
      if (reason != null) {
        nearest.add(0, new Wait(steps.get(i).name, i, reason));
        all.set(i);
        all.or(behind.get(i));
      }
    }
    steps.add(step);
    behind.add(all);
    waits.add(nearest);
  }

  private static @Nullable String obstacle(Step earlier, Step later) {
    String reason = Step.conflict(earlier, later);
    List<String> events = earlier.stepAccess.eventsSentTo(later.stepAccess);
    if (reason == null && !events.isEmpty()) {
      return "it sends " + String.join(", ", events);
    }
    for (int i = 0; reason == null && i < later.gates.length; i++) {
      Step gate = later.gates[i];
      if (earlier.node.position < gate.position()) {
        reason = obstacle(earlier, gate);
        reason = reason == null ? null : reason + " (" + gate.name + ")";
      }
    }
    return reason;
  }

  private PhaseView phase(PhaseKey key) {
    List<SystemView> systems = new ArrayList<>();
    List<Overlap> overlaps = new ArrayList<>();
    for (int j = 0; j < steps.size(); j++) {
      Step later = steps.get(j);
      systems.add(system(j));
      for (Step earlier : steps.subList(0, j)) {
        if (earlier.isDeclared() && later.isDeclared() && !later.follows(earlier)) {
          List<String> shared = new ArrayList<>(earlier.stepAccess.overlap(later.stepAccess));
          shared.addAll(earlier.stepAccess.eventsShared(later.stepAccess));
          if (!shared.isEmpty()) {
            overlaps.add(new Overlap(earlier.name, later.name, shared));
          }
        }
      }
    }
    return new PhaseView(key.name(), when(key.kind()), systems, overlaps);
  }

  private SystemView system(int position) {
    Step step = steps.get(position);
    List<String> sets = new ArrayList<>();
    for (Node group : step.node.ancestry.subList(0, step.node.ancestry.size() - 1)) {
      if (group.spec.name() != null) {
        sets.add(group.name());
      }
    }
    List<String> beside = new ArrayList<>();
    for (int other = 0; other < steps.size(); other++) {
      int first = Math.min(position, other);
      if (other != position && !behind.get(Math.max(position, other)).get(first)) {
        beside.add(steps.get(other).name);
      }
    }
    List<String> reasons = new ArrayList<>(step.node.reasons);
    if (reasons.isEmpty() && position > 0) {
      reasons.add("added after " + steps.get(position - 1).name);
    }
    StepAccess own = stepAccess(step.binding == null ? List.of() : List.of(step.binding));
    return new SystemView(
        step.name,
        step.kind.name().toLowerCase(Locale.ROOT),
        step.binding == null || step.binding.isEnabled(),
        step.callingThread,
        sets,
        own.reads(),
        own.writes(),
        step.kind == Step.Kind.SYNC ? List.of() : conditions(step),
        reasons,
        directlyFollowed(step.node),
        waits.get(position),
        beside);
  }

  private List<Integer> directlyFollowed(Node node) {
    BitSet direct = (BitSet) node.follows.clone();
    node.follows.stream().forEach(earlier -> direct.andNot(steps.get(earlier).node.follows));
    return direct.stream().boxed().collect(Unmodifiable.list());
  }

  private List<ConditionView> conditions(Step step) {
    List<Step> owners = new ArrayList<>(List.of(step.gates));
    owners.add(step);
    List<ConditionView> views = new ArrayList<>();
    for (Step owner : owners) {
      if (owner.ownsInterval && owner.interval != null) {
        views.add(
            new ConditionView(
                owner.interval.seconds() + " s have passed", owner.node.name(), List.of()));
      }
      for (BoundCondition check : owner.checks) {
        views.add(
            new ConditionView(
                check.spec().label(), owner.node.name(), stepAccess(check.bindings()).reads()));
      }
    }
    return views;
  }

  private StepAccess stepAccess(List<Binding> bindings) {
    return new StepAccess(bindings, types, type -> true);
  }

  private static String when(PhaseKey.Kind kind) {
    return switch (kind) {
      case STARTUP -> "once";
      case EXIT, ENTER -> "on a change of state";
      case FIXED -> "each step";
      case INPUT, UPDATE, LATE -> "each frame";
      case EXTRACT, RENDER -> "each frame unless headless";
      case ON_DEMAND -> "on demand";
    };
  }
}
