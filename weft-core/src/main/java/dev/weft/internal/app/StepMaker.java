package dev.weft.internal.app;

import dev.weft.internal.schedule.Gate;
import dev.weft.internal.schedule.Node;
import dev.weft.internal.schedule.PhaseKey;
import dev.weft.internal.schedule.Problems;
import dev.weft.internal.schedule.Spec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Binds one phase's systems and conditions, and makes the steps that run them. */
final class StepMaker {
  private final Engine engine;
  private final PhaseKey phase;
  private final Problems problems;
  private final List<Step> steps = new ArrayList<>();
  private final Map<Node, Step> gates = new HashMap<>();

  StepMaker(Engine engine, PhaseKey phase, Problems problems) {
    this.engine = engine;
    this.phase = phase;
    this.problems = problems;
  }

  List<Step> make(List<Node> order) {
    for (Node node : order) {
      List<Step> around = new ArrayList<>();
      for (Node group : node.lineage.subList(0, node.lineage.size() - 1)) {
        if (!group.own(Spec.RunIf.class).isEmpty()) {
          around.add(gate(group, node, around));
        }
      }
      add(node.spec.kind() == Spec.Kind.SYNC ? sync(node, around) : system(node, around));
    }
    return steps;
  }

  private Step add(Step.Plan plan) {
    Step step = new Step(plan, engine.port);
    steps.add(step);
    return step;
  }

  private Step gate(Node group, Node firstMember, List<Step> outer) {
    Step gate = gates.get(group);
    if (gate == null) {
      List<Step> enclosing = new ArrayList<>(outer);
      enclosing.removeIf(step -> !step.node.holdsAllOf(group));
      boolean confined =
          phase.kind().onCallingThread()
              || group.own(Spec.Flag.class).contains(Spec.Flag.CALLING_THREAD);
      gate = add(plan(Step.Kind.GATE, group, firstMember, null, enclosing, confined));
      gates.put(group, gate);
    }
    return gate;
  }

  private Step.Plan sync(Node node, List<Step> around) {
    return plan(Step.Kind.SYNC, node, node, null, around, true);
  }

  private Step.Plan system(Node node, List<Step> around) {
    Binding binding =
        engine.schedule.bindings.system(
            phase, node.name(), Objects.requireNonNull(node.spec.bind()), problems);
    List<Spec.Flag> flags = node.inherited(Spec.Flag.class);
    Step.Kind kind = flags.contains(Spec.Flag.UNCHECKED) ? Step.Kind.UNCHECKED : Step.Kind.SYSTEM;
    kind = binding.exclusive ? Step.Kind.EXCLUSIVE : kind;
    boolean confined =
        kind != Step.Kind.SYSTEM
            || phase.kind().onCallingThread()
            || flags.contains(Spec.Flag.CALLING_THREAD);
    binding.output.sharing.confined = confined;
    return plan(kind, node, node, binding, around, confined);
  }

  private Step.Plan plan(
      Step.Kind kind,
      Node node,
      Node first,
      @Nullable Binding binding,
      List<Step> around,
      boolean confined) {
    List<Check> checks = new ArrayList<>();
    List<Binding> parts = new ArrayList<>();
    for (Spec.RunIf runIf : node.own(Spec.RunIf.class)) {
      Check check = check(runIf.gate(), node.name(), "/if" + checks.size());
      checks.add(check);
      parts.addAll(check.bindings());
    }
    if (binding != null) {
      binding.declare(node.inherited(Spec.Touches.class));
      parts.add(binding);
    }
    Footprint footprint =
        new Footprint(parts, engine.port.types, engine.schedule::allowsConcurrentReads);
    if (phase.kind() == PhaseKey.Kind.RENDER) {
      checkRender(node, footprint);
    }
    ReadCheck readCheck =
        binding != null && kind == Step.Kind.SYSTEM ? ReadCheck.of(binding, engine.port) : null;
    boolean once = phase.kind() == PhaseKey.Kind.STARTUP;
    return new Step.Plan(
        kind,
        node,
        first,
        phase.name(),
        binding,
        around,
        checks,
        footprint,
        confined,
        once,
        readCheck);
  }

  private Check check(Gate gate, String owner, String path) {
    if (gate instanceof Gate.Not not) {
      return new Check.Not(gate.label(), check(not.inner(), owner, path));
    }
    if (gate instanceof Gate.Pair pair) {
      return new Check.Pair(
          gate.label(),
          pair.both(),
          check(pair.first(), owner, path + "a"),
          check(pair.second(), owner, path + "b"));
    }
    String name = "the condition " + gate.label() + " of " + owner;
    Binding binding =
        engine.schedule.bindings.condition(
            phase, owner + path, name, ((Gate.Test) gate).bind(), problems);
    List<String> writes = new Footprint(List.of(binding), engine.port.types, type -> true).writes();
    if (!writes.isEmpty()) {
      problems.add(
          "condition-writes",
          "In " + phase.name() + ", " + name + " can write " + String.join(", ", writes) + ".",
          "A condition only reads. Move the change into a system.");
    }
    return new Check.Test(gate.label(), phase.name(), binding);
  }

  private void checkRender(Node node, Footprint footprint) {
    List<String> taken = footprint.entityData();
    if (!taken.isEmpty()) {
      problems.add(
          "render-reads-world",
          node.name()
              + " is in "
              + phase.name()
              + " but asks for "
              + String.join(", ", taken)
              + ".",
          "Copy what it needs in EXTRACT, into a resource or an object that the renderer owns.");
    }
  }
}
