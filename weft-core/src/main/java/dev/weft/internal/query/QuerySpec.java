package dev.weft.internal.query;

import dev.weft.Disabled;
import dev.weft.internal.storage.ComponentType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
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
    boolean includeDisabled) {
  public static final QuerySpec EMPTY =
      new QuerySpec(List.of(), List.of(), List.of(), List.of(), List.of(), false);

  /**
   * A component that is fetched.
   *
   * @param via the relationship whose target it is read from, or null for the entity itself
   */
  public record Term(Class<?> type, boolean write, boolean optional, @Nullable Class<?> via) {}

  /** A filter on when a component was added, or else changed. */
  public record Since(Class<?> type, boolean added) {}

  public QuerySpec withTerms(List<Term> replaced) {
    return new QuerySpec(List.copyOf(replaced), with, without, anyOf, since, includeDisabled);
  }

  public QuerySpec andTerm(Term term) {
    return withTerms(plus(terms, List.of(term)));
  }

  public QuerySpec andWith(List<Class<?>> types) {
    return new QuerySpec(terms, plus(with, types), without, anyOf, since, includeDisabled);
  }

  public QuerySpec andWithout(List<Class<?>> types) {
    return new QuerySpec(terms, with, plus(without, types), anyOf, since, includeDisabled);
  }

  public QuerySpec andAnyOf(List<Class<?>> types) {
    return new QuerySpec(terms, with, without, plus(anyOf, List.of(types)), since, includeDisabled);
  }

  public QuerySpec andSince(Since filter) {
    return new QuerySpec(
        terms, with, without, anyOf, plus(since, List.of(filter)), includeDisabled);
  }

  public QuerySpec andDisabled() {
    return new QuerySpec(terms, with, without, anyOf, since, true);
  }

  /** Every type that a matching entity has. */
  public Set<Class<?>> required() {
    Set<Class<?>> required = new LinkedHashSet<>(with);
    for (Term term : terms) {
      if (!term.optional()) {
        required.add(term.via() == null ? term.type() : term.via());
      }
    }
    since.forEach(filter -> required.add(filter.type()));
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
    Set<Class<?>> read = new HashSet<>();
    other.terms.forEach(term -> read.add(term.type()));
    other.since.forEach(filter -> read.add(filter.type()));
    return writes() == other.writes()
        && required().containsAll(other.required())
        && excluded().containsAll(other.excluded())
        && terms.stream().allMatch(term -> read.contains(term.type()))
        && since.stream().allMatch(filter -> read.contains(filter.type()));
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
    anyOf.forEach(
        group ->
            text.add(group.stream().map(ComponentType::name).collect(Collectors.joining("|"))));
    since.forEach(
        filter ->
            text.add((filter.added() ? "added " : "changed ") + ComponentType.name(filter.type())));
    return text.toString();
  }

  private static <E> List<E> plus(List<E> first, List<E> second) {
    List<E> both = new ArrayList<>(first);
    both.addAll(second);
    return List.copyOf(both);
  }
}
