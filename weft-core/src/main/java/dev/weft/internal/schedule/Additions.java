package dev.weft.internal.schedule;

import dev.weft.WeftException;
import dev.weft.internal.spi.Nearest;
import dev.weft.internal.spi.Unmodifiable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The systems that have been added to an app, in order.
 *
 * <p>A removed system stays as a placeholder while it may order others. So taking one out never
 * breaks a constraint that names it, nor frees two systems that were ordered through it.
 */
public final class Additions {
  private record Addition(PhaseKey phase, List<SystemSpec> specs, @Nullable String plugin) {
    Addition with(List<SystemSpec> others) {
      return new Addition(phase, others, plugin);
    }

    Placed place(SystemSpec spec) {
      return new Placed(phase, spec.label());
    }
  }

  /** A system, or a group, of one phase. */
  public record Placed(PhaseKey phase, String name) {}

  private final List<Addition> all = new ArrayList<>();
  private boolean anyRemoved;

  /** Adds systems on behalf of a plugin or, given none, of the app's owner. */
  public void add(PhaseKey phase, List<SystemSpec> specs, @Nullable String plugin) {
    all.add(new Addition(phase, specs, plugin));
  }

  /** Becomes equal to other additions. */
  public void copyFrom(Additions other) {
    all.clear();
    all.addAll(other.all);
    anyRemoved = other.anyRemoved;
  }

  /** The phases in the order in which they first got systems, each with its declarations. */
  public Map<PhaseKey, List<SystemSpec>> byPhase() {
    if (anyRemoved) {
      Set<PhaseKey> met = new HashSet<>();
      Map<PhaseKey, Placeholders> placeholders = new HashMap<>();
      grouped().forEach((phase, specs) -> placeholders.put(phase, new Placeholders(specs)));
      all.replaceAll(
          each ->
              each.with(Objects.requireNonNull(placeholders.get(each.phase)).prune(each.specs)));
      all.removeIf(each -> !met.add(each.phase) && each.specs.isEmpty());
    }
    return grouped();
  }

  private Map<PhaseKey, List<SystemSpec>> grouped() {
    Map<PhaseKey, List<SystemSpec>> specs = new LinkedHashMap<>();
    for (Addition each : all) {
      specs.computeIfAbsent(each.phase, key -> new ArrayList<>()).addAll(each.specs);
    }
    return specs;
  }

  /** Removes the system of a name, or every member of the set, in all phases. Returns what went. */
  public List<Placed> remove(String name) {
    Set<Placed> members = new HashSet<>();
    for (Map.Entry<PhaseKey, List<SystemSpec>> phase : byPhase().entrySet()) {
      for (Node leaf :
          new PhaseDeclarations(phase.getKey(), phase.getValue(), new Problems()).leaves) {
        if (leaf.ancestry.stream().anyMatch(node -> name.equals(node.spec.name()))) {
          members.add(new Placed(phase.getKey(), leaf.name()));
        }
      }
    }
    return removeIf(
        (each, spec) ->
            name.equals(spec.name())
                || spec.options().contains(new SystemSpec.InSet(name))
                || (spec.name() != null && members.contains(each.place(spec))));
  }

  /** Removes all that a plugin added. Returns what went. */
  public List<Placed> removeAllOf(String plugin) {
    return removeIf((each, spec) -> plugin.equals(each.plugin));
  }

  private List<Placed> removeIf(BiPredicate<Addition, SystemSpec> doomed) {
    List<Placed> gone = new ArrayList<>();
    all.replaceAll(
        each ->
            each.with(
                without(
                    each.specs,
                    spec -> doomed.test(each, spec),
                    spec -> gone.add(each.place(spec)))));
    anyRemoved |= !gone.isEmpty();
    return gone;
  }

  private static List<SystemSpec> without(
      List<SystemSpec> specs, Predicate<SystemSpec> doomed, Consumer<SystemSpec> gone) {
    List<SystemSpec> changed = new ArrayList<>();
    for (SystemSpec spec : specs) {
      boolean goes = !spec.isRemoved() && doomed.test(spec);
      if (goes) {
        gone.accept(spec);
      }
      SystemSpec inside =
          spec.withMembers(without(spec.members(), goes ? member -> true : doomed, gone));
      changed.add(goes ? inside.removed() : inside);
    }
    return changed;
  }

  /** Puts a system in place of each one of a name. Returns those. */
  public List<Placed> replace(String name, SystemSpec replacement) {
    List<Placed> gone = new ArrayList<>();
    all.replaceAll(
        each ->
            each.with(replaced(each.specs, name, replacement, spec -> gone.add(each.place(spec)))));
    return gone;
  }

  private static List<SystemSpec> replaced(
      List<SystemSpec> specs, String name, SystemSpec replacement, Consumer<SystemSpec> gone) {
    List<SystemSpec> changed = new ArrayList<>();
    for (SystemSpec spec : specs) {
      if (spec.kind() == SystemSpec.Kind.SYSTEM && !spec.isRemoved() && name.equals(spec.name())) {
        gone.accept(spec);
        changed.add(spec.replacedBy(replacement));
      } else {
        changed.add(spec.withMembers(replaced(spec.members(), name, replacement, gone)));
      }
    }
    return changed;
  }

  /** The error for a name that no system has. */
  public WeftException unknown(String name) {
    List<String> names =
        all.stream()
            .flatMap(each -> each.specs.stream())
            .flatMap(SystemSpec::andMembers)
            .filter(spec -> spec.kind() == SystemSpec.Kind.SYSTEM && !spec.isRemoved())
            .map(SystemSpec::label)
            .collect(Unmodifiable.list());
    return new WeftException(
        "unknown-system",
        "The app has no system named " + name + ".",
        Nearest.hint(name, names)
            + "describe() lists them all. An observer is removed as a plugin.");
  }
}
