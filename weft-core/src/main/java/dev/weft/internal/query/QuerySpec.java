package dev.weft.internal.query;

import dev.weft.Disabled;
import dev.weft.internal.storage.ComponentType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a query fetches and how it filters, by class, so that it belongs to no world.
 *
 * @param includeDisabled whether disabled entities match although no term names the marker
 */
public record QuerySpec(
    List<Term> terms,
    List<Class<?>> with,
    List<Class<?>> without,
    List<List<Class<?>>> anyOf,
    List<Since> since,
    List<Variants> variants,
    boolean includeDisabled) {
  public static final QuerySpec EMPTY =
      new QuerySpec(List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), false);

  /**
   * A component that is fetched.
   *
   * @param via the relationship whose target it is read from, or null for the entity itself
   */
  public record Term(Class<?> type, boolean write, boolean optional, @Nullable Class<?> via) {}

  /** A filter on when a component, or any one of several, was added, or else changed. */
  public record Since(List<Class<?>> types, boolean added) {
    public boolean isAnyOfSeveral() {
      return types.size() != 1;
    }
  }

  /** A filter on which subtype a component's value is of. */
  public record Variants(Class<?> type, List<Class<?>> subtypes) {}

  public QuerySpec withTerms(List<Term> replaced) {
    return new QuerySpec(
        List.copyOf(replaced), with, without, anyOf, since, variants, includeDisabled);
  }

  public QuerySpec andTerm(Term term) {
    return withTerms(plus(terms, List.of(term)));
  }

  public QuerySpec andWith(List<Class<?>> types) {
    return new QuerySpec(
        terms, plus(with, types), without, anyOf, since, variants, includeDisabled);
  }

  public QuerySpec andWithout(List<Class<?>> types) {
    return new QuerySpec(
        terms, with, plus(without, types), anyOf, since, variants, includeDisabled);
  }

  public QuerySpec andAnyOf(List<Class<?>> types) {
    return new QuerySpec(
        terms, with, without, plus(anyOf, List.of(types)), since, variants, includeDisabled);
  }

  public QuerySpec andSince(Since filter) {
    return new QuerySpec(
        terms, with, without, anyOf, plus(since, List.of(filter)), variants, includeDisabled);
  }

  /** Adds a filter that any of some components has changed. */
  public QuerySpec andAnyChanged(List<Class<?>> types) {
    return andAnyOf(types).andSince(new Since(types, false));
  }

  /** Adds a filter for each component type that these are subtypes of. */
  public QuerySpec andVariants(List<Class<?>> subtypes, UnaryOperator<Class<?>> supertypeOf) {
    Map<Class<?>, List<Class<?>>> byType = new LinkedHashMap<>();
    for (Class<?> subtype : subtypes) {
      byType.computeIfAbsent(supertypeOf.apply(subtype), type -> new ArrayList<>()).add(subtype);
    }
    List<Variants> more = new ArrayList<>();
    byType.forEach((type, own) -> more.add(new Variants(type, own)));
    return new QuerySpec(terms, with, without, anyOf, since, plus(variants, more), includeDisabled);
  }

  /** The types whose marks or values the filters read, so that a write can change what matches. */
  public Set<Class<?>> readByFilters() {
    Set<Class<?>> read = new LinkedHashSet<>();
    since.forEach(filter -> read.addAll(filter.types()));
    variants.forEach(filter -> read.add(filter.type()));
    return read;
  }

  public QuerySpec andDisabled() {
    return new QuerySpec(terms, with, without, anyOf, since, variants, true);
  }

  /** Every type that a matching entity has. */
  public Set<Class<?>> required() {
    Set<Class<?>> required = new LinkedHashSet<>(with);
    for (Term term : terms) {
      if (!term.optional()) {
        required.add(term.via() == null ? term.type() : term.via());
      }
    }
    for (Since filter : since) {
      if (!filter.isAnyOfSeveral()) {
        required.addAll(filter.types());
      }
    }
    for (Variants filter : variants) {
      required.add(filter.type());
    }
    return required;
  }

  /** Every type that a matching entity lacks. */
  public Set<Class<?>> excluded() {
    Set<Class<?>> excluded = new LinkedHashSet<>(without);
    boolean named =
        required().contains(Disabled.class)
            || terms.stream().anyMatch(term -> term.type() == Disabled.class && term.via() == null)
            || anyOf.stream().anyMatch(group -> group.contains(Disabled.class));
    if (!includeDisabled && !named) {
      excluded.add(Disabled.class);
    }
    return excluded;
  }

  /** How many terms are written. */
  public long writes() {
    return terms.stream().filter(Term::write).count();
  }

  /** Whether this, which was refined from another spec, touches nothing that the other does not. */
  public boolean staysWithin(QuerySpec other) {
    Set<Class<?>> read = other.readByFilters();
    other.terms.forEach(term -> read.add(term.type()));

    return writes() == other.writes()
        && required().containsAll(other.required())
        && excluded().containsAll(other.excluded())
        && terms.stream().allMatch(term -> read.contains(term.type()))
        && read.containsAll(readByFilters());
  }

  /** Whether no entity can match both, judging only by the types that pass a test. */
  public boolean disjointFrom(QuerySpec other, Predicate<Class<?>> counts) {
    return needsOneOf(other.excluded(), counts) || other.needsOneOf(excluded(), counts);
  }

  private boolean needsOneOf(Set<Class<?>> types, Predicate<Class<?>> counts) {
    Predicate<Class<?>> listed = counts.and(types::contains);
    Set<Class<?>> impossible = excluded();
    return required().stream().anyMatch(listed)
        || anyOf.stream()
            .anyMatch(
                group -> group.stream().allMatch(listed.or(counts.and(impossible::contains))));
  }

  /** The spec as people would write it: {@code Position, ?Mass, !Frozen}. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ");
    terms.forEach(term -> text.add((term.optional() ? "?" : "") + ComponentType.name(term.type())));
    with.forEach(type -> text.add(ComponentType.name(type)));
    without.forEach(type -> text.add("!" + ComponentType.name(type)));
    anyOf.forEach(group -> text.add(either(group)));
    since.forEach(
        filter -> text.add((filter.added() ? "added " : "changed ") + either(filter.types())));
    variants.forEach(filter -> text.add("variant " + either(filter.subtypes())));
    return text.toString();
  }

  private static String either(List<Class<?>> types) {
    return types.stream().map(ComponentType::name).collect(Collectors.joining("|"));
  }

  private static <E> List<E> plus(List<E> first, List<E> second) {
    List<E> both = new ArrayList<>(first);
    both.addAll(second);
    return List.copyOf(both);
  }
}
