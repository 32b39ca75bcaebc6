package dev.weft.internal.frame;

import dev.weft.Params;
import dev.weft.internal.binding.Binding;
import dev.weft.internal.binding.Bindings;
import dev.weft.internal.binding.BoundCondition;
import dev.weft.internal.binding.Interval;
import dev.weft.internal.binding.StepAccess;
import dev.weft.internal.binding.WorldPort;
import dev.weft.internal.schedule.ConditionSpec;
import dev.weft.internal.schedule.Node;
import dev.weft.internal.schedule.PhaseKey;
import dev.weft.internal.schedule.Problems;
import dev.weft.internal.schedule.SystemSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Binds one phase's systems and conditions, and makes the steps that run them. */
final class StepMaker {
  private final Bindings bindings;
  private final WorldPort port;
  private final Predicate<Class<?>> allowsConcurrentReads;
  private final PhaseKey phase;
  private final Problems problems;
  private final List<Step> steps = new ArrayList<>();
  private final Map<Node, Step> gates = new HashMap<>();

  StepMaker(
      Bindings bindings,
      WorldPort port,
      Predicate<Class<?>> allowsConcurrentReads,
      PhaseKey phase,
      Problems problems) {
    this.bindings = bindings;
    this.port = port;
    this.allowsConcurrentReads = allowsConcurrentReads;
    this.phase = phase;
    this.problems = problems;
  }

  List<Step> make(List<Node> order) {
    for (Node node : order) {
      List<Step> around = new ArrayList<>();
      for (Node group : node.ancestry.subList(0, node.ancestry.size() - 1)) {
        if (!group.own(SystemSpec.RunIf.class).isEmpty()
            || !group.own(SystemSpec.Every.class).isEmpty()) {
          around.add(gate(group, node, around));
        }
      }
      if (node.spec.kind() == SystemSpec.Kind.SYNC) {
        add(Step.Kind.SYNC, node, node, null, around);
      } else {
        addSystem(node, around);
      }
    }
    return steps;
  }

  private Step gate(Node group, Node firstMember, List<Step> outer) {
    Step gate = gates.get(group);
    if (gate == null) {
      List<Step> enclosing = new ArrayList<>(outer);
      enclosing.removeIf(step -> !step.node.holdsAllOf(group));

      gate = add(Step.Kind.GATE, group, firstMember, null, enclosing);
      gates.put(group, gate);
    }
    return gate;
  }

  private void addSystem(Node node, List<Step> around) {
    int intervals = node.inherited(SystemSpec.Every.class).size();
    Binding binding =
        bindings.system(
            phase, node.name(), Objects.requireNonNull(node.spec.bind()), intervals > 0, problems);
    if (intervals > 0) {
      checkInterval(node, binding, intervals);
    }
    boolean unchecked = node.inherited(SystemSpec.Flag.class).contains(SystemSpec.Flag.UNCHECKED);
    Step.Kind kind = unchecked ? Step.Kind.UNCHECKED : Step.Kind.SYSTEM;
    Step step =
        add(binding.isExclusive() ? Step.Kind.EXCLUSIVE : kind, node, node, binding, around);
    binding.output.splitter.confine(step.callingThread);
  }

  private Step add(
      Step.Kind kind, Node node, Node first, @Nullable Binding binding, List<Step> around) {
    List<BoundCondition> checks = new ArrayList<>();
    List<Binding> parts = new ArrayList<>();
    for (SystemSpec.RunIf runIf : node.own(SystemSpec.RunIf.class)) {
      BoundCondition check = check(runIf.condition(), node.name(), "/if" + checks.size());
      checks.add(check);
      parts.addAll(check.bindings());
    }
    if (binding != null) {
      binding.declare(node.inherited(SystemSpec.Touches.class));
      parts.add(binding);
    }
    StepAccess stepAccess = new StepAccess(parts, port.types, allowsConcurrentReads);
    if (phase.kind() == PhaseKey.Kind.RENDER) {
      checkRender(node, stepAccess);
    }
    List<SystemSpec.Every> every = node.own(SystemSpec.Every.class);
    Interval interval =
        every.isEmpty() ? null : bindings.interval(phase, node.name(), every.get(0).seconds());
    Step step =
        new Step(kind, node, first, phase, binding, around, interval, checks, stepAccess, port);
    steps.add(step);
    return step;
  }

  private BoundCondition check(ConditionSpec condition, String owner, String path) {
    Function<Params, BooleanSupplier> bind = condition.bind();
    if (bind == null) {
      // The path is part of the id under which saves keep a test's memory.
      List<BoundCondition> parts = new ArrayList<>();
      for (ConditionSpec part : condition.parts()) {
        String side = condition.parts().size() == 1 ? "" : parts.isEmpty() ? "a" : "b";
        parts.add(check(part, owner, path + side));
      }
      return new BoundCondition(condition, phase.name(), null, parts);
    }
    String name = "the condition " + condition.label() + " of " + owner;
    Binding binding = bindings.condition(phase, owner, path, name, bind, problems);
    List<String> writes = new StepAccess(List.of(binding), port.types, type -> true).writes();
    if (!writes.isEmpty()) {
      problems.add(
          "condition-writes",
          "In " + phase.name() + ", " + name + " can write " + String.join(", ", writes) + ".",
          "A condition only reads. Move the change into a system.");
    }
    return new BoundCondition(condition, phase.name(), binding, List.of());
  }

  private void checkInterval(Node node, Binding binding, int intervals) {
    if (!phase.kind().isRegular()) {
      problems.add(
          "bad-interval",
          node.name()
              + " has an interval, but "
              + phase.name()
              + " does not run each frame or step.",
          "Move it to FIXED or UPDATE, or count its runs in a Local.");
    } else if (intervals > 1) {
      problems.add(
          "bad-interval",
          node.name() + " has " + intervals + " intervals, with those of its groups.",
          "Call every once, on the system or on one of its groups.");
    } else if (binding.hasSharedTime()) {
      problems.add(
          "bad-interval",
          node.name() + " had taken its Time before one of its sets was given an interval.",
          "Give the set its interval before its members first run, or replace the system.");
    }
  }

  private void checkRender(Node node, StepAccess stepAccess) {
    List<String> taken = stepAccess.entityData();
    if (!taken.isEmpty()) {
      problems.add(
          "render-reads-world",
          String.format(
              "%s is in %s but asks for %s.", node.name(), phase.name(), String.join(", ", taken)),
          "Copy what it needs in EXTRACT, into a resource or an object that the renderer owns.");
    }
  }
}
